import { white } from './colour.ts';

/** The values of `fa_left` and `fa_top`, `fa_center` and `fa_middle`, `fa_right` and `fa_bottom`. */
export const Align = { start: 0, centre: 1, end: 2 } as const;

/** What the `draw_set_*` functions choose. */
export class DrawState {
  /** 0xBBGGRR. */
  colour: number = white;
  alpha = 1;
  /** -1 is the built-in font. */
  font = -1;
  horizontalAlign: number = Align.start;
  verticalAlign: number = Align.start;
  /** The sides of a circle: a multiple of 4, from 4 to 64. */
  circlePrecision = 24;
}
