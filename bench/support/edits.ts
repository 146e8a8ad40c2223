import { appendFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Cost, race, warm } from './race.ts';

/** The cost of a command with an empty cache, and after one line is added to a script of the project, which it changes. */
export function firstAndEdited(folder: string, project: string, args: readonly string[]): [first: Cost, edited: Cost] {
  rmSync(join(folder, 'warm-cache'), { recursive: true, force: true });
  const [first] = race(folder, [warm(...args)], 1);
  const scripts = join(folder, project, 'scripts');
  const [script] = readdirSync(scripts, { recursive: true })
    .filter((path) => String(path).endsWith('.gml'))
    .sort();
  appendFileSync(join(scripts, String(script)), '\nglobal.edited = 1;\n');
  // An edit this small is not written back, so each of these runs compiles it.
  return [first, ...race(folder, [warm(...args)], 3)] as [Cost, Cost];
}
