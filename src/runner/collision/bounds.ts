import type { SpriteAsset } from '../../game/images.ts';
import { loosenFields } from '../../game/loose-fields.ts';
import type { Quirks } from '../../game/quirks/index.ts';
import { roundHalfEven } from '../../vm/convert.ts';
import { radians } from '../geometry.ts';
import type { Instance } from '../instance.ts';

const { fround, min, max } = Math;

export class Box {
  /** The sprite that serves as the mask. Without one, the instance touches nothing. */
  sprite: SpriteAsset | undefined = undefined;
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
}

loosenFields(new Box());

/** Works out an instance's bounding box from its mask sprite. */
export function computeBounds(box: Box, instance: Instance, sprite: SpriteAsset | undefined, quirks: Quirks): void {
  const legacy = quirks.legacyCollisionBounds;
  const whole = quirks.truncatedBounds ? Math.trunc : roundHalfEven;
  const { x, y, scaleX, scaleY } = instance;
  box.sprite = sprite;
  if (!sprite) {
    const isWhole = legacy && !quirks.emulatedLegacyBounds;
    box.left = box.right = isWhole ? Math.trunc(x) : x;
    box.top = box.bottom = isWhole ? Math.trunc(y) : y;
    return;
  }
  const nearX = fround(scaleX * (sprite.bboxLeft - sprite.originX));
  const nearY = fround(scaleY * (sprite.bboxTop - sprite.originY));
  let width = fround(scaleX * (sprite.bboxRight - sprite.bboxLeft + 1));
  let height = fround(scaleY * (sprite.bboxBottom - sprite.bboxTop + 1));
  if (instance.angle !== 0) {
    turn(box, instance, quirks.wideTurnedBounds ? wideSum : narrowSum, nearX, nearY, nearX + width, nearY + height);
  } else {
    let left = fround(x + nearX);
    let top = fround(y + nearY);
    if (legacy && !quirks.emulatedLegacyBounds) {
      left = whole(left);
      top = whole(top);
      const sum = quirks.wideIntermediates ? wideSum : narrowSum;
      width = whole(sum(left, width, 0)) - left;
      height = whole(sum(top, height, 0)) - top;
    }
    box.left = fround(left + min(0, width));
    box.top = fround(top + min(0, height));
    box.right = fround(left + max(0, width));
    box.bottom = fround(top + max(0, height));
  }
  if (!legacy) return;
  box.left = whole(box.left) + 0;
  box.top = whole(box.top) + 0;
  box.right = whole(box.right) - 1;
  box.bottom = whole(box.bottom) - 1;
}

/** The extent of a box's corners, given relative to the instance, once turned by its angle. */
function turn(box: Box, instance: Instance, sum: typeof wideSum, x1: number, y1: number, x2: number, y2: number): void {
  const cos = fround(Math.cos(radians(instance.angle)));
  const sin = fround(Math.sin(radians(instance.angle)));
  box.left = sum(instance.x, min(x1 * cos, x2 * cos), min(y1 * sin, y2 * sin));
  box.right = sum(instance.x, max(x1 * cos, x2 * cos), max(y1 * sin, y2 * sin));
  box.top = sum(instance.y, min(y1 * cos, y2 * cos), -max(x1 * sin, x2 * sin));
  box.bottom = sum(instance.y, max(y1 * cos, y2 * cos), -min(x1 * sin, x2 * sin));
}

const wideSum = (a: number, b: number, c: number): number => a + b + c;
const narrowSum = (a: number, b: number, c: number): number => fround(fround(a + fround(b)) + fround(c));
