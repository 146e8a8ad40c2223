import type { BackgroundAsset, NineSlice, SpriteAsset, TextureRegion } from '../game/images.ts';
import type { Area } from './area.ts';
import type { Report } from './backend.ts';
import type { Tint } from './colour.ts';
import { forEachSlice } from './nine-slice.ts';
import type { Pose, Recorder } from './recorder.ts';
import type { Surface } from './surface.ts';
import type { Texture, TextureBank } from './textures.ts';

/** The bits of a tile map cell. */
export const TileBits = { index: 0x7ffff, mirror: 1 << 28, flip: 1 << 29, rotate: 1 << 30 } as const;

/** Beyond this many copies, a tiled picture is far smaller than a pixel. */
const mostCopies = 1 << 22;

/** The frame that an `image_index` shows. */
export function frameOf(sprite: SpriteAsset, imageIndex: number): TextureRegion | undefined {
  const count = sprite.frames.length;
  const frame = (imageIndex | 0) % (count || 1);
  return sprite.frames[frame < 0 ? frame + count : frame];
}

/**
 * Draws sprites, backgrounds and surfaces. Choose the picture, then say how:
 * `images.sprite(asset, 0).draw(x, y, 1, 1, 0, white, 1)`. The choice lasts until the next one.
 */
export class Images {
  private readonly recorder: Recorder;
  private readonly textures: TextureBank;
  private readonly report: Report;
  private texture: Texture | undefined = undefined;
  private region: TextureRegion;
  private label = '';
  private originX = 0;
  private originY = 0;
  private nineSlice: NineSlice | undefined = undefined;

  constructor(recorder: Recorder, textures: TextureBank, report: Report) {
    this.recorder = recorder;
    this.textures = textures;
    this.report = report;
    this.region = recorder.target.region;
  }

  sprite(sprite: SpriteAsset, imageIndex: number): this {
    if (sprite.kind !== 'bitmap') this.report('unsupported', `${sprite.kind} sprites`);
    this.choose(frameOf(sprite, imageIndex), sprite.name);
    this.originX = sprite.originX;
    this.originY = sprite.originY;
    if (sprite.nineSlice?.enabled) this.nineSlice = sprite.nineSlice;
    return this;
  }

  background(background: BackgroundAsset): this {
    this.choose(background.region, background.name);
    return this;
  }

  surface(surface: Surface): this {
    this.choose(undefined, surface.label);
    this.region = surface.region;
    this.texture = surface.drawing;
    return this;
  }

  /** Draws the whole picture with its origin at x, y. */
  draw(x: number, y: number, scaleX: number, scaleY: number, angle: number, tint: Tint, alpha: number): void {
    const { quad } = this.recorder;
    quad.anchor(x, y, angle);
    quad.tint(tint, alpha);
    if (this.nineSlice && (scaleX !== 1 || scaleY !== 1)) this.addSlices(this.nineSlice, scaleX, scaleY);
    else this.addWhole(scaleX, scaleY);
  }

  /** Fits the picture to a rectangle, whatever its origin. */
  stretched(x: number, y: number, width: number, height: number, tint: Tint, alpha: number): void {
    this.originX = this.originY = 0;
    this.draw(x, y, width / this.region.width, height / this.region.height, 0, tint, alpha);
  }

  /** Draws part of the picture, with that part's top left corner at the anchor. */
  part(part: Area, { x, y, scaleX, scaleY, angle }: Pose, tint: Tint, alpha: number): void {
    const { quad } = this.recorder;
    quad.anchor(x, y, angle);
    quad.tint(tint, alpha);
    this.addPart(part, 0, 0, scaleX, scaleY);
  }

  /** Repeats the picture, across, down or both, over all that can be seen. The pose's angle is not used. */
  tiled(pose: Pose, across: boolean, down: boolean, tint: Tint, alpha: number): void {
    const { quad, transform } = this.recorder;
    const { scaleX, scaleY } = pose;
    const stepX = Math.abs(this.region.width * scaleX);
    const stepY = Math.abs(this.region.height * scaleY);
    const { left, top, right, bottom } = transform.visibleArea;
    const startX = pose.x - this.originX * scaleX - (scaleX < 0 ? stepX : 0);
    const startY = pose.y - this.originY * scaleY - (scaleY < 0 ? stepY : 0);
    const firstColumn = across ? Math.floor((left - startX) / stepX) : 0;
    const firstRow = down ? Math.floor((top - startY) / stepY) : 0;
    const columns = across ? Math.ceil((right - startX) / stepX) - firstColumn : 1;
    const rows = down ? Math.ceil((bottom - startY) / stepY) - firstRow : 1;
    if (!(stepX > 0 && stepY > 0 && columns > 0 && rows > 0)) return;
    if (columns * rows > mostCopies) {
      this.report('unsupported', 'tiling a picture millions of times');
      return;
    }
    quad.anchor(pose.x + firstColumn * stepX, pose.y + firstRow * stepY, 0);
    quad.tint(tint, alpha);
    quad.repeat(columns, rows, stepX, stepY);
    this.addWhole(scaleX, scaleY);
    quad.repeat(1, 1, 0, 0);
  }

