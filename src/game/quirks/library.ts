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
  /** A four-byte character counts as one. */
  wholeUnicode: { from: '2.2.2' },
  mapsHave4096Buckets: { before: '1.4.1772' },
} as const satisfies QuirkTable;
