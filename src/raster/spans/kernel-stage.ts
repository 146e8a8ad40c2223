import type { Bitmap } from '../../graphics/backend.ts';
import type { GpuState } from '../../graphics/gpu.ts';
import type { RectangleSink } from '../exact/coverage.ts';
import { Gradients, Varying } from '../exact/gradients.ts';
import { texelPosition } from '../exact/sampler.ts';
import { texelMargin as margin, type TexelPlanes } from '../exact/texel-planes.ts';
import type { ScreenVertex } from '../vertex-stage.ts';
import type { BlendKernel } from './blend-kernel.ts';
import { largestPatch, type Patch, Place, type Workspace } from './workspace.ts';

const opaqueWhite = -1;
/** Texel coordinates beyond this would not fit the kernels' words. */
const farthest = 1 << 20;

/** Colours primitives of one colour with the SIMD kernels. */
export class KernelStage implements RectangleSink {
  readonly gradients = new Gradients();
  planes: TexelPlanes | undefined = undefined;
  private readonly workspace: Workspace;
  private readonly width: number;
  private readonly wanted = { left: 0, top: 0, right: 0, bottom: 0 };
  private filter = false;
  private patch: Patch | undefined = undefined;
  private blend: BlendKernel | undefined = undefined;
  private colour = opaqueWhite;

  constructor(workspace: Workspace, width: number) {
    this.workspace = workspace;
    this.width = width;
  }

  /** Gets ready for a primitive of `corners` vertices whose box has `pixels` on the target, or says that it cannot. */
  accept(
    gpu: GpuState,
    texture: Bitmap | undefined,
    vertices: readonly ScreenVertex[],
    corners: number,
    pixels: number,
  ): boolean {
    const { colour } = vertices[0];
    if (gpu.fog || gpu.distanceSpread > 0) return false;
    for (let corner = 1; corner < corners; corner++) if (vertices[corner].colour !== colour) return false;
    if (texture && !this.wantTexels(vertices, corners, pixels)) return false;
    this.patch = texture && this.workspace.patchOf(texture, this.wanted, gpu.repeat);
    this.colour = colour;
    this.filter = gpu.filter;
    const { blendKernels } = this.workspace;
    const isOpaque = colour >>> 24 === 255 && (this.patch?.isOpaque ?? true);
    this.blend = blendKernels.of(gpu, texture !== undefined && colour !== opaqueWhite, isOpaque);
    return this.blend !== undefined;
  }

  fillSpan(y: number, left: number, right: number): void {
    const { gradients, patch } = this;
    const count = right - left;
    if (patch && this.planes) this.fetchByPlanes(patch, count, this.planes, left, y);
    else if (patch) this.fetch(patch, count, gradients.at(Varying.u, left, y), gradients.at(Varying.v, left, y));
    else this.workspace.words.fill(this.colour, Place.span, Place.span + count);
    this.put(Place.span, y, left, count, 1, 0);
  }

  fillRectangle(left: number, top: number, right: number, bottom: number): void {
    const { gradients, patch, filter } = this;
    const count = right - left;
    if (!patch) {
      this.workspace.words.fill(this.colour, Place.span, Place.span + count);
      this.put(Place.span, top, left, count, bottom - top, 0);
      return;
    }
    const u = gradients.at(Varying.u, left, top);
    const across = texelPosition(u, filter);
    const last = texelPosition(u + gradients.perX[Varying.u] * (count - 1), filter);
    const adjoins = (across & 255) === 0 && last === across + ((count - 1) << 8);
    if (!adjoins && !filter) this.planColumns(count, u);
    const downs = this.workspace.rowPositions;
    gradients.rowPositions(downs, left, top, bottom - top, filter);
    // Rows that are the same, or that follow one another in the texture, go in one call.
    const rowWords = patch.right - patch.left;
    for (let y = top, rows = 1; y < bottom; y += rows) {
      const down = downs[y - top];
      const row = patch.start + ((down >> 8) - patch.top) * rowWords - patch.left;
      const isInPlace = adjoins && (down & 255) === 0;
      const step = isInPlace ? 256 : 0;
      for (rows = 1; y + rows < bottom && downs[y + rows - top] === down + rows * step; ) rows++;
      if (isInPlace) {
        this.put(row + (across >> 8), y, left, count, rows, rowWords);
        continue;
      }
      if (filter) this.fetch(patch, count, u, gradients.at(Varying.v, left, y));
      else this.workspace.pick(Place.span * 4, count, Place.columns * 4, row * 4);
      this.put(Place.span, y, left, count, rows, 0);
    }
  }

