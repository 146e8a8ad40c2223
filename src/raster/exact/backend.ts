import type { Area } from '../../graphics/area.ts';
import {
  type Backend,
  type Batch,
  type Bitmap,
  type Painter,
  type Report,
  Topology,
  Vertex,
} from '../../graphics/backend.ts';
import { clipOf, fourVertices, isUpright, projectPrimitive } from '../vertex-stage.ts';
import { fillLine, fillPoint, fillTriangle, fillUpright } from './coverage.ts';
import { PixelStage } from './pixel-stage.ts';

/** A software rasteriser that follows a GPU's rules, on straight 8-bit RGBA. */
export class ExactBackend implements Backend {
  private readonly fastPaths: boolean;

  /** Without fast paths it must give the same pixels, which is how they are tested. */
  constructor(fastPaths = true) {
    this.fastPaths = fastPaths;
  }

  open(target: Bitmap, report: Report): Painter {
    return new ExactPainter(target, report, this.fastPaths);
  }
}

class ExactPainter implements Painter {
  private readonly target: Bitmap;
  private readonly report: Report;
  private readonly fastPaths: boolean;
  private readonly stage: PixelStage;
  private readonly vertices = fourVertices();

  constructor(target: Bitmap, report: Report, fastPaths: boolean) {
    this.target = target;
    this.report = report;
    this.fastPaths = fastPaths;
    this.stage = new PixelStage(target, fastPaths);
  }

  clear(area: Area, colour: number): void {
    this.stage.clear(area, colour);
  }

  draw(batch: Batch, texture: Bitmap | undefined): void {
    if (batch.transform.hasPerspective) this.report('unsupported', 'perspective projection');
    const clip = clipOf(batch, this.target);
    this.stage.prepare(batch, texture);
    for (let first = batch.start; first < batch.end; first += batch.topology * Vertex.size) {
      if (projectPrimitive(batch, first, this.vertices)) this.fill(batch.topology, clip);
    }
  }

  close(): void {
    // Pixels are written as they are drawn.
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
