import type { QuirkTable } from './rule.ts';

/** Version differences in what is drawn, and where. */
export const drawingQuirks = {
  /** Shapes lie one pixel further right and down, and a rectangle includes its far edges. */
  shiftedPrimitives: { before: '2024.14', orOption: 'legacyPrimitives', basis: 'measured on 2024.13 and 2024.14' },
  /** Drawing goes through Direct3D 9, and not 11. */
  drawsWithDirect3d9: { before: '2', basis: '1.4.9999; not 2.2.5' },
  /** The usual runner is a 32-bit program. From 2.3.1 to 2022.7 a game may have either, and its file does not say. */
  runnerIs32Bit: { before: '2022.1', basis: 'the runners from 1.4.1344 to 2.3.5 but 2.3.1; none from 2022.6' },
  /** The stage's place in the window is rounded for `application_get_position` and the GUI, and not truncated. */
  stageAreaRounds: { from: '2024', basis: 'measured on 2022.11 and 2024.13' },
  /** Triangles are left out of that shift. */
  unshiftedTriangles: { before: '1.4.1772', basis: 'measured on 1.4.1763 and 1.4.1772' },
  /** Drawing starts in black, where later runners have an option that is white unless changed. */
  startsDrawingInBlack: { before: '1.4.1772', basis: 'measured on 1.4.1763; the boundary is a guess' },
  /** A rectangle's corners are put in order before the far ones move, and its two outline forms differ. */
  orderedRectangles: { before: '2.3', basis: 'measured on 2.2.2 and 2.3.2' },
  /** `#` breaks a line of text, and `\#` is the sign itself. */
  hashBreaksLines: { before: '2', basis: 'measured on 1.4.9999 and 2.0' },
  /** The built-in font is a proportional one. */
  proportionalDefaultFont: { before: '2', basis: 'measured on 1.4.9999 and 2.0' },
  /** To wrapping, the spaces that start a line have no width. */
  indentsTakeNoRoom: { before: '2023.1', basis: 'measured on 1.4.1763 to 2022.11, and 2024.14.1' },
  /** A wrapped line ends at the first space of a run, and the others start the next. */
  spacesCarryOver: { before: '2.3', basis: 'measured on 2.2.5 and 2.3.0' },
  /** A word that is wider than a line runs on through a line break. */
  longWordsRunOn: { before: '2.3', basis: 'measured on 2.2.5 and 2.3.0' },
  /** A word that is wider than a line is broken where the line is full. */
  longWordsAreCut: {
    before: '2.1',
    except: { from: '1.4.1772', before: '2' },
    basis: 'measured on 1.4.1763, 1.4.1772, 2.0 and 2.1.2',
  },
  /** To wrapping, a line feed alone is no line break. */
  wrappingIgnoresLineFeeds: { before: '2.1', basis: 'measured on 1.4.1763, 1.4.9999, 2.0 and 2.1.2' },
  /** To it, a carriage return alone is none. */
  wrappingIgnoresReturns: { from: '2.1', before: '2.3', basis: 'measured on 2.0, 2.1.2, 2.2.5 and 2.3.0' },
  /** `draw_sprite_stretched` puts a nine-slice's origin, and not its corner, at x, y. */
  stretchedSlicesKeepOrigin: { before: '2022.1', basis: 'measured on 2.3.2, 2.3.5 and 2022.3' },
  /** `display_get_gui_width` and `display_get_gui_height` know nothing of a maximised GUI's scale. */
  guiSizeIgnoresScale: { before: '2023.1', basis: 'measured on 1.4.1763 to 2022.11, and 2024.13' },
  /** Nor do they follow the application surface, but keep the size at which the game started. */
  guiSizeStaysAsAtStart: { before: '2.3', basis: 'measured on 1.4.9999, 2.2.5 and 2.3.0' },
  /** To `display_set_gui_maximise`, a scale of -1 means 1. */
  guiScaleDefaultsToOne: { from: '2022.1', basis: 'measured on 2.3.2 and 2022.11; the boundary is a guess' },
  /** `surface_copy` is a draw, which the fog, colour mask, alpha test and world matrix affect. */
  surfaceCopiesAreDraws: { from: '2.1', basis: 'measured on 1.4.9999, 2.1.2 and 2024.14.1' },
  /** It blends too, except onto the surface whose id is 0. */
  surfaceCopiesBlend: { from: '2.1', before: '2023.1', basis: 'measured on 1.4.9999, 2.1.2 to 2022.11, and 2024.13' },
  /** `draw_path` draws its last piece too. */
  drawnPathsReachEnd: { before: '1.4.1804', basis: 'measured on 1.4.1772 and 1.4.9999' },
  /** A glyph's quad takes in one more texel on each side. */
  paddedGlyphs: { from: '2.2.4', basis: 'measured on 2.2.3 and 2.2.5' },
  /** In turned text that texel is made up for by a pixel left and down, whatever the angle and the scale. */
  turnedGlyphsSlip: { from: '2.2.4', before: '2022.6', basis: 'measured on 2.2.5, 2.3.5 and 2022.9' },
  /** Text that is both transformed and tinted lies a texel lower. */
  tintedTextDrops: { from: '2.2.4', before: '2.3.2', basis: 'measured on 2.2.2, 2.2.5, 2.3.1 and 2.3.2' },
  /** A sprite font ignores the sprite's origin. */
  spriteFontsIgnoreOrigin: { from: '2022.6', before: '2023.4', basis: 'measured on 2022.3, 2022.9 and 2024.14' },
  /** It does so in the `_colour` functions that do not transform. */
  tintedSpriteFontsIgnoreOrigin: { before: '2023.4', basis: 'measured on 1.4.9999 to 2022.9, and 2024.14' },
  /** To vertical alignment, the last line of a text is as high as the separation, and not as the font. */
  lastLineIsSeparationHigh: { before: '2022.6', basis: 'measured on 2022.3 and 2022.9' },
  /** `draw_clear` keeps to the viewport. */
  clearKeepsToViewport: { before: '2', basis: 'unconfirmed' },
  /** The world matrix does not last into the next frame, or move the application surface. */
  framesResetWorld: { from: '2', basis: 'GM-TestFramework; the boundary is a guess' },
  /** A surface's pixels go to and from a buffer with blue first. */
  surfaceBuffersAreBgra: { before: '2', basis: 'measured on 1.4.9999 and 2.0' },
  /** Hue, saturation and value are whole numbers. */
  wholeHsv: { before: '2.2.2', basis: 'measured on 2.0 and 2.2.2' },
  /** To `merge_colour`, a colour beyond the signed 32-bit range is black. */
  signedMergeColours: { before: '2.2.2', basis: 'measured on 2.0 and 2.2.2' },
  /** The built-in particle shapes are smaller and softer. */
  olderParticleShapes: { before: '2', basis: 'the particle specification' },
  /** The effects below and above are at depths 100000 and -100000, rather than 50 and -15000. */
  distantEffectDepths: { before: '2', basis: 'the particle specification' },
  /** Freeing or resizing a surface that has been set as a target is an error. */
  targetsAreGuarded: { from: '2.3.5', basis: 'measured on 2.3.5 and 2024.14.1, and on no earlier runner' },
  /** `window_get_width` gives a new size before the next frame is drawn. */
  windowSizeShowsAtOnce: { from: '2024.13', basis: 'measured on 2022.9 and 2024.13' },
  /** Widths and wrapping allow for kerning, and not only drawing. */
  kerningIsMeasured: { from: '2023.1', basis: 'measured on 2022.9 and 2024.14.1' },
} as const satisfies QuirkTable;
