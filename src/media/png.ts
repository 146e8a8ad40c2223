import { createRequire } from 'node:module';
import { deflateSync } from 'node:zlib';
import { InputError } from '../game/errors.ts';
import type { Bitmap } from '../game/images.ts';
import { asBuffer, checkPictureSize, type Size } from './bytes.ts';
import { deflateAside, deflateInStrips } from './deflate-strips.ts';
import { type Chunk, chunkOf, formatOf, inflateRows, readChunks, wordOf } from './png-chunks.ts';

const signature = '\x89PNG\r\n\x1a\n';

function pngjs(): typeof import('pngjs').PNG {
  return createRequire(import.meta.url)('pngjs').PNG;
}

export function isPng(bytes: Uint8Array): boolean {
  return asBuffer(bytes).toString('latin1', 0, 8) === signature;
}

/** Reads only the header. `name` is what an error calls the picture. */
export function pngSize(bytes: Uint8Array, name = 'The picture'): Size {
  if (!isPng(bytes)) throw new InputError(`${name} is not a PNG file`);
  if (bytes.length < 33) throw new InputError(`${name} is a cut-off PNG file`);
  const file = asBuffer(bytes);
  return checkPictureSize({ width: file.readUInt32BE(16), height: file.readUInt32BE(20) }, name);
}

/** Any PNG as straight RGBA. Gamma and whatever follows the last chunk are ignored. */
export function decodePng(bytes: Uint8Array, name = 'The picture'): Bitmap {
  const size = pngSize(bytes, name);
  try {
    const chunks = readChunks(asBuffer(bytes));
    const format = formatOf(chunks);
    const rows = inflateRows(chunks, size, format);
    const isKeyed = format.hasColourKey;
    const isPlain = format.depth === 8 && format.channels >= 3 && !format.isInterlaced && !isKeyed;
    return { ...size, data: isPlain ? decodePlain(rows, size, format.channels) : decodeAny(chunks, isKeyed) };
  } catch (error) {
    throw new InputError(`${name} is a damaged PNG file: ${(error as Error).message}`);
  }
}

function decodeAny(chunks: readonly Chunk[], hasColourKey: boolean): Uint8Array {
  const read = (kept: readonly Chunk[]): Buffer => {
    const file = Buffer.concat([Buffer.from(signature, 'latin1'), ...kept.map(({ whole }) => whole)]);
    return pngjs().sync.read(file, { checkCRC: false }).data;
  };
  const keyed = read(chunks);
  if (!hasColourKey) return new Uint8Array(keyed);
  // pngjs blackens the pixels that a colour key hides, but filtering and blending still see their colour.
  const pixels = new Uint8Array(read(chunks.filter(({ type }) => type !== 'tRNS')));
  for (let at = 3; at < pixels.length; at += 4) pixels[at] = keyed[at];
  return pixels;
}

export function encodePng(picture: Bitmap): Uint8Array {
  const rows = rowsOf(picture);
  return wrapRows(picture, deflateInStrips(rows, levelFor(rows)));
}

/** The same file, compressed on other threads. The picture may change once this has returned. */
export async function encodePngAside(picture: Bitmap): Promise<Uint8Array> {
  const rows = rowsOf(picture);
  return wrapRows(picture, await deflateAside(rows, levelFor(rows)));
}

/** On a large, noisy picture zlib's usual level takes three times as long as level 4, to save a fifteenth of the file. */
function levelFor(rows: Uint8Array): number {
  const sliceLength = 2 ** 15;
  if (rows.length < 64 * sliceLength) return 6;
  const starts = [1, 3, 5, 7].map((eighths) => (rows.length >>> 3) * eighths);
  const sample = Buffer.concat(starts.map((start) => rows.subarray(start, start + sliceLength)));
  return deflateSync(sample, { level: 1 }).length * 6 > sample.length ? 4 : 6;
}

