import type { GmlFunction } from '../values.ts';

/**
 * What is known of a value while translating. `int32` is a number that the bytecode types as a whole one, and `wide`
 * an int64 held as a number while it fits 32 bits. A `string` is one that equals no number.
 */
export type Kind = 'number' | 'int32' | 'boolean' | 'string' | 'wide' | 'any';

export interface Slot {
  /** JavaScript for the value: a constant, or the local that stands for this depth. */
  readonly code: string;
  readonly kind: Kind;
  /** In bytes, because `dup` counts bytes. */
  readonly size: number;
  /** The value, when it is a known number. */
  readonly constant?: number;
  /** The function that the value stands for, when that is known. */
  readonly fn?: GmlFunction;
  /** An array on the way to a nested write. */
  readonly forWrite?: boolean;
  /** The variable whose element it is. */
  readonly variable?: string;
}

/** Bytecode that cannot be run as it stands. */
export class MalformedCode extends Error {}

export function isNumeric({ kind }: Slot): boolean {
  return kind === 'number' || kind === 'int32';
}

/** Whether its JavaScript is surely a number, as that of a small int64 literal also is. */
export function holdsNumber(slot: Slot): boolean {
  return isNumeric(slot) || (slot.kind === 'wide' && slot.constant !== undefined);
}

/** JavaScript for the slot as a GML value. */
export function gmlValue(slot: Slot): string {
  if (slot.kind !== 'wide') return slot.code;
  return slot.constant === undefined ? `fromWide(${slot.code})` : `${slot.constant}n`;
}

export function numberSlot(value: number, kind: Kind, size: number): Slot {
  const code = Object.is(value, -0) ? '(-0)' : value < 0 ? `(${value})` : String(value);
  return { code, kind, size, constant: value };
}

/** The bytecode's stack, as JavaScript locals `s0`, `s1`, ... */
export class Stack {
  slots: Slot[] = [];
  deepest = 0;
  private readonly emit: (line: string) => void;

  constructor(emit: (line: string) => void) {
    this.emit = emit;
  }

  /** The local that the next value will live in. */
  next(): string {
    this.deepest = Math.max(this.deepest, this.slots.length + 1);
    return `s${this.slots.length}`;
  }

  pop(): Slot {
    const slot = this.slots.pop();
    if (!slot) throw new MalformedCode('it takes a value from an empty stack');
    return slot;
  }

  peek(): Slot {
    const slot = this.pop();
    this.push(slot);
    return slot;
  }

  /** Call arguments: the first is on top. */
  popMany(count: number): Slot[] {
    return Array.from({ length: count }, () => this.pop());
  }

  /** Pushes a constant, or a value that is already in the next local. */
  push(slot: Slot): void {
    this.slots.push(slot);
  }

  /** Evaluates an expression into the next local. */
  compute(expression: string, kind: Kind = 'any', size: number = 16): void {
    const code = this.next();
    if (expression !== code) this.emit(`${code} = ${expression};`);
    this.push({ code, kind, size });
  }

  duplicate(bytes: number): void {
    const start = this.startOfTop(bytes, this.slots.length);
    for (const slot of this.slots.slice(start)) {
      const code = inLocal(slot) ? this.next() : slot.code;
      if (inLocal(slot)) this.emit(`${code} = ${slot.code};`);
      this.push({ ...slot, code });
    }
  }

  /** Moves the top `topBytes` under the `underBytes` below them. */
  sink(topBytes: number, underBytes: number): void {
    const middle = this.startOfTop(topBytes, this.slots.length);
    const start = this.startOfTop(underBytes, middle);
    this.reorder(start, [...this.slots.slice(middle), ...this.slots.slice(start, middle)]);
  }

  /** Moves the top slot under the `count` slots below it. */
  sinkOne(count: number): void {
    const start = this.slots.length - 1 - count;
    if (start < 0) throw new MalformedCode('it reorders more than the stack holds');
    this.reorder(start, [...this.slots.slice(-1), ...this.slots.slice(start, -1)]);
  }

  /** Puts every value in its local, as a jump needs, and returns what is known of them. */
  settle(): Slot[] {
    this.slots = this.slots.map((slot, depth) => {
      const code = `s${depth}`;
      this.deepest = Math.max(this.deepest, depth + 1);
      if (gmlValue(slot) !== code) this.emit(`${code} = ${gmlValue(slot)};`);
      return slot.kind === 'wide' ? { code, kind: 'any', size: slot.size } : { ...slot, code };
    });
    return [...this.slots];
  }

  private reorder(start: number, order: Slot[]): void {
    const moves = order.flatMap((slot, at) => (inLocal(slot) ? [{ to: `s${start + at}`, from: slot.code }] : []));
    const saves = moves.map(({ from }, at) => `const m${at} = ${from};`);
    if (moves.length > 0) this.emit(`{ ${saves.join(' ')} ${moves.map(({ to }, at) => `${to} = m${at};`).join(' ')} }`);
    this.deepest = Math.max(this.deepest, this.slots.length);
    order.forEach((slot, at) => {
      this.slots[start + at] = inLocal(slot) ? { ...slot, code: `s${start + at}` } : slot;
    });
  }

  private startOfTop(bytes: number, end: number): number {
    let start = end;
    for (let left = bytes; left > 0; left -= this.slots[start].size) {
      if (--start < 0) throw new MalformedCode('it copies more than the stack holds');
    }
    return start;
  }
}

function inLocal(slot: Slot): boolean {
  return /^s\d/.test(slot.code);
}

/** What holds of the stack on both ways into a block; `known` itself if nothing new was learnt. */
export function mergeStacks(known: Slot[], arriving: Slot[]): Slot[] {
  const merged = known.slice(0, arriving.length).map((slot, depth): Slot => {
    const other = arriving[depth];
    const kind = slot.kind === other.kind ? slot.kind : 'any';
    const constant = Object.is(slot.constant, other.constant) ? slot.constant : undefined;
    const fn = slot.fn === other.fn ? slot.fn : undefined;
    const isSame = kind === slot.kind && Object.is(constant, slot.constant) && fn === slot.fn;
    return isSame ? slot : { ...slot, kind, constant, fn };
  });
  return merged.length === known.length && merged.every((slot, depth) => slot === known[depth]) ? known : merged;
}
