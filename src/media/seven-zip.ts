import { crc32 } from 'node:zlib';
import { InputError } from '../game/errors.ts';
import { asBuffer } from './bytes.ts';
import { decodeLzma, decodeLzma2 } from './lzma.ts';

const Id = {
  end: 0,
  header: 1,
  mainStreams: 4,
  files: 5,
  packInfo: 6,
  unpackInfo: 7,
  subStreams: 8,
  size: 9,
  crc: 10,
  streamCounts: 13,
  emptyStream: 14,
  emptyFile: 15,
  names: 17,
  encodedHeader: 23,
} as const;
const signatureLength = 32;
const defaultLimit = 2 ** 31;

interface Coder {
  readonly method: string;
  readonly properties: Uint8Array;
}

/** Files compressed together. */
interface Block {
  coders: Coder[];
  packCount: number;
  /** Which of the methods' outputs feed another method. */
  inner: number[];
  packed: Uint8Array;
  length: number;
  crc?: number;
  unpacked?: Uint8Array;
}

interface Stream {
  readonly block: Block;
  readonly start: number;
  readonly length: number;
  crc?: number;
}

class Header {
  private readonly bytes: Buffer;
  private at = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = asBuffer(bytes);
  }

  take(length: number): Buffer {
    if (this.at + length > this.bytes.length) throw new Error('its list of files is cut off');
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** The leading ones of the first byte count the bytes that follow. */
  number(): number {
    const [first] = this.take(1);
    const extra = Math.clz32(~(first << 24));
    return this.take(extra).reduceRight((value, byte) => value * 256 + byte, first & (0x7f >> extra));
  }

  /** Steps over the next section's id if it is `id`. */
  has(id: number): boolean {
    if (this.bytes[this.at] !== id) return false;
    this.at++;
    return true;
  }

  times<Item>(count: number, read: (index: number) => Item): Item[] {
    if (count > this.bytes.length * 8) throw new Error('its list of files is invalid');
    return Array.from({ length: count }, (_, index) => read(index));
  }

  flags(count: number): boolean[] {
    const bits = this.take(Math.ceil(count / 8));
    return this.times(count, (index) => (bits[index >> 3] & (0x80 >> (index & 7))) !== 0);
  }

  checksums(count: number): (number | undefined)[] {
    if (!this.has(Id.crc)) return [];
    const present = this.number() ? this.times(count, () => true) : this.flags(count);
    return present.map((has) => (has ? this.take(4).readUInt32LE() : undefined));
  }
}

function readBlock(header: Header): Block {
  const coders = header.times(header.number(), () => {
    const [flags] = header.take(1);
    const method = header.take(flags & 15).toString('hex');
    const [inputs] = flags & 0x10 ? [header.number(), header.number()] : [1];
    return { method, inputs, properties: header.take(flags & 0x20 ? header.number() : 0) };
  });
  const inner = header.times(coders.length - 1, () => [header.number(), header.number()][1]);
  const packCount = coders.reduce((sum, { inputs }) => sum + inputs, 0) - inner.length;
  if (packCount > 1) header.times(packCount, () => header.number());
  return { coders, packCount, inner, packed: new Uint8Array(0), length: 0 };
}

function readBlocks(header: Header, archive: Uint8Array): Block[] {
  if (!header.has(Id.packInfo)) return [];
  let offset = signatureLength + header.number();
  const packCount = header.number();
  const packSizes = header.has(Id.size) ? header.times(packCount, () => header.number()) : [];
  header.checksums(packCount);
  // The end of this section, then the ids of the next and of its list.
  header.take(3);
  const [count] = [header.number(), header.number()];
  const blocks = header.times(count, () => readBlock(header));
  header.take(1);
  for (const block of blocks) {
    const lengths = header.times(block.inner.length + 1, () => header.number());
    block.length = lengths.find((_, index) => !block.inner.includes(index)) ?? 0;
    const size = packSizes.splice(0, block.packCount).reduce((sum, part) => sum + part, 0);
    block.packed = archive.subarray(offset, offset + size);
    offset += size;
  }
  for (const [index, crc] of header.checksums(count).entries()) blocks[index].crc = crc;
  header.take(1);
  return blocks;
}

