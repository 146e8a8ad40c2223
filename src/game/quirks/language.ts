import type { QuirkTable } from './rule.ts';

/** Version differences in GML itself: values and variables. */
export const languageQuirks = {
  /** Arrays are two-dimensional, indexed by row × 32000 + column, and belong to the variable that made them. */
  legacyArrays: { before: '2.3', basis: 'the bytecode of games before and from 2.3' },
  /** An array is copied when written under another owner than the one that made it. */
  copyOnWriteArrays: { from: '2.3', before: '2022.2', orOption: 'copyOnWrite', basis: 'the manual, Game Options' },
  /** Reading `x` or another builtin variable of an instance that does not exist is no error. */
  missingInstancesHaveBuiltins: { before: '1.4.1675', basis: 'unconfirmed' },
  structs: { from: '2.3', basis: 'the bytecode of games before and from 2.3' },
  scriptsReturnZero: { before: '2.3', basis: 'unconfirmed' },
  /** A builtin takes a string or undefined as 0 where it wants a number. */
  looseArguments: { before: '2.2.2', basis: 'unconfirmed' },
  /** Comparisons give a real, so `is_real` holds for them. */
  booleansAreReals: { before: '2.3.7', basis: 'unconfirmed' },
  /** `"1" == 1` holds. */
  stringsEqualNumbers: { from: '2.2.2', basis: 'GM-TestFramework; the boundary is a guess' },
  decimalTiesToEven: { from: '2022.1', basis: 'measured on 2.2.2 and 2022.9' },
  instanceHandles: { from: '2022.9', basis: 'unconfirmed' },
  /** Assets, data structures, buffers and the like are typed references rather than numbers. */
  resourceHandles: { from: '2023.8', basis: 'unconfirmed' },
} as const satisfies QuirkTable;
