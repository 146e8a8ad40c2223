import { dirname, join, resolve } from 'node:path';
import { statOf } from './read-files.ts';

/** The folder itself, and then each one up to the root. */
export function foldersAbove(start: string): string[] {
  const folder = resolve(start);
  return dirname(folder) === folder ? [folder] : [folder, ...foldersAbove(dirname(folder))];
}

/** The checkouts that a folder lies in, innermost first. Others may have put files there. */
export function repositoriesAround(folder: string): string[] {
  return foldersAbove(folder).filter((it) => ['.git', '.hg', '.svn'].some((name) => statOf(join(it, name))));
}