function readStreams(header: Header, archive: Uint8Array): Stream[] {
  const blocks = readBlocks(header, archive);
  const isDivided = header.has(Id.subStreams);
  const hasCounts = header.has(Id.streamCounts);
  const counts = blocks.map(() => (hasCounts ? header.number() : 1));
  header.has(Id.size);
  const streams = blocks.flatMap((block, index) => {
    let start = 0;
    return header.times(counts[index], (part): Stream => {
      const length = part < counts[index] - 1 ? header.number() : block.length - start;
      start += length;
      return { block, start: start - length, length, crc: counts[index] === 1 ? block.crc : undefined };
    });
  });
  const unchecked = streams.filter(({ crc }) => crc === undefined);
  for (const [index, crc] of header.checksums(unchecked.length).entries()) unchecked[index].crc = crc;
  header.take(isDivided ? 2 : 1);
  return streams;
}

/** 7-Zip stores sound as the differences between samples. */
function undoDelta(differences: Uint8Array, distance: number): Uint8Array {
  const bytes = Uint8Array.from(differences);
  for (let at = distance; at < bytes.length; at++) bytes[at] += bytes[at - distance];
  return bytes;
}

function decode({ method, properties }: Coder, input: Uint8Array, length: number): Uint8Array {
  if (method === '00') return input;
  if (method === '03') return undoDelta(input, properties[0] + 1);
  if (method === '030101') return decodeLzma(input, length, properties);
  if (method === '21') return decodeLzma2(input, length);
  throw new Error(`it uses a method (${method}) that gmrun does not have; unpack it with 7-Zip`);
}

function unpack({ coders, packed, length }: Block): Uint8Array {
  return coders.reduce((input, coder) => decode(coder, input, length), packed);
}

function contentOf({ block, start, length, crc }: Stream): Uint8Array {
  block.unpacked ??= unpack(block);
  const bytes = block.unpacked.subarray(start, start + length);
  if (crc !== undefined && crc32(bytes) !== crc) throw new Error('a checksum is wrong');
  return bytes;
}

/** Each file's path, with its stream unless it is empty. Folders are left out. */
function readFiles(header: Header, streams: readonly Stream[]): [string, Stream | undefined][] {
  const count = header.number();
  const sections = new Map<number, Buffer>();
  for (let id = header.number(); id !== Id.end; id = header.number()) sections.set(id, header.take(header.number()));
  const flags = (id: number, length: number): boolean[] => {
    const section = sections.get(id);
    return section ? new Header(section).flags(length) : [];
  };
  const hasNoStream = flags(Id.emptyStream, count);
  const isEmptyFile = flags(Id.emptyFile, hasNoStream.filter(Boolean).length);
  const names = (sections.get(Id.names)?.toString('utf16le', 1) ?? '').split('\0').slice(0, count);
  let [stream, empty] = [0, 0];
  return names.flatMap((name, index): [string, Stream | undefined][] => {
    if (!hasNoStream[index]) return [[name, streams[stream++]]];
    return isEmptyFile[empty++] ? [[name, undefined]] : [];
  });
}

function readIndex(archive: Buffer, limit: number): [string, Stream | undefined][] {
  const start = signatureLength + Number(archive.readBigUInt64LE(12));
  const end = start + Number(archive.readBigUInt64LE(20));
  if (end > archive.length) throw new Error('it is cut off');
  let header = new Header(archive.subarray(start, end));
  const limitedStreams = (): Stream[] => {
    const found = readStreams(header, archive);
    const total = [...new Set(found.map(({ block }) => block))].reduce((sum, { length }) => sum + length, 0);
    if (total > limit) throw new Error(`it holds more than ${limit} bytes (the unpackedBytes limit)`);
    return found;
  };
  if (header.has(Id.encodedHeader)) header = new Header(contentOf(limitedStreams()[0]));
  header.has(Id.header);
  const streams = header.has(Id.mainStreams) ? limitedStreams() : [];
  return header.has(Id.files) ? readFiles(header, streams) : [];
}

export function isSevenZip(bytes: Uint8Array): boolean {
  return bytes.length >= signatureLength && asBuffer(bytes).toString('latin1', 0, 6) === "7z\xbc\xaf'\x1c";
}

/** The files of a 7z archive, which is what a `.gmz` is, by path. Each is unpacked when it is first read. `limit` bounds their total size. */
export function readSevenZip(bytes: Uint8Array, name: string, limit = defaultLimit): Map<string, () => Uint8Array> {
  const guarded = <Result>(read: () => Result): Result => {
    try {
      return read();
    } catch (error) {
      const cause =
        error instanceof TypeError || error instanceof RangeError ? 'it is damaged' : (error as Error).message;
      throw new InputError(`${name} cannot be unpacked: ${cause}`);
    }
  };
  const files = guarded(() => readIndex(asBuffer(bytes), limit));
  return new Map(
    files.map(([path, stream]) => [
      path.replaceAll('\\', '/'),
      () => (stream ? guarded(() => contentOf(stream)) : new Uint8Array(0)),
    ]),
  );
}
