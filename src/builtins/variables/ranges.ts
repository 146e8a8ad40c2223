/** Part of an array, as the array functions take it: `count` elements from `start`, going by `step`. */
export interface Range {
  readonly start: number;
  readonly count: number;
  readonly step: 1 | -1;
}

/** A negative offset counts from the end, and a negative length goes backwards. */
export function rangeOf(size: number, offset: number = 0, length: number = Infinity): Range {
  const wanted = Math.abs(Math.trunc(length)) || 0;
  const from = Math.max(0, (offset < 0 ? size : 0) + Math.trunc(offset)) || 0;
  if (length >= 0) return { start: Math.min(from, size), count: Math.max(0, Math.min(wanted, size - from)), step: 1 };
  const start = Math.min(from, size - 1);
  return { start, count: Math.min(wanted, start + 1), step: -1 };
}

export function indicesOf(size: number, offset?: number, length?: number): number[] {
  const { start, count, step } = rangeOf(size, offset, length);
  const indices: number[] = [];
  for (let at = 0; at < count; at++) indices.push(start + at * step);
  return indices;
}
