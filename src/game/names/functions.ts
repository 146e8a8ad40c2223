import { type GmVersion, isInRange, type VersionRange } from '../version.ts';
import { consoleFunctionsGivingMinusOne, consoleFunctionsGivingZero } from './console-functions.ts';
import { manualFunctions } from './manual-functions.ts';
import { otherFunctions } from './other-functions.ts';
import { runnerFunctions } from './runner-functions.ts';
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
  for (const name of `${consoleFunctionsGivingMinusOne} ${consoleFunctionsGivingZero}`.trim().split(/\s+/)) {
    if (!functions.has(name)) functions.set(name, { inManual: false, subject: 'Platforms and services', range: {} });
  }
  return functions;
}

/** The functions that the runner of a version is known not to have. `2.3` stands for every release of 2.3. */
export function functionsLackedBy(version: GmVersion): ReadonlySet<string> {
  const newest = [...version, Infinity];
  const lacks = ({ from, before }: VersionRange): boolean =>
    !isInRange(newest, { from }) || !isInRange(version, { before });
  const entries = readTable(runnerFunctions);
  const lacking = new Set([...new Set(entries.map(({ range }) => range))].filter(lacks));
  return new Set(entries.filter(({ range }) => lacking.has(range)).map(({ word }) => word));
}
