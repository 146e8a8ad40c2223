import type { SpriteAsset } from '../../game/images.ts';
import type { Point } from '../../game/point.ts';
import type { Quirks } from '../../game/quirks/index.ts';
import { roundHalfEven } from '../../vm/convert.ts';
import type { Instance } from '../instance.ts';
import type { Box } from './bounds.ts';
import { isPrecise, MaskSampler, scan, widestScan } from './mask.ts';
import { areApart, cornersOf, rectangleOf } from './turned-box.ts';

const { abs, ceil, floor, fround, max, min, round, trunc } = Math;

/** Whether an instance touches a point or a shape. The corners of a rectangle or an ellipse must be in order. */
export class ShapeTests {
  protected readonly quirks: Quirks;
  protected readonly legacy: boolean;
  /** How far past `right` and `bottom` a box reaches. */
  protected readonly reach: number;
  /** Whether masks are sampled from the unrounded position. */
  private readonly exact: boolean;
  protected readonly sampler = new MaskSampler();

  constructor(quirks: Quirks) {
    this.quirks = quirks;
    this.legacy = quirks.legacyCollisionBounds;
    this.reach = this.legacy ? 1 : 0;
    this.exact = !this.legacy && quirks.pixelCentreCollisions;
  }

  point(instance: Instance, x: number, y: number, precise: boolean): boolean {
    const { box } = instance;
    const { sprite } = box;
    if (!sprite || !this.boxMeets(box, x, y, x, y)) return false;
    if (this.isTurnedBox(sprite)) return this.turnedBoxMeets(instance, sprite, [{ x, y }]);
    if (!precise || !isPrecise(sprite)) return true;
    if (this.exact) return this.sampler.aim(instance, sprite, trunc(instance.x), trunc(instance.y)).covers(x, y);
    return this.roundedMask(instance, sprite).covers(roundHalfEven(x), roundHalfEven(y));
  }

  rectangle(instance: Instance, x1: number, y1: number, x2: number, y2: number, precise: boolean): boolean {
    const { box } = instance;
    const { sprite } = box;
    if (!sprite || !this.boxMeets(box, x1, y1, x2, y2)) return false;
    if (this.isTurnedBox(sprite) && areApart(this.corners(instance, sprite), rectangleOf(x1, y1, x2, y2), false))
      return false;
    const rounds = !this.legacy && this.quirks.collisionsRoundOverlap;
    if (!precise || !isPrecise(sprite)) {
      if (rounds) return roundedOverlap(box, x1, y1, x2, y2);
      return (
        !this.legacy || (this.inTree(x1) <= box.right && this.inTree(y1) <= box.bottom) || !this.quirks.collisionTree
      );
    }
    if (this.exact) {
      const [left, top] = [ceil(max(x1, box.left) - 0.5) + 0.5, ceil(max(y1, box.top) - 0.5) + 0.5];
      const mask = this.sampler.aim(instance, sprite, instance.x, instance.y);
      return scan(left, top, min(x2, box.right), min(y2, box.bottom), mask);
    }
    const snap = rounds ? trunc : roundHalfEven;
    const [left, top] = [floor(max(snap(x1), box.left)), floor(max(snap(y1), box.top))];
    // A rectangle that reaches the box at all reaches its first pixel.
    const right = min(max(snap(x2), roundHalfEven(box.left)), box.right);
    const bottom = min(max(snap(y2), roundHalfEven(box.top)), box.bottom);
    return scan(left, top, right, bottom, this.roundedMask(instance, sprite));
  }

