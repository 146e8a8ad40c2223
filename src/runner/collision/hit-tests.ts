import type { SpriteAsset } from '../../game/images.ts';
import { roundHalfEven } from '../../vm/convert.ts';
import type { Instance } from '../instance.ts';
import type { Box } from './bounds.ts';
import { isPrecise, MaskSampler, scan } from './mask.ts';
import { roundedOverlap, ShapeTests } from './shape-tests.ts';
import { areApart } from './turned-box.ts';

const { floor, min, max, trunc } = Math;

/** Adds to the tests against shapes whether two instances touch. */
export class HitTests extends ShapeTests {
  private readonly otherSampler = new MaskSampler();

  instances(first: Instance, second: Instance): boolean {
    const a = first.box;
    const b = second.box;
    const { reach } = this;
    const isApart = a.left >= b.right + reach || b.left >= a.right + reach;
    return !(isApart || a.top >= b.bottom + reach || b.top >= a.bottom + reach) && this.overlap(first, a, second, b);
  }

  /** The far edges are exclusive. */
  tile(instance: Instance, left: number, top: number, right: number, bottom: number): boolean {
    const { box } = instance;
    if (!box.sprite) return false;
    if (this.legacy) return this.rectangle(instance, left, top, right - 1, bottom - 1, true);
    if (isPrecise(box.sprite) || !this.quirks.pixelCentreCollisions)
      return this.rectangle(instance, left, top, right, bottom, true);
    const [x1, y1, x2, y2] = [max(left, box.left), max(top, box.top), min(right, box.right), min(bottom, box.bottom)];
    return x1 < x2 && y1 < y2 && holdsCentre(x1, x2) && holdsCentre(y1, y2);
  }

  private overlap(first: Instance, a: Box, second: Instance, b: Box): boolean {
    if (!a.sprite || !b.sprite) return false;
    const left = max(a.left, b.left);
    const right = min(a.right, b.right);
    const top = max(a.top, b.top);
    const bottom = min(a.bottom, b.bottom);
    if (!(left <= right + this.reach && top <= bottom + this.reach)) return false;
    if (this.isTurnedBox(a.sprite) || this.isTurnedBox(b.sprite)) {
      if (areApart(this.corners(first, a.sprite), this.corners(second, b.sprite), false)) return false;
    }
    // A precise sprite with no mask is scanned too, as its turned box.
    if (a.sprite.collisionKind === 'precise' || b.sprite.collisionKind === 'precise') {
      const one = this.maskOf(this.sampler, first, a.sprite, second);
      const other = this.maskOf(this.otherSampler, second, b.sprite, first);
      if (this.legacy) return scan(left, top, right, bottom, one, other);
      return scan(floor(left) + 0.5, floor(top) + 0.5, right, bottom, one, other);
    }
    if (this.legacy || !this.quirks.collisionsRoundOverlap) return true;
    if (!this.quirks.pixelCentreCollisions) return roundedOverlap(a, b.left, b.top, b.right, b.bottom);
    return holdsCentre(left, right) && holdsCentre(top, bottom);
  }

  /** Legacy runners have one way to round for a plain pair, one for a scaled pair and one for a turned pair. */
  private maskOf(sampler: MaskSampler, it: Instance, sprite: SpriteAsset, other: Instance): MaskSampler {
    if (!this.legacy) return sampler.aim(it, sprite, it.x, it.y);
    const masked = sprite.masks.length > 0 || sprite.collisionKind === 'precise' ? sprite : undefined;
    if (this.quirks.masksSampleCorners) {
      return this.quirks.truncatedBounds
        ? sampler.aim(it, masked, trunc(it.x), trunc(it.y))
        : sampler.aim(it, masked, roundHalfEven(it.x), roundHalfEven(it.y), trunc);
    }
    const isTurned = it.angle !== 0 || other.angle !== 0;
    const isScaled = it.scaleX !== 1 || it.scaleY !== 1 || other.scaleX !== 1 || other.scaleY !== 1;
    const isRounded = !this.quirks.emulatedLegacyBounds || !(isTurned || isScaled);
    const x = (isRounded ? roundHalfEven(it.x) : it.x) - Number(it.scaleX < 0);
    const y = (isRounded ? roundHalfEven(it.y) : it.y) - Number(it.scaleY < 0);
    const toPixel = isTurned ? floor : this.quirks.scaledMasksRound ? roundHalfEven : trunc;
    return sampler.aim(it, masked, x, y, toPixel);
  }
}

/** A centre on the near edge counts only by a margin, which 32 bits lose from 256 on. */
function holdsCentre(from: number, to: number): boolean {
  return floor(Math.fround(from + 0.49999)) !== floor(to + 0.5);
}
