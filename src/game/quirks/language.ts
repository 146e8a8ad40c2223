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
  scriptsReturnZero: { before: '2.3', basis: 'measured on 2.2.2 and 2.3.0' },
  /** A builtin takes a struct or a method as NaN where it wants a number, and so as 0 where it wants a whole one. */
  structsPassForNumbers: { from: '2022.1', before: '2023', basis: 'measured on 2.3.2, 2022.3, 2022.11 and 2024.14.1' },
  /** A builtin takes a string or undefined as 0 where it wants a number. */
  looseArguments: { before: '2.2.1', basis: 'measured on 1.4.9999 and 2.2.1' },
  /** Comparisons give a real, so `is_real` holds for them. */
  booleansAreReals: { before: '2.3.7', basis: 'measured on 2.3.5 and 2022.9' },
  /** `"1" == 1` holds. */
  stringsEqualNumbers: { from: '2.2.2', basis: 'measured on 1.4.9999 and 2.2.5' },
  decimalTiesToEven: { from: '2.3.3', basis: 'measured on 2.3.2 and 2.3.5' },
  instanceHandles: { from: '2022.9', basis: 'measured on 2.3.5 and 2022.9' },
  /** Assets, data structures, buffers and the like are typed references rather than numbers. */
  resourceHandles: { from: '2023.8', basis: 'measured on 2022.9 and 2024.14.1' },
  /** `noone` and -1 come back as handles too. */
  missingResourcesAreHandles: { from: '2024', basis: 'measured on 2022.9 and 2024.14.1' },
  /** `1 << 64` is 1. */
  shiftCountsWrap: { from: '2022.1', basis: 'measured on 2.3.5 and 2022.9' },
  /** A plain call of a constructor is an error. */
  constructorsNeedNew: { from: '2024.11', basis: 'measured on 2022.9 and 2024.14.1' },
  /** In `a.f()`, a bound `f` has `a` as its `other`, and an unbound method the caller. Before, no call changes `other`. */
  boundCallsSeeOwner: { from: '2024.11', unlessOption: 'legacyOther', basis: 'measured on 2022.9 and 2024.14.1' },
  /** A variable's id is multiplied to find its place in a struct's hash table, and the runner has fewer names of its own. */
  variableIdsAreScrambled: { before: '2023.1', basis: 'measured on 2022.9 and 2024.14.1' },
  /** Setting a variable of `noone`, or of an object with no instance, is an error. */
  writesNeedOwners: { from: '1.4.1772', basis: 'measured on 1.4.9999 and 2.3.5; older runners are not' },
  /** `room + 1` is an error. */
  handlesRefuseArithmetic: { from: '2024.13', basis: 'measured on 2024.13 and 2024.14.1' },
} as const satisfies QuirkTable;
