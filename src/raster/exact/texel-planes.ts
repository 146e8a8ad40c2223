// Which texel a pixel takes when its centre falls on the boundary between two, or within rounding error of it. Direct3D
// leaves that open, so this is llvmpipe's arithmetic, step for step: 32-bit planes through the unsnapped vertices,
// measured from the corner of the target, and evaluated with fused multiply-adds.
import type { Area, Size } from '../../graphics/area.ts';
import type { ScreenVertex } from '../vertex-stage.ts';

const { fround } = Math;

/** Texels around a primitive's own: one for filtering, and one for pixels that snapping moved outside it. */
export const texelMargin = 2;

/** One texture coordinate, from 0 to 1 across the texture, as a function of a pixel's column and row. */
export class Plane {
  atOrigin = 0.5;
  perX = 0.5;
  perY = 0.5;
  size = 1;
  /** The planes of a sliver can be far off, so the texel is kept to these. */
  first = 0.5;
  last = 0.5;

  /** A product of two 32-bit values is exact in a double, so each sum is rounded as a fused one is. */
  texelAt(x: number, y: number): number {
    const value = fround(this.perY * y + fround(this.perX * x + this.atOrigin));
    const texel = Math.floor(fround(value * this.size));
    return (texel > this.first ? Math.min(this.last, texel) : this.first) | 0;
  }

  keepTo(size: number, a: number, b: number, c: number): void {
    this.size = size;
    this.first = Math.floor(Math.min(a, b, c)) - texelMargin;
    this.last = Math.ceil(Math.max(a, b, c)) + texelMargin - 1;
  }
}

export class TexelPlanes {
  readonly across = new Plane();
  readonly down = new Plane();

  /** Takes a whole triangle, before any clipping, and gives its vertices their coordinates from 0 to 1. */
  begin({ width, height }: Size, a: ScreenVertex, b: ScreenVertex, c: ScreenVertex): void {
    this.across.keepTo(width, a.u, b.u, c.u);
    this.down.keepTo(height, a.v, b.v, c.v);
    a.s = fround(a.u / width);
    b.s = fround(b.u / width);
    c.s = fround(c.u / width);
    a.t = fround(a.v / height);
    b.t = fround(b.v / height);
    c.t = fround(c.v / height);
  }

  overTriangle(a: ScreenVertex, b: ScreenVertex, c: ScreenVertex): void {
    const abX = fround(a.rawX - b.rawX);
    const abY = fround(a.rawY - b.rawY);
    const caX = fround(c.rawX - a.rawX);
    const caY = fround(c.rawY - a.rawY);
    const scale = fround(1 / fround(fround(abX * caY) - fround(abY * caX)));
    for (let axis = 0; axis < 2; axis++) {
      const plane = axis === 0 ? this.across : this.down;
      const start = axis === 0 ? a.s : a.t;
      const ab = fround(start - (axis === 0 ? b.s : b.t));
      const ca = fround((axis === 0 ? c.s : c.t) - start);
      plane.perX = fround(fround(ab * fround(caY * scale)) - fround(ca * fround(abY * scale)));
      plane.perY = fround(fround(ca * fround(abX * scale)) - fround(ab * fround(caX * scale)));
      const toStart = fround(fround(plane.perX * fround(a.rawX - 0.5)) + fround(plane.perY * fround(a.rawY - 0.5)));
      plane.atOrigin = fround(start - toStart);
    }
  }
}

/** Whether any of the pixels from `first` up to `end` samples within rounding error of a boundary, along one axis. */
function nearsBoundary(
  from: number,
  to: number,
  fromTexel: number,
  toTexel: number,
  first: number,
  end: number,
): boolean {
  const step = (toTexel - fromTexel) / (to - from);
  const reach = Math.abs(from) + Math.abs(to) + end;
  const error = (Math.abs(fromTexel) + Math.abs(toTexel) + Math.abs(step) * (reach + 2048)) / 2 ** 20;
  const distinct = Number.isInteger(step) ? Math.min(end, first + 1) : end;
  for (let pixel = first; pixel < distinct; pixel++) {
    const texel = fromTexel + step * (pixel + 0.5 - from);
    if (Math.abs(texel - Math.round(texel)) < error) return true;
  }
  return false;
}

/** Whether rounding could decide the texel of a pixel in an upright quad, given two opposite corners. */
export function hasTies(pixels: Area, a: ScreenVertex, c: ScreenVertex): boolean {
  return (
    nearsBoundary(a.fineX, c.fineX, a.u, c.u, pixels.left, pixels.right) ||
    nearsBoundary(a.fineY, c.fineY, a.v, c.v, pixels.top, pixels.bottom)
  );
}
