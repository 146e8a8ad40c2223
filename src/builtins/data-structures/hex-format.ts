import type { Runner } from '../../runner/runner.ts';
import { numericValue } from '../../vm/convert.ts';
import { Handle, Int32, Pointer, Struct, type Value } from '../../vm/values.ts';

/** The tag before each value. */
const Tag = {
  real: 0,
  string: 1,
  array: 2,
  pointer: 3,
  undefined: 5,
  struct: 6,
  int32: 7,
  int64: 10,
  bool: 13,
  handle: 15,
} as const;

/** What follows the index of an asset's handle. Other handles are written as numbers. */
const handleTypes: Readonly<Record<string, number>> = {
  object: 0x1000000,
  sprite: 0x1000001,
  sound: 0x1000002,
  room: 0x1000003,
};

/** A structure's text starts with its number here, plus 3 from 2.3, plus 2 before, or plus 1 in the oldest form. */
export const Magic = { stack: 100, queue: 200, list: 300, map: 400, priority: 500, grid: 600 } as const;

/** Writes the hexadecimal text of `ds_*_write`: some counts, then values. */
export function writeHex(run: Runner, magic: number, counts: readonly number[], values: readonly Value[]): string {
  const parts: Buffer[] = [];
  const put = (size: number, fill: (bytes: Buffer) => void): void => {
    parts.push(Buffer.alloc(size));
    fill(parts[parts.length - 1]);
  };
  const word = (value: number): void => put(4, (bytes) => bytes.writeInt32LE(value));
  const write = (value: Value): void => {
    if (typeof value === 'string') {
      word(Tag.string);
      word(Buffer.byteLength(value));
      parts.push(Buffer.from(value));
    } else if (Array.isArray(value)) {
      const rows = run.quirks.legacyArrays ? [value, ...(value.rows?.slice(1) ?? [])] : [value];
      word(Tag.array);
      if (run.quirks.legacyArrays) word(rows.length);
      for (const row of rows) {
        word(row?.length ?? 0);
        run.vm.nested(() => row?.forEach(write));
      }
    } else if (typeof value === 'bigint' || value instanceof Pointer) {
      word(value instanceof Pointer ? Tag.pointer : Tag.int64);
      put(8, (bytes) => bytes.writeBigInt64LE(BigInt.asIntN(64, value instanceof Pointer ? value.address : value)));
    } else if (value instanceof Int32) [Tag.int32, value.value].forEach(word);
    else if (value === undefined || value instanceof Struct) word(value ? Tag.struct : Tag.undefined);
    else if (value instanceof Handle && value.kind in handleTypes)
      [Tag.handle, value.index, handleTypes[value.kind]].forEach(word);
    else {
      word(typeof value === 'boolean' && !run.quirks.booleansAreReals ? Tag.bool : Tag.real);
      put(8, (bytes) => bytes.writeDoubleLE(numericValue(value) ?? 0));
    }
  };
  [magic + (run.quirks.legacyArrays ? 2 : 3), ...counts].forEach(word);
  values.forEach(write);
  return Buffer.concat(parts).toString('hex').toUpperCase();
}

class Truncated extends Error {}

export class HexReader {
  readonly revision: number;
  private readonly run: Runner;
  private readonly bytes: Buffer;
  private at = 0;

  constructor(run: Runner, text: string, magic: number) {
    this.run = run;
    this.bytes = Buffer.from(text, 'hex');
    this.revision = this.word() - magic;
  }

  word(): number {
    return this.take(4).readInt32LE();
  }

  values(count: number): Value[] {
    const values: Value[] = [];
    while (values.length < count) values.push(this.value());
    return values;
  }

  private value(): Value {
    const tag = this.word() & 0xffffff;
    if (tag === Tag.string) return this.take(this.word()).toString();
    if (tag === Tag.array) return this.run.vm.nested(() => this.array());
    if (tag === Tag.int32) return new Int32(this.word());
    if (tag === Tag.handle) return this.handle(this.word(), this.word());
    if (tag === Tag.int64) return this.take(8).readBigInt64LE();
    if (tag === Tag.pointer) return new Pointer(this.take(8).readBigInt64LE());
    if (tag === Tag.bool) return this.take(8).readDoubleLE() > 0.5;
    return tag === Tag.real ? this.take(8).readDoubleLE() : undefined;
  }

  private handle(index: number, type: number): Value {
    const kind = Object.keys(handleTypes).find((known) => handleTypes[known] === type);
    return kind ? this.run.vm.handle(kind, index) : index;
  }

  private array(): Value {
    if (this.revision >= 3) return this.values(this.word());
    const rows: Value[][] = [];
    for (let left = this.word(); left > 0; left--) rows.push(this.values(this.word()));
    if (rows.length <= 1) return rows[0] ?? [];
    return this.run.quirks.legacyArrays ? Object.assign(rows[0], { rows: [undefined, ...rows.slice(1)] }) : rows;
  }

  private take(size: number): Buffer {
    if (size < 0 || this.at + size > this.bytes.length) throw new Truncated();
    this.at += size;
    return this.bytes.subarray(this.at - size, this.at);
  }
}

/** Reads the text of `ds_*_write`. It ignores text of another kind; `read` should change nothing until its last read. */
export function readHex(run: Runner, text: string, magic: number, read: (reader: HexReader) => void): void {
  try {
    const reader = new HexReader(run, text, magic);
    if (reader.revision < 1 || reader.revision > 3) return;
    read(reader);
  } catch (error) {
    if (!(error instanceof Truncated)) throw error;
  }
}
