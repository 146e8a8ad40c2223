import { type GmVersion, isInRange } from '../version.ts';
import { constantValues } from './constant-values.ts';
import { readTable } from './table.ts';

export interface BuiltinConstant {
  readonly value: number;
  /** False for a constant that only other versions have, whose name a game may use for itself. */
  readonly inVersion: boolean;
}

/** The numeric constants of all versions, each with the value that it has in `version`. Built anew on each call. */
export function builtinConstants(version: GmVersion): ReadonlyMap<string, BuiltinConstant> {
  const constants = new Map<string, BuiltinConstant>();
  for (const { word, range } of readTable(constantValues)) {
    const [name, value] = word.split('=');
    const inVersion = isInRange(version, range);
    if (inVersion || !constants.has(name)) constants.set(name, { value: Number(value), inVersion });
  }
  return constants;
}
