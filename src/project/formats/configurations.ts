import { InputError } from '../../game/errors.ts';
import { Fields } from '../fields.ts';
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

/** A record with the values that the chosen configuration and its parents override. */
export function configured(fields: Fields, configurations: readonly string[]): Fields {
  if (!fields.has('ConfigValues')) return fields;
  const overrides = new Map(fields.entries('ConfigValues'));
  return configurations.reduceRight((result, name) => result.overlaid(new Fields(overrides.get(name))), fields);
}

const windowsBit = 64n;

/** Whether a mask of copy targets includes Windows, whose runner gmrun follows. */
export function isCopied(record: Fields, configurations: readonly string[]): boolean {
  const mask = configured(record, configurations).raw('CopyToMask|copyToTargets') ?? -1;
  // JSON's numbers lose the low bits of a mask beyond 2⁵³, and the editor writes such a one for "all".
  if (typeof mask === 'number') return !Number.isSafeInteger(mask) || (BigInt(mask) & windowsBit) !== 0n;
  return typeof mask !== 'string' || !/^-?\d+$/.test(mask) || (BigInt(mask) & windowsBit) !== 0n;
}
