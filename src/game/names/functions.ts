import type { VersionRange } from '../version.ts';
import { manualFunctions } from './manual-functions.ts';
import { otherFunctions } from './other-functions.ts';
import { readTable } from './table.ts';

export interface BuiltinFunctionName {
  readonly inManual: boolean;
  readonly subject: string;
  readonly range: VersionRange;
}

/** Every function of any version, whether gmrun implements it or not. Built anew on each call. */
export function builtinFunctions(): ReadonlyMap<string, BuiltinFunctionName> {
  const functions = new Map<string, BuiltinFunctionName>();
  for (const table of [manualFunctions, otherFunctions]) {
    for (const { word, heading, range } of readTable(table)) {
      functions.set(word, { inManual: table === manualFunctions, subject: heading, range });
    }
  }
  return functions;
}