/** Game pictures repeat a lot, so unfiltered rows compress well, and trying each filter would cost most of the time. */
function rowsOf({ width, height, data }: Bitmap): Uint8Array {
  const stride = width * 4;
  const rows = new Uint8Array((stride + 1) * height);
  for (let y = 0; y < height; y++) rows.set(data.subarray(y * stride, (y + 1) * stride), y * (stride + 1) + 1);
  return rows;
}

function wrapRows({ width, height }: Size, compressed: Uint8Array): Uint8Array {
  const header = chunkOf('IHDR', wordOf(width), wordOf(height), Uint8Array.of(8, 6, 0, 0, 0));
  return Buffer.concat([Buffer.from(signature, 'latin1'), header, chunkOf('IDAT', compressed), chunkOf('IEND')]);
}

/** Nearly every texture page is 8-bit RGBA, which this decodes several times faster than pngjs. */
function decodePlain(inflated: Buffer, { width, height }: Size, channels: number): Uint8Array {
  const stride = width * channels;
  const length = (stride + 1) * height;
  // Callers view pixels as 32-bit words, so they must be aligned.
  const rows = inflated.byteOffset === 0 ? new Uint8Array(inflated.buffer, 0, length) : new Uint8Array(inflated);
  const words = channels === 4 ? new Int32Array(rows.buffer, 0, width * height) : undefined;
  for (let y = 0; y < height; y++) {
    const start = y * (stride + 1) + 1;
    const filter = rows[start - 1];
    rows.copyWithin(y * stride, start, start + stride);
    if (words && filter === 1) addWords(words, y * width + 1, (y + 1) * width, 1);
    else if (words && filter === 2 && y > 0) addWords(words, y * width, (y + 1) * width, width);
    else if (filter !== 0) {
      const above = y > 0 ? rows.subarray((y - 1) * stride, y * stride) : new Uint8Array(stride);
      unfilter(filter, rows.subarray(y * stride, (y + 1) * stride), above, channels);
    }
  }
  return channels === 3 ? addAlpha(rows, width * height) : rows.subarray(0, stride * height);
}

/** Adds to each byte of some words that of the word `behind` it, without carries. */
function addWords(words: Int32Array, from: number, to: number, behind: number): void {
  for (let at = from; at < to; at++) {
    const own = words[at];
    const other = words[at - behind];
    words[at] = ((own & 0x7f7f7f7f) + (other & 0x7f7f7f7f)) ^ ((own ^ other) & 0x80808080);
  }
}

function unfilter(filter: number, row: Uint8Array, above: Uint8Array, step: number): void {
  if (filter === 1) for (let i = step; i < row.length; i++) row[i] += row[i - step];
  else if (filter === 2) for (let i = 0; i < row.length; i++) row[i] += above[i];
  else if (filter === 3)
    for (let i = 0; i < row.length; i++) row[i] += ((i < step ? 0 : row[i - step]) + above[i]) >> 1;
  else if (filter === 4) unfilterPaeth(row, above, step);
  else throw new Error(`a row has the unknown filter ${filter}`);
}

function unfilterPaeth(row: Uint8Array, above: Uint8Array, step: number): void {
  for (let i = 0; i < step; i++) row[i] += above[i];
  for (let i = step; i < row.length; i++) {
    const left = row[i - step];
    const up = above[i];
    const corner = above[i - step];
    const toLeft = Math.abs(up - corner);
    const toUp = Math.abs(left - corner);
    const toCorner = Math.abs(left + up - 2 * corner);
    row[i] += toLeft <= toUp && toLeft <= toCorner ? left : toUp <= toCorner ? up : corner;
  }
}

function addAlpha(rgb: Uint8Array, count: number): Uint8Array {
  const pixels = new Uint32Array(count);
  for (let i = 0; i < count; i++) pixels[i] = rgb[i * 3] | (rgb[i * 3 + 1] << 8) | (rgb[i * 3 + 2] << 16) | 0xff000000;
  return new Uint8Array(pixels.buffer);
}
