import type { Area } from '../../graphics/area.ts';
import { type Backend, type Batch, type Painter, type Report, Topology, Vertex } from '../../graphics/backend.ts';
import { isFlat } from '../../graphics/pipeline.ts';
import type { Pixels } from '../../graphics/planes.ts';
import { type Compiler, noCompiler } from '../compiler.ts';
import { clearPlanes } from '../pipeline/depth-stencil.ts';
import { Pipeline } from '../pipeline/pipeline.ts';
import { clipOf, fourVertices, isUpright, projectPrimitive } from '../vertex-stage.ts';
import { fillLine, fillPoint, fillTriangle, fillUpright } from './coverage.ts';
import { PixelStage } from './pixel-stage.ts';

interface Shared {
  pipeline: Pipeline | undefined;
}

/** A software rasteriser that follows a GPU's rules, on straight 8-bit RGBA. */
export class ExactBackend implements Backend {
  readonly compile: Compiler;
  private readonly fastPaths: boolean;
  /** Made by the first draw that needs it. */
  private readonly shared: Shared = { pipeline: undefined };

  /** Without fast paths it must give the same pixels, which is how they are tested. */
  constructor(fastPaths = true, compile: Compiler = noCompiler) {
    this.compile = compile;
    this.fastPaths = fastPaths;
  }

  open(target: Pixels, report: Report): Painter {
    return new ExactPainter(target, report, this.fastPaths, this.shared);
  }
}

class ExactPainter implements Painter {
  private readonly target: Pixels;
  private readonly shared: Shared;
  private readonly report: Report;
  private readonly fastPaths: boolean;
  private readonly stage: PixelStage;
  private readonly vertices = fourVertices();

  constructor(target: Pixels, report: Report, fastPaths: boolean, shared: Shared) {
    this.shared = shared;
    this.target = target;
    this.report = report;
    this.fastPaths = fastPaths;
    this.stage = new PixelStage(target, fastPaths);
  }

  clear(area: Area, colour: number): void {
    const { planes, data, width } = this.target;
    this.stage.clear(area, colour);
    if (!planes?.colour) return;
    for (let y = area.top; y < area.bottom; y++) {
      for (let at = (y * width + area.left) * 4; at < (y * width + area.right) * 4; at++)
        planes.put(data, at, data[at] / 255);
    }
  }

  clearDepth(area: Area, depth: number | undefined, stencil: number | undefined): void {
    clearPlanes(this.target, area, depth, stencil);
  }

  draw(batch: Batch, texture: Pixels | undefined): void {
    if (this.needsPipeline(batch, texture)) {
      this.shared.pipeline ??= new Pipeline();
      this.shared.pipeline.draw(this.target, batch, texture, this.report);
      return;
    }
    const clip = clipOf(batch, this.target);
    this.stage.prepare(batch, texture);
    for (let first = batch.start; first < batch.end; first += batch.topology * Vertex.size) {
      if (projectPrimitive(batch, first, this.vertices)) this.fill(batch.topology, clip);
    }
  }

  close(): void {
    this.shared.pipeline?.rest();
  }

  private needsPipeline({ shading, geometry, gpu, transform }: Batch, texture: Pixels | undefined): boolean {
    if (shading || geometry || this.target.planes?.colour || texture?.planes?.colour) return true;
    return !isFlat(gpu.pipeline) || transform.hasPerspective;
  }

  private fill(topology: Topology, clip: Area): void {
    const { stage, vertices } = this;
    if (topology === Topology.points) fillPoint(stage, clip, vertices[0]);
    else if (topology === Topology.lines) fillLine(stage, clip, vertices[0], vertices[1]);
    else if (topology === Topology.quads && this.fastPaths && isUpright(vertices)) {
      fillUpright(stage, clip, vertices[0], vertices[1], vertices[2]);
    } else {
      fillTriangle(stage, clip, vertices[0], vertices[1], vertices[2]);
      if (topology === Topology.quads) fillTriangle(stage, clip, vertices[2], vertices[3], vertices[0]);
    }
  }
}
