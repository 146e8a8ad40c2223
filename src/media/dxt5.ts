import type { Bitmap } from '../game/images.ts';

const blockBytes = 16;

/** The `step`th of the levels that a block's two ends give. */
function alphaLevel(first: number, second: number, step: number): number {
  if (step < 2) return step === 0 ? first : second;
  if (first > second) return Math.floor(((8 - step) * first + (step - 1) * second) / 7);
  if (step >= 6) return step === 6 ? 0 : 255;
  return Math.floor(((6 - step) * first + (step - 1) * second) / 5);
}

function channelsOf(rgb565: number): number[] {
  const [red, green, blue] = [rgb565 >> 11, (rgb565 >> 5) & 63, rgb565 & 31];
  return [(red << 3) | (red >> 2), (green << 2) | (green >> 4), (blue << 3) | (blue >> 2)];
}

/** Decodes DXT5 blocks, a byte for each pixel. The sides are multiples of 4. */
export function decodeDxt5(blocks: Uint8Array, width: number, height: number): Bitmap {
  const view = new DataView(blocks.buffer, blocks.byteOffset, width * height);
  const data = new Uint8Array(width * height * 4);
  for (let at = 0; at < width * height; at += blockBytes) {
    const left = ((at / blockBytes) * 4) % width;
    const top = Math.floor(at / (width * 4)) * 4;
    const [from, to] = [8, 10].map((offset) => channelsOf(view.getUint16(at + offset, true)));
    for (let pixel = 0; pixel < 16; pixel++) {
      const out = ((top + (pixel >> 2)) * width + left + (pixel & 3)) * 4;
      const thirds = [0, 3, 1, 2][(view.getUint32(at + 12, true) >>> (pixel * 2)) & 3];
      for (let channel = 0; channel < 3; channel++) {
        data[out + channel] = (from[channel] * (3 - thirds) + to[channel] * thirds) / 3;
      }
      const step = (view.getUint16(at + 2 + ((pixel * 3) >> 3), true) >> ((pixel * 3) & 7)) & 7;
      data[out + 3] = alphaLevel(blocks[at], blocks[at + 1], step);
    }
  }
  return { width, height, data };
}
