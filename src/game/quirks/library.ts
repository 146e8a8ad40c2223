import type { QuirkTable } from './rule.ts';

/** Version differences in strings, numbers, data structures and files. */
export const libraryQuirks = {
  trigonometryIn32Bits: { before: '2.3', basis: 'measured on 2.2.2 and 2.3.2' },
  realReadsHexadecimal: { from: '2', basis: 'measured on 1.4.9999 and 2.0' },
  /** `real` fails on text that holds no number, instead of giving 0. */
  realNeedsNumber: { from: '2.2.2', basis: 'measured on 1.4.9999 and 2.2.5; the boundary is a guess' },
  realRefusesTrailingText: {
    from: '2024.11',
    unlessOption: 'legacyNumbers',
    basis: 'measured on 2022.9 and 2024.14; GM-TestFramework of October 2024 has the old rule',
  },
  /** `string_format` pads for the decimal point too. */
  formatCountsPoint: { from: '2.2.2', basis: 'measured on 2.0 and 2.2.2' },
  /** `buffer_save` writes a buffer of any kind only as far as it was used. */
  buffersSaveUsedPart: { from: '2', basis: 'measured on 1.4.9999 and 2.2.5' },
  /** `string_delete` takes positions from the end, and counts backwards. */
  stringsDeleteBackwards: { from: '2023.1', basis: 'measured on 2022.9 and 2024.14.1' },
  /** The variable functions fail on a value that is neither a struct nor an id. */
  variableOwnersAreChecked: { from: '2.3.2', basis: 'GM-TestFramework; the boundary is a guess' },
  /** Playing sounds are numbered after every kind of sound asset. */
  voicesFollowSounds: { from: '2.3', basis: 'measured on 2.3.5' },
  mapsHave4096Buckets: { before: '1.4.1772', basis: 'measured on 1.4.1763 and 1.4.9999' },
  cosineIn32Bits: { before: '2023.1', basis: 'measured on 2022.9 and 2024.14.1' },
  /** `string_pos_ext` looks at its start position too, and finds empty text there. */
  stringSearchesIncludeStart: { from: '2023.1', basis: 'measured on 2022.9 and 2024.14.1' },
  /** The string functions print undefined, arrays and structs instead of failing. */
  stringFunctionsTakeAnything: { from: '2023.1', basis: 'measured on 2022.9 and 2024.14.1' },
  /** `string_ord_at` gives 0 there, instead of -1. */
  ordinalPastEndIsZero: { from: '2024.11', basis: 'measured on 2022.9 and 2024.14.1' },
  /** `array_delete`, `array_insert` and `array_copy` count from the end, and backwards. */
  arrayPositionsMayBeNegative: { from: '2022.11', basis: 'measured on 2022.9 and 2024.14.1' },
  /** `ds_exists` and `audio_exists` say no to undefined, instead of failing. */
  idsMayBeUndefined: { from: '2023.8', basis: 'measured on 2022.9 and 2024.14.1' },
  /** `ds_list_replace` fails outside the list. */
  listReplaceIsChecked: { from: '2024', basis: 'measured on 2022.9 and 2024.14.1' },
  closingFilesGivesResult: { from: '2023.1', basis: 'measured on 2022.9 and 2024.14.1' },
  /** `filename_path` ends with a backslash, whichever slash it was given. */
  foldersEndInBackslash: { before: '2.3', basis: 'measured on 2.2.5 and 2.3.2' },
  /** A sprite from a file is precise with no mask, as one from a surface always is. */
  loadedSpritesArePrecise: { before: '2', basis: 'measured on 1.4.9999 and 2.2.5' },
  /** `sprite_collision_mask` makes a rectangle as a precise mask, which turns with its instance. */
  madeRectanglesAreMasks: { before: '2022.1', basis: 'measured on 2.3.5 and 2022.9' },
  /** An INI file is written last entry first, and the last of two equal names counts. */
  iniIsReversed: { before: '2023.1', basis: 'measured on 2022.9 and 2024.14.1' },
  /** JSON has no spaces, 17 digits instead of 32, any value at its top, and marks for infinity and NaN. */
  compactJson: { from: '2023.1', basis: 'measured on 2022.9 and 2024.14.1' },
  /** `json_stringify` writes static variables too. */
  jsonHasStatics: { from: '2024', basis: 'measured on 2022.9 and 2024.14.1' },
  jsonRefusesTrailingText: { from: '2024', unlessOption: 'legacyJson', basis: 'measured on 2022.9 and 2024.14.1' },
  /** `date_time_of` gives a time on 1 January 1970, instead of a fraction. */
  timesOfDayHaveDates: { from: '2023.1', basis: 'measured on 2022.9 and 2024.14.1' },
  /** An audio function fails on a sound, emitter or listener that does not exist. */
  audioRaisesErrors: { from: '2024.11', unlessOption: 'hidesAudioErrors', basis: 'measured on 2022.9 and 2024.14.1' },
  /** `real` and `int64` of a struct or a method fail, rather than giving NaN and 0. */
  realRefusesStructs: { from: '2024.14', unlessOption: 'legacyNumbers', basis: 'measured on 2024.13 and 2024.14.1' },
  /** `room_get_info` takes its last argument. */
  roomInfoMayBeLive: { from: '2024.14', basis: 'measured on 2024.13 and 2024.14.1' },
  /** `surface_reset_target` fails when no surface is the target. */
  surfaceResetNeedsTarget: { from: '2.2', basis: 'measured on 1.4.9999, 2.2.5, 2.3.5 and 2024.14.1' },
  pitchIsUnbounded: { from: '2023.1', basis: 'measured on 2022.9 and 2024.14.1' },
  failedPlayGivesZero: { before: '2022.1', basis: 'measured on 2.3.5 and 2022.9' },
  /** The path functions fail on an index that never was a path's, and some sprite functions on a missing sprite. */
  assetIndicesAreChecked: { from: '2023.8', basis: 'measured on 2022.9 and 2024.14.1' },
  /** `string_last_pos_ext` counts back from its start position even where that is past the end. */
  lastPositionOvershoots: { from: '2023.1', basis: 'measured on 2022.9 and 2024.14.1' },
  gridsAreDestroyedOnce: { from: '2.3', basis: 'measured on 2.3.5 and 2024.14.1, and on no earlier runner' },
  /** An array that was cut by `array_resize` or `array_delete` grows back with undefined instead of 0. */
  cutArraysKeepRoom: { from: '2.3', basis: 'measured on 2.3.2 and 2024.14.1' },
  /** An empty file is not at its end until it has been read from. */
  emptyFilesHaveALine: { from: '2023.1', basis: 'measured on 2022.9 and 2024.14.1' },
  /** To `rectangle_in_triangle`, shapes that only touch are apart, unless a corner counts as inside. */
  touchingTrianglesMiss: { from: '2023.1', basis: 'measured on 2022.9 and 2024.14.1' },
  /** `timeline_speed` and `timeline_position` are -1 until the game sets them or the index. */
  timelinesStartUnset: { from: '2.2', basis: 'measured on 1.4.9999 and 2.2.1' },
  namesMayNotBeEmpty: { from: '2024', basis: 'measured on 2022.9 and 2024.14.1' },
  /** Many functions fail on a number out of range, or on an id that names nothing. See also names/checked-arguments.ts. */
  argumentsAreChecked: { from: '2024.13', basis: 'measured on 2024.13 and 2024.14.1' },
} as const satisfies QuirkTable;
