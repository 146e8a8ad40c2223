import { type Area, areaAt, intersect, isEmpty, isSameArea, type Size, union } from '../../graphics/area.ts';
import { type Batch, type OcclusionTester, Vertex } from '../../graphics/backend.ts';
import type { GpuState } from '../../graphics/gpu.ts';
import { SurfaceFormat } from '../../graphics/planes.ts';
import { allowsShortcuts } from '../../graphics/shortcuts.ts';
import type { Texture } from '../../graphics/textures.ts';
import { BlendStyle, blendStyleOf } from '../exact/blend.ts';
import { reachOf, uprightPixels } from '../exact/coverage.ts';
import { Gradients, Varying } from '../exact/gradients.ts';
import { texelPosition } from '../exact/sampler.ts';
import { hasTies, texelMargin } from '../exact/texel-planes.ts';
import { clipOf, fourVertices, isFlatBatch, isOneQuad, isUpright, projectPrimitive } from '../vertex-stage.ts';
import { Opacity } from './opacity.ts';
import { PixelMask } from './pixel-mask.ts';

const nowhere = areaAt(0, 0, 0, 0);
/** Covering fewer pixels than this does not repay a look at a texture. */
const leastCover = 64;

class Footprint {
  /** It changes no pixel outside this. */
  area: Area = nowhere;
  /** Whether it replaces every pixel there: given that, if it has a texture, these texels are opaque. */
  isSolid = false;
  texture: Texture | undefined = undefined;
  texels: Area = nowhere;
}

/** Finds what shows, to the pixel, by the rules that `ExactPainter` draws with. Only upright rectangles cover. */
export class ExactOcclusionTester implements OcclusionTester {
  private readonly mask = new PixelMask();
  private readonly opacity = new Opacity();
  private readonly footprints: Footprint[] = [];
  private readonly vertices = fourVertices();
  private readonly gradients = new Gradients();
  private target: Size = { width: 0, height: 0 };

  /** Starts again, with nothing covered. */
  over(target: Size): this {
    this.target = { width: target.width, height: target.height };
    this.mask.empty(this.target);
    return this;
  }

  get isComplete(): boolean {
    return this.mask.isFull;
  }

  noteClear(slot: number, area: Area): void {
    this.footprintIn(slot, area).isSolid = true;
  }

  noteDraw(slot: number, batch: Batch, texture: Texture | undefined): void {
    const { vertices } = this;
    const clip = clipOf(batch, this.target);
    const isPlainTexture = !texture?.kind || texture.kind.format === SurfaceFormat.rgba8;
    if (!allowsShortcuts(batch.gpu)) this.footprintIn(slot, areaAt(0, 0, this.target.width, this.target.height));
    else if (!isFlatBatch(batch) || !isPlainTexture) this.footprintIn(slot, clip);
    else if (isOneQuad(batch) && projectPrimitive(batch, batch.start, vertices) && isUpright(vertices)) {
      const footprint = this.footprintIn(slot, uprightPixels(clip, vertices[0], vertices[2]));
      if (!isEmpty(footprint.area)) this.judge(footprint, batch.gpu, texture);
    } else this.footprintIn(slot, this.reachOfAll(batch, clip));
  }

  shows(slot: number): boolean {
    const footprint = this.footprints[slot];
    const { area, isSolid, texture, texels } = footprint;
    footprint.texture = undefined;
    if (isEmpty(area) || this.mask.holds(area)) return false;
    if (isSolid && (!texture || this.opacity.isOpaque(texture, texels))) this.mask.add(area);
    return true;
  }

  private footprintIn(slot: number, area: Area): Footprint {
    if (slot === this.footprints.length) this.footprints.push(new Footprint());
    const footprint = this.footprints[slot];
    footprint.area = area;
    footprint.isSolid = false;
    return footprint;
  }

  private reachOfAll(batch: Batch, clip: Area): Area {
    let all = nowhere;
    for (let first = batch.start; first < batch.end; first += batch.topology * Vertex.size) {
      if (!projectPrimitive(batch, first, this.vertices)) continue;
      const reach = reachOf(clip, this.vertices, batch.topology);
      if (!isEmpty(reach)) all = all === nowhere ? reach : union(all, reach);
    }
    return all;
  }

  /** Works out whether the upright quad in `vertices` is solid. */
  private judge(footprint: Footprint, gpu: GpuState, texture: Texture | undefined): void {
    const style = blendStyleOf(gpu);
    const hasOpaqueColour = this.vertices[0].colour >>> 24 === 255 && gpu.distanceSpread === 0;
    footprint.isSolid = style === BlendStyle.replace || (style === BlendStyle.normal && hasOpaqueColour && !texture);
    // A surface would have to be painted to tell what it holds.
    if (!texture || texture.kind || style !== BlendStyle.normal || !hasOpaqueColour) return;
    const { left, top, right, bottom } = footprint.area;
    if ((right - left) * (bottom - top) < leastCover) return;
    const texels = this.texelsUnder(footprint.area, gpu.filter);
    // Beyond a texture's edge, sampling finds the edge or the far side.
    const inside = intersect(texels, areaAt(0, 0, texture.width, texture.height));
    footprint.isSolid = !isEmpty(inside) && (!gpu.repeat || isSameArea(inside, texels));
    footprint.texture = texture;
    footprint.texels = inside;
  }

  /** All that the pixels sample. It takes in the quad's own texels, so that it stays the same as the quad moves. */
  private texelsUnder(pixels: Area, filter: boolean): Area {
    const { left, top, right, bottom } = pixels;
    const { gradients, vertices } = this;
    const a = vertices[0];
    const c = vertices[2];
    gradients.overTriangle(a, vertices[1], c);
    const u = gradients.at(Varying.u, left, top);
    const first = texelPosition(u, filter);
    const last = texelPosition(u + gradients.perX[Varying.u] * (right - left - 1), filter);
    const upper = texelPosition(gradients.at(Varying.v, left, top), filter);
    const lower = texelPosition(gradients.at(Varying.v, left, bottom - 1), filter);
    const spill = !filter && hasTies(pixels, a, c) ? texelMargin : 0;
    return {
      left: Math.floor(Math.min(a.u, c.u, first / 256, last / 256)) - spill,
      top: Math.floor(Math.min(a.v, c.v, upper / 256, lower / 256)) - spill,
      right: Math.ceil(Math.max(a.u, c.u, first / 256 + 1, last / 256 + 1)) + spill,
      bottom: Math.ceil(Math.max(a.v, c.v, upper / 256 + 1, lower / 256 + 1)) + spill,
    };
  }
}
