import { InputError } from '../game/errors.ts';
import { asBuffer } from '../media/bytes.ts';
import { refuseLfsPointer } from '../media/lfs.ts';

export interface Chunk {
  readonly start: number;
  readonly end: number;
}

const notDataFiles: readonly (readonly [magic: string, what: string])[] = [
  ['MZ', 'is a Windows program or installer. Install or unpack it (7-Zip opens most), and give gmrun its data.win'],
  ['\x7fELF', 'is a Linux program. Give gmrun the game.unx in the assets folder beside it'],
  ['PK\x03\x04', 'is a zip archive. Unpack it, and give gmrun the data file inside'],
];

/** A FORM file split into its chunks, with bounds-checked access at any offset. */
export class Container {
  readonly name: string;
  readonly bytes: Buffer;
  readonly view: DataView;
  readonly chunks: Map<string, Chunk> = new Map();

  constructor(bytes: Uint8Array, name: string) {
    this.name = name;
    this.bytes = asBuffer(bytes);
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const end = this.formEnd();
    for (let at = 8; at < end; ) {
      const id = this.bytes.toString('latin1', at, at + 4);
      const chunk = { start: at + 8, end: at + 8 + this.u32(at + 4) };
      if (!/^[A-Z0-9]{4}$/.test(id)) this.fail(`no chunk starts at byte ${at}`);
      if (chunk.end > end) this.fail(`the ${id} chunk runs past the end of the file`);
      this.chunks.set(id, chunk);
      at = chunk.end;
    }
  }

  private formEnd(): number {
    const { bytes, name } = this;
    const head = bytes.toString('latin1', 0, 32);
    if (bytes.length === 0) throw new InputError(`${name} is empty`);
    if (!head.startsWith('FORM')) {
      refuseLfsPointer(bytes, name);
      const known = notDataFiles.find(([magic]) => head.startsWith(magic));
      throw new InputError(`${name} ${known?.[1] ?? 'is not a GameMaker data file: it does not start with FORM'}`);
    }
    const end = bytes.length < 8 ? 8 : 8 + this.u32(4);
    if (end > bytes.length) throw new InputError(`${name} is cut off: it has ${bytes.length} of its ${end} bytes`);
    return end;
  }

  fail(cause: string): never {
    throw new InputError(`${this.name} is damaged: ${cause}`);
  }

  check(at: number, length: number): void {
    if (!(at >= 0 && length >= 0 && at + length <= this.bytes.length)) {
      this.fail(`it refers to ${length} bytes at offset ${at}, outside the file`);
    }
  }

  u32(at: number): number {
    this.check(at, 4);
    return this.view.getUint32(at, true);
  }

  i32(at: number): number {
    return this.u32(at) | 0;
  }

  u16(at: number): number {
    this.check(at, 2);
    return this.view.getUint16(at, true);
  }

  slice(at: number, length: number): Uint8Array {
    this.check(at, length);
    return new Uint8Array(this.bytes.buffer, this.bytes.byteOffset + at, length);
  }

  /** Strings are pointed at by their first character, which follows their length. */
  string(pointer: number): string {
    if (pointer === 0) return '';
    const length = this.u32(pointer - 4);
    this.check(pointer, length);
    return this.bytes.toString('utf8', pointer, pointer + length);
  }

  /** The entries of the pointer list at `at`, with 0 for a hole. */
  pointers(at: number): number[] {
    const count = this.u32(at);
    this.check(at + 4, count * 4);
    const pointers: number[] = [];
    for (let index = 1; index <= count; index++) pointers.push(this.view.getUint32(at + index * 4, true));
    return pointers;
  }

  /** The pointer list of a chunk, which starts after `skip` bytes; empty if the chunk is missing. */
  entries(id: string, skip = 0): number[] {
    const chunk = this.chunks.get(id);
    return chunk && chunk.end - chunk.start >= skip + 4 ? this.pointers(chunk.start + skip) : [];
  }
}
