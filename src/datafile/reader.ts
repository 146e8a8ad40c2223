import type { Container } from './container.ts';
import type { Layout } from './layout.ts';

/** A cursor over a data file whose layout is known. */
export class Reader {
  readonly file: Container;
  readonly layout: Layout;
  position = 0;
  /** Bounds the work that lists pointing at each other can cause. */
  private itemsLeft: number;

  constructor(file: Container, layout: Layout) {
    this.file = file;
    this.layout = layout;
    this.itemsLeft = file.bytes.length;
  }

  /** Steps over `length` bytes, and returns where they start. */
  take(length: number): number {
    const at = this.position;
    this.file.check(at, length);
    this.position = at + length;
    return at;
  }

  u32(): number {
    return this.file.view.getUint32(this.take(4), true);
  }

  i32(): number {
    return this.file.view.getInt32(this.take(4), true);
  }

  align(size: number): void {
    this.position += (size - (this.position % size)) % size;
  }

  repeat<Item>(count: number, read: () => Item): Item[] {
    this.itemsLeft -= count;
    if (this.itemsLeft < 0) this.file.fail(`a list near byte ${this.position} claims ${count} entries`);
    const items: Item[] = [];
    for (let index = 0; index < count; index++) items.push(read());
    return items;
  }

  words(count: number): Uint32Array {
    return new Uint32Array(this.file.slice(this.take(count * 4), count * 4).slice().buffer);
  }

  /** Reads elsewhere, and comes back. */
  at<Value>(position: number, source: { read(reader: Reader): Value }): Value {
    const back = this.position;
    this.position = position;
    const value = source.read(this);
    this.position = back;
    return value;
  }
}
