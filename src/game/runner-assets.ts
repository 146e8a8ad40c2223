import type { Glyph, TexturePage } from './images.ts';

/** The pictures that an official runner carries in its own file. */
export interface RunnerAssets {
  /** Whether the runner is a 32-bit program, which decides some rounding. */
  readonly is32Bit: boolean;
  /** The built-in font's picture. */
  readonly font: TexturePage;
  /** Where each character lies in it. Undefined for a runner of 1.4, which holds no such table. */
  readonly glyphs: readonly Glyph[] | undefined;
  /** By `pt_shape_*` value. */
  readonly shapes: readonly TexturePage[];
}
