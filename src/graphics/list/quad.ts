import { packColour, type Tint } from '../colour.ts';
import { radians } from '../matrix.ts';
import { QuadWords } from './display-list.ts';

const { fround } = Math;
const smallestAngle = 0.001;

/** A quad being put together, in the words of its command. Corners go top left, top right, bottom right, bottom left. */
export class Quad {
  readonly ints = new Int32Array(QuadWords.size);
  readonly floats = new Float32Array(this.ints.buffer);
  /** The runners of Direct3D 9 add up a turned corner in extended precision. */
  sumsExactly = false;
  private x = 0;
  private y = 0;
  private sin = 0;
  private cos = 1;

  constructor() {
    this.repeat(1, 1, 0, 0);
  }

  /** Sets the point from which `place` measures, and about which it turns anticlockwise. */
  anchor(x: number, y: number, degrees: number): void {
    this.x = fround(x);
    this.y = fround(y);
    const angle = degrees === 0 ? 0 : radians(degrees);
    const turned = Math.abs(angle) >= smallestAngle;
    this.sin = turned ? fround(Math.sin(angle)) : 0;
    this.cos = turned ? fround(Math.cos(angle)) : 1;
  }

  /** Places a scaled rectangle, rounding each step to 32 bits as the runner does. */
  place(x: number, y: number, width: number, height: number): void {
    const left = fround(x);
    const top = fround(y);
    const right = fround(left + fround(width));
    const bottom = fround(top + fround(height));
    if (this.sin === 0) {
      this.upright(this.x + left, this.y + top, this.x + right, this.y + bottom);
      return;
    }
    this.turnedCorner(0, left, top);
    this.turnedCorner(1, right, top);
    this.turnedCorner(2, right, bottom);
    this.turnedCorner(3, left, bottom);
  }

  /** Sets the corners without regard to the anchor. */
  upright(left: number, top: number, right: number, bottom: number): void {
    const { floats } = this;
    floats[0] = floats[6] = left;
    floats[1] = floats[3] = top;
    floats[2] = floats[4] = right;
    floats[5] = floats[7] = bottom;
  }

  corner(index: number, x: number, y: number): void {
    this.floats[index * 2] = x;
    this.floats[index * 2 + 1] = y;
  }

  texels(left: number, top: number, right: number, bottom: number): void {
    const { floats } = this;
    floats[QuadWords.texels] = left;
    floats[QuadWords.texels + 1] = top;
    floats[QuadWords.texels + 2] = right;
    floats[QuadWords.texels + 3] = bottom;
  }

  tint(tint: Tint, alpha: number): void {
    writeTint(this.ints, QuadWords.colours, tint, alpha);
  }

  /** Makes the quad the first of a grid, until this is called again. */
  repeat(columns: number, rows: number, stepX: number, stepY: number): void {
    this.ints[QuadWords.grid] = columns;
    this.ints[QuadWords.grid + 1] = rows;
    this.floats[QuadWords.grid + 2] = stepX;
    this.floats[QuadWords.grid + 3] = stepY;
  }

  private turnedCorner(index: number, x: number, y: number): void {
    const { sin, cos } = this;
    const across = this.x + fround(x * cos);
    const down = this.y - fround(x * sin);
    if (this.sumsExactly) this.corner(index, across + fround(y * sin), down + fround(y * cos));
    else this.corner(index, fround(across) + fround(y * sin), fround(down) + fround(y * cos));
  }
}

export function writeTint(ints: Int32Array, at: number, tint: Tint, alpha: number): void {
  if (typeof tint === 'number') ints[at] = ints[at + 1] = ints[at + 2] = ints[at + 3] = packColour(tint, alpha);
  else for (let corner = 0; corner < 4; corner++) ints[at + corner] = packColour(tint[corner], alpha);
}
