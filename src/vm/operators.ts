import { GameFault } from '../game/errors.ts';
import { asSmallNumber, leadingNumber, numericValue, toInt64, typeName } from './convert.ts';
import { Handle, Int32, Pointer, Struct, type Value } from './values.ts';

type Wide = number | bigint;

function operand(value: Value, operator: string): number {
  const number =
    typeof value === 'string' ? leadingNumber(value) : value instanceof Pointer ? undefined : numericValue(value);
  if (number === undefined) throw new GameFault(`cannot apply ${operator} to a value of type ${typeName(value)}`);
  return number;
}

function isInteger(value: Value): value is bigint | Int32 {
  return typeof value === 'bigint' || value instanceof Int32;
}

/** Two integers give an integer, as wide as the wider one. Anything else gives a real. */
function arithmetic(
  operator: string,
  real: (a: number, b: number) => number,
  integer: (a: bigint, b: bigint) => bigint,
): (a: Value, b: Value) => Value {
  return (a, b) => {
    if (!isInteger(a) || !isInteger(b)) return real(operand(a, operator), operand(b, operator));
    if (a instanceof Int32 && b instanceof Int32 && b.value !== 0) {
      const exact = real(a.value, b.value);
      if (Math.abs(exact) < 2 ** 53) return new Int32(exact);
    }
    const result = integer(toInt64(a), toInt64(b));
    const narrow = a instanceof Int32 && b instanceof Int32;
    return narrow ? new Int32(Number(BigInt.asIntN(32, result))) : BigInt.asIntN(64, result);
  };
}

function divisor<T extends Wide>(value: T): T {
  if (value === 0 || value === 0n) throw new GameFault('divide by zero');
  return value;
}

const addNumbers = arithmetic(
  '+',
  (a, b) => a + b,
  (a, b) => a + b,
);
const multiplyNumbers = arithmetic(
  '*',
  (a, b) => a * b,
  (a, b) => a * b,
);

/** The operators that can make a string, whose length `check` is told first. */
export function growingOperators(
  check: (length: number) => void,
): Record<'add' | 'mul', (a: Value, b: Value) => Value> {
  return {
    add(a, b) {
      if (typeof a !== 'string') return addNumbers(a, typeof a === 'bigint' && typeof b === 'string' ? toInt64(b) : b);
      if (typeof b !== 'string') {
        throw new GameFault(`cannot apply + to a value of type ${typeName(a)} and one of type ${typeName(b)}`);
      }
      check(a.length + b.length);
      return a + b;
    },
    mul(a, b) {
      if (typeof a === 'string') throw new GameFault('cannot apply * to a value of type string');
      if (typeof b !== 'string') return multiplyNumbers(a, b);
      const count = Math.max(0, operand(a, '*') | 0);
      check(count * b.length);
      return b.repeat(count);
    },
  };
}

/** With `growingOperators`, the paths that translated code takes when its operands are not two reals. */
export const arithmeticOperators = {
  negative(value: Value): Value {
    if (typeof value === 'bigint') return BigInt.asIntN(64, -value);
    return value instanceof Int32 ? new Int32(-value.value) : -operand(value, '-');
  },
  sub: arithmetic(
    '-',
    (a, b) => a - b,
    (a, b) => a - b,
  ),
  div: arithmetic(
    '/',
    (a, b) => a / b,
    (a, b) => a / divisor(b),
  ),
  mod: arithmetic(
    'mod',
    (a, b) => a % divisor(b),
    (a, b) => a % divisor(b),
  ),
  rem: arithmetic(
    'div',
    (a, b) => Math.trunc(Math.trunc(a) / divisor(Math.trunc(b))),
    (a, b) => a / divisor(b),
  ),
};

/** An int64 that is kept as a number while it fits 32 bits, because bigints are slow. */
export function toWide(value: Value): Wide {
  if (typeof value === 'number' && Math.abs(value) < 2 ** 31) return value | 0;
  if (typeof value === 'boolean') return value ? 1 : 0;
  const whole = toInt64(value);
  return asSmallNumber(whole) ?? whole;
}

