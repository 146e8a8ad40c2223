import type { BackgroundAsset, NineSlice, SpriteAsset, TextureRegion } from '../game/images.ts';
import type { Report } from '../game/notices.ts';
import type { Quirks } from '../game/quirks/index.ts';
import type { Area } from './area.ts';
import type { CachedSprite } from './cached-sprites.ts';
import { packColour, type Tint } from './colour.ts';
import type { CommandEncoder } from './command-encoder.ts';
import type { Issuer, Pose } from './list/group.ts';
import { radians } from './matrix.ts';
import { forEachSlice } from './nine-slice.ts';
import { Picture } from './picture.ts';
import type { Surface } from './surface.ts';
import { type TextureBank, wholeRegion } from './textures.ts';
import { placeTile, type TileSheet } from './tiles.ts';
import { withinSight } from './transform.ts';

/** Beyond this many copies, a tiled picture is far smaller than a pixel. */
const mostCopies = 1 << 22;

function frameIndex(imageIndex: number, count: number): number {
  const frame = count > 1 ? (imageIndex | 0) % count : 0;
  return frame < 0 ? frame + count : frame;
}

/** The frame that an `image_index` shows. */
export function frameOf(sprite: SpriteAsset, imageIndex: number): TextureRegion | undefined {
  return sprite.frames[frameIndex(imageIndex, sprite.frames.length)];
}

const nothing = new Picture(undefined, wholeRegion(-1, { width: 1, height: 1 }), '');

/**
 * Draws sprites, backgrounds and surfaces. Choose the picture, then say how:
 * `images.sprite(asset, 0).draw(x, y, 1, 1, 0, white, 1)`. The choice lasts until the next one.
 */
export class Images {
  private readonly encoder: CommandEncoder;
  private readonly textures: TextureBank;
  private readonly quirks: Quirks;
  private readonly report: Report;
  private readonly spriteFrames = new WeakMap<SpriteAsset, readonly Picture[]>();
  private readonly backgrounds = new WeakMap<BackgroundAsset, Picture>();
  /** Instances of one object tend to be drawn together, so the last sprite is kept at hand. */
  private lastSprite: SpriteAsset | undefined = undefined;
  private lastFrames: readonly Picture[] = [];
  private chosen: Picture = nothing;
  private isSurface = false;
  private readonly pose = { x: 0.5, y: 0.5, scaleX: 0.5, scaleY: 0.5, angle: 0.5 };

  constructor(encoder: CommandEncoder, textures: TextureBank, quirks: Quirks, report: Report) {
    this.encoder = encoder;
    this.textures = textures;
    this.quirks = quirks;
    this.report = report;
  }

  sprite(sprite: SpriteAsset, imageIndex: number): this {
    if (sprite !== this.lastSprite) {
      this.lastSprite = sprite;
      this.lastFrames = this.spriteFrames.get(sprite) ?? this.addSprite(sprite);
    }
    return this.choose(this.lastFrames[frameIndex(imageIndex, this.lastFrames.length)], false);
  }

  background(background: BackgroundAsset): this {
    let picture = this.backgrounds.get(background);
    if (!picture) {
      picture = this.pictureOf(background.region, background.name);
      this.backgrounds.set(background, picture);
    }
    return this.choose(picture, false);
  }

  surface(surface: Surface): this {
    return this.choose(new Picture(surface.version, surface.region, surface.label), true);
  }

  /** Draws the whole picture with its origin at x, y. */
  draw(x: number, y: number, scaleX: number, scaleY: number, angle: number, tint: Tint, alpha: number): void {
    const { chosen, pose } = this;
    pose.x = x;
    pose.y = y;
    pose.scaleX = scaleX;
    pose.scaleY = scaleY;
    pose.angle = angle;
    // A mesh is the cheapest command, but it can neither hold a surface nor be sliced.
    if (this.isSurface || chosen.nineSlice?.enabled) this.drawAbout(chosen.originX, chosen.originY, pose, tint, alpha);
    else this.encoder.addMesh(chosen, chosen.label, pose, tint, alpha);
  }

  /** What `draw` would draw, to be drawn among `SpriteGroup`; undefined if it cannot be. */
  cachedSprite(
    { object, instance, event }: Issuer,
    pose: Pose,
    depth: number,
    tint: number,
    alpha: number,
  ): CachedSprite | undefined {
    // A game can turn a nine-slice on through its struct, and nothing tells of that.
    if (this.isSurface || this.chosen.nineSlice) return undefined;
    const { x, y, scaleX, scaleY, angle } = pose;
    const [z, colour] = [withinSight(depth), packColour(tint, alpha)];
    return { picture: this.chosen, object, instance, event, x, y, z, scaleX, scaleY, angle, colour };
  }

