import type { Builder, Lanes, Operand } from './builder.ts';

// Everything here is made of operations that IEEE 754 defines to the bit, so no result depends on the host.

const signBit = 1 << 31;

/** The first `count` terms, each given by its index, as a polynomial in x. */
function series(b: Builder, x: Lanes, count: number, term: (index: number) => number): Lanes {
  let sum = b.of(term(count - 1));
  for (let index = count - 2; index >= 0; index--) sum = b.add(b.multiply(sum, x), term(index));
  return sum;
}

const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));
const alternating = (index: number): number => (index % 2 === 0 ? 1 : -1);

/** π ÷ 2 in three parts, the first two so short that their multiples are exact. */
const quarterTurn = [201 / 128, 2029 / 4194304, Math.PI / 2 - 201 / 128 - 2029 / 4194304];

/** The sine of an angle plus some quarter turns. */
export function sine(b: Builder, angle: Lanes, quarters = 0): Lanes {
  const turns = b.apply('nearest', b.multiply(angle, 2 / Math.PI));
  const reduced = quarterTurn.reduce((left, part) => b.subtract(left, b.multiply(turns, part)), angle);
  const rest = b.clamp(reduced, -1, 1);
  const square = b.multiply(rest, rest);
  const odd = b.multiply(
    rest,
    series(b, square, 5, (n) => alternating(n) / factorial(2 * n + 1)),
  );
  const even = series(b, square, 5, (n) => alternating(n) / factorial(2 * n));
  const quadrant = b.toInt(b.add(b.clamp(turns, -4e6, 4e6), quarters));
  const isOdd = b.apply('subtractInts', b.bits(0), b.apply('and', quadrant, b.bits(1)));
  const sign = b.apply('and', b.shift('shiftLeft', quadrant, 30), b.bits(signBit));
  return b.apply('xor', b.choose(isOdd, even, odd), sign);
}

export function exp2(b: Builder, x: Lanes): Lanes {
  const limited = b.clamp(x, -127, 128);
  const whole = b.apply('nearest', limited);
  const term = (n: number): number => (n === 0 ? 1 : (term(n - 1) * Math.LN2) / n);
  const power = b.shift('shiftLeft', b.toInt(b.add(whole, 127)), 23);
  return b.multiply(series(b, b.subtract(limited, whole), 7, term), power);
}

/** Of the magnitude of x. */
export function log2(b: Builder, x: Lanes): Lanes {
  const rootHalf = 0x3f3504f3;
  // Splits x into a power of two and a factor between √½ and √2.
  const moved = b.apply('addInts', b.apply('abs', x), b.bits(0x3f800000 - rootHalf));
  const exponent = b.subtract(b.apply('fromInt', b.shift('shiftRight', moved, 23)), 127);
  const factor = b.apply('addInts', b.apply('and', moved, b.bits(0x7fffff)), b.bits(rootHalf));
  const ratio = b.divide(b.subtract(factor, 1), b.add(factor, 1));
  const fraction = b.multiply(
    ratio,
    series(b, b.multiply(ratio, ratio), 4, (n) => (2 * Math.LOG2E) / (2 * n + 1)),
  );
  return b.choose(b.apply('equal', x, 0), -Infinity, b.add(exponent, fraction));
}

export function power(b: Builder, x: Lanes, y: Lanes): Lanes {
  const known = b.known(y) ?? -1;
  if (!Number.isInteger(known) || known < 0 || known > 8) return exp2(b, b.multiply(y, log2(b, x)));
  // Shader compilers multiply these out, so games count on a negative base working.
  let product = b.of(1);
  for (let times = 0; times < known; times++) product = b.multiply(product, x);
  return product;
}

export function arcTangent(b: Builder, y: Operand, x: Operand): Lanes {
  const [up, across] = [b.apply('abs', y), b.apply('abs', x)];
  const slope = b.clamp(b.divide(b.apply('min', up, across), b.apply('max', up, across)), 0, 1);
  const isSteep = b.less(Math.SQRT2 - 1, slope);
  const rest = b.choose(isSteep, b.divide(b.subtract(slope, 1), b.add(slope, 1)), slope);
  const small = b.multiply(
    rest,
    series(b, b.multiply(rest, rest), 8, (n) => alternating(n) / (2 * n + 1)),
  );
  const octant = b.add(small, b.apply('and', isSteep, Math.PI / 4));
  const quadrant = b.choose(b.less(across, up), b.subtract(Math.PI / 2, octant), octant);
  const half = b.choose(b.less(x, 0), b.subtract(Math.PI, quadrant), quadrant);
  return b.choose(b.less(y, 0), b.apply('negate', half), half);
}

export function dot(b: Builder, left: readonly Operand[], right: readonly Operand[]): Lanes {
  return left.map((part, at) => b.multiply(part, right[at])).reduce((sum, term) => b.add(sum, term));
}

export function magnitude(b: Builder, vector: readonly Lanes[]): Lanes {
  return vector.length === 1 ? b.apply('abs', vector[0]) : b.apply('sqrt', dot(b, vector, vector));
}

export function normalise(b: Builder, vector: readonly Lanes[]): Lanes[] {
  const scale = b.divide(1, magnitude(b, vector));
  return vector.map((part) => b.multiply(part, scale));
}

export function mix(b: Builder, from: Operand, to: Operand, amount: Operand): Lanes {
  return b.add(from, b.multiply(b.subtract(to, from), amount));
}

export function smoothStep(b: Builder, from: Operand, to: Operand, x: Operand): Lanes {
  const along = b.clamp(b.divide(b.subtract(x, from), b.subtract(to, from)), 0, 1);
  return b.multiply(b.multiply(along, along), b.subtract(3, b.multiply(2, along)));
}

/** A square matrix, stored column by column, times a vector. */
export function transform(b: Builder, matrix: readonly Lanes[], vector: readonly Operand[]): Lanes[] {
  return vector.map((_, row) =>
    dot(
      b,
      vector,
      vector.map((__, column) => matrix[column * vector.length + row]),
    ),
  );
}
