import type { Report } from '../../game/notices.ts';
import { boundsOf, isEmpty, type Size } from '../../graphics/area.ts';
import { type Auditor, type Batch, type Target, Topology, Vertex } from '../../graphics/backend.ts';
import { white } from '../../graphics/colour.ts';
import { plainBatch } from '../../graphics/geometry.ts';
import { allChannels, BlendMode, blendModeOf, type GpuState, replacesPixels } from '../../graphics/gpu.ts';
import { MipUse } from '../../graphics/pipeline.ts';
import { SurfaceFormat } from '../../graphics/planes.ts';
import { clipOf, fourVertices, isUpright, projectPrimitive, type ScreenVertex } from '../vertex-stage.ts';

/** Reports by name what Skia cannot do with a draw. */
export class CanvasAuditor implements Auditor {
  private readonly target: Target;
  private readonly report: Report;
  private readonly vertices = fourVertices();

  constructor(target: Target, report: Report) {
    this.target = target;
    this.report = report;
    if (target.kind.format !== SurfaceFormat.rgba8) this.gap('surface-formats');
  }

  clear(_area: unknown, colour: number): void {
    this.checkReplacement(colour);
  }

  draw(given: Batch, texture: Size | undefined): void {
    const batch = plainBatch(given, texture);
    if (isEmpty(clipOf(batch, this.target))) return;
    if (batch.transform.hasPerspective) this.gap('perspective-projection');
    if (batch.shading) this.gap('shaders', `shader ${batch.shading.shader.name}`);
    if (batch.geometry && batch.gpu.pipeline.lighting) this.gap('lighting');
    this.checkState(batch.gpu);
    for (let first = batch.start; first < batch.end; first += batch.topology * Vertex.size) {
      if (!projectPrimitive(batch, first, this.vertices)) continue;
      const corners = this.vertices.slice(0, batch.topology);
      if (corners.some(({ colour }) => colour !== corners[0].colour)) this.gap('colour-gradients');
      if (isSlanted(corners)) this.report('canvas-edges');
      if (replacesPixels(batch.gpu)) this.checkReplacement(corners[0].colour);
      if (texture) this.checkTexture(corners, texture);
    }
  }

  private gap(feature: string, words: string = feature.replaceAll('-', ' ')): void {
    this.report('canvas', feature, words);
  }

  private checkState(gpu: GpuState): void {
    if (gpu.colourMask !== allChannels) this.gap('colour-masks');
    if (gpu.pipeline.depthTest) this.gap('depth-test', 'the depth test');
    if (gpu.pipeline.stencil) this.gap('stencil-test', 'the stencil test');
    if (gpu.pipeline.cull) this.gap('culling');
    if (gpu.pipeline.mips[0].use === MipUse.on) this.gap('mip-maps', 'mip-maps');
    if (gpu.fog) this.gap('fog');
    if (gpu.distanceSpread > 0) this.gap('sdf-fonts', 'SDF fonts');
    const mode = blendModeOf(gpu);
    const replaces = replacesPixels(gpu);
    if (gpu.alphaTest && (gpu.alphaReference > 0 || replaces)) this.gap('alpha-test', 'the alpha test');
    if (replaces || mode === BlendMode.add || mode === BlendMode.normal) return;
    const factors = `blend factors ${gpu.source}, ${gpu.destination}, ${gpu.sourceAlpha}, ${gpu.destinationAlpha}`;
    this.gap('blend-mode', mode === BlendMode.max ? 'bm_max' : mode === BlendMode.subtract ? 'bm_subtract' : factors);
  }

  private checkReplacement(colour: number): void {
    if (colour >>> 24 < 255 && (colour & white) !== 0) this.report('canvas-transparency');
  }

  private checkTexture(corners: readonly ScreenVertex[], { width, height }: Size): void {
    const [a, b, c, d] = corners;
    if (!c) {
      this.gap('textured-points-and-lines');
      return;
    }
    if (d && Math.abs(a.x + c.x - b.x - d.x) + Math.abs(a.y + c.y - b.y - d.y) > 0.1) this.gap('distorted-sprites');
    const used = boundsOf(corners.map(({ u, v }) => ({ x: u, y: v })));
    const isDegenerate = (b.u - a.u) * (c.v - a.v) === (b.v - a.v) * (c.u - a.u);
    if (isDegenerate || used.left < 0 || used.top < 0 || used.right > width || used.bottom > height)
      this.gap('repeated-or-clamped-textures');
  }
}

/** Whether a primitive has an edge that Skia smooths. */
export function isSlanted(corners: readonly ScreenVertex[]): boolean {
  const [a, b] = corners;
  if (corners.length === Topology.lines) return a.x !== b.x && a.y !== b.y;
  return corners.length === Topology.quads ? !isUpright(corners) : corners.length === Topology.triangles;
}
