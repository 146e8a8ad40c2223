import { limits } from '../../simd/program.ts';
import { ScreenVertex } from '../vertex-stage.ts';
import { Interpolant, Place } from './memory.ts';

const most = Interpolant.varyings + limits.varyings;

export class ShadedVertex extends ScreenVertex {
  /** By `Interpolant`. */
  readonly values = new Float64Array(most);
}

/** How depth, 1 ÷ w and the varyings change over the screen. */
export class Interpolants {
  count = 0;
  readonly perX = new Float64Array(most);
  private readonly perY = new Float64Array(most);
  private origin = new ShadedVertex();

  overTriangle(a: ShadedVertex, b: ShadedVertex, c: ShadedVertex): void {
    const [acrossB, downB] = [b.fineX - a.fineX, b.fineY - a.fineY];
    const [acrossC, downC] = [c.fineX - a.fineX, c.fineY - a.fineY];
    const area = acrossB * downC - downB * acrossC || Infinity;
    this.origin = a;
    for (let at = 0; at < this.count; at++) {
      const toB = b.values[at] - a.values[at];
      const toC = c.values[at] - a.values[at];
      this.perX[at] = (toB * downC - toC * downB) / area;
      this.perY[at] = (toC * acrossB - toB * acrossC) / area;
    }
  }

  alongLine(from: ShadedVertex, to: ShadedVertex, isWide: boolean): void {
    const length = (isWide ? to.fineX - from.fineX : to.fineY - from.fineY) || 1;
    const [along, aside] = isWide ? [this.perX, this.perY] : [this.perY, this.perX];
    this.origin = from;
    aside.fill(0);
    for (let at = 0; at < this.count; at++) along[at] = (to.values[at] - from.values[at]) / length;
  }

  /** Whether nothing changes along a row. */
  get isLevel(): boolean {
    for (let at = 0; at < this.count; at++) if (this.perX[at] !== 0) return false;
    return true;
  }

  /** The value at the centre of a pixel. */
  at(index: number, x: number, y: number): number {
    const { origin } = this;
    return (
      origin.values[index] + this.perX[index] * (x + 0.5 - origin.fineX) + this.perY[index] * (y + 0.5 - origin.fineY)
    );
  }

  /** Tells a kernel of a span that starts at a pixel. */
  load(floats: Float32Array, x: number, y: number): void {
    for (let index = 0, word = Place.interpolants; index < this.count; index++, word += Interpolant.size) {
      floats[word] = this.at(index, x, y);
      floats[word + 1] = this.perX[index];
      floats[word + 2] = this.perY[index];
    }
    floats[Place.x] = x + 0.5;
    floats[Place.y] = y + 0.5;
  }
}
