import type { Bitmap } from '../../game/images.ts';
import type { Point } from '../../game/point.ts';
import { approximate, type Builtin } from '../kit/declare.ts';
import { int, optional } from '../kit/parameters.ts';
import { sprite } from './parameters.ts';

/** The first and last pixels of each row that are not clear, in reading order. */
function outlineOf({ width, height, data }: Bitmap): Point[] {
  const columns = Array.from({ length: width }, (_, x) => x);
  return Array.from({ length: height }, (_, y) => {
    const isSolid = (x: number): boolean => data[(y * width + x) * 4 + 3] > 0;
    const ends = new Set([columns.findIndex(isSolid), columns.findLastIndex(isSolid)]);
    return ends.has(-1) ? [] : [...ends].map((x) => ({ x, y }));
  }).flat();
}

/** One side of Andrew's monotone chain, without its last point. */
function chainOf(points: readonly Point[]): Point[] {
  const chain: Point[] = [];
  const turnsOutward = (a: Point, b: Point, c: Point): boolean =>
    (b.x - a.x) * (c.y - a.y) >= (b.y - a.y) * (c.x - a.x);
  for (const point of points) {
    while (chain.length > 1 && turnsOutward(chain[chain.length - 2], chain[chain.length - 1], point)) chain.pop();
    chain.push(point);
  }
  return chain.slice(0, -1);
}

/** The shortest edge becomes its midpoint, until few enough are left. */
function reduce(hull: Point[], most: number): Point[] {
  while (hull.length > most) {
    const after = (at: number): Point => hull[(at + 1) % hull.length];
    const lengths = hull.map(({ x, y }, at) => (after(at).x - x) ** 2 + (after(at).y - y) ** 2);
    const at = lengths.indexOf(Math.min(...lengths));
    hull[at] = { x: (hull[at].x + after(at).x) / 2, y: (hull[at].y + after(at).y) / 2 };
    hull.splice((at + 1) % hull.length, 1);
  }
  return hull;
}

export const convexHullBuiltins: readonly Builtin[] = [
  approximate.slow(
    'reduced-hull',
    'sprite_get_convex_hull',
    [sprite, optional(int), optional(int, 0)],
    (run, asset, most, frame) => {
      const region = asset.frames.at(frame % asset.frames.length);
      run.vm.spend(asset.width * asset.height);
      const points = region ? outlineOf(run.graphics.textures.extract(region)) : [];
      const hull = points.length > 1 ? [...chainOf(points.toReversed()), ...chainOf(points)] : points;
      return reduce(hull, Math.max(3, most ?? Infinity)).flatMap(({ x, y }) => [x, y]);
    },
    (_run, _asset, most) => most !== undefined,
  ),
];