  isIn(cached: CachedSprite): boolean {
    return cached.picture === this.chosen;
  }

  /** Fits the picture to a rectangle, whatever its origin. */
  stretched(x: number, y: number, width: number, height: number, tint: Tint, alpha: number): void {
    const { region, nineSlice, originX, originY } = this.chosen;
    if (width < 0 || height < 0) return;
    const pose = { x, y, scaleX: width / region.width, scaleY: height / region.height, angle: 0 };
    if (nineSlice?.enabled && this.quirks.stretchedSlicesKeepOrigin)
      this.drawAbout(originX, originY, pose, tint, alpha);
    else this.drawAbout(0, 0, pose, tint, alpha);
  }

  /** Draws part of the picture, with that part's top left corner at the anchor. */
  part(part: Area, { x, y, scaleX, scaleY, angle }: Pose, tint: Tint, alpha: number): void {
    const { quad } = this.encoder;
    quad.anchor(x, y, angle);
    quad.tint(tint, alpha);
    if (!this.isSurface) {
      this.addPart(angle === 0 ? part : this.skipMargin(part, { x, y, scaleX, scaleY, angle }), 0, 0, scaleX, scaleY);
      return;
    }
    // A part may reach outside a surface, and then repeats its edge.
    quad.place(0, 0, (part.right - part.left) * scaleX, (part.bottom - part.top) * scaleY);
    quad.texels(part.left, part.top, part.right, part.bottom);
    this.addQuad();
  }

  /** Repeats the picture, across, down or both, over all that can be seen. The pose's angle is not used. */
  tiled(pose: Pose, across: boolean, down: boolean, tint: Tint, alpha: number): void {
    const { quad, transform } = this.encoder;
    const { region, originX, originY } = this.chosen;
    const { scaleX, scaleY } = pose;
    const stepX = Math.abs(region.width * scaleX);
    const stepY = Math.abs(region.height * scaleY);
    const { left, top, right, bottom } = transform.visibleArea;
    const startX = pose.x - originX * scaleX - (scaleX < 0 ? stepX : 0);
    const startY = pose.y - originY * scaleY - (scaleY < 0 ? stepY : 0);
    const firstColumn = across ? Math.floor((left - startX) / stepX) : 0;
    const firstRow = down ? Math.floor((top - startY) / stepY) : 0;
    const columns = across ? Math.ceil((right - startX) / stepX) - firstColumn : 1;
    const rows = down ? Math.ceil((bottom - startY) / stepY) - firstRow : 1;
    if (this.isSurface && (scaleX < 0 || scaleY < 0)) return;
    if (!(stepX > 0 && stepY > 0 && columns > 0 && rows > 0)) return;
    if (columns * rows > mostCopies) {
      this.report('endless-tiling');
      return;
    }
    quad.anchor(pose.x + firstColumn * stepX, pose.y + firstRow * stepY, 0);
    quad.tint(tint, alpha);
    quad.repeat(columns, rows, stepX, stepY);
    this.addWhole(originX, originY, scaleX, scaleY);
    quad.repeat(1, 1, 0, 0);
  }

  /** `tiled`, in both directions, as the `draw_*_tiled` functions do it: x, y is a corner, whatever the origin. */
  tiledEverywhere(x: number, y: number, scaleX: number, scaleY: number, tint: Tint, alpha: number): void {
    const { originX, originY } = this.chosen;
    this.tiled({ x: x + originX * scaleX, y: y + originY * scaleY, scaleX, scaleY, angle: 0 }, true, true, tint, alpha);
  }

  /** Pins the stored part of the picture to four corners, given as x and y clockwise from the top left. */
  distorted(corners: readonly number[], tint: Tint, alpha: number): void {
    const { quad } = this.encoder;
    for (let corner = 0; corner < 4; corner++) quad.corner(corner, corners[corner * 2], corners[corner * 2 + 1]);
    quad.tint(tint, alpha);
    this.addStoredTexels();
  }

  /** Undefined if the background is no tile set. */
  tileSheet(tileSet: BackgroundAsset, frame: number): TileSheet | undefined {
    return (
      tileSet.tiles && tileSet.region && { picture: this.background(tileSet).chosen, layout: tileSet.tiles, frame }
    );
  }

  /** Draws one cell of a tile map, at a frame of the tile set's animation. */
  tile(tileSet: BackgroundAsset, cell: number, frame: number, x: number, y: number, tint: Tint, alpha: number): void {
    const { quad } = this.encoder;
    const sheet = this.tileSheet(tileSet, frame);
    if (!sheet || !placeTile(quad, sheet, cell, x, y)) return;
    quad.tint(tint, alpha);
    this.addQuad();
  }

