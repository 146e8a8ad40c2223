import type { CollisionMask, SpriteAsset } from '../../game/images.ts';
import type { Instance } from '../instance.ts';

/** Whether a test must look past the bounding box. */
export function hasShape(instance: Instance, sprite: SpriteAsset): boolean {
  if (sprite.collisionKind === 'precise') return sprite.masks.length > 0;
  return sprite.collisionKind === 'rotatedRectangle' && instance.angle % 90 !== 0;
}

/** Tells which points of the room an instance's mask covers. One is reused for many instances. */
export class MaskSampler {
  private sprite: SpriteAsset | undefined = undefined;
  private mask: CollisionMask | undefined = undefined;
  private x = 0;
  private y = 0;
  private scaleX = 1;
  private scaleY = 1;
  private cos = 1;
  private sin = 0;

  /** `x` and `y` stand for the instance's position, which runners round in different ways. */
  aim(instance: Instance, sprite: SpriteAsset, x: number, y: number): this {
    const count = sprite.collisionKind === 'precise' ? sprite.masks.length : 0;
    const radians = (instance.angle * Math.PI) / 180;
    const isSquare = instance.angle % 90 === 0;
    this.sprite = hasShape(instance, sprite) ? sprite : undefined;
    this.mask = count > 0 ? sprite.masks[(((instance.imageIndex | 0) % count) + count) % count] : undefined;
    this.x = x;
    this.y = y;
    this.scaleX = instance.scaleX;
    this.scaleY = instance.scaleY;
    this.cos = isSquare ? Math.round(Math.cos(radians)) : Math.cos(radians);
    this.sin = isSquare ? Math.round(Math.sin(radians)) : Math.sin(radians);
    return this;
  }

  /** The point must lie in the bounding box, all of which a plain mask covers. */
  covers(roomX: number, roomY: number): boolean {
    const { sprite, mask, cos, sin } = this;
    if (!sprite) return true;
    const x = roomX - this.x;
    const y = roomY - this.y;
    const u = Math.floor((x * cos - y * sin) / this.scaleX + sprite.originX);
    const v = Math.floor((y * cos + x * sin) / this.scaleY + sprite.originY);
    if (!(u >= sprite.bboxLeft && u <= sprite.bboxRight && v >= sprite.bboxTop && v <= sprite.bboxBottom)) return false;
    if (!mask) return true;
    const column = u - mask.left;
    const row = v - mask.top;
    if (column < 0 || row < 0 || column >= mask.width || row >= mask.height) return false;
    return (mask.bits[row * ((mask.width + 7) >> 3) + (column >> 3)] & (0x80 >> (column & 7))) !== 0;
  }
}
