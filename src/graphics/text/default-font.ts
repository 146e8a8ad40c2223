import { inflateSync } from 'node:zlib';
import type { Bitmap } from '../backend.ts';
import { blankBitmap, wordsOf } from '../bitmap.ts';
import { white } from '../colour.ts';
import { lazyTexture, wholeRegion } from '../textures.ts';
import { monospaced, proportional } from './default-font-data.ts';
import { bakedFont, describeFont, type Font } from './font.ts';

const firstCharacter = 32;

/** An approximation of the runner's built-in font, with the same metrics. */
export function defaultFont(isProportional: boolean): Font {
  const { family, cellWidth, lineHeight, margin, advances, coverage } = isProportional ? proportional : monospaced;
  const size = { width: cellWidth * advances.length, height: lineHeight };
  const decode = (): Bitmap => {
    const bitmap = blankBitmap(size.width, size.height);
    wordsOf(bitmap).set(
      Int32Array.from(inflateSync(Buffer.from(coverage, 'base64')), (alpha) => white | (alpha << 24)),
    );
    return bitmap;
  };
  const glyphs = advances.map((shift, index) => ({
    character: firstCharacter + index,
    x: index * cellWidth,
    y: 0,
    width: index === 0 ? 0 : cellWidth,
    height: lineHeight,
    shift,
    offset: -margin,
  }));
  const asset = describeFont({ family, size: 12, lineHeight, glyphs, region: wholeRegion(-1, size) });
  return { ...bakedFont(asset, () => lazyTexture({ ...size, decode })), approximation: { topic: 'default-font' } };
}
