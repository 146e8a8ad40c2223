import type { Report } from '../../game/notices.ts';
import { type Area, intersect, isEmpty, type Size } from '../../graphics/area.ts';
import {
  type Backend,
  type Batch,
  type OcclusionTester,
  type Painter,
  type PartialPainter,
  Topology,
  Vertex,
} from '../../graphics/backend.ts';
import { wordsOf } from '../../graphics/bitmap.ts';
import { transformAxis } from '../../graphics/matrix.ts';
import { clampUnit, type Pixels } from '../../graphics/planes.ts';
import { allowsShortcuts } from '../../graphics/shortcuts.ts';
import { type Compiler, noCompiler } from '../compiler.ts';
import { ExactOcclusionTester } from '../occlusion/tester.ts';
import { PipelineAudit } from '../pipeline/audit.ts';
import { clearPlanes, passesAsPatch } from '../pipeline/depth-stencil.ts';
import { Pipeline } from '../pipeline/pipeline.ts';
import { KernelStage } from '../spans/kernel-stage.ts';
import type { Workspace } from '../spans/workspace.ts';
import { Workspaces } from '../spans/workspaces.ts';
import {
  clipOf,
  fourVertices,
  isFlatBatch,
  isOneQuad,
  isUpright,
  projectPrimitive,
  tileCorners,
} from '../vertex-stage.ts';
import { fillClipped } from './clipping.ts';
import {
  fillLine,
  fillPoint,
  fillTriangle,
  fillUpright,
  type RectangleSink,
  reachOf,
  uprightPixels,
} from './coverage.ts';
import { PixelStage } from './pixel-stage.ts';
import { hasTies, TexelPlanes } from './texel-planes.ts';
import { isWholeCopy } from './whole-copy.ts';

interface Shared {
  /** Made by the first draw that needs it. */
  pipeline: Pipeline | undefined;
  readonly workspaces: Workspaces;
}

/** A software rasteriser that follows a GPU's rules, on straight 8-bit RGBA. */
export class ExactBackend implements Backend {
  readonly compile: Compiler;
  private readonly fastPaths: boolean;
  private readonly tester = new ExactOcclusionTester();
  private readonly audit = new PipelineAudit();
  private readonly shared: Shared = { pipeline: undefined, workspaces: new Workspaces() };

  /** Without fast paths it must give the same pixels, and is the reference for them. */
  constructor(fastPaths = true, compile: Compiler = noCompiler) {
    this.compile = compile;
    this.fastPaths = fastPaths;
  }

  auditState(...state: Parameters<PipelineAudit['check']>): void {
    this.audit.check(...state);
  }

  occlusionTester(target: Size): OcclusionTester | undefined {
    return this.fastPaths ? this.tester.over(target) : undefined;
  }

  open(target: Pixels, report: Report): Painter {
    return new ExactPainter(target, report, this.fastPaths, this.shared, undefined);
  }

  openPart(target: Pixels, report: Report, part: Area): PartialPainter {
    return new ExactPainter(target, report, this.fastPaths, this.shared, part);
  }
}

class ExactPainter implements PartialPainter {
  private missed = false;
  private readonly target: Pixels;
  private readonly shared: Shared;
  private readonly report: Report;
  private readonly fastPaths: boolean;
  /** If set, only this need be right. */
  private readonly part: Area | undefined;
  /** Its rows. The flat path paints them whole, because a span's rounding depends on where it starts. */
  private readonly rows: Area | undefined;
  /** The target's pixels, or the workspace's that stand in for them. */
  private readonly words: Int32Array;
  private plainStage: PixelStage | undefined = undefined;
  private readonly workspace: Workspace | undefined;
  private readonly kernels: KernelStage | undefined;
  private readonly vertices = fourVertices();
  private readonly planes = new TexelPlanes();

  constructor(target: Pixels, report: Report, fastPaths: boolean, shared: Shared, part: Area | undefined) {
    this.part = part;
    this.rows = part && { ...part, left: 0, right: target.width };
    this.shared = shared;
    this.target = target;
    this.report = report;
    this.fastPaths = fastPaths;
    this.workspace = fastPaths && !target.planes?.colour ? shared.workspaces.take(target) : undefined;
    this.kernels = this.workspace && new KernelStage(this.workspace, target.width);
    this.words = this.workspace?.open(target) ?? wordsOf(target);
  }

  discard(): void {
    this.workspace?.reset('nothing');
  }

  clear(whole: Area, colour: number): void {
    const area = intersect(whole, this.rows);
    const { planes, data, width } = this.target;
    if (this.workspace && (area.right - area.left) * (area.bottom - area.top) * 4 === data.length) {
      this.workspace.reset(colour);
      return;
    }
    if (area.top < area.bottom) this.workspace?.borrow(area.top * width, area.bottom * width);
    if (planes?.colour) this.shared.pipeline?.rest();
    if (!planes?.colour) this.stage.clear(area, colour);
    else
      for (let y = area.top; y < area.bottom; y++)
        planes.fill(data, y * width + area.left, y * width + area.right, colour);
  }

  clearDepth(area: Area, depth: number | undefined, stencil: number | undefined): void {
    clearPlanes(this.target, area, depth, stencil);
  }

  hasMissed(): boolean {
    return this.missed;
  }

