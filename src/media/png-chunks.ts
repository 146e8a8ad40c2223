// The checks that every PNG passes before its pixels are decoded. pngjs alone would make up missing rows.
import { crc32, inflateSync } from 'node:zlib';
import { asBuffer, type Size } from './bytes.ts';

export interface Chunk {
  readonly type: string;
  readonly data: Buffer;
  /** With its length, type and checksum. */
  readonly whole: Buffer;
}

export interface Format {
  readonly depth: number;
  readonly channels: number;
  readonly isInterlaced: boolean;
  readonly hasColourKey: boolean;
}

const neededChunks = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];

const colourTypes: Partial<Record<number, { channels: number; depths: number[] }>> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  3: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};

/** The first pixel of each of Adam7's passes, and the steps across and down. */
const interlacedPasses = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/** The chunks that bear on the pixels, with their checksums verified. Damage to any other harms nothing. */
export function readChunks(file: Buffer): Chunk[] {
  const chunks: Chunk[] = [];
  for (let at = 8; at + 12 <= file.length; ) {
    const end = at + 12 + file.readUInt32BE(at);
    if (end > file.length) break;
    const type = file.toString('latin1', at + 4, at + 8);
    if (neededChunks.includes(type)) {
      const isWhole = crc32(file.subarray(at + 4, end - 4)) === file.readUInt32BE(end - 4);
      if (!isWhole) throw new Error(`the checksum of its ${type} chunk is wrong`);
      chunks.push({ type, data: file.subarray(at + 8, end - 4), whole: file.subarray(at, end) });
    } else if (!/^[a-z][A-Za-z]{3}$/.test(type)) throw new Error(`it has the unknown chunk ${JSON.stringify(type)}`);
    if (type === 'IEND') return chunks;
    at = end;
  }
  throw new Error('it is cut off');
}

export function formatOf(chunks: readonly Chunk[]): Format {
  const [{ type, data }] = chunks;
  const [depth, colourType, compression, filtering, interlace] = data.subarray(8);
  const known = colourTypes[colourType];
  const hasKnownMethods = compression === 0 && filtering === 0 && interlace <= 1;
  if (type !== 'IHDR' || !hasKnownMethods || !known?.depths.includes(depth)) throw new Error('its header is invalid');
  const hasColourKey = (colourType === 0 || colourType === 2) && chunks.some((chunk) => chunk.type === 'tRNS');
  return { depth, channels: known.channels, isInterlaced: interlace === 1, hasColourKey };
}

/** The rows, each still behind the byte that names its filter. */
export function inflateRows(chunks: readonly Chunk[], { width, height }: Size, format: Format): Buffer {
  let length = 0;
  for (const [x, y, across, down] of format.isInterlaced ? interlacedPasses : [[0, 0, 1, 1]]) {
    const bits = Math.ceil((width - x) / across) * format.channels * format.depth;
    if (bits > 0) length += (1 + Math.ceil(bits / 8)) * Math.ceil((height - y) / down);
  }
  const compressed = Buffer.concat(chunks.filter(({ type }) => type === 'IDAT').map(({ data }) => data));
  const rows = inflateSync(compressed, { chunkSize: length + 64, maxOutputLength: length + 65536 });
  if (rows.length < length) throw new Error('it holds too few pixels');
  return rows;
}

/** The data of a chunk that does not bear on the pixels. */
export function findChunk(bytes: Uint8Array, type: string): Buffer | undefined {
  const file = asBuffer(bytes);
  for (let at = 8; at + 12 <= file.length; at += 12 + file.readUInt32BE(at)) {
    if (file.toString('latin1', at + 4, at + 8) === type) return file.subarray(at + 8, at + 8 + file.readUInt32BE(at));
  }
  return undefined;
}

export function chunkOf(type: string, ...parts: Uint8Array[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([wordOf(body.length - 4), body, wordOf(crc32(body))]);
}

export const wordOf = (value: number): Uint8Array => Uint8Array.of(value >> 24, value >> 16, value >> 8, value);

/** The file with one more chunk, just before its last. */
export function withChunk(file: Uint8Array, type: string, data: Uint8Array): Uint8Array {
  return Buffer.concat([file.subarray(0, -12), chunkOf(type, data), file.subarray(-12)]);
}
