import { InputError } from '../../game/errors.ts';
import type { ProjectFiles } from '../files.ts';

/** Of chains that each go from a configuration up to the root, the one that starts with `wanted`, or else the first. */
export function chooseConfiguration(
  files: ProjectFiles,
  chains: readonly (readonly string[])[],
  wanted: string | undefined,
): readonly string[] {
  const known = chains.length > 0 ? chains : [['Default']];
  if (wanted === undefined) return known[0];
  const chain =
    known.find(([name]) => name === wanted) ?? known.find(([name]) => name.toLowerCase() === wanted.toLowerCase());
  if (chain) return chain;
  const names = known.map(([name]) => name).join(', ');
  throw new InputError(`${files.projectName} has no configuration named "${wanted}"; it has ${names}`);
}