  /** Pins the stored part of the picture to four corners, given as x and y clockwise from the top left. */
  distorted(corners: readonly number[], tint: Tint, alpha: number): void {
    const { quad } = this.recorder;
    for (let corner = 0; corner < 4; corner++) quad.corner(corner, corners[corner * 2], corners[corner * 2 + 1]);
    quad.tint(tint, alpha);
    this.addStoredTexels();
  }

  /** Draws one cell of a tile map, with its `TileBits`, at a frame of the tile set's animation. Tile 0 is empty. */
  tile(tileSet: BackgroundAsset, cell: number, frame: number, x: number, y: number, tint: Tint, alpha: number): void {
    const { tiles, region } = tileSet;
    const index = cell & TileBits.index;
    if (!tiles || !region || index === 0 || index >= tiles.tileCount) return;
    const { tileWidth, tileHeight, borderX, borderY, columns, framesPerTile } = tiles;
    const shown = tiles.cells[index * framesPerTile + (frame % framesPerTile)] ?? index;
    const left = (shown % columns) * (tileWidth + 2 * borderX) + borderX;
    const top = Math.floor(shown / columns) * (tileHeight + 2 * borderY) + borderY;
    const halfWidth = (cell & TileBits.mirror ? -tileWidth : tileWidth) / 2;
    const halfHeight = (cell & TileBits.flip ? -tileHeight : tileHeight) / 2;
    const centreX = x + tileWidth / 2;
    const centreY = y + tileHeight / 2;
    const { quad } = this.recorder;
    if (cell & TileBits.rotate) {
      quad.corner(0, centreX + halfHeight, centreY - halfWidth);
      quad.corner(1, centreX + halfHeight, centreY + halfWidth);
      quad.corner(2, centreX - halfHeight, centreY + halfWidth);
      quad.corner(3, centreX - halfHeight, centreY - halfWidth);
    } else quad.upright(centreX - halfWidth, centreY - halfHeight, centreX + halfWidth, centreY + halfHeight);
    quad.tint(tint, alpha);
    this.background(tileSet).addTexels(left, top, left + tileWidth, top + tileHeight);
  }

  private choose(region: TextureRegion | undefined, label: string): void {
    this.texture = region && this.textures.get(region.page);
    if (region) this.region = region;
    this.label = label;
    this.originX = this.originY = 0;
    this.nineSlice = undefined;
  }

  private addWhole(scaleX: number, scaleY: number): void {
    const { region } = this;
    const left = (region.targetX - this.originX) * scaleX;
    const top = (region.targetY - this.originY) * scaleY;
    this.recorder.quad.place(left, top, left + region.targetWidth * scaleX, top + region.targetHeight * scaleY);
    this.addStoredTexels();
  }

  private addSlices(slice: NineSlice, scaleX: number, scaleY: number): void {
    const { width, height } = this.region;
    const [signX, signY] = [Math.sign(scaleX), Math.sign(scaleY)];
    forEachSlice(slice, [width, height], [width * scaleX * signX, height * scaleY * signY], (across, down) => {
      const part = {
        left: across.from,
        top: down.from,
        right: across.from + across.length,
        bottom: down.from + down.length,
      };
      const x = across.at * signX - this.originX * scaleX;
      const y = down.at * signY - this.originY * scaleY;
      this.addPart(part, x, y, across.scale * signX, down.scale * signY);
    });
  }

  /** Adds what is stored of a part, whose top left corner lies x, y from the anchor. */
  private addPart(part: Area, x: number, y: number, scaleX: number, scaleY: number): void {
    const { region } = this;
    const left = Math.max(part.left, region.targetX);
    const top = Math.max(part.top, region.targetY);
    const right = Math.min(part.right, region.targetX + region.targetWidth);
    const bottom = Math.min(part.bottom, region.targetY + region.targetHeight);
    if (!(left < right && top < bottom)) return;
    this.recorder.quad.place(
      x + (left - part.left) * scaleX,
      y + (top - part.top) * scaleY,
      x + (right - part.left) * scaleX,
      y + (bottom - part.top) * scaleY,
    );
    this.addTexels(left, top, right, bottom);
  }

  private addStoredTexels(): void {
    const { sourceX, sourceY, sourceWidth, sourceHeight } = this.region;
    this.recorder.quad.texels(sourceX, sourceY, sourceX + sourceWidth, sourceY + sourceHeight);
    if (this.texture) this.recorder.addQuad(this.texture, this.label);
  }

  /** The edges are in the whole picture's pixels. */
  private addTexels(left: number, top: number, right: number, bottom: number): void {
    const { sourceX, sourceY, sourceWidth, sourceHeight, targetX, targetY, targetWidth, targetHeight } = this.region;
    const scaleX = sourceWidth / targetWidth;
    const scaleY = sourceHeight / targetHeight;
    this.recorder.quad.texels(
      sourceX + (left - targetX) * scaleX,
      sourceY + (top - targetY) * scaleY,
      sourceX + (right - targetX) * scaleX,
      sourceY + (bottom - targetY) * scaleY,
    );
    if (this.texture) this.recorder.addQuad(this.texture, this.label);
  }
}
