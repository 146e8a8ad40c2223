import { inflateSync } from 'node:zlib';
import type { Glyph, TexturePage } from '../../game/images.ts';
import type { RunnerAssets } from '../../game/runner-assets.ts';
import type { Bitmap } from '../backend.ts';
import { blankBitmap, wordsOf } from '../bitmap.ts';
import { white } from '../colour.ts';
import { lazyTexture, wholeRegion } from '../textures.ts';
import { monospaced, proportional } from './default-font-data.ts';
import { bakedFont, describeFont, type Font } from './font.ts';

const firstCharacter = 32;

/**
 * How 1.4 cuts its picture, as measured by drawing each character unblended. A row has 16 cells side by side, each a
 * pixel wider than its advance, and some lie a few pixels further on. A cell's first row and column are its margin.
 */
const rows = [
  { x: -2, y: 1, height: 14 },
  { x: -1, y: 16, height: 14 },
  { x: -1, y: 31, height: 14 },
  { x: 0, y: 47, height: 16 },
  { x: 0, y: 64, height: 15 },
  { x: 0, y: 80, height: 16 },
  { x: 12, y: 103, height: 14 },
];
const gapsBefore: Readonly<Record<number, number>> = {
  ...Object.fromEntries([34, 52, 108, 115, 117, 118, 129, 133, 134, 135, 136].map((character) => [character, 1])),
  130: -1,
  131: -1,
  132: 3,
};
const raisedCharacter = 136;

function proportionalGlyphs(): Glyph[] {
  let next = 0;
  return proportional.advances.map((shift, index) => {
    const character = firstCharacter + index;
    const { x: rowStart, y, height } = rows[index >> 4];
    const x = (index % 16 === 0 ? rowStart : next) + (gapsBefore[character] ?? 0);
    next = x + shift + 1;
    const top = character === raisedCharacter ? y : y + 1;
    return { character, x: x + 1, y: top, width: shift, height: height - 1, shift, offset: 0 };
  });
}

function fontOn(page: TexturePage, glyphs: readonly Glyph[], isProportional: boolean): Font {
  const { family, lineHeight } = isProportional ? proportional : monospaced;
  const region = wholeRegion(-1, page);
  const asset = describeFont({ family, size: 12, lineHeight, glyphs, region });
  return bakedFont(asset, () => lazyTexture(page));
}

/** An approximation of the runner's built-in font, with the same metrics. */
export function defaultFont(isProportional: boolean): Font {
  const { cellWidth, lineHeight, margin, advances, coverage } = isProportional ? proportional : monospaced;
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
  return { ...fontOn({ ...size, decode }, glyphs, isProportional), approximation: { topic: 'default-font' } };
}

/** The built-in font itself, from the user's runner. */
export function runnerFont({ font, glyphs }: RunnerAssets): Font {
  return glyphs ? fontOn(font, glyphs, false) : { ...fontOn(font, proportionalGlyphs(), true), margin: 1 };
}
