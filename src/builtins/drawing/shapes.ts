import { white } from '../../graphics/colour.ts';
import type { Graphics } from '../../graphics/graphics.ts';
import type { Runner } from '../../runner/runner.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { bool, int, real } from '../kit/parameters.ts';
import { mergeColours } from './colours.ts';
import { colour, corners, fourColours, point, twoPoints } from './parameters.ts';

const defaultCurve = 10;
const black = 0;
const buttonShadow = 0x808080;

export function drawArrow(
  { graphics: { shapes, state } }: Runner,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  size: number,
): void {
  const length = Math.sqrt((x2 - x1) ** 2 + (y2 - y1) ** 2);
  if (length === 0) return;
  const share = Math.min(size, length) / length;
  const [backX, backY] = [(x1 - x2) * share, (y1 - y2) * share];
  const head = [x2 + backX + backY / 3, y2 + backY - backX / 3, x2, y2, x2 + backX - backY / 3, y2 + backY + backX / 3];
  shapes.line(x1, y1, x2, y2, state.colour, state.colour);
  shapes.triangle(head, [state.colour, state.colour, state.colour], false);
}

function drawButton(
  { graphics: { shapes, state } }: Runner,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  up: boolean,
): void {
  const [near, far] = up ? [white, buttonShadow] : [buttonShadow, white];
  shapes.triangle([x1, y1, x2, y1, x1, y2], [near, near, near], false);
  shapes.triangle([x1, y2, x2, y1, x2, y2], [far, far, far], false);
  shapes.rectangle(x1 + 2, y1 + 2, x2 - 2, y2 - 2, state.colour, false);
}

export interface HealthBar {
  /** x1, y1, x2 and y2. */
  readonly box: readonly number[];
  /** From 0 to 100. */
  readonly amount: number;
  /** Undefined for no background. */
  readonly back: number | undefined;
  /** At 0, 50 and 100. */
  readonly colours: readonly number[];
  /** The side that the bar grows from: left, right, top or bottom. */
  readonly direction: number;
  readonly border: boolean;
}

export function drawHealthBar(
  { shapes }: Graphics,
  { box, amount, back, colours, direction, border }: HealthBar,
): void {
  const panel = ([x1, y1, x2, y2]: readonly number[], fill: number): void => {
    shapes.rectangle(x1, y1, x2, y2, corners(fill, fill, fill, fill), false);
    if (border) shapes.rectangle(x1, y1, x2, y2, corners(black, black, black, black), true);
  };
  const share = Math.min(100, Math.max(0, amount)) / 100;
  const moving = [2, 0, 3, 1][direction] ?? 2;
  const fixed = box[moving ^ 2];
  const half = share > 0.5 ? 1 : 0;
  if (back !== undefined) panel(box, back);
  if (share === 0) return;
  panel(
    box.with(moving, fixed + (box[moving] - fixed) * share),
    mergeColours(colours[half], colours[half + 1], share * 2 - half),
  );
}

