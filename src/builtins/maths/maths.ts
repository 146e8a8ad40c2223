import { GameFault } from '../../game/errors.ts';
import { narrowDot, narrowLength } from '../../graphics/matrix-builders.ts';
import { dropTinyFraction } from '../../runner/geometry.ts';
import type { Runner } from '../../runner/runner.ts';
import { roundHalfEven, wrongType } from '../../vm/convert.ts';
import type { Value } from '../../vm/values.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { anything, float, parameter, real, rest, toReal } from '../kit/parameters.ts';
import { power } from './power.ts';

const { fround } = Math;
const toRadians = (degrees: number): number => (degrees * Math.PI) / 180;
const toDegrees = (radians: number): number => (radians * 180) / Math.PI;
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

function trigonometry(run: Runner, result: number): number {
  return run.quirks.trigonometryIn32Bits ? fround(result) : result;
}

/** An argument that may leave its range by no more than the comparison tolerance. */
function within(run: Runner, value: number, low: number, high: number): number {
  if (!(value >= low - run.vm.epsilon && value <= high + run.vm.epsilon)) {
    throw new GameFault(`${value} is outside the function's domain`);
  }
  return Math.max(low, Math.min(high, value));
}

function normalisedDot(a: number[], b: number[]): number {
  const [u, v] = [a.map(fround), b.map(fround)];
  return fround(narrowDot(u, v) / fround(narrowLength(u) * narrowLength(v)));
}

/** It gives the argument itself, whatever its type. */
function extreme(run: Runner, values: Value[], sign: number): Value {
  let best: Value = values.length > 0 ? values[0] : 0;
  for (const value of values) if (toReal(value, run) * sign > toReal(best, run) * sign) best = value;
  return best;
}

/** These functions take text for a number only if it starts with a digit, so not "-3". */
const plain = parameter((value, run) => {
  if (typeof value === 'string' && !/^\d/.test(value) && !run.quirks.looseArguments) throw wrongType('a number', value);
  return toReal(value, run);
}, 'number');

const numbers: Builtin[] = [
  builtin.free('abs', [plain], (_, x) => Math.abs(x)),
  builtin.free('sign', [plain], (_, x) => (x > 0 ? 1 : x === 0 ? 0 : -1)),
  builtin.free('round', [plain], (_, x) => roundHalfEven(x) + 0),
  builtin.free('floor', [plain], (_, x) => Math.floor(x)),
  builtin.free('ceil', [plain], (_, x) => Math.ceil(x) + 0),
  builtin.free('frac', [plain], (_, x) => (Number.isFinite(x) ? x - Math.trunc(x) : Number.isNaN(x) ? x : 0)),
  builtin.free('sqr', [plain], (_, x) => x * x),
  builtin.free('sqrt', [plain], (run, x) => Math.sqrt(within(run, x, 0, Infinity))),
  builtin('power', [plain, plain], (_, x, n) => power(x, n)),
  builtin('exp', [plain], (_, x) => Math.exp(x)),
  builtin('ln', [plain], (_, x) => Math.log(x)),
  builtin('log2', [plain], (_, x) => Math.log2(x)),
  builtin('log10', [plain], (_, x) => Math.log10(x)),
  builtin('logn', [plain, plain], (_, base, x) => Math.log(x) / Math.log(base)),
  builtin.free('min min3', [rest(anything)], (run, values) => extreme(run, values, -1)),
  builtin.free('max max3', [rest(anything)], (run, values) => extreme(run, values, 1)),
  builtin('mean', [rest(plain)], (_, values) => sum(values) / Math.max(1, values.length)),
  builtin('median', [rest(plain)], (_, values) => values.sort((a, b) => a - b)[values.length >> 1] ?? 0),
  // A bound that is NaN is no bound.
  builtin.free('clamp', [plain, plain, plain], (_, x, low, high) => {
    if (x > high || (x < low && low > high)) return high;
    if (x < low) return low;
    return x;
  }),
  builtin.free('lerp', [plain, plain, plain], (_, a, b, amount) => a + (b - a) * amount),
  builtin('math_get_epsilon', [], (run) => run.vm.epsilon),
  builtin('math_set_epsilon', [plain], (run, epsilon) => {
    if (epsilon >= 0 && epsilon < 1) run.vm.epsilon = epsilon || 1e-11;
  }),
];

