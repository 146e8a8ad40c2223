import type { Bitmap, TexturePage, TextureRegion } from '../game/images.ts';
import type { Report } from '../game/notices.ts';
import type { Size } from './area.ts';
import { blankBitmap, wordsOf } from './bitmap.ts';
import type { Pixels, SurfaceKind } from './planes.ts';

/** Pixels that never change, and that are worked out only when something samples them. */
export interface Texture {
  readonly width: number;
  readonly height: number;
  /** Only a version of a surface has one. */
  readonly kind?: SurfaceKind;
  pixels(): Pixels;
}

export function lazyTexture(page: TexturePage): Texture {
  let bitmap: Bitmap | undefined;
  const decode = (): Bitmap => {
    const { width, height, data } = page.decode();
    return { width, height, data: data.byteOffset % 4 === 0 ? data : new Uint8Array(data) };
  };
  return {
    get width(): number {
      return page.width;
    },
    get height(): number {
      return page.height;
    },
    pixels: () => (bitmap ??= decode()),
  };
}

export function wholeRegion(page: number, { width, height }: Size): TextureRegion {
  return {
    page,
    sourceX: 0,
    sourceY: 0,
    sourceWidth: width,
    sourceHeight: height,
    targetX: 0,
    targetY: 0,
    targetWidth: width,
    targetHeight: height,
    width,
    height,
  };
}

/** The game's texture pages, followed by those made as it runs. `TextureRegion.page` is an index here. */
export class TextureBank {
  private readonly pages: (Texture | undefined)[];
  private readonly assets: readonly TexturePage[];
  private readonly gamePages: number;
  private readonly report: Report;
  private readonly retire: (bytes: number) => void;

  /** `retire` is told of memory that only pending draws still hold. */
  constructor(pages: readonly TexturePage[], report: Report, retire: (bytes: number) => void) {
    this.pages = pages.map(lazyTexture);
    this.assets = pages;
    this.report = report;
    this.gamePages = pages.length;
    this.retire = retire;
  }

  /** For drawing with. A page that asks for mip-maps is reported here, as it may never be sampled. */
  get(page: number): Texture | undefined {
    if (this.assets[page]?.mipmapped) this.report('mip-maps');
    return this.pages[page];
  }

  /** Makes a page of a bitmap, which must not change afterwards. */
  add(bitmap: Bitmap): TextureRegion {
    const { width, height } = bitmap;
    const free = this.pages.indexOf(undefined, this.gamePages);
    const page = free < 0 ? this.pages.length : free;
    this.pages[page] = lazyTexture({ width, height, decode: () => bitmap });
    return wholeRegion(page, bitmap);
  }

  /** A region that lasts when the given one is freed. */
  share(region: TextureRegion | undefined): TextureRegion | undefined {
    if (!region || region.page < this.gamePages) return region;
    return { ...region, page: this.add(this.pages[region.page]?.pixels() ?? blankBitmap(1, 1)).page };
  }

  /** Frees a region's page, unless it is one of the game's own. */
  free(region: TextureRegion | undefined): void {
    const texture = region && region.page >= this.gamePages ? this.pages[region.page] : undefined;
    if (!region || !texture) return;
    this.pages[region.page] = undefined;
    this.retire(texture.width * texture.height * 4);
  }

  /** A region's whole picture, with its cropped border put back. */
  extract(region: TextureRegion): Bitmap {
    const picture = blankBitmap(region.width, region.height);
    const page = this.pages[region.page]?.pixels();
    if (!page) return picture;
    const [from, to] = [wordsOf(page), wordsOf(picture)];
    const width = Math.min(region.targetWidth, region.width - region.targetX);
    for (let y = 0; y < region.targetHeight; y++) {
      const row = region.sourceY + Math.floor(((y + 0.5) * region.sourceHeight) / region.targetHeight);
      const start = row * page.width + region.sourceX;
      const at = (y + region.targetY) * region.width + region.targetX;
      if (region.sourceWidth === region.targetWidth && start >= 0 && at >= 0 && width > 0 && at + width <= to.length) {
        to.set(from.subarray(start, start + width), at);
        continue;
      }
      for (let x = 0; x < width; x++)
        to[at + x] = from[start + Math.floor(((x + 0.5) * region.sourceWidth) / region.targetWidth)];
    }
    return picture;
  }
}

/** Brings a texel's column or row inside a texture, by wrapping or by keeping to the edge. */
export function texelIndex(index: number, size: number, repeat: boolean): number {
  if (index >= 0 && index < size) return index;
  if (repeat) return (((index % size) + size) % size) | 0;
  return index >= size ? size - 1 : 0;
}
