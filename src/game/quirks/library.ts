import type { QuirkTable } from './rule.ts';

/** Version differences in strings, numbers, data structures and files. */
export const libraryQuirks = {
  trigonometryIn32Bits: { before: '2.3', basis: 'measured on 2.2.2 and 2.3.2' },
  realReadsHexadecimal: { from: '2', basis: 'measured on 1.4.9999 and 2.0' },
  /** `real` fails on text that holds no number, instead of giving 0. */
  realNeedsNumber: { from: '2.2.2', basis: 'unconfirmed' },
  realRefusesTrailingText: { from: '2024', basis: 'measured on 2022.9 and 2024.14' },
  /** `string_format` pads for the decimal point too. */
  formatCountsPoint: { from: '2.2.2', basis: 'measured on 2.0 and 2.2.2' },
  buffersGiveInt32: { from: '2.3', basis: 'GM-TestFramework; the boundary is a guess' },
  /** `string_delete` takes positions from the end, and counts backwards. */
  stringsDeleteBackwards: { from: '2023.1', basis: 'GM-TestFramework; the boundary is a guess' },
  /** The variable functions fail on a value that is neither a struct nor an id. */
  variableOwnersAreChecked: { from: '2.3.2', basis: 'GM-TestFramework; the boundary is a guess' },
  /** Playing sounds are numbered after every kind of sound asset. */
  voicesFollowSounds: { from: '2.3', basis: 'unconfirmed' },
  mapsHave4096Buckets: { before: '1.4.1772', basis: 'measured on 1.4.1763 and 1.4.9999' },
} as const satisfies QuirkTable;
