import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Report } from '../../game/notices.ts';
import type { Point } from '../../game/point.ts';
import { type Area, areaAt, boundsOf, intersect, isEmpty } from '../../graphics/area.ts';
import {
  type Auditor,
  type Backend,
  type Batch,
  type Bitmap,
  type Painter,
  type Target,
  Topology,
  Vertex,
} from '../../graphics/backend.ts';
import { white } from '../../graphics/colour.ts';
import { plainBatch } from '../../graphics/geometry.ts';
import type { Pixels } from '../../graphics/planes.ts';
import type { Compiler } from '../compiler.ts';
import {
  clipOf,
  firstPixelFrom,
  fourVertices,
  isUpright,
  projectPrimitive,
  type ScreenVertex,
} from '../vertex-stage.ts';
import { CanvasAuditor, isSlanted } from './audit.ts';
import { type Compositing, compositingFor } from './compositing.ts';
import { canvasOf, Pictures } from './pictures.ts';

/** Skia gives a sample that lies between two texels to the earlier one, and a GPU to the later. */
const tieBreak = 1 / 1024;

/** Replays commands through Skia: a cross-check and a preview, which reports what it cannot do. */
export class CanvasBackend implements Backend {
  private readonly pictures = new Pictures();
  /** Shaders are compiled so that the game sees what it would, though they are not run. */
  readonly compile: Compiler;

  constructor(compile: Compiler) {
    this.compile = compile;
  }

  auditor(target: Target, report: Report): Auditor {
    return new CanvasAuditor(target, report);
  }

  open(target: Pixels): Painter {
    return new CanvasPainter(target, this.pictures);
  }
}

function cssColour(colour: number): string {
  return `rgb(${colour & 255}, ${(colour >> 8) & 255}, ${(colour >> 16) & 255})`;
}

class CanvasPainter implements Painter {
  private readonly target: Bitmap;
  private readonly pictures: Pictures;
  private readonly context: SKRSContext2D;
  private readonly vertices = fourVertices();

  constructor(target: Bitmap, pictures: Pictures) {
    this.target = target;
    this.pictures = pictures;
    this.context = canvasOf(target).getContext('2d');
  }

  clear(area: Area, colour: number): void {
    const { context } = this;
    context.save();
    this.clipTo(cornersOf(area));
    this.composite('replace', colour);
    this.flood(colour);
    context.restore();
  }

  clearDepth(): void {
    // There is none, which each draw that tests it reports.
  }

  draw(given: Batch, texture: Bitmap | undefined): void {
    const batch = plainBatch(given, texture);
    const { context } = this;
    const clip = clipOf(batch, this.target);
    if (isEmpty(clip)) return;
    const compositing = compositingFor(batch.gpu);
    context.save();
    this.clipTo(cornersOf(clip));
    for (let first = batch.start; first < batch.end; first += batch.topology * Vertex.size) {
      if (!projectPrimitive(batch, first, this.vertices)) continue;
      const corners = this.vertices.slice(0, batch.topology);
      context.save();
      this.clipTo(this.outline(corners));
      this.composite(compositing, corners[0].colour);
      if (texture && corners.length >= 3) this.mapTexture(corners, texture, batch);
      else this.flood(corners[0].colour);
      context.restore();
    }
    context.restore();
  }

  close(): void {
    const { width, height, data } = this.target;
    data.set(this.context.getImageData(0, 0, width, height).data);
  }

  /** Upright rectangles and points snap to the pixels that a GPU would cover. Skia smooths every other edge. */
  private outline(corners: readonly ScreenVertex[]): readonly Point[] {
    const [a, b] = corners;
    const snapped = (points: readonly Point[]): Point[] =>
      points.map(({ x, y }) => ({ x: firstPixelFrom(x), y: firstPixelFrom(y) }));
    if (corners.length === Topology.points) return snapped(cornersOf(areaAt(a.x - 0.5, a.y - 0.5, 1, 1)));
    if (corners.length === Topology.quads && isUpright(corners)) return snapped(corners);
    if (corners.length !== Topology.lines) return corners;
    const [x, y] = Math.abs(b.x - a.x) >= Math.abs(b.y - a.y) ? [0, 0.5] : [0.5, 0];
    const strip = [
      { x: a.x - x, y: a.y - y },
      { x: b.x - x, y: b.y - y },
      { x: b.x + x, y: b.y + y },
      { x: a.x + x, y: a.y + y },
    ];
    return isSlanted(corners) ? strip : snapped(strip);
  }

  private clipTo(outline: readonly Point[]): void {
    const { context } = this;
    context.beginPath();
    for (const { x, y } of outline) context.lineTo(x, y);
    context.closePath();
    context.clip();
  }

  private composite(compositing: Compositing, colour: number): void {
    const { context, target } = this;
    if (compositing === 'replace') context.clearRect(0, 0, target.width, target.height);
    context.globalCompositeOperation = compositing === 'replace' ? 'source-over' : compositing;
    context.globalAlpha = (colour >>> 24) / 255;
  }

  private flood(colour: number): void {
    this.context.fillStyle = cssColour(colour);
    this.context.fillRect(0, 0, this.target.width, this.target.height);
  }

  private mapTexture(corners: readonly ScreenVertex[], texture: Bitmap, { gpu }: Batch): void {
    const [a, b, c] = corners;
    const used = boundsOf(corners.map(({ u, v }) => ({ x: u, y: v })));
    const span = (b.u - a.u) * (c.v - a.v) - (b.v - a.v) * (c.u - a.u);
    // One texel more on each side, for filtering.
    const padded = {
      left: Math.floor(used.left) - 1,
      top: Math.floor(used.top) - 1,
      right: Math.ceil(used.right) + 1,
      bottom: Math.ceil(used.bottom) + 1,
    };
    const area = intersect(padded, areaAt(0, 0, texture.width, texture.height));
    if (span === 0 || isEmpty(area)) return;
    const perU = (axis: 'x' | 'y'): number =>
      ((b[axis] - a[axis]) * (c.v - a.v) - (c[axis] - a[axis]) * (b.v - a.v)) / span;
    const perV = (axis: 'x' | 'y'): number =>
      ((c[axis] - a[axis]) * (b.u - a.u) - (b[axis] - a[axis]) * (c.u - a.u)) / span;
    const { context } = this;
    context.imageSmoothingEnabled = gpu.filter;
    context.setTransform(perU('x'), perU('y'), perV('x'), perV('y'), a.x, a.y);
    const piece = this.pictures.piece(texture, area, a.colour & white);
    const nudge = gpu.filter ? 0 : tieBreak;
    context.drawImage(piece, area.left - a.u - nudge, area.top - a.v - nudge);
  }
}

function cornersOf({ left, top, right, bottom }: Area): Point[] {
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}
