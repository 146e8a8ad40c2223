import { dirname, isAbsolute, join } from 'node:path';
import { InputError } from '../game/errors.ts';
import { readJson, statOf } from '../io/read-files.ts';
import { foldersAbove } from '../io/repository.ts';
import { type Job, mapPaths } from '../job/job.ts';
import { portablePath } from '../job/repro.ts';
import type { TestFields, WrittenFields } from '../job/schema.ts';

export const configName = 'gmrun.config.json';

export interface Config {
  readonly defaults?: WrittenFields;
  readonly tests?: readonly (WrittenFields & { readonly name: string })[];
}

/** A path names an environment variable that is not set. */
export class UnsetVariable extends InputError {}

export function nearestConfig(start = '.'): string | undefined {
  const found = foldersAbove(start)
    .map((folder) => join(folder, configName))
    .find((file) => statOf(file));
  return found && portablePath(found);
}

export async function readConfig(file: string): Promise<Config> {
  const value = readJson(file);
  const { parseWith, suiteSchema } = await import('../job/schema.ts');
  return parseWith(suiteSchema, value, file) as Config;
}

export function withoutNulls(fields: WrittenFields = {}): TestFields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
}

/** Fills in environment variables, and makes paths count from the file. `place` is what errors call the fields. */
export function resolvePaths<Fields extends Partial<Job>>(fields: Fields, file: string, place: string): Fields {
  return mapPaths(fields, (written, field) => {
    const path = written.replaceAll('\\', '/').replace(/\$\{(\w+)\}/g, (_, name: string) => {
      const value = process.env[name];
      if (value) return value;
      throw new UnsetVariable(`${file}, ${place}.${field}: the environment variable ${name} is not set`);
    });
    // A folder's own % must not be taken for part of a pattern.
    const folder = field === 'golden' || field === 'dumpState' ? dirname(file).replaceAll('%', '%%') : dirname(file);
    return isAbsolute(path) ? path : join(folder, path);
  });
}
