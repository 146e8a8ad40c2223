import { InputError } from '../game/errors.ts';
import type { Bitmap } from '../game/images.ts';
import { asBuffer, checkPictureSize, type Size } from './bytes.ts';

const headerLength = 12;
/** The last pixel fills what the codes leave, but a damaged size must not cost a gigabyte. */
const longestTail = 4096 * 4096;

/** The size in the header of a QOI picture, plain or compressed. */
export function qoiSize(bytes: Uint8Array, name: string): Size {
  if (bytes.length < headerLength) throw new InputError(`${name} is a cut-off QOI picture`);
  const header = asBuffer(bytes);
  return checkPictureSize({ width: header.readUInt16LE(4), height: header.readUInt16LE(6) }, name);
}

/** Decodes GameMaker's QOI, which is the format's first draft with a little-endian header. */
export function decodeQoi(bytes: Uint8Array, name = 'The picture'): Bitmap {
  const size = qoiSize(bytes, name);
  const end = headerLength + asBuffer(bytes).readUInt32LE(8);
  if (end > bytes.length) throw new InputError(`${name} is a cut-off QOI picture`);
  const pixels = new Int32Array(size.width * size.height);
  if (!decodePixels(bytes.subarray(headerLength, end), pixels)) {
    throw new InputError(`${name} is a damaged QOI picture: it holds far too few pixels for its size`);
  }
  return { ...size, data: new Uint8Array(pixels.buffer) };
}

/** False if the codes end far too soon. */
function decodePixels(codes: Uint8Array, pixels: Int32Array): boolean {
  const seen = new Int32Array(64);
  let pixel = 0xff << 24;
  let filled = 0;
  let at = 0;
  while (at < codes.length && filled < pixels.length) {
    const code = codes[at++];
    let run = 1;
    if (code < 0x40) pixel = seen[code];
    else if (code < 0x60) run = (code & 31) + 1;
    else if (code < 0x80) run = (((code & 31) << 8) | codes[at++]) + 33;
    else if (code < 0xc0) pixel = shift(pixel, signed(code >> 4, 2), signed(code >> 2, 2), signed(code, 2), 0);
    else if (code < 0xe0) {
      const next = codes[at++];
      pixel = shift(pixel, signed(code, 5), signed(next >> 4, 4), signed(next, 4), 0);
    } else if (code < 0xf0) {
      const bits = (code << 16) | (codes[at++] << 8) | codes[at++];
      pixel = shift(pixel, signed(bits >> 15, 5), signed(bits >> 10, 5), signed(bits >> 5, 5), signed(bits, 5));
    } else {
      for (let flag = 8, bit = 0; flag > 0; flag >>= 1, bit += 8) {
        if (code & flag) pixel = (pixel & ~(255 << bit)) | (codes[at++] << bit);
      }
    }
    seen[(pixel ^ (pixel >> 8) ^ (pixel >> 16) ^ (pixel >> 24)) & 63] = pixel;
    // Untouched memory costs nothing, and pages are mostly empty.
    if (run === 1) pixels[filled] = pixel;
    else if (pixel !== 0) pixels.fill(pixel, filled, filled + run);
    filled += run;
  }
  if (pixel === 0) return true;
  if (pixels.length - filled > longestTail) return false;
  pixels.fill(pixel, filled);
  return true;
}

function signed(value: number, bits: number): number {
  return (value << (32 - bits)) >> (32 - bits);
}

function shift(pixel: number, red: number, green: number, blue: number, alpha: number): number {
  return (
    ((pixel + red) & 0xff) |
    ((pixel + (green << 8)) & 0xff00) |
    ((pixel + (blue << 16)) & 0xff0000) |
    ((pixel + (alpha << 24)) & 0xff000000)
  );
}
