import type { QuirkTable } from './rule.ts';

/** Version differences in strings, numbers, data structures and files. */
export const libraryQuirks = {
  trigonometryIn32Bits: { before: '2.3' },
  realReadsHexadecimal: { from: '2' },
  /** `real` fails on text that holds no number, instead of giving 0. */
  realNeedsNumber: { from: '2.2.2' },
  realRefusesTrailingText: { from: '2024' },
  /** `string_format` pads for the decimal point too. */
  formatCountsPoint: { from: '2.2.2' },
  buffersGiveInt32: { from: '2.3' },
  /** `string_delete` takes positions from the end, and counts backwards. */
  stringsDeleteBackwards: { from: '2023.1' },
  /** The variable functions fail on a value that is neither a struct nor an id. */
  variableOwnersAreChecked: { from: '2.3.2' },
  /** Playing sounds are numbered after every kind of sound asset. */
  voicesFollowSounds: { from: '2.3' },
  mapsHave4096Buckets: { before: '1.4.1772' },
} as const satisfies QuirkTable;