  reaches(batch: Batch): boolean {
    const clip = intersect(clipOf(batch, this.target), this.rows);
    if (isEmpty(clip)) return false;
    if (!isFlatBatch(batch) || !allowsShortcuts(batch.gpu)) return true;
    for (let first = batch.start; first < batch.end; first += batch.topology * Vertex.size) {
      if (!projectPrimitive(batch, first, this.vertices)) return true;
      // Far out, the shaded pipeline's clipping may round a corner to another place.
      if (this.vertices.some(({ x, y }, at) => at < batch.topology && Math.abs(x) + Math.abs(y) > 2 ** 20)) return true;
      if (!isEmpty(reachOf(clip, this.vertices, batch.topology))) return true;
    }
    return false;
  }

  draw(batch: Batch, texture: Pixels | undefined): void {
    const clip = intersect(clipOf(batch, this.target), this.rows);
    const isFast = this.fastPaths && allowsShortcuts(batch.gpu);
    if (this.needsPipeline(batch, texture, isFast)) {
      this.workspace?.writeBack();
      this.shared.pipeline ??= new Pipeline();
      if (!this.shared.pipeline.draw(this.target, batch, this.part, texture, this.report, isFast)) this.missed = true;
      return;
    }
    const kernels = isFast ? this.kernels : undefined;
    const { topology, gpu } = batch;
    if (texture && isFast && !this.rows && isWholeCopy(batch, texture, this.target, clip, this.vertices)) {
      this.workspace?.reset('own');
      this.target.data.set(texture.data);
      return;
    }
    let plain: PixelStage | undefined;
    for (let first = batch.start; first < batch.end; first += batch.topology * Vertex.size) {
      const pixels = projectPrimitive(batch, first, this.vertices, isFast) ? this.borrowRows(topology, clip) : 0;
      if (pixels === 0) continue;
      const isQuick = topology >= Topology.triangles && kernels?.accept(gpu, texture, this.vertices, topology, pixels);
      if (isQuick && kernels) this.fill(kernels, batch, texture, clip, isFast);
      else {
        plain ??= this.stage.prepare(batch, texture, isFast);
        this.fill(plain, batch, texture, clip, isFast);
      }
    }
  }

  close(): void {
    this.shared.pipeline?.rest();
    this.workspace?.writeBack();
    if (this.workspace) this.shared.workspaces.giveBack(this.workspace);
  }

  private needsPipeline(batch: Batch, texture: Pixels | undefined, isFast: boolean): boolean {
    if (!isFlatBatch(batch) || this.target.planes?.colour || texture?.planes?.colour) return true;
    return batch.gpu.pipeline.depthTest && !(isFast && this.isPatch(batch, texture));
  }

  /** Whether it is one upright sprite that the depth test is sure to pass. */
  private isPatch(batch: Batch, texture: Pixels | undefined): boolean {
    const { vertices, target } = this;
    const { gpu, transform, start, floats } = batch;
    if (!isOneQuad(batch) || gpu.alphaTest || !transform.uprightArea) return false;
    if (!projectPrimitive(batch, start, vertices) || !isUpright(vertices)) return false;
    const depth = clampUnit(transformAxis(transform.matrix, 2, 0, 0, floats[start + Vertex.z], 1));
    const pixels = uprightPixels(clipOf(batch, target), vertices[0], vertices[2]);
    if (texture && !gpu.filter && hasTies(pixels, vertices[0], vertices[2])) return false;
    return passesAsPatch(target, gpu.pipeline, pixels, depth);
  }

  /** Makes the rows that the primitive may touch ready, and counts the pixels of its box that are not clipped. */
  private borrowRows(corners: number, clip: Area): number {
    const { left, top, right, bottom } = reachOf(clip, this.vertices, corners);
    if (left >= right || top >= bottom) return 0;
    this.workspace?.borrow(top * this.target.width, bottom * this.target.width);
    return (right - left) * (bottom - top);
  }

  /** The plain way, which many a frame never needs. */
  private get stage(): PixelStage {
    this.plainStage ??= new PixelStage(this.words, this.target.width);
    return this.plainStage;
  }

  private fill(stage: RectangleSink, batch: Batch, texture: Size | undefined, clip: Area, isFast: boolean): void {
    const { topology, gpu, transform } = batch;
    const { 0: a, 1: b, 2: c, 3: d } = this.vertices;
    const isRectangle = topology === Topology.quads && isUpright(this.vertices);
    const isPointSampled = texture !== undefined && !gpu.filter && topology >= Topology.triangles;
    const whole = this.rows ? clipOf(batch, this.target) : clip;
    const needsPlanes = isPointSampled && (!isRectangle || hasTies(uprightPixels(whole, a, c), a, c));
    stage.planes = needsPlanes ? this.planes : undefined;
    if (topology === Topology.points) fillPoint(stage, clip, a);
    else if (topology === Topology.lines) fillLine(stage, clip, a, b);
    else if (needsPlanes && batch.isTile) {
      const [topLeft, topRight, bottomLeft, bottomRight] = tileCorners(batch, this.vertices);
      fillClipped(stage, clip, transform, texture, topLeft, topRight, bottomLeft);
      fillClipped(stage, clip, transform, texture, bottomLeft, topRight, bottomRight);
    } else if (!isRectangle || needsPlanes) {
      fillClipped(stage, clip, transform, texture, a, b, c);
      if (topology === Topology.quads) fillClipped(stage, clip, transform, texture, c, d, a);
    } else if (isFast) fillUpright(stage, clip, a, b, c);
    else {
      fillTriangle(stage, clip, a, b, c);
      fillTriangle(stage, clip, c, d, a);
    }
  }
}
