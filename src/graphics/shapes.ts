import type { Point } from '../game/point.ts';
import type { Quirks } from '../game/quirks/index.ts';
import type { Tint } from './colour.ts';
import type { CommandEncoder } from './command-encoder.ts';
import type { DrawState } from './draw-state.ts';
import { PrimitiveKind } from './primitive-kind.ts';
import { PrimitiveBuilder } from './primitives.ts';

const { fround } = Math;

/** Moves a whole coordinate just off a pixel boundary, into the pixel after it. */
const nudge = fround(0.01);

/** Points, lines and outlined or filled shapes, at the draw alpha, placed as the game's runner places them. */
export class Shapes {
  private readonly encoder: CommandEncoder;
  private readonly state: DrawState;
  private readonly quirks: Quirks;
  private readonly builder: PrimitiveBuilder;
  private readonly shift: number;
  /** Cosine and sine of each corner of a circle, by precision. */
  private readonly circles: Float32Array[] = [];

  constructor(encoder: CommandEncoder, state: DrawState, quirks: Quirks) {
    this.encoder = encoder;
    this.state = state;
    this.quirks = quirks;
    this.builder = new PrimitiveBuilder(encoder);
    this.shift = quirks.shiftedPrimitives ? 1 : 0;
  }

  /** Fills exactly this area, in every version. */
  fill(left: number, top: number, right: number, bottom: number, tint: Tint, alpha: number, label = 'rectangle'): void {
    const { quad } = this.encoder;
    quad.upright(left, top, right, bottom);
    quad.tint(tint, alpha);
    this.encoder.addQuad(undefined, label);
  }

  point(x: number, y: number, colour: number): void {
    this.builder.begin(PrimitiveKind.pointList);
    this.vertex(x, y, colour);
    this.builder.end('point');
  }

  line(x1: number, y1: number, x2: number, y2: number, colour1: number, colour2: number): void {
    this.builder.begin(PrimitiveKind.lineList);
    this.vertex(x1, y1, colour1);
    this.vertex(x2, y2, colour2);
    this.builder.end('line');
  }

  wideLine(x1: number, y1: number, x2: number, y2: number, width: number, colour1: number, colour2: number): void {
    const length = Math.sqrt((x2 - x1) * (x2 - x1) + (y2 - y1) * (y2 - y1));
    if (length === 0) return;
    const sideX = (width * (y1 - y2)) / (2 * length);
    const sideY = (width * (x2 - x1)) / (2 * length);
    this.builder.begin(PrimitiveKind.triangleFan);
    this.vertex(x1 + sideX, y1 + sideY, colour1);
    this.vertex(x2 + sideX, y2 + sideY, colour2);
    this.vertex(x2 - sideX, y2 - sideY, colour2);
    this.vertex(x1 - sideX, y1 - sideY, colour1);
    this.builder.end('line');
  }

  /** Four colours ask for the `_colour` form, which old runners place differently. */
  rectangle(x1: number, y1: number, x2: number, y2: number, tint: Tint, outline: boolean): void {
    const { shift, quirks } = this;
    const isOrdered = quirks.orderedRectangles && typeof tint === 'number';
    const before = isOrdered ? 0 : shift;
    const inset = isOrdered && outline ? shift : 0;
    const left = Math.min(x1, x2 + before) + inset;
    const top = Math.min(y1, y2 + before) + inset;
    const right = isOrdered ? Math.max(x1, x2) + shift : this.farEdge(Math.max(x1, x2 + shift));
    const bottom = isOrdered ? Math.max(y1, y2) + shift : this.farEdge(Math.max(y1, y2 + shift));
    if (!outline) {
      this.fill(left, top, right, bottom, tint, this.state.alpha);
      return;
    }
    this.corners(PrimitiveKind.lineStrip, 5, left, top, right, bottom, tint);
    // The lines may miss the corners, so each gets a point too.
    if (isOrdered || !quirks.orderedRectangles)
      this.corners(PrimitiveKind.pointList, 4, left, top, right, bottom, tint);
  }

  /** Joins points as they are given, in every version. */
  polyline(points: readonly Point[], label: string): void {
    const { builder, state } = this;
    builder.begin(PrimitiveKind.lineStrip);
    for (const { x, y } of points) builder.vertex(x, y, state.colour, state.alpha);
    builder.end(label);
  }

