import { GameFault } from '../game/errors.ts';
import { Handle, Int32, Method, Pointer, Struct, type Value } from './values.ts';

/** The name that `typeof` gives. */
export function typeName(value: Value): string {
  if (typeof value === 'number') return 'number';
  if (typeof value === 'string') return 'string';
  if (typeof value === 'boolean') return 'bool';
  if (typeof value === 'bigint') return 'int64';
  if (value === undefined) return 'undefined';
  if (Array.isArray(value)) return 'array';
  if (value instanceof Struct) return value instanceof Method ? 'method' : 'struct';
  return value instanceof Handle ? 'ref' : value instanceof Int32 ? 'int32' : 'ptr';
}

// Reading an int64 through memory is several times quicker than `Number`. The cell holds nothing between calls.
const int64Cell = new BigInt64Array(1);
const int64Words = new Int32Array(int64Cell.buffer);

function lowWord(value: bigint): number {
  int64Cell[0] = value;
  return int64Words[0];
}

/** Undefined unless it fits 32 bits. */
export function asSmallNumber(value: bigint): number | undefined {
  const low = lowWord(value);
  return int64Words[1] === low >> 31 ? low : undefined;
}

/** The number that a value stands for, or undefined if it is not numeric. */
export function numericValue(value: Value): number | undefined {
  if (typeof value === 'number') return value;
  if (typeof value === 'boolean') return value ? 1 : 0;
  if (typeof value === 'bigint') return asSmallNumber(value) ?? Number(value);
  if (value instanceof Handle) return value.index;
  if (value instanceof Int32) return value.value;
  if (value instanceof Struct) return value.asNumber();
  return value instanceof Pointer ? Number(value.address) : undefined;
}

/** The number at the start of a text, or undefined if there is none. */
export function leadingNumber(text: string): number | undefined {
  const match = /^\s*([+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)/.exec(text);
  return match ? Number(match[1]) : undefined;
}

export function toNumber(value: Value): number {
  const number = typeof value === 'string' ? leadingNumber(value) : numericValue(value);
  if (number === undefined) throw wrongType('a number', value);
  return number;
}

export function toInt64(value: Value): bigint {
  if (typeof value === 'bigint') return value;
  if (value instanceof Pointer) return value.address;
  const digits = typeof value === 'string' ? /^\s*(-?\d+)/.exec(value) : null;
  if (digits) return BigInt.asIntN(64, BigInt(digits[1]));
  const number = Math.trunc(toNumber(value));
  if (Math.abs(number) < 2 ** 63) return BigInt(number);
  return Number.isNaN(number) ? 0n : number === Infinity ? 2n ** 63n - 1n : -(2n ** 63n);
}

export function toInt32(value: Value): number {
  return typeof value === 'bigint' ? lowWord(value) : toNumber(value) | 0;
}

export function isTruthy(value: Value): boolean {
  if (typeof value === 'boolean') return value;
  if (typeof value === 'number') return value > 0.5;
  if (value === undefined) return false;
  if (value instanceof Struct) return true;
  if (value instanceof Pointer) return value.address !== 0n;
  if (value instanceof Handle) return value.index > 0;
  if (typeof value === 'string' && /^(true|false)$/i.test(value)) return value.length === 4;
  return toNumber(value) > 0.5;
}

export function isNullish(value: Value): boolean {
  return value === undefined || (value instanceof Pointer && value.address === 0n);
}

export function roundHalfEven(value: number): number {
  const rounded = Math.round(value);
  return rounded - value === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}

export function wrongType(expected: string, value: Value): GameFault {
  const found = typeof value === 'string' ? `the string "${value.slice(0, 40)}"` : typeName(value);
  return new GameFault(`expected ${expected}, but got ${found}`);
}

/** An index, or -1 for a value that is none. */
export function toIndex(value: Value): number {
  if (typeof value === 'number') return value | 0;
  return value instanceof Struct ? -1 : Math.trunc(numericValue(value) ?? -1);
}
