import type { SpriteAsset } from '../../game/images.ts';
import type { Quirks } from '../../game/quirks/index.ts';
import { roundHalfEven } from '../../vm/convert.ts';
import type { Instance } from '../instance.ts';
import type { Box } from './bounds.ts';
import { hasShape, MaskSampler } from './mask.ts';

const { floor, ceil, min, max } = Math;

/** A mask scaled up without end must not hang a test. */
const widestScan = 1 << 13;

/** Whether one instance touches a point, a shape or another instance. Corners must be given in order. */
export class HitTests {
  private readonly quirks: Quirks;
  private readonly legacy: boolean;
  /** How far past `right` and `bottom` a box reaches. */
  private readonly reach: number;
  private readonly first = new MaskSampler();
  private readonly second = new MaskSampler();

  constructor(quirks: Quirks) {
    this.quirks = quirks;
    this.legacy = quirks.legacyCollisionBounds;
    this.reach = this.legacy ? 1 : 0;
  }

  point(instance: Instance, x: number, y: number, precise: boolean): boolean {
    const { box } = instance;
    const { sprite } = box;
    if (!sprite || !this.boxMeets(box, x, y, x, y)) return false;
    if (!precise || !hasShape(instance, sprite)) return true;
    const snap = !this.legacy && this.quirks.pixelCentreCollisions ? floor : roundHalfEven;
    return this.first.aim(instance, sprite, snap(instance.x), snap(instance.y)).covers(snap(x), snap(y));
  }

  rectangle(instance: Instance, x1: number, y1: number, x2: number, y2: number, precise: boolean): boolean {
    const { box } = instance;
    const { sprite } = box;
    if (!sprite || !this.boxMeets(box, x1, y1, x2, y2)) return false;
    if (this.legacy && this.quirks.emulatedLegacyBounds && (x1 > box.right || y1 > box.bottom)) return false;
    if (!precise || !hasShape(instance, sprite)) return this.legacy || roundedOverlap(box, x1, y1, x2, y2);
    if (!this.legacy && this.quirks.pixelCentreCollisions) {
      const mask = this.first.aim(instance, sprite, instance.x - 0.5, instance.y - 0.5);
      return this.scan(box, ceil(x1 - 0.5), ceil(y1 - 0.5), floor(x2 - 0.5), floor(y2 - 0.5), mask);
    }
    const near = this.legacy ? roundHalfEven : floor;
    return this.scan(box, near(x1), near(y1), roundHalfEven(x2), roundHalfEven(y2), this.wholeMask(instance, sprite));
  }

  ellipse(instance: Instance, x1: number, y1: number, x2: number, y2: number, precise: boolean): boolean {
    const { box } = instance;
    const { sprite } = box;
    if (!sprite || !this.boxMeets(box, x1, y1, x2, y2)) return false;
    const centreX = (x1 + x2) / 2;
    const centreY = (y1 + y2) / 2;
    const radiusX = (x2 - x1) / 2;
    const radiusY = (y2 - y1) / 2;
    const inside = (x: number, y: number): boolean =>
      (x === centreX ? 0 : ((x - centreX) / radiusX) ** 2) + (y === centreY ? 0 : ((y - centreY) / radiusY) ** 2) <= 1;
    const nearestX = max(box.left, min(centreX, box.right + this.reach));
    const nearestY = max(box.top, min(centreY, box.bottom + this.reach));
    if (!inside(nearestX, nearestY)) return false;
    if (!precise || !hasShape(instance, sprite)) return true;
    const mask = this.wholeMask(instance, sprite);
    const covers = (x: number, y: number): boolean => inside(x, y) && mask.covers(x, y);
    return this.scan(box, floor(x1), floor(y1), ceil(x2), ceil(y2), { covers });
  }

