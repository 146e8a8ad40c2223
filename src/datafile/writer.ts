import { InputError } from '../game/errors.ts';
import type { TextureRegion } from '../game/images.ts';
import type { Layout } from './layout.ts';

/** Values that are stored once, in a later chunk, with the places that must point at each. */
export class Pool<Value> {
  readonly entries: { readonly value: Value; readonly uses: number[] }[] = [];
  private readonly indices = new Map<Value, number>();

  indexOf(value: Value): number {
    const index = this.indices.get(value) ?? this.entries.push({ value, uses: [] }) - 1;
    this.indices.set(value, index);
    return index;
  }

  use(value: Value, at: number): void {
    this.entries[this.indexOf(value)].uses.push(at);
  }
}

/** Offsets in a data file are signed 32-bit numbers. */
const largestFile = 2 ** 31 - 1;

/** A growing data file. */
export class Writer {
  readonly layout: Layout;
  readonly strings: Pool<string> = new Pool();
  readonly regions: Pool<TextureRegion> = new Pool();
  /** Bodies that were pointed at, and follow the record being written. */
  readonly deferred: (() => void)[] = [];
  position = 0;
  bytes: Buffer = Buffer.alloc(1 << 16);

  constructor(layout: Layout) {
    this.layout = layout;
  }

  /** Appends `length` zero bytes, and returns where they start. It may replace `bytes`. */
  reserve(length: number): number {
    const at = this.position;
    this.position += length;
    if (!(this.position <= largestFile))
      throw new InputError('the game does not fit in a data file, which holds 2 GiB');
    if (this.position > this.bytes.length)
      this.bytes = Buffer.concat([this.bytes], Math.min(this.position * 2, largestFile));
    return at;
  }

  u32(value: number): void {
    this.patch(this.reserve(4), value);
  }

  patch(at: number, value: number): void {
    this.bytes.writeUInt32LE(value >>> 0, at);
  }

  /** Makes the word at `at` point at what is written next. */
  pointHere(at: number): void {
    this.patch(at, this.position);
  }

  /** A count and a pointer to each item, then the items. */
  pointerTable<Item>(items: readonly Item[], write: (item: Item, index: number) => void, alignment = 4): void {
    this.u32(items.length);
    const table = this.reserve(items.length * 4);
    items.forEach((item, index) => {
      if (item === undefined) return;
      this.align(alignment);
      this.pointHere(table + index * 4);
      write(item, index);
    });
  }

  append(bytes: Uint8Array): void {
    const at = this.reserve(bytes.length);
    this.bytes.set(bytes, at);
  }

  align(size: number): void {
    this.reserve((size - (this.position % size)) % size);
  }
}