/** Flags and enums are mostly among these, and making a bigint is slow. */
const smallInt64s = Array.from({ length: 256 }, (_, value) => BigInt(value));

export function fromWide(value: Wide): bigint {
  if (typeof value === 'bigint') return value;
  return value >= 0 && value < smallInt64s.length ? smallInt64s[value] : BigInt(value);
}

function bitwise(apply: (a: bigint, b: bigint) => bigint): (a: Wide, b: Wide) => Wide {
  return (a, b) => toWide(BigInt.asIntN(64, apply(BigInt(a), BigInt(b))));
}

const shiftLeft = bitwise((a, b) => (b < 0n || b > 63n ? 0n : a << b));
const shiftRight = bitwise((a, b) => a >> (b < 0n || b > 63n ? 63n : b));

export const bitwiseOperators = {
  and: bitwise((a, b) => a & b),
  or: bitwise((a, b) => a | b),
  xor: bitwise((a, b) => a ^ b),
  shl(a: Wide, b: Wide): Wide {
    const fits = typeof a === 'number' && typeof b === 'number' && b >= 0 && b < 32 && (a << b) >> b === a;
    return fits ? a << b : shiftLeft(a, b);
  },
  shr(a: Wide, b: Wide): Wide {
    return typeof a === 'number' && typeof b === 'number' && b >= 0 && b < 32 ? a >> b : shiftRight(a, b);
  },
};

/** `<<` with only the low six bits of its count. */
export function wrappingShl(a: Wide, b: Wide): Wide {
  return bitwiseOperators.shl(a, typeof b === 'number' ? b & 63 : b & 63n);
}

/** Orders by code point, which is the order of the UTF-8 bytes. */
export function compareText(a: string, b: string): number {
  if (a === b) return 0;
  let at = 0;
  while (a.charCodeAt(at) === b.charCodeAt(at)) at++;
  return (a.codePointAt(at) ?? -1) < (b.codePointAt(at) ?? -1) ? -1 : 1;
}

/** -1, 0 or 1, or NaN for values that are unequal and have no order. */
export function compareValues(a: Value, b: Value, epsilon: number): number {
  if (a === b) return 0;
  if (a instanceof Handle && typeof b === 'number' && Number.isInteger(b)) return Math.sign(a.index - b);
  if (typeof a === 'string' && typeof b === 'string') return compareText(a, b);
  if (typeof a === 'bigint' && typeof b === 'bigint') return a < b ? -1 : 1;
  if (isExact(a) && isExact(b)) return Math.sign(Number(toInt64(a) - toInt64(b)));
  const difference = comparable(a) - comparable(b);
  return Math.abs(difference) <= epsilon ? 0 : Math.sign(difference);
}

function isExact(value: Value): boolean {
  return typeof value === 'bigint' || value instanceof Pointer;
}

function comparable(value: Value): number {
  // An instance's struct is not its id: `self == id` is false.
  return value instanceof Struct ? Number.NaN : (numericValue(value) ?? Number.NaN);
}

/** Reads a string beside a number as a number. */
export function compareLoosely(a: Value, b: Value, epsilon: number): number {
  if ((typeof a === 'string') === (typeof b === 'string')) return compareValues(a, b, epsilon);
  const left = typeof a === 'string' ? leadingNumber(a) : a;
  const right = typeof b === 'string' ? leadingNumber(b) : b;
  return left === undefined || right === undefined ? Number.NaN : compareValues(left, right, epsilon);
}

/** For `<` and its kin, which fail on an array, and on a number beside a string that holds none. */
export function orderValues(a: Value, b: Value, epsilon: number): number {
  const order = compareLoosely(a, b, epsilon);
  if (!Number.isNaN(order) || a === undefined || b === undefined) return order;
  if (isUnordered(a, b) || isUnordered(b, a)) throw new GameFault(`cannot compare ${typeName(a)} with ${typeName(b)}`);
  return order;
}

function isUnordered(value: Value, beside: Value): boolean {
  return (
    Array.isArray(value) ||
    (typeof value === 'string' && leadingNumber(value) === undefined && numericValue(beside) !== undefined)
  );
}