  ellipse(instance: Instance, x1: number, y1: number, x2: number, y2: number, precise: boolean): boolean {
    const { box } = instance;
    const { sprite } = box;
    if (!sprite || !this.boxMeets(box, x1, y1, x2, y2)) return false;
    const [left, top, right, bottom] = [x1, y1, x2, y2].map(roundHalfEven);
    if (left === right || top === bottom) return this.rectangle(instance, x1, y1, x2, y2, precise);
    const half = (length: number): number => (this.quirks.emulatedLegacyBounds ? length / 2 : trunc(length / 2));
    const squared = (at: number, from: number, to: number): number =>
      fround(fround((at - half(from + to)) / half(to - from)) ** 2);
    const distance = (x: number, y: number): number => fround(squared(x, left, right) + squared(y, top, bottom));
    const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2];
    const isAbreast = (x >= box.left && x <= box.right) || (y >= box.top && y <= box.bottom);
    if (!isAbreast && !rectangleOf(box.left, box.top, box.right, box.bottom).some((it) => distance(it.x, it.y) <= 1))
      return false;
    if (this.isTurnedBox(sprite)) {
      const squeeze = (it: Point): Point => ({ x: (it.x * (y2 - y1)) / (x2 - x1), y: it.y });
      const corners = this.corners(instance, sprite).map(squeeze);
      return !areApart(corners, [squeeze({ x, y })], this.quirks.pixelCentreCollisions, (y2 - y1) / 2);
    }
    if (!precise || !isPrecise(sprite)) return true;
    // An ellipse too thin to have a radius still holds its own middle.
    const covers = (x: number, y: number): boolean => !(distance(x, y) > 1);
    const [fromX, fromY] = [roundHalfEven(max(left, box.left)), roundHalfEven(max(top, box.top))];
    const mask = this.roundedMask(instance, sprite, instance.angle === 0 ? trunc : floor);
    return scan(fromX, fromY, min(right, box.right), min(bottom, box.bottom), { covers }, mask);
  }

  /** `byObject` says that the game asked about an object, whose instances the runner first finds in its tree. */
  line(
    instance: Instance,
    x1: number,
    y1: number,
    x2: number,
    y2: number,
    precise: boolean,
    byObject = false,
  ): boolean {
    if (x2 < x1) return this.line(instance, x2, y2, x1, y1, precise, byObject);
    const { box } = instance;
    const { sprite } = box;
    if (!sprite || !this.boxMeets(box, x1, min(y1, y2), x2, max(y1, y2))) return false;
    const ends = this.clip(box, box.right + this.reach, x1, y1, x2, y2);
    if (!ends) return false;
    if (byObject && this.legacy && this.quirks.collisionTree && (y1 !== y2 || !this.quirks.emulatedLegacyBounds)) {
      const [left, right] = [this.inTree(x1), this.inTree(x2)];
      if (left > box.right || !this.clip(box, box.right, left, this.inTree(y1), right, this.inTree(y2))) return false;
    }
    if (this.isTurnedBox(sprite)) return this.turnedBoxMeets(instance, sprite, ends);
    return !precise || !isPrecise(sprite) || this.lineMeetsMask(instance, sprite, ends);
  }

  protected isTurnedBox(sprite: SpriteAsset): boolean {
    return sprite.collisionKind === 'rotatedRectangle';
  }

  protected corners(instance: Instance, sprite: SpriteAsset): Point[] {
    return cornersOf(instance, sprite, this.quirks.pixelCentreCollisions ? 0 : 0.5);
  }

  private turnedBoxMeets(instance: Instance, sprite: SpriteAsset, points: Point[]): boolean {
    return !areApart(this.corners(instance, sprite), points, this.quirks.pixelCentreCollisions);
  }

  /** A coordinate as the runner's tree of boxes is asked about it, which knows nothing of the legacy reach. */
  private inTree(position: number): number {
    return this.quirks.emulatedLegacyBounds ? position : trunc(position);
  }

  /** The part of a line, given left to right, between the box's sides; undefined if that passes above or below. */
  private clip(box: Box, right: number, x1: number, y1: number, x2: number, y2: number): Point[] | undefined {
    const extra = this.quirks.lineSlopesCountEnds ? 1 : 0;
    const from =
      x1 < box.left ? { x: box.left, y: heightAt(box.left, x1, y1, x2 + extra, y2 + extra) } : { x: x1, y: y1 };
    const to = x2 > right ? { x: right, y: heightAt(right, x2, y2, from.x - extra, from.y - extra) } : { x: x2, y: y2 };
    // Of a line that only grazes a corner: the top right one is outside, and the bottom left one may be inside.
    if (!this.legacy && to.x === right && to.y === box.top && from.y < to.y) return undefined;
    if (this.exact && from.y === box.bottom && y2 > y1) return [from, to];
    return max(from.y, to.y) < box.top || min(from.y, to.y) >= box.bottom + this.reach ? undefined : [from, to];
  }

  /** Goes a pixel at a time along the longer axis. */
  private lineMeetsMask(instance: Instance, sprite: SpriteAsset, ends: Point[]): boolean {
    const { box } = instance;
    const snap = this.exact ? fround : roundHalfEven;
    const mask = this.exact
      ? this.sampler.aim(instance, sprite, instance.x, instance.y)
      : this.roundedMask(instance, sprite);
    const [a, b] = ends.map(({ x, y }) => ({ x: snap(x), y: snap(y) }));
    if (a.x === b.x || a.y === b.y) {
      const [left, top] = [snap(max(box.left, a.x)), snap(max(box.top, min(a.y, b.y)))];
      return scan(left, top, min(box.right, b.x), min(box.bottom, max(a.y, b.y)), mask);
    }
    const isSteep = abs(b.y - a.y) > b.x - a.x;
    const [along, across] = isSteep ? (['y', 'x'] as const) : (['x', 'y'] as const);
    const [from, to] = a[along] < b[along] ? [a, b] : [b, a];
    const slope = fround((to[across] - from[across]) / (to[along] - from[along]));
    const first = snap(max(isSteep ? box.top : box.left, from[along]));
    const length = min(min(isSteep ? box.bottom : box.right, to[along]) - first, widestScan);
    for (let step = 0; step <= length; step++) {
      const aside = fround(from[across] + fround((first + step - from[along]) * slope));
      if (isSteep ? mask.covers(aside, first + step) : mask.covers(first + step, aside)) return true;
    }
    return false;
  }

  /** Samples each whole pixel, at its middle or, on older runners, at its corner. */
  private roundedMask(instance: Instance, sprite: SpriteAsset, toPixel = floor): MaskSampler {
    const shift = this.quirks.masksSampleCorners ? 0 : 0.5;
    const [x, y] = [roundHalfEven(instance.x) - shift, roundHalfEven(instance.y) - shift];
    return this.sampler.aim(instance, sprite, x, y, toPixel);
  }

  private boxMeets({ left, top, right, bottom }: Box, x1: number, y1: number, x2: number, y2: number): boolean {
    return x2 >= left && x1 < right + this.reach && y2 >= top && y1 < bottom + this.reach;
  }
}

function heightAt(x: number, x1: number, y1: number, x2: number, y2: number): number {
  return fround(y1 + fround(fround(fround(x - x1) * fround(y2 - y1)) / fround(x2 - x1)));
}

export function roundedOverlap(box: Box, x1: number, y1: number, x2: number, y2: number): boolean {
  return (
    round(max(x1, box.left)) !== round(min(x2, box.right)) && round(max(y1, box.top)) !== round(min(y2, box.bottom))
  );
}
