import { type Canvas, createCanvas, ImageData } from '@napi-rs/canvas';
import type { Area } from '../../graphics/area.ts';
import type { Bitmap } from '../../graphics/backend.ts';
import { cropBitmap } from '../../graphics/bitmap.ts';

const piecesPerTexture = 1024;

export function canvasOf({ width, height, data }: Bitmap): Canvas {
  const canvas = createCanvas(width, height);
  const pixels = new ImageData(new Uint8ClampedArray(data.buffer, data.byteOffset, data.length), width, height);
  canvas.getContext('2d').putImageData(pixels, 0, 0);
  return canvas;
}

/** Pieces of textures as canvases. Skia cannot tint as it draws, so each tint is a piece of its own. */
export class Pictures {
  private readonly byTexture = new WeakMap<Bitmap, Map<string, Canvas>>();

  /** `tint` is 0xBBGGRR. */
  piece(texture: Bitmap, area: Area, tint: number): Canvas {
    const pieces = this.byTexture.get(texture) ?? new Map<string, Canvas>();
    this.byTexture.set(texture, pieces);
    const key = `${area.left} ${area.top} ${area.right} ${area.bottom} ${tint}`;
    let piece = pieces.get(key);
    if (!piece) {
      if (pieces.size >= piecesPerTexture) pieces.clear();
      piece = canvasOf(tinted(cropBitmap(texture, area), tint));
      pieces.set(key, piece);
    }
    return piece;
  }
}

function tinted(bitmap: Bitmap, tint: number): Bitmap {
  const { data } = bitmap;
  for (let channel = 0; channel < 3; channel++) {
    const factor = ((tint >> (channel * 8)) & 255) / 255;
    if (factor < 1) for (let at = channel; at < data.length; at += 4) data[at] = Math.round(data[at] * factor);
  }
  return bitmap;
}
