import { white } from '../../graphics/colour.ts';
import type { Instance } from '../../runner/instance.ts';
import type { Runner } from '../../runner/runner.ts';
import { Scores } from '../../runner/systems/scores.ts';
import { background, colour, corners, pose, sprite } from '../drawing/parameters.ts';
import { drawArrow, drawHealthBar } from '../drawing/shapes.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { bool, caller, float, int, real, text } from '../kit/parameters.ts';
import { positionOf } from './relative.ts';

const place = [caller, float, float] as const;
const box = [...place, float, float] as const;

function boxOf(
  run: Runner,
  self: Instance,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
): [number, number, number, number] {
  return [...positionOf(run, self, x1, y1), ...positionOf(run, self, x2, y2)];
}

function write(
  run: Runner,
  self: Instance,
  x: number,
  y: number,
  words: string,
  scaleX = 1,
  scaleY = 1,
  angle = 0,
): void {
  const { text: writer, state } = run.graphics;
  writer.draw(words, pose(...positionOf(run, self, x, y), scaleX, scaleY, angle), state.colour, state.alpha);
}

/** The sixteen colours of the health bar's menus. */
// biome-ignore format: a table
const menuColours = [
  0x000000, 0x808080, 0xc0c0c0, 0xffffff, 0x000080, 0x008000, 0x008080, 0x800000,
  0x800080, 0x808000, 0x0000ff, 0x00ff00, 0x00ffff, 0xff0000, 0xff00ff, 0xffff00,
];

/** The bar's first two choices: red to green, and black to white. */
const healthRamps = [
  [0x0000ff, 0x00ffff, 0x00ff00],
  [0x000000, 0x808080, 0xffffff],
];

export const drawingActions: readonly Builtin[] = [
  builtin.moderate('action_colour', [colour], ({ graphics }, chosen) => {
    graphics.state.colour = chosen;
  }),
  builtin.moderate(
    'action_font',
    [int, int],
    ({ graphics }, font, horizontalAlign) => void Object.assign(graphics.state, { font, horizontalAlign }),
  ),
  builtin.moderate('action_draw_sprite', [caller, sprite, float, float, float], (run, self, picture, x, y, frame) =>
    run.graphics.images
      .sprite(picture, frame < 0 ? self.imageIndex : frame)
      .draw(...positionOf(run, self, x, y), 1, 1, 0, white, run.graphics.state.alpha),
  ),
  builtin.moderate(
    'action_draw_background',
    [caller, background, float, float, bool],
    (run, self, picture, x, y, tiled) =>
      run.graphics.images
        .background(picture)
        .tiled(pose(...positionOf(run, self, x, y)), tiled, tiled, white, run.graphics.state.alpha),
  ),
  builtin.moderate('action_draw_text action_draw_variable', [caller, text, float, float], (run, self, words, x, y) =>
    write(run, self, x, y, words),
  ),
  builtin.moderate(
    'action_draw_text_transformed',
    [caller, text, float, float, float, float, float],
    (run, self, words, x, y, ...look) => write(run, self, x, y, words, ...look),
  ),
  ...(
    [
      ['score', 'score'],
      ['life', 'lives'],
    ] as const
  ).map(([word, name]) =>
    builtin.moderate(`action_draw_${word}`, [...place, text], (run, self, x, y, caption) =>
      write(run, self, x, y, caption + run.vm.display(run.service(Scores)[name])),
    ),
  ),
  builtin.moderate('action_draw_life_images', [...place, sprite], (run, self, x, y, picture) => {
    for (let life = 0; life < Math.min(run.service(Scores).lives, 1 << 12); life++) {
      run.graphics.images
        .sprite(picture, 0)
        .draw(...positionOf(run, self, x + life * picture.width, y), 1, 1, 0, white, run.graphics.state.alpha);
    }
  }),
  builtin.moderate('action_draw_health', [...box, int, int], (run, self, x1, y1, x2, y2, back, bar) => {
    const colours = healthRamps[bar] ?? new Array(3).fill(menuColours[bar - healthRamps.length] ?? 0);
    const look = { back: menuColours[back - 1], colours, direction: 0, border: true };
    drawHealthBar(run.graphics, { box: boxOf(run, self, x1, y1, x2, y2), amount: run.service(Scores).health, ...look });
  }),
  builtin.moderate('action_draw_rectangle', [...box, bool], (run, self, x1, y1, x2, y2, outline) =>
    run.graphics.shapes.rectangle(...boxOf(run, self, x1, y1, x2, y2), run.graphics.state.colour, outline),
  ),
  builtin.moderate('action_draw_gradient_hor', [...box, colour, colour], (run, self, x1, y1, x2, y2, left, right) =>
    run.graphics.shapes.rectangle(...boxOf(run, self, x1, y1, x2, y2), corners(left, right, right, left), false),
  ),
  builtin.moderate('action_draw_gradient_vert', [...box, colour, colour], (run, self, x1, y1, x2, y2, top, bottom) =>
    run.graphics.shapes.rectangle(...boxOf(run, self, x1, y1, x2, y2), corners(top, top, bottom, bottom), false),
  ),
  builtin.moderate('action_draw_ellipse', [...box, bool], (run, self, x1, y1, x2, y2, outline) => {
    const { shapes, state } = run.graphics;
    shapes.ellipse(...boxOf(run, self, x1, y1, x2, y2), state.colour, state.colour, outline);
  }),
  builtin.moderate(
    'action_draw_ellipse_gradient',
    [...box, colour, colour],
    (run, self, x1, y1, x2, y2, inner, outer) =>
      run.graphics.shapes.ellipse(...boxOf(run, self, x1, y1, x2, y2), inner, outer, false),
  ),
  builtin.moderate('action_draw_line', box, (run, ...ends) =>
    run.graphics.shapes.line(...boxOf(run, ...ends), run.graphics.state.colour, run.graphics.state.colour),
  ),
  builtin.moderate('action_draw_arrow', [...box, real], (run, self, x1, y1, x2, y2, tip) =>
    drawArrow(run, ...boxOf(run, self, x1, y1, x2, y2), tip),
  ),
];