  /** The ends may be in either order. */
  line(instance: Instance, x1: number, y1: number, x2: number, y2: number, precise: boolean): boolean {
    const { box } = instance;
    const { sprite } = box;
    if (!sprite || !this.boxMeets(box, min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))) return false;
    if (this.legacy && this.quirks.emulatedLegacyBounds && x1 === x2 && x1 > box.right) return false;
    const [enterX, leaveX] = crossing(x1, x2, box.left, box.right + this.reach);
    const [enterY, leaveY] = crossing(y1, y2, box.top, box.bottom + this.reach);
    const enter = max(0, enterX, enterY);
    const leave = min(1, leaveX, leaveY);
    if (enter > leave) return false;
    if (!precise || !hasShape(instance, sprite)) return true;
    const mask = this.wholeMask(instance, sprite);
    const steps = min(widestScan, ceil(max(Math.abs(x2 - x1), Math.abs(y2 - y1)) * (leave - enter)));
    for (let step = 0; step <= steps; step++) {
      const along = enter + ((leave - enter) * step) / max(1, steps);
      if (mask.covers(roundHalfEven(x1 + (x2 - x1) * along), roundHalfEven(y1 + (y2 - y1) * along))) return true;
    }
    return false;
  }

  instances(first: Instance, second: Instance): boolean {
    const a = first.box;
    const b = second.box;
    const { reach } = this;
    const isApart = a.left >= b.right + reach || b.left >= a.right + reach;
    return !(isApart || a.top >= b.bottom + reach || b.top >= a.bottom + reach) && this.overlap(first, a, second, b);
  }

  private overlap(first: Instance, a: Box, second: Instance, b: Box): boolean {
    if (!a.sprite || !b.sprite) return false;
    const left = max(a.left, b.left);
    const right = min(a.right, b.right);
    if (!(left < right + this.reach)) return false;
    const top = max(a.top, b.top);
    const bottom = min(a.bottom, b.bottom);
    if (!(top < bottom + this.reach)) return false;
    if (hasShape(first, a.sprite) || hasShape(second, b.sprite))
      return this.masksMeet(first, a.sprite, second, b.sprite);
    if (this.legacy) return true;
    if (!this.quirks.pixelCentreCollisions) return roundedOverlap(a, b.left, b.top, b.right, b.bottom);
    return ceil(left - 0.5) <= floor(right - 0.5) && ceil(top - 0.5) <= floor(bottom - 0.5);
  }

  private masksMeet(a: Instance, spriteA: SpriteAsset, b: Instance, spriteB: SpriteAsset): boolean {
    const place = this.legacy ? roundHalfEven : (position: number): number => position - 0.5;
    const maskA = this.first.aim(a, spriteA, place(a.x), place(a.y));
    const maskB = this.second.aim(b, spriteB, place(b.x), place(b.y));
    const covers = (x: number, y: number): boolean => maskA.covers(x, y) && maskB.covers(x, y);
    const { left, top, right, bottom } = b.box;
    return this.scan(a.box, ceil(left - 0.5), ceil(top - 0.5), this.lastPixel(right), this.lastPixel(bottom), {
      covers,
    });
  }

  private wholeMask(instance: Instance, sprite: SpriteAsset): MaskSampler {
    return this.first.aim(instance, sprite, roundHalfEven(instance.x), roundHalfEven(instance.y));
  }

  private boxMeets({ left, top, right, bottom }: Box, x1: number, y1: number, x2: number, y2: number): boolean {
    return x2 >= left && x1 < right + this.reach && y2 >= top && y1 < bottom + this.reach;
  }

  /** The last pixel whose centre lies before a far edge. */
  private lastPixel(edge: number): number {
    return ceil(edge + this.reach - 0.5) - 1;
  }

  /** Whether any of the box's pixels within the given ones, ends included, is covered. */
  private scan(box: Box, x1: number, y1: number, x2: number, y2: number, shape: Pick<MaskSampler, 'covers'>): boolean {
    const left = max(x1, ceil(box.left - 0.5));
    const top = max(y1, ceil(box.top - 0.5));
    const right = min(x2, this.lastPixel(box.right), left + widestScan);
    const bottom = min(y2, this.lastPixel(box.bottom), top + widestScan);
    for (let y = 0; y <= bottom - top; y++)
      for (let x = 0; x <= right - left; x++) if (shape.covers(left + x, top + y)) return true;
    return false;
  }
}

function roundedOverlap({ left, top, right, bottom }: Box, x1: number, y1: number, x2: number, y2: number): boolean {
  const { round } = Math;
  return round(x2) > round(left) && round(x1) < round(right) && round(y2) > round(top) && round(y1) < round(bottom);
}

/** The fractions of the way from `from` to `to` between which a coordinate lies in a range that it is known to meet. */
function crossing(from: number, to: number, low: number, high: number): [number, number] {
  if (from === to) return [0, 1];
  const a = (low - from) / (to - from);
  const b = (high - from) / (to - from);
  return a < b ? [a, b] : [b, a];
}
