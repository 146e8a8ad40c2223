import type { Point } from '../../game/point.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { float } from '../kit/parameters.ts';

const { fround, min, max } = Math;

/** What the `rectangle_in_*` functions return. */
const Overlap = { none: 0, inside: 1, partly: 2 } as const;

const side = (a: Point, b: Point, { x, y }: Point): number => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
const cornersOf = (x1: number, y1: number, x2: number, y2: number): Point[] => [
  { x: x1, y: y1 },
  { x: x2, y: y1 },
  { x: x2, y: y2 },
  { x: x1, y: y2 },
];
const triangleOf = (numbers: number[]): Point[] => [0, 2, 4].map((at) => ({ x: numbers[at], y: numbers[at + 1] }));

/** The two edges at the first corner count as inside, and the third does not. */
function inTriangle(point: Point, [a, b, c]: Point[]): boolean {
  const area = side(a, b, c);
  const [u, v] = [side(a, b, point) / area, side(c, a, point) / area];
  return u >= 0 && v >= 0 && u + v < 1;
}

/** Whether some edge of one convex shape has all of the other beyond it, or else on it if `touchingIsApart`. */
function isSeparated(shape: Point[], other: Point[], touchingIsApart: boolean): boolean {
  const turn = Math.sign(side(shape[0], shape[1], shape[2])) || 1;
  return shape.some((corner, at) =>
    other.every(
      (point) => turn * side(corner, shape[(at + 1) % shape.length], point) < (touchingIsApart ? Number.MIN_VALUE : 0),
    ),
  );
}

const inCircle = ({ x, y }: Point, centreX: number, centreY: number, radius: number): boolean =>
  fround(fround(fround(x - centreX) ** 2) + fround(fround(y - centreY) ** 2)) <= fround(radius * radius);
const between = (value: number, a: number, b: number): boolean => value >= min(a, b) && value <= max(a, b);
const nearest = (value: number, a: number, b: number): number => max(min(a, b), min(max(a, b), value));

export const geometryBuiltins: readonly Builtin[] = [
  builtin(
    'point_in_rectangle',
    [float, float, float, float, float, float],
    (_, x, y, x1, y1, x2, y2) => x >= x1 && x <= x2 && y >= y1 && y <= y2,
  ),
  builtin(
    'point_in_circle',
    [float, float, float, float, float],
    (_, x, y, ...circle) => circle[2] >= 0 && inCircle({ x, y }, ...circle),
  ),
  builtin('point_in_triangle', [float, float, float, float, float, float, float, float], (_, x, y, ...corners) =>
    inTriangle({ x, y }, triangleOf(corners)),
  ),
  builtin(
    'rectangle_in_rectangle',
    [float, float, float, float, float, float, float, float],
    (_, ax1, ay1, ax2, ay2, x1, y1, x2, y2) => {
      if (cornersOf(ax1, ay1, ax2, ay2).every(({ x, y }) => between(x, x1, x2) && between(y, y1, y2)))
        return Overlap.inside;
      return between(nearest(x1, ax1, ax2), x1, x2) && between(nearest(y1, ay1, ay2), y1, y2)
        ? Overlap.partly
        : Overlap.none;
    },
  ),
  builtin(
    'rectangle_in_circle',
    [float, float, float, float, float, float, float],
    (_, x1, y1, x2, y2, x, y, radius) => {
      if (cornersOf(x1, y1, x2, y2).every((corner) => inCircle(corner, x, y, radius))) return Overlap.inside;
      return inCircle({ x: min(max(x, x1), x2), y: min(max(y, y1), y2) }, x, y, radius) ? Overlap.partly : Overlap.none;
    },
  ),
  builtin(
    'rectangle_in_triangle',
    [float, float, float, float, float, float, float, float, float, float],
    ({ quirks: { touchingTrianglesMiss } }, x1, y1, x2, y2, ...numbers) => {
      const [corners, triangle] = [cornersOf(x1, y1, x2, y2), triangleOf(numbers)];
      if (corners.every((corner) => inTriangle(corner, triangle))) return Overlap.inside;
      if (corners.some((corner) => inTriangle(corner, triangle))) return Overlap.partly;
      return isSeparated(corners, triangle, touchingTrianglesMiss) ||
        isSeparated(triangle, corners, touchingTrianglesMiss)
        ? Overlap.none
        : Overlap.partly;
    },
  ),
];
