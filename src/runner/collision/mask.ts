import type { CollisionMask, SpriteAsset } from '../../game/images.ts';
import { radians } from '../geometry.ts';
import type { Instance } from '../instance.ts';

const { fround } = Math;

export function isPrecise(sprite: SpriteAsset): boolean {
  return sprite.collisionKind === 'precise' && sprite.masks.length > 0;
}

/** Tells which points of the room an instance's mask covers. One is reused for many instances. */
export class MaskSampler {
  private sprite: SpriteAsset | undefined = undefined;
  private mask: CollisionMask | undefined = undefined;
  private toPixel: (position: number) => number = Math.floor;
  private x = 0;
  private y = 0;
  private scaleX = 1;
  private scaleY = 1;
  private cos = 1;
  private sin = 0;

  /**
   * Runners round in different ways: `x` and `y` stand for the instance's position, and `toPixel` picks a pixel of the
   * sprite. With no sprite, everything is covered.
   */
  aim(instance: Instance, sprite: SpriteAsset | undefined, x: number, y: number, toPixel = Math.floor): this {
    const count = sprite?.masks.length ?? 0;
    const angle = radians(-instance.angle);
    this.sprite = sprite;
    this.mask = count > 0 ? sprite?.masks[(((instance.imageIndex | 0) % count) + count) % count] : undefined;
    this.toPixel = toPixel;
    this.x = x;
    this.y = y;
    this.scaleX = instance.scaleX;
    this.scaleY = instance.scaleY;
    this.cos = angle === 0 ? 1 : fround(Math.cos(angle));
    this.sin = angle === 0 ? 0 : fround(Math.sin(angle));
    return this;
  }

  covers(roomX: number, roomY: number): boolean {
    const { sprite, mask, cos, sin } = this;
    if (!sprite) return true;
    const x = fround(roomX - this.x);
    const y = fround(roomY - this.y);
    const u = this.toPixel(fround(fround(fround(fround(x * cos) + fround(y * sin)) / this.scaleX) + sprite.originX));
    const v = this.toPixel(fround(fround(fround(fround(y * cos) - fround(x * sin)) / this.scaleY) + sprite.originY));
    if (!(u >= sprite.bboxLeft && u <= sprite.bboxRight && v >= sprite.bboxTop && v <= sprite.bboxBottom)) return false;
    if (!mask) return true;
    const column = u - mask.left;
    const row = v - mask.top;
    if (column < 0 || row < 0 || column >= mask.width || row >= mask.height) return false;
    return (mask.bits[row * ((mask.width + 7) >> 3) + (column >> 3)] & (0x80 >> (column & 7))) !== 0;
  }
}

/** A mask scaled up without end must not hang a test. */
export const widestScan = 1 << 13;

/** Whether both shapes cover any of the points a whole number of pixels from left, top, up to right, bottom. */
export function scan(
  left: number,
  top: number,
  right: number,
  bottom: number,
  first: Pick<MaskSampler, 'covers'>,
  second?: Pick<MaskSampler, 'covers'>,
): boolean {
  const width = Math.min(right - left, widestScan);
  const height = Math.min(bottom - top, widestScan);
  for (let y = 0; y <= height; y++) {
    for (let x = 0; x <= width; x++)
      if (first.covers(left + x, top + y) && (!second || second.covers(left + x, top + y))) return true;
  }
  return false;
}
