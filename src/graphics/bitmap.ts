import { GameFault } from '../game/errors.ts';
import type { Bitmap } from '../game/images.ts';
import { type Area, areaAt, intersect } from './area.ts';

export const largestSide = 16384;

export function checkPictureSize(width: number, height: number): void {
  if (!(width >= 1 && height >= 1 && width <= largestSide && height <= largestSide)) {
    throw new GameFault(
      `a surface or picture cannot be ${width} by ${height} pixels: each side must be from 1 to ${largestSide}`,
    );
  }
}

export function blankBitmap(width: number, height: number): Bitmap {
  return { width, height, data: new Uint8Array(width * height * 4) };
}

/** The pixels as 0xAABBGGRR words. The data must start on a word boundary. */
export function wordsOf({ data, width, height }: Bitmap): Int32Array {
  return new Int32Array(data.buffer, data.byteOffset, width * height);
}

export function areOpaque(words: Int32Array, from: number, to: number): boolean {
  for (let at = from; at < to; at++) if (words[at] >> 24 !== -1) return false;
  return true;
}

export function makeOpaque(bitmap: Bitmap): void {
  const words = wordsOf(bitmap);
  for (let at = 0; at < words.length; at++) words[at] |= 0xff000000;
}

/** A copy of part of a bitmap; what lies outside it is transparent. */
export function cropBitmap(source: Bitmap, area: Area): Bitmap {
  const part = blankBitmap(area.right - area.left, area.bottom - area.top);
  const { left, top, right, bottom } = intersect(area, areaAt(0, 0, source.width, source.height));
  for (let y = top; y < bottom && left < right; y++) {
    const row = source.data.subarray((y * source.width + left) * 4, (y * source.width + right) * 4);
    part.data.set(row, ((y - area.top) * part.width + left - area.left) * 4);
  }
  return part;
}
