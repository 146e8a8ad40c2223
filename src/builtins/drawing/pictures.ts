import type { SpriteAsset } from '../../game/images.ts';
import { areaAt } from '../../graphics/area.ts';
import { white } from '../../graphics/colour.ts';
import type { Images } from '../../graphics/images.ts';
import { drawSelf } from '../../runner/animation.ts';
import { Instance } from '../../runner/instance.ts';
import type { Runner } from '../../runner/runner.ts';
import type { Struct } from '../../vm/values.ts';
import { type Builtin, builtin, type Param } from '../kit/declare.ts';
import { caller, demand, int, parameter, real, selfScope, toInt } from '../kit/parameters.ts';
import { background, colour, corners, fourColours, point, pose, sprite, surface, twoPoints } from './parameters.ts';

/** One way to draw a picture, which sprites, backgrounds and surfaces all have. It takes up to fourteen numbers. */
interface Form {
  readonly suffix: string;
  readonly parameters: readonly Param<number>[];
  /** `alpha` is for the forms that are not given one. */
  draw(picture: Images, alpha: number, ...args: number[]): void;
}

const scales = [real, real] as const;
const tint = [colour, real] as const;

const forms: readonly Form[] = [
  { suffix: '', parameters: point, draw: (picture, alpha, x, y) => picture.draw(x, y, 1, 1, 0, white, alpha) },
  {
    suffix: '_ext',
    parameters: [...point, ...scales, real, ...tint],
    draw: (picture, _, x, y, scaleX, scaleY, angle, fill, alpha) =>
      picture.draw(x, y, scaleX, scaleY, angle, fill, alpha),
  },
  {
    suffix: '_stretched',
    parameters: twoPoints,
    draw: (picture, alpha, x, y, width, height) => picture.stretched(x, y, width, height, white, alpha),
  },
  {
    suffix: '_stretched_ext',
    parameters: [...twoPoints, ...tint],
    draw: (picture, _, x, y, width, height, fill, alpha) => picture.stretched(x, y, width, height, fill, alpha),
  },
  {
    suffix: '_part',
    parameters: [...twoPoints, ...point],
    draw: (picture, alpha, left, top, width, height, x, y) =>
      picture.part(areaAt(left, top, width, height), pose(x, y), white, alpha),
  },
  {
    suffix: '_part_ext',
    parameters: [...twoPoints, ...point, ...scales, ...tint],
    draw: (picture, _, left, top, width, height, x, y, scaleX, scaleY, fill, alpha) =>
      picture.part(areaAt(left, top, width, height), pose(x, y, scaleX, scaleY), fill, alpha),
  },
  {
    suffix: '_general',
    parameters: [...twoPoints, ...point, ...scales, real, ...fourColours, real],
    draw: (picture, _, left, top, width, height, x, y, scaleX, scaleY, angle, a, b, c, d, alpha) =>
      picture.part(areaAt(left, top, width, height), pose(x, y, scaleX, scaleY, angle), corners(a, b, c, d), alpha),
  },
  {
    suffix: '_tiled',
    parameters: point,
    draw: (picture, alpha, x, y) => picture.tiledEverywhere(x, y, 1, 1, white, alpha),
  },
  {
    suffix: '_tiled_ext',
    parameters: [...point, ...scales, ...tint],
    draw: (picture, _, x, y, scaleX, scaleY, fill, alpha) => picture.tiledEverywhere(x, y, scaleX, scaleY, fill, alpha),
  },
];

/** A negative frame means the caller's own `image_index`. */
function chooseFrame({ graphics }: Runner, self: Struct, asset: SpriteAsset, frame: number): Images {
  return graphics.images.sprite(asset, frame < 0 && self instanceof Instance ? self.imageIndex : frame);
}

const spriteFrame = [selfScope, sprite, real] as const;
const unsliced = parameter((value, run) => {
  const asset = sprite.convert(value, run);
  demand(run, !asset.nineSlice?.enabled, 'this function cannot draw a nine-slice sprite');
  return asset;
});
const unslicedFrame = [selfScope, unsliced, real] as const;
const tileSet = parameter((value, run) => run.graphics.backgrounds.get(toInt(value, run)));

export const pictureBuiltins: readonly Builtin[] = [
  ...forms.flatMap(({ suffix, parameters, draw }) => [
    builtin.moderate(
      `draw_sprite${suffix}`,
      [...(/part|general|tiled/.test(suffix) ? unslicedFrame : spriteFrame), ...parameters],
      (run, self, asset, frame, ...args) =>
        draw(chooseFrame(run, self, asset, frame), run.graphics.state.alpha, ...args),
    ),
    builtin.moderate(`draw_background${suffix}`, [background, ...parameters], ({ graphics }, asset, ...args) =>
      draw(graphics.images.background(asset), graphics.state.alpha, ...args),
    ),
    builtin.moderate(`draw_surface${suffix}`, [surface, ...parameters], ({ graphics }, source, ...args) =>
      draw(graphics.images.surface(source), graphics.state.alpha, ...args),
    ),
  ]),
  builtin.moderate('draw_self', [caller], drawSelf),
  builtin.moderate(
    'draw_sprite_pos',
    [...unslicedFrame, ...twoPoints, ...twoPoints, real],
    (run, self, asset, frame, ...args) => chooseFrame(run, self, asset, frame).distorted(args, white, args[8]),
  ),
  builtin.moderate(
    'draw_tile',
    [tileSet, int, int, ...point],
    ({ graphics: { images, state } }, tiles, cell, frame, x, y) => {
      if (tiles) images.tile(tiles, cell, Math.max(0, frame), x, y, state.colour, state.alpha);
    },
  ),
];
