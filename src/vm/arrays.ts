import { GameFault } from '../game/errors.ts';
import { typeName } from './convert.ts';
import type { GmlArray, Value } from './values.ts';
import type { Vm } from './vm.ts';

/** Before 2.3, `a[row, column]` is compiled to the index row × this + column. */
export const legacyRowSize = 32000;

/** Reading, growing and copying arrays: the paths that translated code does not inline. */
export class Arrays {
  /** Set by `setowner`, in games with copy-on-write. */
  owner = 0;
  private readonly vm: Vm;
  /** How long each array was before a builtin cut it. Until then there is no map, as looking in one is slow. */
  private formerLengths: WeakMap<Value[], number> | undefined = undefined;

  constructor(vm: Vm) {
    this.vm = vm;
  }

  /** Marks a new array as belonging to the code that is running. */
  own(array: GmlArray): GmlArray {
    if (this.vm.quirks.copyOnWriteArrays) array.owner = this.owner;
    return array;
  }

  read(array: Value, index: number, name: string): Value {
    if (!Array.isArray(array)) {
      if (this.vm.quirks.legacyArrays && index === 0 && array !== undefined) return array;
      throw notAnArray(array, name);
    }
    const inRow = this.vm.quirks.legacyArrays && index >= legacyRowSize;
    const row = inRow ? (array.rows?.[Math.floor(index / legacyRowSize)] ?? []) : array;
    const column = inRow ? index % legacyRowSize : index;
    if (column >= 0 && column < row.length) return row[column];
    throw new GameFault(`index ${column} is out of range for ${name}, whose length is ${row.length}`);
  }

  /** Writes one element, filling any gap before it with 0. */
  write(array: Value, index: number, value: Value): void {
    if (!Array.isArray(array)) throw notAnArray(array, 'the value');
    if (index < 0) throw new GameFault(`array index ${index} is negative`);
    const inRow = this.vm.quirks.legacyArrays && index >= legacyRowSize;
    const row = inRow ? rowOf(array, Math.floor(index / legacyRowSize)) : array;
    const column = inRow ? index % legacyRowSize : index;
    this.checkLength(column + 1);
    if (column > row.length) this.resize(row, column);
    row[column] = value;
  }

  checkLength(length: number): void {
    const limit = this.vm.limits.arrayLength;
    if (length > limit)
      throw new GameFault(`an array of ${length} elements is past the limit of ${limit} (arrayLength)`);
  }

  /** Before an array is cut: when it grows again, the places that it had are undefined rather than 0. */
  noteLength(array: Value[]): void {
    if (!this.vm.quirks.cutArraysKeepRoom) return;
    this.formerLengths ??= new WeakMap();
    if (array.length > (this.formerLengths.get(array) ?? 0)) this.formerLengths.set(array, array.length);
  }

  resize(array: Value[], length: number, filler: Value = 0): void {
    this.checkLength(length);
    if (length < array.length) array.length = Math.max(0, length);
    else if (length > array.length) this.vm.spend((length - array.length) >>> 1);
    const former = length > array.length ? Math.min(length, this.formerLengths?.get(array) ?? 0) : 0;
    while (array.length < former) array.push(undefined);
    while (array.length < length) array.push(filler);
  }

  /** The array to write in place of a variable's value: itself, a copy, or a new one. */
  writable(value: Value): GmlArray {
    if (!Array.isArray(value)) return this.own([]);
    return this.vm.quirks.copyOnWriteArrays && value.owner !== this.owner ? this.own(this.copy(value)) : value;
  }

  copy(array: readonly Value[]): Value[] {
    this.vm.spend(array.length >>> 3);
    return array.slice();
  }

  /** Before 2.3, only the variable that made an array writes it in place. */
  claim(value: Value, owner: unknown, key: string): GmlArray {
    const array: GmlArray = Array.isArray(value) ? this.copy(value) : [];
    if (Array.isArray(value) && value.rows) array.rows = value.rows.map((row) => row && this.copy(row));
    array.owner = owner;
    array.ownerKey = key;
    return array;
  }

  /** The inner array that a nested write goes into. */
  innerForWrite(array: Value, index: number): GmlArray {
    const inner = this.writable(Array.isArray(array) ? array[index] : undefined);
    this.write(array, index, inner);
    return inner;
  }
}

function rowOf(array: GmlArray, row: number): Value[] {
  array.rows ??= [];
  while (array.rows.length <= row) array.rows.push(undefined);
  array.rows[row] ??= [];
  return array.rows[row];
}

function notAnArray(value: Value, name: string): GameFault {
  return new GameFault(`cannot index ${name}, which is not an array but of type ${typeName(value)}`);
}
