import type { Bitmap } from '../../game/images.ts';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function blankBitmap(width: number, height: number): Bitmap {
  return { width, height, data: new Uint8Array(width * height * 4) };
}

export function pixelsOf({ data }: Bitmap): Uint32Array {
  return new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
}

/** The smallest box around the pixels that are not fully transparent, if there are any. */
export function visibleBox({ width, height, data }: Bitmap): Box | undefined {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    const alphas = y * width * 4 + 3;
    let first = 0;
    while (first < width && data[alphas + first * 4] === 0) first++;
    if (first === width) continue;
    let last = width - 1;
    while (data[alphas + last * 4] === 0) last--;
    left = Math.min(left, first);
    right = Math.max(right, last);
    top = Math.min(top, y);
    bottom = y;
  }
  return bottom < 0 ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

export interface Border {
  readonly x: number;
  readonly y: number;
  /** The border continues from the opposite edge, instead of repeating its own. */
  readonly wrapX?: boolean;
  readonly wrapY?: boolean;
}

function sourceOffset(offset: number, length: number, wraps: boolean | undefined): number {
  return wraps ? ((offset % length) + length) % length : Math.min(Math.max(offset, 0), length - 1);
}

/** Copies `box` of `source` to (x, y) of `target`, and fills a border around it so that filtering finds its colours. */
export function copyWithBorder(source: Bitmap, box: Box, target: Bitmap, x: number, y: number, border: Border): void {
  const from = pixelsOf(source);
  const to = pixelsOf(target);
  const left = Math.min(border.x, x);
  const right = Math.min(border.x, target.width - x - box.width);
  for (let row = -Math.min(border.y, y); row < Math.min(box.height + border.y, target.height - y); row++) {
    const start = (box.y + sourceOffset(row, box.height, border.wrapY)) * source.width + box.x;
    const at = (y + row) * target.width + x;
    to.set(from.subarray(start, start + box.width), at);
    for (let column = -left; column < 0; column++)
      to[at + column] = from[start + sourceOffset(column, box.width, border.wrapX)];
    for (let column = box.width; column < box.width + right; column++)
      to[at + column] = from[start + sourceOffset(column, box.width, border.wrapX)];
  }
}

/** Keeps only the bits of `mask` in each 0xAABBGGRR pixel of `box`. */
export function maskPixels(target: Bitmap, box: Box, mask: number): void {
  const pixels = pixelsOf(target);
  for (let y = Math.max(box.y, 0); y < Math.min(box.y + box.height, target.height); y++) {
    for (let x = Math.max(box.x, 0); x < Math.min(box.x + box.width, target.width); x++)
      pixels[y * target.width + x] &= mask;
  }
}

/** `box` of `source` at 1 ÷ `factor` of its size, with colours weighted by their alpha. */
export function shrink(source: Bitmap, box: Box, factor: number): Bitmap {
  const result = blankBitmap(Math.ceil(box.width / factor), Math.ceil(box.height / factor));
  for (let y = 0, at = 0; y < result.height; y++) {
    for (let x = 0; x < result.width; x++, at += 4) {
      let [red, green, blue, alpha, count] = [0, 0, 0, 0, 0];
      for (let row = y * factor; row < Math.min((y + 1) * factor, box.height); row++) {
        for (let column = x * factor; column < Math.min((x + 1) * factor, box.width); column++, count++) {
          const pixel = ((box.y + row) * source.width + box.x + column) * 4;
          const weight = source.data[pixel + 3];
          red += source.data[pixel] * weight;
          green += source.data[pixel + 1] * weight;
          blue += source.data[pixel + 2] * weight;
          alpha += weight;
        }
      }
      result.data[at] = Math.round(red / alpha);
      result.data[at + 1] = Math.round(green / alpha);
      result.data[at + 2] = Math.round(blue / alpha);
      result.data[at + 3] = Math.round(alpha / count);
    }
  }
  return result;
}

export function premultiplied(source: Bitmap): Bitmap {
  const data = source.data.map((value, at) => (at % 4 === 3 ? value : (value * source.data[at | 3]) / 255));
  return { ...source, data };
}

/** The bitmap cut or padded to this size. */
export function resized(source: Bitmap, width: number, height: number): Bitmap {
  if (source.width === width && source.height === height) return source;
  const result = blankBitmap(width, height);
  const box = { x: 0, y: 0, width: Math.min(width, source.width), height: Math.min(height, source.height) };
  copyWithBorder(source, box, result, 0, 0, { x: 0, y: 0 });
  return result;
}
