import { describe, expect, it } from 'vitest';
import { ParticleRandom } from '../../src/particles/random.ts';
import { Distribution, pickPoint, RegionShape } from '../../src/particles/region.ts';

const samples = 40_000;
const cells = 6;
const fineCells = 50 * cells;

const bell = (z: number) => Math.exp((-z * z) / 2);
/** The density along one axis, not yet normalised. */
const along = {
  linear: () => 1,
  gaussian: (u) => bell(6 * u - 3),
  inverseGaussian: (u) => bell(6 * Math.min(u, 1 - u)),
};
const inside = {
  rectangle: () => true,
  ellipse: (u, v) => Math.hypot(u - 0.5, v - 0.5) <= 0.5,
  diamond: (u, v) => Math.abs(u - 0.5) + Math.abs(v - 0.5) <= 0.5,
  line: (u, v) => u === v,
};

function density(shape, distribution, u, v) {
  const axis = along[distribution];
  if (!inside[shape](u, v)) return 0;
  if (shape === 'line') return axis(u);
  return distribution === 'inverseGaussian' ? axis(u) + axis(v) : axis(u) * axis(v);
}

const cellOf = (u, v) => Math.floor(v * cells) * cells + Math.floor(u * cells);

/** How many points each cell should get, by integrating the density. */
function expectedCounts(shape, distribution) {
  const weights = Array(cells * cells).fill(0);
  for (let at = 0; at < fineCells ** 2; at++) {
    const [u, v] = [((at % fineCells) + 0.5) / fineCells, (Math.floor(at / fineCells) + 0.5) / fineCells];
    weights[cellOf(u, v)] += density(shape, distribution, u, v);
  }
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => (weight * samples) / total);
}

describe.each(Object.keys(RegionShape))('a region shaped as a %s', (shape) => {
  it.each(Object.keys(Distribution))('is filled with the %s density, and nothing falls outside', (distribution) => {
    const random = new ParticleRandom();
    const point = { x: 0, y: 0 };
    const counts = Array(cells * cells).fill(0);
    let outside = 0;
    for (let left = samples; left > 0; left--) {
      pickPoint(random, RegionShape[shape], Distribution[distribution], point);
      if (!inside[shape](point.x, point.y)) outside++;
      counts[cellOf(point.x, point.y)]++;
    }
    const chiSquared = expectedCounts(shape, distribution)
      .map((expected, cell) => (expected > 20 ? (counts[cell] - expected) ** 2 / expected : 0))
      .reduce((sum, term) => sum + term);
    expect(outside).toBe(0);
    // One sample in a thousand is above 66.6, with 35 degrees of freedom.
    expect(chiSquared).toBeLessThan(66.6);
  });
});

describe('the private stream', () => {
  it.each([
    [-4, 0.25],
    [2.25, 2.25],
    [3, 3],
  ])('turns a count of %d into %d particles on average', (count, mean) => {
    const random = new ParticleRandom();
    const total = Array.from({ length: samples }, () => random.count(count)).reduce((sum, one) => sum + one);
    expect(total / samples).toBeCloseTo(mean, 1.8);
  });

  it('includes both ends of a whole range', () => {
    const random = new ParticleRandom();
    expect(new Set(Array.from({ length: 200 }, () => random.whole(3, 5)))).toEqual(new Set([3, 4, 5]));
  });
});
