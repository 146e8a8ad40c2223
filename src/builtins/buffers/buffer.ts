import { GameFault } from '../../game/errors.ts';
import { Pool } from '../../runner/pool.ts';
import type { Runner } from '../../runner/runner.ts';
import type { Value } from '../../vm/values.ts';
import { strictlyPooled } from '../kit/pool.ts';

/** The values of the `buffer_fixed`, `buffer_grow`, ... constants. */
export const BufferKind = { fixed: 0, grow: 1, wrap: 2, fast: 3, vertex: 4 } as const;

export class GmBuffer {
  readonly kind: number;
  readonly alignment: number;
  bytes: Uint8Array = new Uint8Array(0);
  view: DataView = new DataView(this.bytes.buffer);
  position = 0;
  /** How far it has been written. It is saved only this far. */
  usedSize = 0;
  private readonly limit: number;
  private readonly vm: Runner['vm'];

  constructor(run: Runner, size: number, kind: number, alignment: number) {
    this.kind = kind;
    this.alignment = 2 ** Math.ceil(Math.log2(Math.max(1, alignment)));
    this.limit = run.settings.limits.bufferBytes;
    this.vm = run.vm;
    this.resize(size);
  }

  get size(): number {
    return this.bytes.length;
  }

  resize(size: number): void {
    if (size < 0 || size > this.limit)
      throw new GameFault(`a buffer cannot have ${size} bytes; the limit is ${this.limit} (bufferBytes)`);
    this.vm.spend(size >>> 7);
    const bytes = new Uint8Array(size);
    bytes.set(this.bytes.subarray(0, size));
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer);
    this.usedSize = Math.min(this.usedSize, size);
    if (this.position >= size) this.position = 0;
  }

  aligned(offset: number): number {
    return Math.ceil(offset / this.alignment) * this.alignment;
  }

  /** A growing buffer that one doubling leaves short of its position starts again at 0, and so loses what it held. */
  nextWrite(): number {
    const at = this.wrapped(this.aligned(this.position));
    if (this.kind !== BufferKind.grow || at < 2 * this.size) return at;
    this.resize(2 * this.size || this.alignment);
    return 0;
  }

  /** Makes room up to an offset, if it is a growing buffer, by doubling. */
  reach(end: number): void {
    if (this.kind !== BufferKind.grow || end <= this.size) return;
    const { position } = this;
    let size = Math.max(1, this.size);
    while (size < end) size *= 2;
    this.resize(size > this.limit ? end : size);
    this.position = position;
  }

  /** Up to `count` bytes from an offset; all that follow if it is negative. A wrapping buffer goes round. */
  slice(offset: number, count: number = -1): Uint8Array {
    if (this.kind === BufferKind.wrap && this.size > 0 && count >= 0 && count <= this.limit) {
      this.vm.spend(count);
      return new Uint8Array(count).map((_, at) => this.bytes[this.wrapped(offset + at)]);
    }
    const start = Math.max(0, offset);
    const part = this.bytes.subarray(start, count < 0 ? undefined : start + count);
    this.vm.spend(part.length >>> 6);
    return part.slice();
  }

  /** Copies bytes in, as far as they fit. A growing buffer grows to just the size needed. */
  put(offset: number, bytes: Uint8Array): void {
    if (this.kind === BufferKind.wrap && this.size > 0) {
      this.vm.spend(bytes.length);
      for (const [at, byte] of bytes.entries()) this.bytes[this.wrapped(offset + at)] = byte;
    } else {
      const start = Math.max(0, offset);
      if (this.kind === BufferKind.grow && start + bytes.length > this.size) this.resize(start + bytes.length);
      if (start < this.size) this.bytes.set(bytes.subarray(0, this.size - start), start);
    }
    this.usedSize = Math.max(this.usedSize, Math.min(this.size, offset + bytes.length));
  }

  wrapped(offset: number): number {
    return this.kind === BufferKind.wrap && this.size > 0 ? ((offset % this.size) + this.size) % this.size : offset;
  }
}

class Buffers extends Pool<GmBuffer> {
  constructor() {
    super('buffer');
  }
}

export const buffersOf = (run: Runner): Pool<GmBuffer> => run.service(Buffers);
export const buffer = strictlyPooled(buffersOf);

/** Makes a buffer that holds some bytes, and returns its id. */
export function bufferFrom(run: Runner, bytes: Uint8Array, kind: number = BufferKind.grow): Value {
  const made = new GmBuffer(run, bytes.length, kind, 1);
  made.put(0, bytes);
  return buffersOf(run).create(run, made);
}
