import type { Bitmap } from '../game/images.ts';
import { makeOpaque } from '../graphics/bitmap.ts';
import { decodePng } from '../media/png.ts';

/** A runner's screenshot as a window's picture, which has no alpha. */
export function windowOf(png: Uint8Array, runner: string): Bitmap {
  const picture = decodePng(png, `the picture from ${runner}`);
  makeOpaque(picture);
  return picture;
}
