import type { Area } from '../../graphics/area.ts';
import { Topology } from '../../graphics/backend.ts';
import { forEachPrimitive, type Geometry, topologyOf } from '../../graphics/geometry.ts';
import { Cull } from '../../graphics/pipeline.ts';
import { toPixels } from '../../graphics/transform.ts';
import { fillLine, fillPoint, fillTriangle } from '../exact/coverage.ts';
import { settle } from '../vertex-stage.ts';
import { ShadedVertex } from './interpolants.ts';
import { Interpolant } from './memory.ts';
import type { SpanStage } from './span-stage.ts';

const { fround } = Math;

/** How many viewports wide a primitive may reach before it is cut, which keeps coverage exact. */
const guardBand = 32;
const nearestW = 1e-9;
const Plane = { sidesAndEye: 5, withDepth: 7 } as const;

/** How far inside a clipping plane the position at `at` is. */
function inside(plane: number, values: ArrayLike<number>, at: number): number {
  const w = values[at + 3];
  if (plane < 4) return guardBand * w + (plane & 1 ? values[at + (plane >> 1)] : -values[at + (plane >> 1)]);
  if (plane === 4) return w - nearestW;
  return plane === 5 ? values[at + 2] : w - values[at + 2];
}

/** In clip space. Within the first, cutting a primitive errs by far less than the second. */
const [largestExact, slack] = [1e6, 1e-6];
const aboveBit = 1 << Plane.withDepth;
const belowBit = aboveBit << 1;

/** The height in clip space of a row's top. */
function heightOf(row: number, { top, bottom }: Area): number {
  return 1 - (2 * (row - top)) / (bottom - top);
}

function cut(corners: readonly number[][], plane: number, isClosed: boolean): number[][] {
  return corners.flatMap((here, index) => {
    const next = corners[isClosed ? (index + 1) % corners.length : index + 1] ?? here;
    const isIn = inside(plane, here, 0) >= 0;
    if (isIn === inside(plane, next, 0) >= 0) return isIn ? [here] : [];
    // Always from the inner end, so that two triangles cut the edge they share at the same point.
    const [inner, outer] = isIn ? [here, next] : [next, here];
    const share = inside(plane, inner, 0) / (inside(plane, inner, 0) - inside(plane, outer, 0));
    const crossing = inner.map((value, at) => value + (outer[at] - value) * share);
    return isIn ? [here, crossing] : [crossing];
  });
}

export interface PrimitiveSetup {
  readonly viewport: Area;
  readonly clip: Area;
  readonly cull: number;
  readonly clipsDepth: boolean;
  /** The floats of one vertex. */
  readonly stride: number;
  readonly fastPaths: boolean;
}

/** Clips, projects and culls shaded vertices, and hands their primitives to the span stage. */
export class PrimitiveStage {
  private readonly corners = [new ShadedVertex(), new ShadedVertex(), new ShadedVertex()];

  draw(geometry: Geometry, vertices: Float32Array, setup: PrimitiveSetup, stage: SpanStage): void {
    const { stride } = setup;
    const topology = topologyOf(geometry.kind);
    const planes = setup.clipsDepth ? Plane.withDepth : Plane.sidesAndEye;
    const { clip, viewport } = setup;
    // A line's end can reach into the next pixel.
    const [highest, lowest] = [heightOf(clip.top - 2, viewport), heightOf(clip.bottom + 2, viewport)];
    const outside = (vertex: number): number => {
      const at = vertex * stride;
      let bits = 0;
      for (let plane = 0; plane < planes; plane++) if (!(inside(plane, vertices, at) >= 0)) bits |= 1 << plane;
      const y = vertices[at + 1];
      const w = vertices[at + 3];
      if (!(setup.fastPaths && Math.abs(y) + Math.abs(w) < largestExact)) return bits;
      return bits | (y > highest * w + slack ? aboveBit : 0) | (y < lowest * w - slack ? belowBit : 0);
    };
    forEachPrimitive(geometry, (a, b, c) => {
      const [ofA, ofB, ofC] = [outside(a), outside(b), outside(c)];
      if (ofA & ofB & ofC) return;
      if ((ofA | ofB | ofC) & (aboveBit - 1)) {
        let polygon = [a, b, c]
          .slice(0, topology)
          .map((vertex) => [...vertices.subarray(vertex * stride, (vertex + 1) * stride)]);
        for (let plane = 0; plane < planes; plane++) polygon = cut(polygon, plane, topology === Topology.triangles);
        const values = polygon.flat();
        for (let last = topology - 1; last < polygon.length; last++) {
          this.fill(topology, values, 0, Math.max(1, last - 1), last, setup, stage);
        }
      } else this.fill(topology, vertices, a, b, c, setup, stage);
    });
  }

  private fill(
    topology: Topology,
    values: ArrayLike<number>,
    first: number,
    second: number,
    third: number,
    setup: PrimitiveSetup,
    stage: SpanStage,
  ): void {
    const [a, b, c] = this.corners;
    if (!project(a, values, first, setup) || !project(b, values, second, setup) || !project(c, values, third, setup))
      return;
    const isClockwise = (b.x - a.x) * (c.y - a.y) >= (b.y - a.y) * (c.x - a.x);
    stage.frontFacing = isClockwise;
    if (topology === Topology.points) fillPoint(stage, setup.clip, a);
    else if (topology === Topology.lines) fillLine(stage, setup.clip, a, b);
    else if (setup.cull !== (isClockwise ? Cull.clockwise : Cull.anticlockwise))
      fillTriangle(stage, setup.clip, a, b, c);
  }
}

/** Rounds as `Transform.project` does, so that a shader does not move a sprite. */
function project(
  vertex: ShadedVertex,
  values: ArrayLike<number>,
  index: number,
  { viewport, stride }: PrimitiveSetup,
): boolean {
  const at = index * stride;
  const scale = fround(1 / values[at + 3]);
  vertex.clipX = fround(values[at] * scale);
  vertex.clipY = fround(values[at + 1] * scale);
  toPixels(viewport, vertex);
  vertex.values[Interpolant.depth] = values[at + 2] * scale;
  vertex.values[Interpolant.inverseW] = scale;
  for (let part = 4; part < stride; part++) vertex.values[Interpolant.varyings + part - 4] = values[at + part] * scale;
  return settle(vertex);
}
