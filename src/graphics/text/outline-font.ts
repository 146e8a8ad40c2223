import { createRequire } from 'node:module';
import type { FontAsset } from '../../game/images.ts';
import { blankBitmap, wordsOf } from '../bitmap.ts';
import { white } from '../colour.ts';
import { lazyTexture } from '../textures.ts';
import type { Font, FontGlyph } from './font.ts';
import { readFontFile } from './font-file.ts';

const pixelsPerPoint = 96 / 72;

/** A font from a TrueType or OpenType file, whose glyphs are drawn as they are needed. Undefined for another file. */
export function outlineFont(bytes: Uint8Array, asset: FontAsset, smooth: boolean): Font | undefined {
  const file = readFontFile(bytes);
  if (!file) return undefined;
  const load = createRequire(import.meta.url);
  const { createCanvas, GlobalFonts }: typeof import('@napi-rs/canvas') = load('@napi-rs/canvas');
  const { createHash }: typeof import('node:crypto') = load('node:crypto');
  // Skia's list of fonts is shared by the process, so the name must depend on nothing but the file.
  const family = `font${createHash('sha1').update(bytes).digest('hex')}`;
  if (!GlobalFonts.has(family) && !GlobalFonts.register(Buffer.from(bytes), family)) return undefined;
  const em = asset.size * pixelsPerPoint;
  const baseline = Math.ceil(file.ascent * em);
  const ruler = createCanvas(1, 1).getContext('2d');
  ruler.font = `${em}px ${family}`;

  const bake = (letter: string): FontGlyph => {
    const metrics = ruler.measureText(letter);
    const [left, top] = [Math.ceil(metrics.actualBoundingBoxLeft) + 1, Math.ceil(metrics.actualBoundingBoxAscent) + 1];
    const width = Math.max(1, left + Math.ceil(metrics.actualBoundingBoxRight) + 1);
    const height = Math.max(1, top + Math.ceil(metrics.actualBoundingBoxDescent) + 1);
    const texture = lazyTexture({
      width,
      height,
      decode: () => {
        const context = createCanvas(width, height).getContext('2d');
        context.font = `${em}px ${family}`;
        context.fillText(letter, left, top);
        const { data } = context.getImageData(0, 0, width, height);
        const bitmap = blankBitmap(width, height);
        const alphaAt = (at: number): number => (smooth ? data[at * 4 + 3] : (data[at * 4 + 3] >> 7) * 255);
        wordsOf(bitmap).set(wordsOf(bitmap).map((_, at) => white | (alphaAt(at) << 24)));
        return bitmap;
      },
    });
    const picture = {
      texture,
      x: -left,
      y: baseline - top,
      width,
      height,
      u: 0,
      v: 0,
      texelsWide: width,
      texelsHigh: height,
    };
    return { advance: Math.round(metrics.width), picture };
  };

  const baked = new Map<number, FontGlyph | undefined>();
  const get = (character: number): FontGlyph | undefined => {
    // For a character that the file lacks, Skia would turn to the machine's own fonts.
    if (!baked.has(character))
      baked.set(character, file.has(character) ? bake(String.fromCodePoint(character)) : undefined);
    return baked.get(character);
  };
  const typeface = { lineHeight: Math.round(file.lineHeight * em), glyphs: { get }, fallback: undefined };
  return {
    asset: { ...asset, ascender: baseline, lineHeight: typeface.lineHeight },
    approximation: { topic: 'font-file', subject: asset.family },
    typeface: () => typeface,
  };
}