  private planColumns(count: number, u: number): void {
    const { words } = this.workspace;
    const step = this.gradients.perX[Varying.u];
    // The kernel reads up to three more.
    for (let index = 0; index < count + 3; index++) {
      words[Place.columns + index] = texelPosition(u + step * Math.min(index, count - 1), false) >> 6;
    }
  }

  /** A primitive that shows few of its texels, being small, thin or mostly outside, is not worth their copy. */
  private wantTexels(vertices: readonly ScreenVertex[], corners: number, pixels: number): boolean {
    const { wanted } = this;
    let { u: lowU, u: highU, v: lowV, v: highV } = vertices[0];
    for (let corner = 1; corner < corners; corner++) {
      const { u, v } = vertices[corner];
      lowU = Math.min(lowU, u);
      lowV = Math.min(lowV, v);
      highU = Math.max(highU, u);
      highV = Math.max(highV, v);
    }
    if (!(Math.max(-lowU, -lowV, highU, highV) < farthest)) return false;
    wanted.left = (Math.floor(lowU) - margin) | 0;
    wanted.top = (Math.floor(lowV) - margin) | 0;
    wanted.right = (Math.ceil(highU) + margin) | 0;
    wanted.bottom = (Math.ceil(highV) + margin) | 0;
    const texels = (wanted.right - wanted.left) * (wanted.bottom - wanted.top);
    return (
      texels <= Math.min(largestPatch, 4 * pixels + 4096) &&
      hasGentleGradients(vertices, corners, highU - lowU + highV - lowV)
    );
  }

  private fetch(patch: Patch, count: number, u: number, v: number): void {
    const { perX } = this.gradients;
    const rowBytes = (patch.right - patch.left) * 4;
    const origin = (patch.start * 4 - patch.top * rowBytes - patch.left * 4) | 0;
    const fetch = this.workspace.fetcher(this.filter);
    fetch(Place.span * 4, count, origin, rowBytes, Place.target * 4 - rowBytes, u, v, perX[Varying.u], perX[Varying.v]);
  }

  private fetchByPlanes(patch: Patch, count: number, { across, down }: TexelPlanes, left: number, y: number): void {
    const rowBytes = (patch.right - patch.left) * 4;
    const origin = (patch.start * 4 - patch.top * rowBytes - patch.left * 4) | 0;
    // biome-ignore format: the two planes are one row each
    this.workspace.planeFetcher(
      Place.span * 4, count, origin, rowBytes, left,
      across.atOrigin, across.perX, across.perY * y, across.size, across.first, across.last,
      down.atOrigin, down.perX, down.perY * y, down.size, down.first, down.last,
    );
  }

  private put(source: number, y: number, left: number, count: number, rows: number, sourceStep: number): void {
    const at = Place.target + y * this.width + left;
    this.blend?.(source * 4, at * 4, count, this.colour, rows, sourceStep * 4, this.width * 4);
  }
}

/**
 * Whether no covered pixel samples outside the margin. Snapping moves an edge by under 1/256 of a pixel, and no
 * coordinate changes by more than `range` over a triangle's least height.
 */
function hasGentleGradients(vertices: readonly ScreenVertex[], corners: number, range: number): boolean {
  const a = vertices[0];
  const c = vertices[2];
  for (let corner = 1; corner < corners; corner += 2) {
    const b = vertices[corner];
    const area = Math.abs((b.fineX - a.fineX) * (c.fineY - a.fineY) - (b.fineY - a.fineY) * (c.fineX - a.fineX));
    const sides = Math.abs(b.x - a.x) + Math.abs(b.y - a.y) + Math.abs(c.x - a.x) + Math.abs(c.y - a.y) + 1;
    if (!(range * sides < 64 * area)) return false;
  }
  return true;
}