const angles: Builtin[] = [
  builtin.free('sin', [real], (run, x) => trigonometry(run, Math.sin(trigonometry(run, x)))),
  builtin.free('cos', [real], (run, x) => (run.quirks.cosineIn32Bits ? fround(Math.cos(fround(x))) : Math.cos(x))),
  builtin('tan', [real], (run, x) => trigonometry(run, Math.tan(trigonometry(run, x)))),
  builtin('arcsin', [real], (run, x) => trigonometry(run, Math.asin(fround(within(run, x, -1, 1))))),
  builtin('arccos', [real], (run, x) => trigonometry(run, Math.acos(within(run, x, -1, 1)))),
  builtin('arctan', [real], (run, x) => trigonometry(run, Math.atan(x))),
  builtin('arctan2', [real, real], (run, y, x) => trigonometry(run, Math.atan2(y, x))),
  builtin.free('dsin', [real], (run, x) => trigonometry(run, Math.sin(toRadians(x)))),
  builtin.free('dcos', [real], (run, x) => trigonometry(run, Math.cos(toRadians(x)))),
  builtin('dtan', [real], (run, x) => trigonometry(run, Math.tan(toRadians(x)))),
  builtin('darcsin', [real], (run, x) => toDegrees(Math.asin(within(run, x, -1, 1)))),
  builtin('darccos', [real], (run, x) => toDegrees(Math.acos(within(run, x, -1, 1)))),
  builtin('darctan', [real], (_, x) => toDegrees(Math.atan(x))),
  builtin('darctan2', [real, real], (_, y, x) => toDegrees(Math.atan2(y, x))),
  builtin.free('degtorad', [real], (_, x) => toRadians(x)),
  builtin.free('radtodeg', [real], (_, x) => toDegrees(x)),
  builtin('angle_difference', [float, float], (_, to, from) =>
    fround((fround((fround(to - from) % 360) + 540) % 360) - 180),
  ),
];

const vectors: Builtin[] = [
  builtin.free('lengthdir_x', [real, real], (run, length, direction) =>
    run.geometry.lengthX(length, direction, dropTinyFraction),
  ),
  builtin.free('lengthdir_y', [real, real], (run, length, direction) =>
    run.geometry.lengthY(length, direction, dropTinyFraction),
  ),
  builtin.free('point_direction', [float, float, float, float], (run, x1, y1, x2, y2) =>
    run.geometry.directionOf(fround(x2 - x1), fround(y2 - y1)),
  ),
  builtin.free('point_distance', [float, float, float, float], (run, x1, y1, x2, y2) =>
    run.geometry.lengthOf(fround(x2 - x1), fround(y2 - y1)),
  ),
  builtin('point_distance_3d', [float, float, float, float, float, float], (_, x1, y1, z1, x2, y2, z2) =>
    narrowLength([x2 - x1, y2 - y1, z2 - z1].map(fround)),
  ),
  builtin('dot_product', [real, real, real, real], (_, x1, y1, x2, y2) => x1 * x2 + y1 * y2),
  builtin(
    'dot_product_3d',
    [real, real, real, real, real, real],
    (_, x1, y1, z1, x2, y2, z2) => x1 * x2 + y1 * y2 + z1 * z2,
  ),
  builtin('dot_product_normalised dot_product_normalized', [real, real, real, real], (_, ...v) =>
    normalisedDot(v.slice(0, 2), v.slice(2)),
  ),
  builtin('dot_product_3d_normalised dot_product_3d_normalized', [real, real, real, real, real, real], (_, ...v) =>
    normalisedDot(v.slice(0, 3), v.slice(3)),
  ),
];

const random: Builtin[] = [
  builtin.free('random', [real], (run, limit) => limit * run.random.fraction()),
  builtin.free('random_range', [real, real], (run, a, b) => run.random.between(a, b)),
  builtin.free('irandom', [real], (run, limit) => run.random.wholeUpTo(limit)),
  builtin.free('irandom_range', [real, real], (run, a, b) => run.random.wholeBetween(a, b)),
  builtin.free('choose', [rest(anything)], (run, values) =>
    values.length > 0 ? values[run.random.next() % values.length] : 0,
  ),
  builtin('random_set_seed', [anything], (run, seed) => {
    run.random.setSeed(Math.trunc(toReal(seed, run)));
    return 0;
  }),
  // Randomising leaves the stream as it is, so that a run can be repeated.
  builtin('random_get_seed randomize randomise', [], (run) => run.random.seed >>> 0),
];

export const mathsBuiltins: readonly Builtin[] = [...numbers, ...angles, ...vectors, ...random];
