import type { Point } from '../game/point.ts';
import type { ParticleRandom } from './random.ts';

/** The values of the `ps_shape_*` and `ps_distr_*` constants. */
export const RegionShape = { rectangle: 0, ellipse: 1, diamond: 2, line: 3 } as const;
export const Distribution = { linear: 0, gaussian: 1, inverseGaussian: 2 } as const;

/** A normal deviate, cut off at 3 each way. */
function deviate(random: Pick<ParticleRandom, 'unit'>): number {
  for (;;) {
    const z = 6 * random.unit() - 3;
    if (random.unit() < Math.exp((-z * z) / 2)) return z;
  }
}

export function coordinate(random: Pick<ParticleRandom, 'unit'>, distribution: number): number {
  const z = deviate(random);
  if (distribution === Distribution.gaussian) return (z + 3) / 6;
  return z < 0 ? z / 6 + 1 : z / 6;
}

export function isInside(shape: number, { x, y }: Point): boolean {
  if (shape === RegionShape.ellipse) return (x - 0.5) ** 2 + (y - 0.5) ** 2 <= 0.25;
  return shape !== RegionShape.diamond || Math.abs(x - 0.5) + Math.abs(y - 0.5) <= 0.5;
}

function pickUnevenly(random: ParticleRandom, shape: number, distribution: number, point: Point): void {
  do {
    point.x = coordinate(random, distribution);
    point.y = coordinate(random, distribution);
    if (distribution !== Distribution.inverseGaussian) continue;
    if (random.unit() < 0.5) point.x = random.unit();
    else point.y = random.unit();
  } while (!isInside(shape, point));
}

function pickEvenly(random: ParticleRandom, shape: number, point: Point): void {
  const a = random.unit();
  const b = random.unit();
  if (shape === RegionShape.ellipse) {
    const radius = Math.sqrt(a) / 2;
    point.x = 0.5 + radius * Math.cos(2 * Math.PI * b);
    point.y = 0.5 + radius * Math.sin(2 * Math.PI * b);
  } else if (shape === RegionShape.diamond) {
    const isFolded = a + b > 1;
    const signs = random.bits();
    point.x = 0.5 + (isFolded ? 1 - a : a) * (signs & 1 ? -0.5 : 0.5);
    point.y = 0.5 + (isFolded ? 1 - b : b) * (signs & 2 ? -0.5 : 0.5);
  } else {
    point.x = a;
    point.y = b;
  }
}

/** Sets `point` to a place within the shape, which fills the unit square. */
export function pickPoint(random: ParticleRandom, shape: number, distribution: number, point: Point): void {
  const isEven = distribution !== Distribution.gaussian && distribution !== Distribution.inverseGaussian;
  if (shape === RegionShape.line) point.x = point.y = isEven ? random.unit() : coordinate(random, distribution);
  else if (isEven) pickEvenly(random, shape, point);
  else pickUnevenly(random, shape, distribution, point);
}
