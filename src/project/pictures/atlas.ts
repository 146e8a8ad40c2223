// Texture pages for a project's pictures, which a data file has ready made. Pixels are decoded as late as they can be.
import { type Cache, type CacheKey, cachedBitmap, fewestCachedPixels } from '../../game/cache.ts';
import type { Bitmap, TextureGroup, TexturePage, TextureRegion } from '../../game/images.ts';
import type { Quirks } from '../../game/quirks/index.ts';
import { decodeText } from '../../media/text.ts';
import type { TextureSettings } from '../project.ts';
import { type Box, blankBitmap, copyWithBorder, maskPixels, shrink, visibleBox } from './bitmaps.ts';
import { once, type Picture } from './picture.ts';

export interface Packing {
  /** The id of a texture group. */
  readonly group: string;
  readonly owner: { readonly list: 'sprites' | 'fonts' | 'tilesets'; readonly index: number };
  readonly crop: boolean;
  readonly ownPage?: boolean;
  readonly wrapX?: boolean;
  readonly wrapY?: boolean;
}

interface Item {
  readonly picture: Picture;
  readonly packing: Packing;
  readonly group: TextureSettings;
  /** The part that is stored, once the picture has been decoded. */
  box?: Box;
  /** How many times smaller it is stored, because it would not fit on a page. */
  factor: number;
  width: number;
  height: number;
  page: number;
  x: number;
  y: number;
}

const defaultGroup: TextureSettings = { name: 'Default', id: 'Default', crop: true, border: 2 };
const largestPage = 16384;

function powerOfTwo(atLeast: number): number {
  return 1 << (32 - Math.clz32(atLeast - 1));
}

function storedBox({ picture, packing, group }: Item, cache: Cache | undefined, decode: () => Bitmap): Box {
  if (!packing.crop || !group.crop || packing.ownPage)
    return { x: 0, y: 0, width: picture.width, height: picture.height };
  const key = cache && picture.width * picture.height >= fewestCachedPixels && ['box', ...picture.key()];
  const known = key && cache.get(key);
  if (known) return JSON.parse(decodeText(known));
  const box = visibleBox(decode()) ?? { x: 0, y: 0, width: 1, height: 1 };
  if (key) cache.set(key, Buffer.from(JSON.stringify(box)));
  return box;
}

function boxOf(item: Item, cache: Cache | undefined, decode: () => Bitmap = item.picture.decode): Box {
  item.box ??= storedBox(item, cache, decode);
  return item.box;
}

function keyOf({ picture, packing, group, factor, x, y }: Item): CacheKey {
  const { crop, ownPage, wrapX, wrapY } = packing;
  return [JSON.stringify([x, y, factor, group.crop, group.border, crop, ownPage, wrapX, wrapY]), ...picture.key()];
}

/**
 * Packs pictures onto texture pages. Each is given room for its whole size, so that packing decodes nothing: its
 * transparent border is cropped when its region is first asked for, and a page is drawn when it is first sampled.
 */
export class Atlas {
  private readonly pageSize: number;
  private readonly groups: readonly TextureSettings[];
  /** The bits of an edge pixel that its border keeps where the picture was cropped. */
  private readonly croppedBorderMask: number;
  private readonly cache: Cache | undefined;
  private readonly items: Item[] = [];

  constructor(pageSize: number, groups: readonly TextureSettings[], quirks: Quirks, cache?: Cache) {
    this.cache = cache;
    this.croppedBorderMask = quirks.colouredClearBorders ? 0x00ffffff : quirks.clearCroppedBorders ? 0 : 0xffffffff;
    this.pageSize = Math.min(Math.max(pageSize, 256), largestPage);
    this.groups = (groups.length > 0 ? groups : [defaultGroup]).map((group) => ({
      ...group,
      border: Math.min(Math.max(group.border, 0), 64),
    }));
  }

  /** The region may be asked for once `pack` has run. */
  add(picture: Picture, packing: Packing): () => TextureRegion {
    const group = this.groups.find(({ id }) => id === packing.group) ?? this.groups[0];
    const item: Item = {
      picture,
      packing,
      group,
      factor: 1,
      width: picture.width,
      height: picture.height,
      page: 0,
      x: 0,
      y: 0,
    };
    this.items.push(item);
    return once(() => {
      const box = boxOf(item, this.cache);
      return {
        page: item.page,
        sourceX: item.x,
        sourceY: item.y,
        sourceWidth: Math.ceil(box.width / item.factor),
        sourceHeight: Math.ceil(box.height / item.factor),
        targetX: box.x,
        targetY: box.y,
        targetWidth: box.width,
        targetHeight: box.height,
        width: picture.width,
        height: picture.height,
      };
    });
  }

