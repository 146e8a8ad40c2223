import type { Bitmap } from '../game/images.ts';
import { blankBitmap } from '../graphics/bitmap.ts';

/**
 * A picture scaled to fit a size, in the middle of it, on black. Each pixel is the mean of those that it covers.
 * Skia would do this too, but it frees a canvas only when the event loop turns, which a playing game seldom lets it.
 */
export function fitPicture(picture: Bitmap, width: number, height: number): Bitmap {
  const scale = Math.min(width / picture.width, height / picture.height);
  const [across, down] = [picture.width, picture.height].map((side) => Math.max(1, Math.round(side * scale)));
  const [left, top] = [(width - across) >> 1, (height - down) >> 1];
  const fitted = blankBitmap(width, height);
  const [from, to] = [picture.data, fitted.data];
  for (let at = 3; at < to.length; at += 4) to[at] = 255;
  for (let y = 0; y < down; y++) {
    const firstRow = Math.floor((y * picture.height) / down);
    const rows = Math.max(1, Math.floor(((y + 1) * picture.height) / down) - firstRow);
    for (let x = 0; x < across; x++) {
      const firstColumn = Math.floor((x * picture.width) / across);
      const columns = Math.max(1, Math.floor(((x + 1) * picture.width) / across) - firstColumn);
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let row = firstRow; row < firstRow + rows; row++) {
        const start = (row * picture.width + firstColumn) * 4;
        for (let at = start; at < start + columns * 4; at += 4) {
          red += from[at] * from[at + 3];
          green += from[at + 1] * from[at + 3];
          blue += from[at + 2] * from[at + 3];
        }
      }
      const at = ((top + y) * width + left + x) * 4;
      const weight = rows * columns * 255;
      to[at] = Math.round(red / weight);
      to[at + 1] = Math.round(green / weight);
      to[at + 2] = Math.round(blue / weight);
    }
  }
  return fitted;
}
