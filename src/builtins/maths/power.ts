// JavaScript's own `**` differs between Node 22 and 24, where it also depends on the machine's C library. This one
// uses only the four operations, which are exact everywhere, on pairs of numbers that hold about 100 bits.

type Pair = readonly [high: number, low: number];

const ln2: Pair = [Math.LN2, 2.3190468138462996e-17];
const one: Pair = [1, 0];
/** Whole exponents up to this are multiplied out, which keeps exact results exact. */
const largestMultiplied = 64;

function sum(a: number, b: number, rest: number): Pair {
  const high = a + b;
  const fromB = high - a;
  const low = a - (high - fromB) + (b - fromB) + rest;
  const total = high + low;
  return [total, low - (total - high)];
}

function upperHalf(value: number): number {
  const spread = value * 134217729;
  return spread - (spread - value);
}

function add(a: Pair, b: Pair): Pair {
  return sum(a[0], b[0], a[1] + b[1]);
}

function multiply(a: Pair, b: Pair): Pair {
  const product = a[0] * b[0];
  const aHigh = upperHalf(a[0]);
  const bHigh = upperHalf(b[0]);
  const aLow = a[0] - aHigh;
  const bLow = b[0] - bHigh;
  const error = aHigh * bHigh - product + aHigh * bLow + aLow * bHigh + aLow * bLow;
  return sum(product, error, a[0] * b[1] + a[1] * b[0]);
}

function divide(a: Pair, b: Pair): Pair {
  const quotient = a[0] / b[0];
  return sum(quotient, add(a, multiply([-quotient, 0], b))[0] / b[0], 0);
}

/** `value` × 2 ^ `exponent`. */
function scale(value: number, exponent: number): number {
  let result = value;
  let left = exponent;
  for (; left > 30; left -= 30) result *= 1 << 30;
  for (; left < -30 && result !== 0; left += 30) result /= 1 << 30;
  return left >= 0 ? result * (1 << left) : result / (1 << -left);
}

/** e ^ `x` - 1, for `x` between about -0.35 and 0.35. */
function smallExpm1(x: Pair): Pair {
  const part: Pair = [x[0] / 256, x[1] / 256];
  const [t] = part;
  const tail = t * t * t * (1 / 6 + t * (1 / 24 + t * (1 / 120 + t * (1 / 720 + t / 5040))));
  let result = add(add(part, multiply(part, [t / 2, part[1] / 2])), [tail, 0]);
  for (let left = 8; left > 0; left--) result = multiply(result, add(result, [2, 0]));
  return result;
}

function logarithm(x: number): Pair {
  const exponent = Math.round(Math.log2(x));
  const mantissa = scale(x, -exponent);
  // One Newton step mends whatever the engine's own logarithm gets wrong.
  const guess = Math.log(mantissa);
  const correction = add(multiply([mantissa, 0], smallExpm1([-guess, 0])), [mantissa - 1, 0]);
  return add(multiply(ln2, [exponent, 0]), add([guess, 0], correction));
}

function wholePower(base: number, exponent: number): number {
  let result = one;
  let square: Pair = [base, 0];
  for (let left = Math.abs(exponent); left > 0; left >>= 1) {
    if (left & 1) result = multiply(result, square);
    if (left > 1) square = multiply(square, square);
  }
  return (exponent < 0 ? divide(one, result) : result)[0];
}

function positivePower(base: number, exponent: number): number {
  if (exponent === 0.5) return Math.sqrt(base);
  const bits = exponent * Math.log2(base);
  if (Math.abs(bits) > 1100) return bits > 0 ? Infinity : 0;
  if (bits === 0) return 1;
  if (Number.isInteger(exponent) && Math.abs(exponent) <= largestMultiplied && Math.abs(bits) < 900) {
    return wholePower(base, exponent);
  }
  const whole = Math.round(bits);
  const rest = add(multiply(logarithm(base), [exponent, 0]), multiply(ln2, [-whole, 0]));
  return scale(add(one, smallExpm1(rest))[0], whole);
}

/** C's `pow`, rounded to the nearest number in all but about one case in a million. */
export function power(base: number, exponent: number): number {
  if (exponent === 2) return base * base;
  if (base === 1) return 1;
  // The language fixes these results.
  if (base === 0 || !Number.isFinite(base) || !Number.isFinite(exponent)) return base ** exponent;
  if (base > 0) return positivePower(base, exponent);
  if (!Number.isInteger(exponent)) return Number.NaN;
  return positivePower(-base, exponent) * (exponent % 2 === 0 ? 1 : -1);
}
