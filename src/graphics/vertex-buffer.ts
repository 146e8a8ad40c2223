import { GameFault } from '../game/errors.ts';
import { type Geometry, type VertexElement, type VertexFormat, wordsIn } from './geometry.ts';

/** Vertices as a game writes them. Commands keep the words that they were given, so a change works on a copy. */
export class VertexBuffer {
  format: VertexFormat | undefined = undefined;
  isFrozen = false;
  /** Between `begin` and `end`. */
  isOpen = false;
  /** In words. */
  length = 0;
  ints: Int32Array;
  floats: Float32Array;
  private readonly byteLimit: number;
  /** Whether a command holds the words. */
  private isShared = false;
  /** A bit for each element of the present vertex that has been written. */
  private written = 0;

  constructor(bytes: number, byteLimit: number) {
    this.byteLimit = byteLimit;
    this.ints = new Int32Array(this.checked(Math.ceil(Math.max(0, bytes) / 4)));
    this.floats = new Float32Array(this.ints.buffer);
  }

  get count(): number {
    return this.format ? Math.floor(this.length / this.format.stride) : 0;
  }

  get vertexBytes(): number {
    return (this.format?.stride ?? 0) * 4;
  }

  begin(format: VertexFormat): void {
    this.format = format;
    this.length = this.written = 0;
    this.reserve(0);
    this.isOpen = true;
  }

  /** Finds the vertex's next element of a type, and of a usage unless that is 0. Returns the word to write it at. */
  claim(usage: number, type: number): number {
    const { format, length } = this;
    if (!format || !this.isOpen)
      throw new GameFault('vertex_begin must come before anything is written to a vertex buffer');
    const { elements, stride } = format;
    const index = this.unwritten(elements, usage, type);
    if (index < 0) throw new GameFault('the vertex format has no such element left in this vertex');
    this.reserve(length + stride);
    this.written |= 1 << index;
    if (this.written === (1 << elements.length) - 1) {
      this.written = 0;
      this.length += stride;
    }
    return length + elements[index].offset;
  }

  end(): void {
    if (this.written !== 0) throw new GameFault('vertex_end came in the middle of a vertex');
    this.isOpen = false;
  }

  /** Some vertices as bytes, on loan. A negative count takes all that follow. */
  bytes(first = 0, count = -1): Uint8Array {
    const start = Math.max(0, first) * this.vertexBytes;
    return new Uint8Array(this.ints.buffer, 0, this.length * 4).subarray(
      start,
      count < 0 ? undefined : start + count * this.vertexBytes,
    );
  }

  put(byteOffset: number, bytes: Uint8Array): void {
    if (byteOffset < 0) throw new GameFault('the offset in a vertex buffer cannot be negative');
    const length = Math.max(this.length, Math.ceil((byteOffset + bytes.length) / 4));
    this.reserve(length);
    new Uint8Array(this.ints.buffer).set(bytes, byteOffset);
    this.length = length;
  }

  /** A negative count takes all that follow. */
  geometry(kind: number, from: number, count: number): Geometry | undefined {
    const { format, ints, floats } = this;
    const first = Math.max(0, from);
    const left = Math.max(0, this.count - first);
    this.isShared = true;
    return (
      format && {
        kind,
        format,
        ints,
        floats,
        start: first * format.stride,
        count: count < 0 ? left : Math.min(count, left),
      }
    );
  }

  private unwritten(elements: readonly VertexElement[], usage: number, type: number): number {
    let sameSize = -1;
    for (let index = 0; index < elements.length; index++) {
      const element = elements[index];
      if ((this.written >> index) & 1 || wordsIn(element.type) !== wordsIn(type)) continue;
      if (element.type === type && (usage === 0 || element.usage === usage)) return index;
      if (sameSize < 0) sameSize = index;
    }
    return sameSize;
  }

  private checked(words: number): number {
    if (words * 4 > this.byteLimit) throw new GameFault(`a vertex buffer cannot pass ${this.byteLimit} bytes`);
    return words;
  }

  private reserve(words: number): void {
    if (this.isFrozen) throw new GameFault('a frozen vertex buffer cannot be changed');
    const size = this.ints.length;
    if (words <= size && !this.isShared) return;
    const ints = new Int32Array(words <= size ? size : this.checked(words) + (words >> 1));
    if (this.length > 0 || this.written !== 0) ints.set(this.ints);
    this.ints = ints;
    this.floats = new Float32Array(ints.buffer);
    this.isShared = false;
  }
}
