import type { Builder, Lanes } from '../simd/builder.ts';
import { isMatrix, type Type, type Value, vectorOf } from './types.ts';

/** One scalar of a variable. */
export interface Cell {
  get(): Lanes;
  /** Changes the lanes of the mask. */
  set?(value: Lanes, mask: Lanes): void;
  /** For a uniform: the cell that is a number of floats further on. */
  shifted?(shift: Lanes): Cell;
}

/** What an expression names. Nothing is read until it is loaded. */
export interface Place {
  readonly type: Type;
  readonly cells: readonly Cell[];
}

export function placeOf({ type, parts }: Value): Place {
  return { type, cells: parts.map((part) => ({ get: () => part })) };
}

export function load({ type, cells }: Place): Value {
  return { type, parts: cells.map((cell) => cell.get()) };
}

/** Zeros, or false. */
export function blank(b: Builder, type: Type): Value {
  return { type, parts: Array(type.size).fill(b.bits(0)) };
}

export function variableOf(b: Builder, { type, parts }: Value): Place {
  const cellOf = (variable: Lanes): Cell => ({
    get: () => b.read(variable),
    set: (value, mask) => b.set(variable, b.choose(mask, value, b.read(variable))),
  });
  return { type, cells: parts.map((part) => cellOf(b.variable(part))) };
}

/** A struct's member or a swizzle. */
export function fieldOf({ type, cells }: Place, name: string): Place | undefined {
  let offset = 0;
  for (const [member, memberType] of type.members ?? []) {
    if (member === name) return { type: memberType, cells: cells.slice(offset, offset + memberType.size) };
    offset += memberType.size;
  }
  if (!type.scalar || isMatrix(type) || name.length > 4) return undefined;
  const letters = ['xyzw', 'rgba', 'stpq'].find((set) => set.includes(name[0])) ?? '';
  const picked = [...name].map((letter) => cells[letters.indexOf(letter)]);
  return picked.every(Boolean) ? { type: vectorOf(type.scalar, name.length), cells: picked } : undefined;
}

/** An index beyond either end takes that end. */
export function elementOf(b: Builder, { type, cells }: Place, element: Type, index: Lanes): Place {
  const { size } = element;
  const length = type.size / size;
  const within = b.clamp(index, 0, length - 1);
  const known = b.known(within);
  if (known !== undefined) return { type: element, cells: cells.slice(known * size, (known + 1) * size) };
  const first = cells.slice(0, size);
  if (first.every((cell) => cell.shifted)) {
    return { type: element, cells: first.map((cell) => cell.shifted?.(b.multiply(within, size)) ?? cell) };
  }
  const matches = Array.from({ length }, (_, at) => b.apply('equal', within, at));
  const chosen = (cell: Cell, part: number): Cell => ({
    get: () => matches.reduce((value, match, at) => b.choose(match, cells[at * size + part].get(), value), b.bits(0)),
    set:
      cell.set &&
      ((value, mask) => {
        for (const [at, match] of matches.entries()) cells[at * size + part].set?.(value, b.apply('and', mask, match));
      }),
  });
  return { type: element, cells: first.map(chosen) };
}
