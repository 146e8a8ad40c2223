import type { Pose } from '../../graphics/list/group.ts';
import type { Runner } from '../../runner/runner.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { int, real, text } from '../kit/parameters.ts';
import { corners, fourColours, point, pose } from './parameters.ts';

const wrapping = [int, int] as const;
const turning = [real, real, real] as const;
const tinting = [...fourColours, real] as const;

function drawPlain(
  { graphics }: Runner,
  words: string,
  where: Pose,
  separation: number,
  width: number,
  isTransformed = false,
): void {
  graphics.text.draw(words, where, graphics.state.colour, graphics.state.alpha, separation, width, isTransformed);
}

export const textBuiltins: readonly Builtin[] = [
  builtin.slow('draw_text', [...point, text], (run, x, y, words) => drawPlain(run, words, pose(x, y), -1, -1)),
  builtin.slow('draw_text_ext', [...point, text, ...wrapping], (run, x, y, words, separation, width) =>
    drawPlain(run, words, pose(x, y), separation, width),
  ),
  builtin.slow('draw_text_transformed', [...point, text, ...turning], (run, x, y, words, scaleX, scaleY, angle) =>
    drawPlain(run, words, pose(x, y, scaleX, scaleY, angle), -1, -1, true),
  ),
  builtin.slow(
    'draw_text_ext_transformed',
    [...point, text, ...wrapping, ...turning],
    (run, x, y, words, separation, width, scaleX, scaleY, angle) =>
      drawPlain(run, words, pose(x, y, scaleX, scaleY, angle), separation, width, true),
  ),
  builtin.slow('draw_text_colour', [...point, text, ...tinting], (run, x, y, words, a, b, c, d, alpha) =>
    run.graphics.text.draw(words, pose(x, y), corners(a, b, c, d), alpha),
  ),
  builtin.slow(
    'draw_text_ext_colour',
    [...point, text, ...wrapping, ...tinting],
    (run, x, y, words, separation, width, a, b, c, d, alpha) =>
      run.graphics.text.draw(words, pose(x, y), corners(a, b, c, d), alpha, separation, width),
  ),
  builtin.slow(
    'draw_text_transformed_colour',
    [...point, text, ...turning, ...tinting],
    (run, x, y, words, scaleX, scaleY, angle, a, b, c, d, alpha) =>
      run.graphics.text.draw(words, pose(x, y, scaleX, scaleY, angle), corners(a, b, c, d), alpha, -1, -1, true),
  ),
  builtin.slow(
    'draw_text_ext_transformed_colour',
    [...point, text, ...wrapping, ...turning, ...tinting],
    (run, x, y, words, separation, width, scaleX, scaleY, angle, a, b, c, d, alpha) =>
      run.graphics.text.draw(
        words,
        pose(x, y, scaleX, scaleY, angle),
        corners(a, b, c, d),
        alpha,
        separation,
        width,
        true,
      ),
  ),
  builtin('string_width', [text], (run, words) => run.graphics.text.layout(words).width),
  builtin('string_height', [text], (run, words) => run.graphics.text.layout(words).height),
  builtin('string_width_ext', [text, ...wrapping], (run, ...block) => run.graphics.text.layout(...block).width),
  builtin('string_height_ext', [text, ...wrapping], (run, ...block) => run.graphics.text.layout(...block).height),
];
