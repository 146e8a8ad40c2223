// Polygons, in metres. GameMaker's may have 32 corners and the library's 8, so a larger one is made of parts.

import { GameFault } from '../game/errors.ts';
import type { Point } from '../game/point.ts';
import type { Box2d } from './box2d.ts';

const mostCorners = 8;
/** The library takes corners that are nearer than this for one. */
const weld = 0.0025;

const turn = (a: Point, b: Point, c: Point): number => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Whether no point lies outside a side, going clockwise on the screen. The runner forgives rounding. */
export function isConvex(points: readonly Point[]): boolean {
  return points.every((a, at) => points.every((point) => !(turn(a, points[(at + 1) % points.length], point) < -1e-5)));
}

/** In the library's order, from the rightmost corner. That of a flat polygon is its two ends, or one point. */
export function hullOf(points: readonly Point[]): Point[] {
  const distinct: Point[] = [];
  for (const { x, y } of points) {
    const point = { x: Math.fround(x), y: Math.fround(y) };
    // The library's own search for a hull never ends once its products overflow.
    if (!(Math.hypot(x, y) < 1e18)) throw new GameFault("a polygon's point is infinite, too far away or not a number");
    if (distinct.every((other) => distance(other, point) >= weld)) distinct.push(point);
  }
  if (distinct.length < 3) return distinct;
  distinct.sort((a, b) => b.x - a.x || b.y - a.y);
  const ends = [distinct[0], distinct[distinct.length - 1]];
  const hull = [distinct, distinct.toReversed()].flatMap((sorted) => {
    const half: Point[] = [];
    for (const point of sorted) {
      while (half.length > 1 && isStraightOrHollow(half[half.length - 2], half[half.length - 1], point)) half.pop();
      half.push(point);
    }
    return half.slice(0, -1);
  });
  if (hull.length < 3) return ends;
  const last = hull.length - 1;
  return hull[last].x === hull[0].x ? [hull[last], ...hull.slice(0, last)] : hull;
}

/** Straight to within what 32 bits can tell. */
function isStraightOrHollow(a: Point, b: Point, c: Point): boolean {
  return turn(a, b, c) <= 2e-7 * distance(a, b) * distance(a, c);
}

/** Slices that meet in the middle, so that none is thin enough to push a body out through its inner side. */
function partsOf(hull: readonly Point[]): (readonly Point[])[] {
  const { length } = hull;
  if (length <= mostCorners) return [hull];
  const mean = (axis: 'x' | 'y'): number => hull.reduce((sum, corner) => sum + corner[axis], 0) / length;
  const count = Math.ceil(length / (mostCorners - 2));
  const start = (part: number): number => Math.floor((part * length) / count);
  return Array.from({ length: count }, (_, part) =>
    hullOf([{ x: mean('x'), y: mean('y') }, ...[...hull, hull[0]].slice(start(part), start(part + 1) + 1)]),
  );
}

/** Shapes that together cover a hull; none if it is flat. The caller frees them. */
export function polygonsOf(box2d: Box2d, hull: readonly Point[]): Box2D.b2Shape[] {
  return partsOf(hull)
    .filter((corners) => corners.length >= 3)
    .map((corners) => {
      const polygon = new box2d.library.b2PolygonShape();
      box2d.withPoints(corners, (address) => polygon.Set(address, corners.length));
      return polygon;
    });
}
