/** Part of an array, as the array functions take it: `count` elements from `start`, going by `step`. */
export interface Range {
  readonly start: number;
  readonly count: number;
  readonly step: 1 | -1;
}

/** A negative offset counts from the end, and a negative length goes backwards. One outside the array selects nothing. */
export function rangeOf(size: number, offset: number = 0, length: number = Infinity): Range {
  const wanted = Math.abs(Math.trunc(length)) || 0;
  const start = (offset < 0 ? size + Math.floor(offset) : Math.floor(offset)) || 0;
  if (start < 0 || start >= size) return { start: 0, count: 0, step: 1 };
  return length >= 0
    ? { start, count: Math.min(wanted, size - start), step: 1 }
    : { start, count: Math.min(wanted, start + 1), step: -1 };
}

export function indicesOf(size: number, offset?: number, length?: number): number[] {
  const { start, count, step } = rangeOf(size, offset, length);
  const indices: number[] = [];
  for (let at = 0; at < count; at++) indices.push(start + at * step);
  return indices;
}
