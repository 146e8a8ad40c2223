import type { Bitmap } from '../game/images.ts';
import { areaAt, type Size } from './area.ts';
import { blankBitmap, cropBitmap, wordsOf } from './bitmap.ts';
import { white } from './colour.ts';

const smoothingStep = 32;

/** Makes the colour of the bottom left pixel transparent and all others opaque, in place. */
export function removeBackground(bitmap: Bitmap, smooth: boolean): void {
  const words = wordsOf(bitmap);
  const background = words[(bitmap.height - 1) * bitmap.width] & white;
  for (let at = 0; at < words.length; at++)
    words[at] = (words[at] & white) === background ? background : words[at] | ~white;
  if (smooth) smoothEdges(bitmap);
}

/** Fades a pixel a little for each transparent neighbour. */
function smoothEdges({ width, height, data }: Bitmap): void {
  const before = data.slice();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (before[(y * width + x) * 4 + 3] !== 0) continue;
      for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
        for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
          const alpha = (row * width + column) * 4 + 3;
          if (data[alpha] >= smoothingStep) data[alpha] -= smoothingStep;
        }
      }
    }
  }
}

/** Cuts a row of frames apart. */
export function splitStrip(strip: Bitmap, count: number): Bitmap[] {
  const frames = Math.max(1, Math.min(count, strip.width));
  if (frames === 1) return [strip];
  const width = Math.floor(strip.width / frames);
  return Array.from({ length: frames }, (_, frame) => cropBitmap(strip, areaAt(frame * width, 0, width, strip.height)));
}

export function joinStrip(frames: readonly Bitmap[], { width, height }: Size): Bitmap {
  const strip = blankBitmap(width * frames.length, height);
  frames.forEach(({ data }, frame) => {
    for (let y = 0; y < height; y++) {
      strip.data.set(data.subarray(y * width * 4, (y + 1) * width * 4), (y * strip.width + frame * width) * 4);
    }
  });
  return strip;
}

/** The bitmap at this size, by the nearest pixel. */
export function stretchBitmap(source: Bitmap, { width, height }: Size): Bitmap {
  if (source.width === width && source.height === height) return source;
  const stretched = blankBitmap(width, height);
  const [from, to] = [wordsOf(source), wordsOf(stretched)];
  for (let y = 0; y < height; y++) {
    const row = Math.floor(((y + 0.5) * source.height) / height) * source.width;
    for (let x = 0; x < width; x++) to[y * width + x] = from[row + Math.floor(((x + 0.5) * source.width) / width)];
  }
  return stretched;
}

/** A copy whose alpha is multiplied by the brightness of another picture. */
export function withAlphaFrom(source: Bitmap, brightness: Bitmap): Bitmap {
  const data = source.data.slice();
  const map = stretchBitmap(brightness, source).data;
  for (let at = 0; at < data.length; at += 4)
    data[at + 3] = (data[at + 3] * (map[at] + map[at + 1] + map[at + 2])) / 765;
  return { ...source, data };
}
