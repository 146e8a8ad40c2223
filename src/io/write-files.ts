import { mkdirSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { InputError } from '../game/errors.ts';
import { causeOf, statOf } from './read-files.ts';

/** Where a path leads once its links are followed. It need not exist. */
export function realPath(path: string): string {
  const absolute = resolve(path);
  try {
    return realpathSync.native(absolute);
  } catch {
    return dirname(absolute) === absolute ? absolute : join(realPath(dirname(absolute)), basename(absolute));
  }
}

/** Whether a path is a folder or lies below it, going by their spelling. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Writes a file whole or not at all, and makes its folder. */
export function writeWhole(path: string, content: Uint8Array | string): void {
  const stats = statOf(path);
  const target = realPath(path);
  const draft = join(dirname(target), `.gmrun-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
  try {
    // A device or a pipe cannot be replaced.
    if (stats && !stats.isFile()) writeFileSync(path, content);
    else {
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(draft, content, { flag: 'wx', mode: stats?.mode });
      renameSync(draft, target);
    }
  } catch (error) {
    if (statOf(draft)) rmSync(draft);
    throw new InputError(`${path} cannot be written: ${causeOf(error)}`);
  }
}

/** Writes the files of one command, and never over what the command reads. */
export class Outputs {
  private readonly inputs = new Set<string>();

  protect(path: string | undefined, isReal = false): void {
    if (path) this.inputs.add(isReal ? path : realPath(path));
  }

  isInput(path: string): boolean {
    return this.inputs.has(realPath(path));
  }

  check(path: string): void {
    if (this.isInput(path)) throw new InputError(`${path} is an input of this command, so it cannot be an output too`);
  }

  /** Throws unless a path is still below a folder once all links are followed. */
  checkWithin(folder: string, path: string): void {
    if (isWithin(realPath(folder), realPath(path))) return;
    throw new InputError(`${path} leads out of ${folder} through a link, so it was not written`);
  }

  write(path: string, content: Uint8Array | string): void {
    this.check(path);
    writeWhole(path, content);
  }
}
