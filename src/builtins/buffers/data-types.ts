import type { Runner } from '../../runner/runner.ts';
import { isTruthy, toInt64 } from '../../vm/convert.ts';
import { Int32, type Value } from '../../vm/values.ts';
import { toInt, toReal } from '../kit/parameters.ts';

export interface NumberType {
  readonly size: number;
  read(view: DataView, at: number): Value;
  write(view: DataView, at: number, value: Value, run: Runner): void;
}

/** The values of `buffer_string`, which ends in a zero byte, and `buffer_text`. */
export const TextType = { string: 11, text: 13 } as const;

export function fromHalf(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, (bits & 1023) / 1024];
  const size =
    exponent === 31
      ? fraction
        ? Number.NaN
        : Infinity
      : exponent
        ? (1 + fraction) * 2 ** (exponent - 15)
        : fraction * 2 ** -14;
  return bits & 0x8000 ? -size : size;
}

export function toHalf(value: number): number {
  if (Number.isNaN(value)) return 0x7e00;
  const size = Math.min(Math.abs(value), 65536);
  const exponent = Math.max(-14, Math.floor(Math.log2(size)));
  return (value < 0 ? 0x8000 : 0) | Math.min(0x7c00, ((exponent + 14) << 10) + Math.round(size * 2 ** (10 - exponent)));
}

/** A buffer truncates the smallest numbers, and lets those just past the largest spill into the bits of NaN. */
function toBufferHalf(value: number): number {
  const [size, sign] = [Math.abs(value), value < 0 ? 0x8000 : 0];
  if (size < 2 ** -14) return sign | Math.trunc(size * 2 ** 24);
  return size >= 2 ** 16 && size < 2 ** 17 ? sign | (0x7800 + Math.round(size / 64)) : toHalf(value);
}

const smallInt32s = Array.from({ length: 256 }, (_, value) => new Int32(value));
const int32 = (value: number): Int32 => (value >>> 8 === 0 ? smallInt32s[value] : new Int32(value));

/** By the value of each `buffer_u8`, `buffer_s8`, ... constant. */
// biome-ignore format: a table
export const numberTypes: Readonly<Record<number, NumberType | undefined>> = {
  1: { size: 1, read: (view, at) => int32(view.getUint8(at)), write: (view, at, value, run) => view.setUint8(at, toInt(value, run)) },
  2: { size: 1, read: (view, at) => int32(view.getInt8(at)), write: (view, at, value, run) => view.setInt8(at, toInt(value, run)) },
  3: { size: 2, read: (view, at) => int32(view.getUint16(at, true)), write: (view, at, value, run) => view.setUint16(at, toInt(value, run), true) },
  4: { size: 2, read: (view, at) => int32(view.getInt16(at, true)), write: (view, at, value, run) => view.setInt16(at, toInt(value, run), true) },
  5: { size: 4, read: (view, at) => BigInt(view.getUint32(at, true)), write: (view, at, value, run) => view.setUint32(at, toInt(value, run), true) },
  6: { size: 4, read: (view, at) => int32(view.getInt32(at, true)), write: (view, at, value, run) => view.setInt32(at, toInt(value, run), true) },
  7: { size: 2, read: (view, at) => fromHalf(view.getUint16(at, true)), write: (view, at, value, run) => view.setUint16(at, toBufferHalf(toReal(value, run)), true) },
  8: { size: 4, read: (view, at) => view.getFloat32(at, true), write: (view, at, value, run) => view.setFloat32(at, toReal(value, run), true) },
  9: { size: 8, read: (view, at) => view.getFloat64(at, true), write: (view, at, value, run) => view.setFloat64(at, toReal(value, run), true) },
  10: { size: 1, read: (view, at) => int32(view.getUint8(at)), write: (view, at, value) => view.setUint8(at, Number(isTruthy(value))) },
  12: { size: 8, read: (view, at) => view.getBigInt64(at, true), write: (view, at, value) => view.setBigInt64(at, toInt64(value), true) },
};
