import type { SequenceAsset } from './sequences.ts';

/** Straight (not premultiplied) 8-bit RGBA, row by row. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

export interface TexturePage {
  readonly width: number;
  readonly height: number;
  /** Its texture group asks for mip-maps. */
  readonly mipmapped?: boolean;
  /** Decodes the page, anew on each call. Throws an `InputError` if it is damaged or its file is missing. */
  decode(): Bitmap;
}

/** A picture on a texture page. Its transparent border may be cropped, and it may be stored scaled down. */
export interface TextureRegion {
  /** Index into `GameData.texturePages`. */
  readonly page: number;
  readonly sourceX: number;
  readonly sourceY: number;
  readonly sourceWidth: number;
  readonly sourceHeight: number;
  /** Where the stored part lies in the whole picture. */
  readonly targetX: number;
  readonly targetY: number;
  readonly targetWidth: number;
  readonly targetHeight: number;
  /** The whole picture's size. */
  readonly width: number;
  readonly height: number;
}

export interface TextureGroup {
  readonly name: string;
  /** Its pages are files of their own, which the game loads and unloads. */
  readonly isDynamic?: boolean;
  readonly pages: readonly number[];
  readonly sprites: readonly number[];
  readonly fonts: readonly number[];
  readonly tilesets: readonly number[];
}

/** One bit a pixel, most significant first, each row padded to whole bytes. It covers the given part of the sprite. */
export interface CollisionMask {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly bits: Uint8Array;
}

export interface NineSlice {
  readonly enabled: boolean;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** `nineslice_*` modes of the left, top, right and bottom edges, then the centre. */
  readonly tileModes: readonly number[];
}

export interface SpriteAsset {
  readonly name: string;
  /** Only bitmap sprites have frames that can be drawn. */
  readonly kind: 'bitmap' | 'swf' | 'spine' | 'vector';
  readonly width: number;
  readonly height: number;
  readonly originX: number;
  readonly originY: number;
  /** The bounding box; all four edges are inclusive. */
  readonly bboxLeft: number;
  readonly bboxTop: number;
  readonly bboxRight: number;
  readonly bboxBottom: number;
  readonly bboxMode: number;
  readonly collisionKind: 'rectangle' | 'precise' | 'rotatedRectangle';
  /** None, one for all frames, or one for each. */
  readonly masks: readonly CollisionMask[];
  readonly frames: readonly (TextureRegion | undefined)[];
  /** 1 frame per game frame before 2.0. */
  readonly speed: number;
  readonly speedType: 'framesPerSecond' | 'framesPerGameFrame';
  readonly nineSlice?: NineSlice;
  /** From 2.3: the frames' lengths and broadcast messages. */
  readonly sequence?: SequenceAsset;
}

export interface TileLayout {
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** Padding on each side of a tile in the stored picture. */
  readonly borderX: number;
  readonly borderY: number;
  readonly columns: number;
  readonly tileCount: number;
  readonly framesPerTile: number;
  readonly frameMicroseconds: number;
  /** The sprite that the tiles were cut from, or -1. Builds from before tile collisions always hold 0. */
  readonly sprite: number;
  /** The picture cell shown by each frame of each tile: `cells[tile * framesPerTile + frame]`. */
  readonly cells: Uint32Array;
}

/** A background in 1.4, and a tile set from 2.0. */
export interface BackgroundAsset {
  readonly name: string;
  readonly region: TextureRegion | undefined;
  readonly tiles?: TileLayout;
}

export interface Glyph {
  readonly character: number;
  /** The glyph's rectangle, relative to the font's region. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly shift: number;
  readonly offset: number;
  /** Extra advance by the character that comes before. */
  readonly kerning?: ReadonlyMap<number, number>;
}

export interface FontAsset {
  readonly name: string;
  readonly family: string;
  readonly size: number;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly firstCharacter: number;
  readonly lastCharacter: number;
  readonly region: TextureRegion | undefined;
  readonly scaleX: number;
  readonly scaleY: number;
  /** These four are 0 in files too old to hold them. */
  readonly ascenderOffset: number;
  readonly ascender: number;
  readonly sdfSpread: number;
  readonly lineHeight: number;
  readonly glyphs: readonly Glyph[];
  /** The glyphs were baked from a stand-in, because the project holds no picture of them. */
  readonly approximate?: boolean;
}

export interface ShaderAsset {
  readonly name: string;
  readonly language: 'glsles' | 'glsl' | 'hlsl9' | 'hlsl11' | 'other';
  /** Whole GLSL sources, with GameMaker's preamble. Empty when the shader has none. */
  readonly vertexSource: string;
  readonly fragmentSource: string;
  readonly attributes: readonly string[];
}
