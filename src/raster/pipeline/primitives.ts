import type { Area } from '../../graphics/area.ts';
import { Topology } from '../../graphics/backend.ts';
import { forEachPrimitive, type Geometry, topologyOf } from '../../graphics/geometry.ts';
import { Cull } from '../../graphics/pipeline.ts';
import { toPixels } from '../../graphics/transform.ts';
import { fillLine, fillPoint, fillTriangle } from '../exact/coverage.ts';
import { settle } from '../vertex-stage.ts';
import { Clipper, cuttingPlanes } from './clipper.ts';
import { ShadedVertex } from './interpolants.ts';
import { Interpolant } from './memory.ts';
import type { SpanStage } from './span-stage.ts';

const { fround } = Math;

export interface PrimitiveSetup {
  readonly viewport: Area;
  readonly clip: Area;
  /** If set, a primitive that misses it may be left out. */
  readonly wanted: Area | undefined;
  readonly cull: number;
  readonly clipsDepth: boolean;
  /** The floats of one vertex. */
  readonly stride: number;
}

/** Clips, projects and culls shaded vertices, and hands their primitives to the span stage. */
export class PrimitiveStage {
  private readonly clipper = new Clipper();
  private readonly corners = [new ShadedVertex(), new ShadedVertex(), new ShadedVertex()];

  draw(geometry: Geometry, vertices: Float32Array, setup: PrimitiveSetup, stage: SpanStage): void {
    const { stride } = setup;
    const topology = topologyOf(geometry.kind);
    const { clipper } = this;
    clipper.begin(vertices, stride, setup.clipsDepth, setup.viewport, setup.wanted);
    forEachPrimitive(geometry, (a, b, c) => {
      const ofA = clipper.outside(a);
      const ofB = clipper.outside(b);
      const ofC = clipper.outside(c);
      if (ofA & ofB & ofC) return;
      if ((ofA | ofB | ofC) & cuttingPlanes) {
        const corners = clipper.clip(topology, a, b, c);
        for (let last = topology - 1; last < corners; last++) {
          this.fill(topology, clipper.polygon, 0, Math.max(1, last - 1), last, setup, stage);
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