  private choose(picture: Picture, isSurface: boolean): this {
    this.chosen = picture;
    this.isSurface = isSurface;
    return this;
  }

  private pictureOf(region: TextureRegion | undefined, label: string, sprite?: SpriteAsset): Picture {
    return region ? new Picture(this.textures.get(region.page), region, label, sprite) : nothing;
  }

  private addSprite(sprite: SpriteAsset): readonly Picture[] {
    if (sprite.kind === 'vector' && sprite.frames.length > 0) this.report('vector-sprite', sprite.name);
    else if (sprite.kind !== 'bitmap') this.report('sprite', sprite.name, sprite.kind);
    const frames = sprite.frames.map((region) => this.pictureOf(region, sprite.name, sprite));
    if (frames.length === 0) frames.push(nothing);
    this.spriteFrames.set(sprite, frames);
    return frames;
  }

  private drawAbout(originX: number, originY: number, pose: Pose, tint: Tint, alpha: number): void {
    const { quad } = this.encoder;
    const { nineSlice } = this.chosen;
    const { scaleX, scaleY } = pose;
    quad.anchor(pose.x, pose.y, pose.angle);
    quad.tint(tint, alpha);
    if (nineSlice?.enabled && (scaleX !== 1 || scaleY !== 1))
      this.addSlices(nineSlice, originX, originY, scaleX, scaleY);
    else this.addWhole(originX, originY, scaleX, scaleY);
  }

  private addWhole(originX: number, originY: number, scaleX: number, scaleY: number): void {
    const { region } = this.chosen;
    const left = (region.targetX - originX) * scaleX;
    const top = (region.targetY - originY) * scaleY;
    this.encoder.quad.place(left, top, region.targetWidth * scaleX, region.targetHeight * scaleY);
    this.addStoredTexels();
  }

  private addSlices(slice: NineSlice, originX: number, originY: number, scaleX: number, scaleY: number): void {
    const { width, height } = this.chosen.region;
    const [signX, signY] = [Math.sign(scaleX), Math.sign(scaleY)];
    forEachSlice(slice, [width, height], [width * scaleX * signX, height * scaleY * signY], (across, down) => {
      const part = {
        left: across.from,
        top: down.from,
        right: across.from + across.length,
        bottom: down.from + down.length,
      };
      const x = across.at * signX - originX * scaleX;
      const y = down.at * signY - originY * scaleY;
      this.addPart(part, x, y, across.scale * signX, down.scale * signY);
    });
  }

  /** Moves the anchor past what is cropped from a part, and gives the rest. The runner turns that step, and then scales it. */
  private skipMargin(part: Area, { x, y, scaleX, scaleY, angle }: Pose): Area {
    const { targetX, targetY } = this.chosen.region;
    const [left, top] = [Math.max(part.left, targetX), Math.max(part.top, targetY)];
    const [across, down] = [left - part.left, top - part.top];
    const [sin, cos] = [Math.sin(radians(angle)), Math.cos(radians(angle))];
    this.encoder.quad.anchor(x + (across * cos + down * sin) * scaleX, y + (down * cos - across * sin) * scaleY, angle);
    return { ...part, left, top };
  }

  /** Adds what is stored of a part, whose top left corner lies x, y from the anchor. */
  private addPart(part: Area, x: number, y: number, scaleX: number, scaleY: number): void {
    const { region } = this.chosen;
    const left = Math.max(part.left, region.targetX);
    const top = Math.max(part.top, region.targetY);
    const right = Math.min(part.right, region.targetX + region.targetWidth);
    const bottom = Math.min(part.bottom, region.targetY + region.targetHeight);
    if (!(left < right && top < bottom)) return;
    this.encoder.quad.place(
      x + (left - part.left) * scaleX,
      y + (top - part.top) * scaleY,
      (right - left) * scaleX,
      (bottom - top) * scaleY,
    );
    this.chosen.selectTexels(this.encoder.quad, left, top, right, bottom);
    this.addQuad();
  }

  private addStoredTexels(): void {
    const { sourceX, sourceY, sourceWidth, sourceHeight } = this.chosen.region;
    this.encoder.quad.texels(sourceX, sourceY, sourceX + sourceWidth, sourceY + sourceHeight);
    this.addQuad();
  }

  private addQuad(): void {
    const { texture, label } = this.chosen;
    if (texture) this.encoder.addQuad(texture, label);
  }
}