  pack(): { texturePages: TexturePage[]; textureGroups: TextureGroup[] } {
    for (const item of this.items) this.fitToPage(item);
    const texturePages: TexturePage[] = [];
    const textureGroups = this.groups.map((group): TextureGroup => {
      const items = this.items.filter((item) => item.group === group);
      const pages = this.fillPages(items, group.border).map((onPage) => {
        for (const item of onPage) item.page = texturePages.length;
        return texturePages.push({ ...this.page(onPage), ...(group.mipmapped && { mipmapped: true }) }) - 1;
      });
      const owners = (list: Packing['owner']['list']): number[] => [
        ...new Set(
          items.filter(({ packing }) => packing.owner.list === list).map(({ packing }) => packing.owner.index),
        ),
      ];
      return {
        name: group.name,
        ...(group.isDynamic && { isDynamic: true }),
        pages,
        sprites: owners('sprites'),
        fonts: owners('fonts'),
        tilesets: owners('tilesets'),
      };
    });
    return { texturePages, textureGroups };
  }

  /** The assets with a picture that is larger than a page. Call once `pack` has run. */
  oversized(list: Packing['owner']['list']): Set<number> {
    const large = this.items.filter(
      ({ factor, width, height }) => factor > 1 || Math.max(width, height) > this.pageSize,
    );
    return new Set(large.flatMap(({ packing: { owner } }) => (owner.list === list ? owner.index : [])));
  }

  /** Like the official compiler, halves a sprite until it fits. Glyphs and tiles are found by their texels, so those stay whole. */
  private fitToPage(item: Item): void {
    const isSprite = item.packing.owner.list === 'sprites';
    if (!isSprite || Math.max(item.width, item.height) <= this.pageSize) return;
    const box = boxOf(item, this.cache);
    while (Math.max(box.width, box.height) > this.pageSize * item.factor) item.factor *= 2;
    item.width = Math.ceil(box.width / item.factor);
    item.height = Math.ceil(box.height / item.factor);
  }

  /** Rows of pictures, tallest first. */
  private fillPages(items: readonly Item[], border: number): Item[][] {
    const isAlone = (item: Item): boolean =>
      Boolean(item.packing.ownPage) || Math.max(item.width, item.height) + 2 * border > this.pageSize;
    const shared: Item[][] = [];
    let [x, y, nextRow] = [this.pageSize, this.pageSize, this.pageSize];
    for (const item of items.filter((item) => !isAlone(item)).sort((a, b) => b.height - a.height)) {
      const [width, height] = [item.width + 2 * border, item.height + 2 * border];
      if (x + width > this.pageSize) [x, y, nextRow] = [0, nextRow, nextRow + height];
      if (y + height > this.pageSize) {
        shared.push([]);
        [x, y, nextRow] = [0, 0, height];
      }
      [item.x, item.y] = [x + border, y + border];
      shared[shared.length - 1].push(item);
      x += width;
    }
    return [...shared, ...items.filter(isAlone).map((item) => [item])];
  }

  private page(items: readonly Item[]): TexturePage {
    const extent = (start: 'x' | 'y', length: 'width' | 'height'): number =>
      powerOfTwo(
        items.reduce(
          (end, item) => Math.max(end, item[start] + item[length] + Math.min(item[start], item.group.border)),
          1,
        ),
      );
    const width = extent('x', 'width');
    const height = extent('y', 'height');
    const decode = (): Bitmap => {
      const page = blankBitmap(width, height);
      for (const item of items) draw(item, page, this.croppedBorderMask);
      return page;
    };
    const key = (): CacheKey => ['atlas', this.croppedBorderMask, ...items.flatMap(keyOf)];
    return { width, height, decode: () => cachedBitmap(this.cache, { width, height }, key, decode) };
  }
}

function draw(item: Item, page: Bitmap, croppedBorderMask: number): void {
  const whole = item.picture.decode();
  const box = boxOf(item, undefined, () => whole);
  const bitmap = item.factor > 1 ? shrink(whole, box, item.factor) : whole;
  const stored = item.factor > 1 ? { x: 0, y: 0, width: bitmap.width, height: bitmap.height } : box;
  const { x, y, group, packing } = item;
  const { border } = group;
  copyWithBorder(bitmap, stored, page, x, y, { x: border, y: border, wrapX: packing.wrapX, wrapY: packing.wrapY });
  const side = { y: y - border, width: border, height: stored.height + 2 * border };
  const end = { x: x - border, width: stored.width + 2 * border, height: border };
  if (box.x > 0) maskPixels(page, { ...side, x: x - border }, croppedBorderMask);
  if (box.y > 0) maskPixels(page, { ...end, y: y - border }, croppedBorderMask);
  if (box.x + box.width < whole.width) maskPixels(page, { ...side, x: x + stored.width }, croppedBorderMask);
  if (box.y + box.height < whole.height) maskPixels(page, { ...end, y: y + stored.height }, croppedBorderMask);
}
