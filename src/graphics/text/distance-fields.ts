// SDF fonts keep each texel's distance from the outline in its alpha: a half on the outline, and 0 or 1 at the font's
// spread. Effects are further passes over the text, in fonts whose alpha has been mapped anew.

import type { Bitmap } from '../../game/images.ts';
import { blankBitmap, wordsOf } from '../bitmap.ts';
import { white } from '../colour.ts';
import { clampUnit } from '../planes.ts';
import { lazyTexture, type Texture } from '../textures.ts';
import type { Font, FontGlyph } from './font.ts';

type Picture = NonNullable<FontGlyph['picture']>;

function withPictures(font: Font, sdfSpread: number, change: (picture: Picture) => Picture): Font {
  const changed = new Map<FontGlyph, FontGlyph>();
  const glyphOf = (glyph: FontGlyph | undefined): FontGlyph | undefined => {
    if (glyph?.picture && !changed.has(glyph)) changed.set(glyph, { ...glyph, picture: change(glyph.picture) });
    return glyph && (changed.get(glyph) ?? glyph);
  };
  const face = font.typeface();
  const glyphs = { get: (character: number) => glyphOf(face.glyphs.get(character)) };
  const typeface = { ...face, glyphs, fallback: glyphOf(face.fallback) };
  return { ...font, asset: { ...font.asset, sdfSpread }, effects: undefined, typeface: () => typeface };
}

function whiteTexture(width: number, height: number, alphas: () => (x: number, y: number) => number): Texture {
  const decode = (): Bitmap => {
    const bitmap = blankBitmap(width, height);
    const alphaAt = alphas();
    const word = (at: number): number =>
      white | (Math.round(255 * clampUnit(alphaAt(at % width, Math.floor(at / width)))) << 24);
    wordsOf(bitmap).set(wordsOf(bitmap).map((_, at) => word(at)));
    return bitmap;
  };
  return lazyTexture({ width, height, decode });
}

/** From 0 to 1, by the glyph's own texels, and 0 around them. */
function alphaReader({ texture, u, v, texelsWide, texelsHigh }: Picture): (x: number, y: number) => number {
  const { data, width } = texture.pixels();
  return (x, y) =>
    x < 0 || y < 0 || x >= texelsWide || y >= texelsHigh ? 0 : data[((v + y) * width + u + x) * 4 + 3] / 255;
}

/** An SDF font whose outline lies `inner` pixels further out. With a greater `outer`, it fades out up to there. */
export function grownFont(font: Font, inner: number, outer: number): Font {
  const { sdfSpread } = font.asset;
  return withPictures(font, outer > inner ? 0 : sdfSpread, (picture) => {
    const texture = whiteTexture(picture.texelsWide, picture.texelsHigh, () => {
      const alphaAt = alphaReader(picture);
      return (x, y) => {
        const outside = (0.5 - alphaAt(x, y)) * 2 * sdfSpread;
        if (outside >= sdfSpread) return 0;
        return outer > inner ? (outer - outside) / (outer - inner) : 0.5 + (inner - outside) / (2 * sdfSpread);
      };
    });
    return { ...picture, texture, u: 0, v: 0 };
  });
}

/** An SDF font made from the plain pictures of another. */
export function distanceFont(font: Font, spread: number): Font {
  return withPictures(font, spread, (picture) => {
    const [width, height] = [picture.texelsWide + 2 * spread, picture.texelsHigh + 2 * spread];
    const texture = whiteTexture(width, height, () => {
      const alphaAt = alphaReader(picture);
      const edge: [x: number, y: number, inside: number][] = [];
      for (let y = -1; y <= picture.texelsHigh; y++) {
        for (let x = -1; x <= picture.texelsWide; x++) {
          const around = [alphaAt(x - 1, y), alphaAt(x + 1, y), alphaAt(x, y - 1), alphaAt(x, y + 1)];
          if (around.some((alpha) => alpha >= 0.5 !== alphaAt(x, y) >= 0.5)) edge.push([x, y, alphaAt(x, y) - 0.5]);
        }
      }
      return (column, row) => {
        const [x, y] = [column - spread, row - spread];
        const side = alphaAt(x, y) >= 0.5 ? 1 : -1;
        let nearest = spread;
        for (const [toX, toY, inside] of edge)
          nearest = Math.min(nearest, Math.sqrt((toX - x) * (toX - x) + (toY - y) * (toY - y)) + side * inside);
        return 0.5 + (side * nearest) / (2 * spread);
      };
    });
    return {
      texture,
      x: picture.x - spread,
      y: picture.y - spread,
      width,
      height,
      u: 0,
      v: 0,
      texelsWide: width,
      texelsHigh: height,
    };
  });
}
