import type { CornerColours } from '../../graphics/colour.ts';
import type { Pose } from '../../graphics/list/group.ts';
import { int, parameter, real, toInt } from '../kit/parameters.ts';
import { idOfKind } from '../kit/pool.ts';

/** 0xBBGGRR. Higher bits are kept, and ignored by whatever draws. */
export const colour = int;

export const sprite = parameter((value, run) => run.graphics.sprites.require(idOfKind(run, value, 'sprite')));
export const background = parameter((value, run) => run.graphics.backgrounds.require(toInt(value, run)));
export const surface = parameter((value, run) => run.graphics.surfaces.require(toInt(value, run)));

/** Groups of parameters that many drawing functions share. */
export const point = [real, real] as const;
export const twoPoints = [real, real, real, real] as const;
export const fourColours = [colour, colour, colour, colour] as const;

export function pose(x: number, y: number, scaleX = 1, scaleY = 1, angle = 0): Pose {
  return { x, y, scaleX, scaleY, angle };
}

export function corners(topLeft: number, topRight: number, bottomRight: number, bottomLeft: number): CornerColours {
  return [topLeft, topRight, bottomRight, bottomLeft];
}
