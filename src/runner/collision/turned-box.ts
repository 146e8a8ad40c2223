// A "rectangle with rotation" mask, tested by separating axes.

import type { SpriteAsset } from '../../game/images.ts';
import type { Point } from '../../game/point.ts';
import { radians } from '../geometry.ts';
import type { Instance } from '../instance.ts';

const { fround } = Math;

/** In order round the box, moved up and left by `shift`. */
export function cornersOf(instance: Instance, sprite: SpriteAsset, shift: number): Point[] {
  const angle = radians(-instance.angle);
  const [cos, sin] = [fround(Math.cos(angle)), fround(Math.sin(angle))];
  const [left, right] = [sprite.bboxLeft, sprite.bboxRight + 1].map((x) => (x - sprite.originX) * instance.scaleX);
  const [top, bottom] = [sprite.bboxTop, sprite.bboxBottom + 1].map((y) => (y - sprite.originY) * instance.scaleY);
  return rectangleOf(left, top, right, bottom).map(({ x, y }) => ({
    x: fround(fround(instance.x - shift + fround(cos * x)) - fround(sin * y)),
    y: fround(fround(instance.y - shift + fround(cos * y)) + fround(sin * x)),
  }));
}

export function rectangleOf(left: number, top: number, right: number, bottom: number): Point[] {
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

/** Whether a box and a point, line or box, grown by `radius`, lie apart. A side of no length separates nothing. */
export function areApart(box: Point[], other: Point[], touchingMeets: boolean, radius = 0): boolean {
  return [box, other].some((corners) =>
    corners.slice(1, 3).some((to, at) => {
      const [dx, dy] = [fround(to.x - corners[at].x), fround(to.y - corners[at].y)];
      const length = fround(Math.sqrt(fround(fround(dx * dx) + fround(dy * dy))));
      const along = ({ x, y }: Point): number =>
        fround(fround(x * fround(-dy / length)) + fround(y * fround(dx / length)));
      const [a, b] = [box.map(along), other.map(along)];
      const gap = Math.max(Math.min(...b) - Math.max(...a), Math.min(...a) - Math.max(...b)) - radius;
      return touchingMeets ? gap > 0 : gap >= 0;
    }),
  );
}
