import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { statOf } from './read-files.ts';

/** A file that ships with gmrun, by its path in the package. */
export function packageFile(path: string): string {
  // This module lies at different depths as source and when bundled.
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!statOf(join(folder, 'package.json')) && dirname(folder) !== folder) folder = dirname(folder);
  return join(folder, path);
}
