import type { FontAsset, SpriteAsset } from '../../game/images.ts';
import type { Notice } from '../../game/notices.ts';
import type { Point } from '../../game/point.ts';
import type { MeshQuad } from '../list/display-list.ts';
import type { Texture, TextureBank } from '../textures.ts';

export interface FontGlyph {
  readonly advance: number;
  /** Placed from the pen at the top of the line. Absent for a blank. */
  readonly picture: Omit<MeshQuad, 'fadeLeft' | 'fadeRight'> | undefined;
  /** Extra advance by the character that comes before. */
  readonly kerning?: ReadonlyMap<number, number>;
}

export interface Typeface {
  readonly lineHeight: number;
  readonly glyphs: Pick<ReadonlyMap<number, FontGlyph>, 'get'>;
  /** Stands in for a character that has no glyph. */
  readonly fallback: FontGlyph | undefined;
  /** A sprite font's. */
  readonly origin?: Point;
}

/** One drawing of a text with effects. Its colour multiplies the text's. */
export interface FontPass extends Point {
  readonly font: Font;
  readonly colour: number;
  readonly alpha: number;
}

export interface Font {
  readonly asset: FontAsset;
  /** What a sprite font was made from. */
  readonly spriteOptions?: SpriteFontOptions;
  /** Why its pictures are not exact, if they are not. */
  readonly approximation?: Notice;
  /** The texels before and above each glyph that untinted text takes in. */
  readonly margin?: number;
  /** Drawn in its place, lowest first. */
  readonly effects?: readonly FontPass[];
  /** Worked out on first use. */
  typeface(): Typeface;
}

const space = 32;
/** The empty box that GameMaker bakes into fonts for characters they lack. */
const missingCharacter = 0x25af;

function approximationOf(asset: FontAsset): Notice | undefined {
  if (asset.approximate) return { topic: 'font', subject: asset.name };
  return asset.sdfSpread > 0 ? { topic: 'sdf-font', subject: asset.name } : undefined;
}

export function bakedFont(asset: FontAsset, textureOf: () => Texture | undefined): Font {
  let typeface: Typeface | undefined;
  return {
    asset,
    approximation: approximationOf(asset),
    typeface: () => (typeface ??= bakedTypeface(asset, textureOf())),
  };
}

function bakedTypeface(asset: FontAsset, texture: Texture | undefined): Typeface {
  const { region, scaleX, scaleY, sdfSpread } = asset;
  const glyphs = new Map<number, FontGlyph>();
  let tallest = 0;
  for (const { character, x, y, width, height, shift, offset, kerning } of asset.glyphs) {
    tallest = Math.max(tallest, height);
    const picture =
      texture && region && width * height > 0
        ? {
            texture,
            x: (offset - sdfSpread) * scaleX,
            y: -asset.ascenderOffset - sdfSpread * scaleY,
            width: width * scaleX,
            height: height * scaleY,
            u: region.sourceX + x,
            v: region.sourceY + y,
            texelsWide: width,
            texelsHigh: height,
          }
        : undefined;
    glyphs.set(character, { advance: shift * scaleX, picture, kerning });
  }
  return { lineHeight: (asset.lineHeight || tallest) * scaleY, glyphs, fallback: glyphs.get(missingCharacter) };
}

export interface SpriteFontOptions {
  readonly name: string;
  readonly sprite: number;
  /** The character that each frame shows. */
  readonly characters: readonly number[];
  readonly proportional: boolean;
  readonly separation: number;
}

export function spriteFont(sprite: SpriteAsset, textures: TextureBank, options: SpriteFontOptions): Font {
  const { characters, proportional, separation } = options;
  const { originX, originY } = sprite;
  const glyphs = new Map<number, FontGlyph>();
  characters.slice(0, sprite.frames.length).forEach((character, frame) => {
    const region = sprite.frames[frame];
    const texture = region && textures.get(region.page);
    const picture =
      region && texture && character !== space
        ? {
            texture,
            x: (proportional ? 0 : region.targetX) - originX,
            y: region.targetY - originY,
            width: region.targetWidth,
            height: region.targetHeight,
            u: region.sourceX,
            v: region.sourceY,
            texelsWide: region.sourceWidth,
            texelsHigh: region.sourceHeight,
          }
        : undefined;
    glyphs.set(character, {
      advance: (proportional && region ? region.targetWidth : sprite.width) + separation,
      picture,
    });
  });
  const widest = [...glyphs.values()].reduce((most, { advance }) => Math.max(most, advance), separation);
  if (!glyphs.has(space))
    glyphs.set(space, { advance: proportional ? widest : sprite.width + separation, picture: undefined });
  const typeface = { lineHeight: sprite.height, glyphs, fallback: undefined, origin: { x: originX, y: originY } };
  const asset = describeFont({
    name: options.name,
    family: sprite.name,
    // The runner reports these of every sprite font, whatever its characters.
    size: 12,
    firstCharacter: space,
    lastCharacter: space + glyphs.size,
  });
  return {
    asset,
    spriteOptions: { ...options, characters: characters.slice(0, sprite.frames.length) },
    typeface: () => typeface,
  };
}

/** A font asset for a font that is not in the game's file. */
export function describeFont(known: Partial<FontAsset>): FontAsset {
  return {
    name: '',
    family: '',
    size: 0,
    bold: false,
    italic: false,
    firstCharacter: space,
    lastCharacter: 127,
    region: undefined,
    scaleX: 1,
    scaleY: 1,
    ascenderOffset: 0,
    ascender: 0,
    sdfSpread: 0,
    lineHeight: 0,
    glyphs: [],
    ...known,
  };
}