export const shapeBuiltins: readonly Builtin[] = [
  builtin.moderate('draw_point', point, ({ graphics }, x, y) => graphics.shapes.point(x, y, graphics.state.colour)),
  builtin.moderate('draw_point_colour', [...point, colour], ({ graphics }, x, y, fill) =>
    graphics.shapes.point(x, y, fill),
  ),
  builtin.moderate('draw_line', twoPoints, ({ graphics: { shapes, state } }, x1, y1, x2, y2) =>
    shapes.line(x1, y1, x2, y2, state.colour, state.colour),
  ),
  builtin.moderate('draw_line_colour', [...twoPoints, colour, colour], (run, ...line) =>
    run.graphics.shapes.line(...line),
  ),
  builtin.moderate('draw_line_width', [...twoPoints, real], ({ graphics: { shapes, state } }, ...line) =>
    shapes.wideLine(...line, state.colour, state.colour),
  ),
  builtin.moderate('draw_line_width_colour', [...twoPoints, real, colour, colour], (run, ...line) =>
    run.graphics.shapes.wideLine(...line),
  ),
  builtin.moderate('draw_rectangle', [...twoPoints, bool], ({ graphics: { shapes, state } }, x1, y1, x2, y2, outline) =>
    shapes.rectangle(x1, y1, x2, y2, state.colour, outline),
  ),
  builtin.moderate(
    'draw_rectangle_colour',
    [...twoPoints, ...fourColours, bool],
    (run, x1, y1, x2, y2, a, b, c, d, outline) =>
      run.graphics.shapes.rectangle(x1, y1, x2, y2, corners(a, b, c, d), outline),
  ),
  builtin.moderate(
    'draw_triangle',
    [...twoPoints, ...point, bool],
    ({ graphics: { shapes, state } }, x1, y1, x2, y2, x3, y3, outline) =>
      shapes.triangle([x1, y1, x2, y2, x3, y3], [state.colour, state.colour, state.colour], outline),
  ),
  builtin.moderate(
    'draw_triangle_colour',
    [...twoPoints, ...point, colour, colour, colour, bool],
    (run, x1, y1, x2, y2, x3, y3, a, b, c, outline) =>
      run.graphics.shapes.triangle([x1, y1, x2, y2, x3, y3], [a, b, c], outline),
  ),
  builtin.slow('draw_circle', [...point, real, bool], ({ graphics: { shapes, state } }, x, y, radius, outline) =>
    shapes.ellipse(x - radius, y - radius, x + radius, y + radius, state.colour, state.colour, outline),
  ),
  builtin.slow(
    'draw_circle_colour',
    [...point, real, colour, colour, bool],
    (run, x, y, radius, inner, outer, outline) =>
      run.graphics.shapes.ellipse(x - radius, y - radius, x + radius, y + radius, inner, outer, outline),
  ),
  builtin.slow('draw_ellipse', [...twoPoints, bool], ({ graphics: { shapes, state } }, x1, y1, x2, y2, outline) =>
    shapes.ellipse(x1, y1, x2, y2, state.colour, state.colour, outline),
  ),
  builtin.slow('draw_ellipse_colour', [...twoPoints, colour, colour, bool], (run, ...ellipse) =>
    run.graphics.shapes.ellipse(...ellipse),
  ),
  builtin.slow('draw_roundrect', [...twoPoints, bool], ({ graphics: { shapes, state } }, x1, y1, x2, y2, outline) =>
    shapes.roundedRectangle([x1, y1, x2, y2], defaultCurve, defaultCurve, state.colour, state.colour, outline),
  ),
  builtin.slow(
    'draw_roundrect_ext',
    [...twoPoints, real, real, bool],
    ({ graphics: { shapes, state } }, x1, y1, x2, y2, width, height, outline) =>
      shapes.roundedRectangle([x1, y1, x2, y2], width, height, state.colour, state.colour, outline),
  ),
  builtin.slow('draw_roundrect_colour', [...twoPoints, colour, colour, bool], (run, x1, y1, x2, y2, ...look) =>
    run.graphics.shapes.roundedRectangle([x1, y1, x2, y2], defaultCurve, defaultCurve, ...look),
  ),
  builtin.slow(
    'draw_roundrect_colour_ext',
    [...twoPoints, real, real, colour, colour, bool],
    (run, x1, y1, x2, y2, ...look) => run.graphics.shapes.roundedRectangle([x1, y1, x2, y2], ...look),
  ),
  builtin.moderate('draw_arrow', [...twoPoints, real], drawArrow),
  builtin.moderate('draw_button', [...twoPoints, bool], drawButton),
  builtin.moderate(
    'draw_healthbar',
    [...twoPoints, real, colour, colour, colour, int, bool, bool],
    (run, x1, y1, x2, y2, amount, back, low, high, direction, showBack, border) => {
      const colours = [low, mergeColours(low, high, 0.5), high];
      drawHealthBar(run.graphics, {
        box: [x1, y1, x2, y2],
        amount,
        back: showBack ? back : undefined,
        colours,
        direction,
        border,
      });
    },
  ),
];