  /** `corners` holds x and y three times. */
  triangle(corners: readonly number[], colours: readonly number[], outline: boolean): void {
    const back = this.quirks.unshiftedTriangles ? this.shift : 0;
    this.builder.begin(outline ? PrimitiveKind.lineStrip : PrimitiveKind.triangleList);
    for (let index = 0; index < (outline ? 4 : 3); index++) {
      const corner = index % 3;
      this.vertex(corners[corner * 2] - back, corners[corner * 2 + 1] - back, colours[corner]);
    }
    this.builder.end('triangle');
  }

  ellipse(x1: number, y1: number, x2: number, y2: number, inner: number, outer: number, outline: boolean): void {
    const circle = this.circle();
    const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2];
    const [radiusX, radiusY] = [Math.abs(x2 - x1) / 2, Math.abs(y2 - y1) / 2];
    this.beginRound(x, y, inner, outline);
    for (let at = 0; at < circle.length; at += 2) {
      this.vertex(x + radiusX * circle[at], y + radiusY * circle[at + 1], outer);
    }
    this.builder.end('ellipse');
  }

  /** `curveWidth` and `curveHeight` measure the whole ellipse of which each corner is a quarter. */
  roundedRectangle(
    box: readonly number[],
    curveWidth: number,
    curveHeight: number,
    inner: number,
    outer: number,
    outline: boolean,
  ): void {
    const circle = this.circle();
    const [x1, y1] = [Math.min(box[0], box[2]), Math.min(box[1], box[3])];
    const [x2, y2] = [this.farEdge(Math.max(box[0], box[2])), this.farEdge(Math.max(box[1], box[3]))];
    const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2];
    const radiusX = Math.min(curveWidth, Math.abs(x2 - x1)) / 2;
    const radiusY = Math.min(curveHeight, Math.abs(y2 - y1)) / 2;
    const [reachX, reachY] = [Math.abs(x2 - x1) / 2 - radiusX, Math.abs(y2 - y1) / 2 - radiusY];
    const steps = this.state.circlePrecision / 4;
    this.beginRound(x, y, inner, outline);
    for (let quarter = 0; quarter < 4; quarter++) {
      const centreX = quarter === 0 || quarter === 3 ? x + reachX : x - reachX;
      const centreY = quarter < 2 ? y + reachY : y - reachY;
      for (let step = quarter * steps; step <= (quarter + 1) * steps; step++) {
        this.vertex(centreX + radiusX * circle[step * 2], centreY + radiusY * circle[step * 2 + 1], outer);
      }
    }
    this.vertex(x + reachX + radiusX, y + reachY, outer);
    this.builder.end('rounded rectangle');
  }

  private beginRound(x: number, y: number, colour: number, outline: boolean): void {
    this.builder.begin(outline ? PrimitiveKind.lineStrip : PrimitiveKind.triangleFan);
    if (!outline) this.vertex(x, y, colour);
  }

  private farEdge(edge: number): number {
    return this.shift !== 0 && Number.isInteger(fround(edge)) ? edge + nudge : edge;
  }

  private corners(
    kind: number,
    count: number,
    left: number,
    top: number,
    right: number,
    bottom: number,
    tint: Tint,
  ): void {
    this.builder.begin(kind);
    for (let index = 0; index < count; index++) {
      const corner = index % 4;
      const colour = typeof tint === 'number' ? tint : tint[corner];
      this.builder.vertex(
        corner === 1 || corner === 2 ? right : left,
        corner < 2 ? top : bottom,
        colour,
        this.state.alpha,
      );
    }
    this.builder.end('rectangle');
  }

  private vertex(x: number, y: number, colour: number): void {
    this.builder.vertex(x + this.shift, y + this.shift, colour, this.state.alpha);
  }

  private circle(): Float32Array {
    const sides = this.state.circlePrecision;
    this.circles[sides] ??= Float32Array.from({ length: (sides + 1) * 2 }, (_, at) => {
      const angle = (((at >> 1) % sides) * 2 * Math.PI) / sides;
      return at % 2 === 0 ? Math.cos(angle) : Math.sin(angle);
    });
    return this.circles[sides];
  }
}
