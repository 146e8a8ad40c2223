import type { ScreenVertex } from '../vertex-stage.ts';
import { texelPosition } from './sampler.ts';

/** The values that vary over a primitive: texel coordinates, then four colour channels. */
export const Varying = { u: 0, v: 1, red: 2, count: 6 } as const;

function varyingOf(vertex: ScreenVertex, varying: number): number {
  if (varying === Varying.u) return vertex.u;
  return varying === Varying.v ? vertex.v : (vertex.colour >>> ((varying - Varying.red) * 8)) & 255;
}

/** How each varying changes over the screen. */
export class Gradients {
  /** Whether the whole primitive has `colour`, in which case the colour varyings are not set. */
  flat = true;
  colour = 0;
  readonly perX = new Float64Array(Varying.count);
  private readonly perY = new Float64Array(Varying.count);
  private readonly atOrigin = new Float64Array(Varying.count);
  private originX = Number.NaN;
  private originY = Number.NaN;

  get texelsPerPixel(): number {
    const { perX, perY } = this;
    return Math.sqrt(Math.abs(perX[Varying.u] * perY[Varying.v] - perX[Varying.v] * perY[Varying.u]));
  }

  /** The value at the centre of a pixel. */
  at(varying: number, x: number, y: number): number {
    const across = this.perX[varying] * (x + 0.5 - this.originX);
    return this.atOrigin[varying] + across + this.perY[varying] * (y + 0.5 - this.originY);
  }

  /** Writes `texelPosition` of v for `count` rows of a column, from `top` down. */
  rowPositions(into: Int32Array, x: number, top: number, count: number, filter: boolean): void {
    const start = this.atOrigin[Varying.v] + this.perX[Varying.v] * (x + 0.5 - this.originX);
    const step = this.perY[Varying.v];
    const { originY } = this;
    for (let row = 0; row < count; row++) into[row] = texelPosition(start + step * (top + row + 0.5 - originY), filter);
  }

  overTriangle(a: ScreenVertex, b: ScreenVertex, c: ScreenVertex): void {
    const area = (b.fineX - a.fineX) * (c.fineY - a.fineY) - (b.fineY - a.fineY) * (c.fineX - a.fineX);
    const varyings = this.start(a, a.colour === b.colour && a.colour === c.colour);
    for (let varying = 0; varying < varyings; varying++) {
      const toB = varyingOf(b, varying) - this.atOrigin[varying];
      const toC = varyingOf(c, varying) - this.atOrigin[varying];
      this.perX[varying] = (toB * (c.fineY - a.fineY) - toC * (b.fineY - a.fineY)) / area;
      this.perY[varying] = (toC * (b.fineX - a.fineX) - toB * (c.fineX - a.fineX)) / area;
    }
  }

  /** Values change along the line's longer axis only. */
  alongLine(from: ScreenVertex, to: ScreenVertex, isWide: boolean): void {
    const length = (isWide ? to.fineX - from.fineX : to.fineY - from.fineY) || 1;
    const varyings = this.start(from, from.colour === to.colour);
    for (let varying = 0; varying < varyings; varying++) {
      const rate = (varyingOf(to, varying) - this.atOrigin[varying]) / length;
      this.perX[varying] = isWide ? rate : 0;
      this.perY[varying] = isWide ? 0 : rate;
    }
  }

  private start(origin: ScreenVertex, flat: boolean): number {
    this.originX = origin.fineX;
    this.originY = origin.fineY;
    this.flat = flat;
    this.colour = origin.colour;
    const varyings = flat ? Varying.red : Varying.count;
    for (let varying = 0; varying < varyings; varying++) this.atOrigin[varying] = varyingOf(origin, varying);
    return varyings;
  }
}
