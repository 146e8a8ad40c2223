import { inflateSync } from 'node:zlib';
import type { Bitmap } from '../game/images.ts';
import { blankBitmap } from '../graphics/bitmap.ts';
import { monospaced } from '../graphics/text/default-font-data.ts';

const firstCharacter = 32;

export function textWidth(characters: number): number {
  return characters * monospaced.advances[0];
}

/** A line of white text on a transparent picture, in a font that is the same on every machine. */
export function letter(text: string, width: number, height: number): Bitmap {
  const { cellWidth, lineHeight, margin, advances } = monospaced;
  const coverage = inflateSync(Buffer.from(monospaced.coverage, 'base64'));
  const picture = blankBitmap(width, height);
  [...text.replace(/[^ -~]/gu, '?')].forEach((character, place) => {
    const glyph = character.charCodeAt(0) - firstCharacter;
    const left = place * advances[glyph];
    for (let y = 0; y < Math.min(height, lineHeight); y++) {
      for (let x = 0; x < advances[glyph] && left + x < width; x++) {
        const alpha = coverage[(y * advances.length + glyph) * cellWidth + margin + x];
        picture.data.set([255, 255, 255, alpha], (y * width + left + x) * 4);
      }
    }
  });
  return picture;
}
