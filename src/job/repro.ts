import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { InputError } from '../game/errors.ts';
import { readJson, statOf } from '../io/read-files.ts';
import { foldersAbove } from '../io/repository.ts';
import { isWithin } from '../io/write-files.ts';
import { type Job, mapPaths } from './job.ts';

export function withSlashes(path: string): string {
  return path.replaceAll(sep, '/');
}

/** Relative to the current folder where it lies inside it, so that it holds on another machine. */
export function portablePath(path: string): string {
  return withSlashes(isWithin('.', path) ? relative('.', path) || '.' : resolve(path));
}

/** A repro comes from elsewhere, so it says what to play and compare but never what to write. */
function withoutOutputs<Fields extends Partial<Job>>(job: Fields): Fields {
  const none = undefined;
  return {
    ...job,
    out: none,
    update: none,
    dumpState: none,
    saveOut: none,
    traceOut: none,
    coverage: none,
    profile: none,
    results: none,
  };
}

export function reproText(job: Job, file: string): string {
  const root = withSlashes(relative(dirname(file), '.'));
  return `${JSON.stringify({ version: 1, root, options: mapPaths(withoutOutputs(job), portablePath) }, null, 2)}\n`;
}

/** Paths count from where the test was run, or if the file has been moved, from the current folder or one above it. */
export async function readRepro(file: string): Promise<Job> {
  const { parseWith, reproSchema } = await import('./schema.ts');
  const { root, options } = parseWith(reproSchema, readJson(file), file);
  const needed = [options.game, options.recording ?? '.', options.saveFolder ?? '.', options.runnerAssets ?? '.'];
  const base = [resolve(dirname(file), root), ...foldersAbove('.')].find((folder) =>
    needed.every((path) => statOf(resolve(folder, path))),
  );
  if (!base) {
    const names = needed.filter((path) => path !== '.').join(' and ');
    throw new InputError(`${file} needs ${names}; run gmrun from the folder in which the test was run`);
  }
  return mapPaths(withoutOutputs(options), (path) => (isAbsolute(path) ? path : portablePath(resolve(base, path))));
}
