import type { Area } from '../../graphics/area.ts';
import { type Batch, type Bitmap, Vertex } from '../../graphics/backend.ts';
import { mixPacked, white } from '../../graphics/colour.ts';
import { defaultGpuState, type GpuState } from '../../graphics/gpu.ts';
import { multiply, transformAxis } from '../../graphics/matrix.ts';
import { anyBlend, type BlendKernel, blendForSpan, fastestBlend } from './blend.ts';
import { Gradients, Varying } from './gradients.ts';
import { Sampler } from './sampler.ts';
import type { TexelPlanes } from './texel-planes.ts';

const opaqueWhite = -1;

/** a × b ÷ 255, to the nearest. */
function modulate(a: number, b: number): number {
  const product = a * b + 128;
  return (product + (product >> 8)) >> 8;
}

function tintSpan(span: Int32Array, count: number, colour: number): void {
  const red = colour & 255;
  const green = (colour >> 8) & 255;
  const blue = (colour >> 16) & 255;
  const alpha = colour >>> 24;
  for (let index = 0; index < count; index++) {
    const texel = span[index];
    span[index] =
      modulate(texel & 255, red) |
      (modulate((texel >> 8) & 255, green) << 8) |
      (modulate((texel >> 16) & 255, blue) << 16) |
      (modulate(texel >>> 24, alpha) << 24);
  }
}

/** Multiplies one channel by a value that changes along the span. */
function shadeChannel(span: Int32Array, count: number, shift: number, start: number, step: number): void {
  for (let index = 0; index < count; index++) {
    const pixel = span[index];
    const value = (((pixel >>> shift) & 255) * (start + step * index)) / 255 + 0.5;
    span[index] = (pixel & ~(255 << shift)) | ((value >= 255 ? 255 : value > 0 ? value | 0 : 0) << shift);
  }
}

/** Turns distances, which reach `spread` pixels each way, into coverage with an edge about a pixel soft. */
function sharpenOutline(span: Int32Array, count: number, spread: number): void {
  for (let index = 0; index < count; index++) {
    const pixelsInside = ((span[index] >>> 24) / 127.5 - 1) * spread;
    const edge = Math.min(1, Math.max(0, 0.5 + pixelsInside / 1.5));
    span[index] = (span[index] & white) | (Math.round(255 * edge * edge * (3 - 2 * edge)) << 24);
  }
}

/** How far fog hides a batch, from 0 to 1. Flat drawing has one depth, so its first vertex decides. */
function fogOver({ gpu, transform, floats, start }: Batch): number {
  const toEye = multiply(transform.world, transform.lens.view);
  const distance = transformAxis(
    toEye,
    2,
    floats[start + Vertex.x],
    floats[start + Vertex.y],
    floats[start + Vertex.z],
    1,
  );
  if (gpu.fogEnd === gpu.fogStart) return distance >= gpu.fogStart ? 1 : 0;
  return Math.min(1, Math.max(0, (distance - gpu.fogStart) / (gpu.fogEnd - gpu.fogStart)));
}

/** Colours runs of pixels in steps, each over a whole span: sample, tint, fog, blend. */
export class PixelStage {
  readonly gradients = new Gradients();
  planes: TexelPlanes | undefined = undefined;
  private readonly target: Int32Array;
  private readonly width: number;
  private readonly span: Int32Array;
  private readonly sampler: Sampler;
  private textured = false;
  private fog = 0;
  private gpu: GpuState = defaultGpuState;
  private blend: BlendKernel = anyBlend;

  constructor(target: Int32Array, width: number) {
    this.target = target;
    this.width = width;
    this.span = new Int32Array(width);
    this.sampler = new Sampler(width);
  }

  prepare(batch: Batch, texture: Bitmap | undefined, fastPaths: boolean): this {
    const { gpu } = batch;
    if (gpu !== this.gpu || this.blend === anyBlend) this.blend = fastPaths ? fastestBlend(gpu) : anyBlend;
    this.gpu = gpu;
    this.fog = gpu.fog ? fogOver(batch) : 0;
    this.textured = texture !== undefined;
    if (texture) this.sampler.bind(texture, gpu.filter, gpu.repeat);
    return this;
  }

  clear({ left, top, right, bottom }: Area, colour: number): void {
    for (let y = top; y < bottom; y++) this.target.fill(colour, y * this.width + left, y * this.width + right);
  }

  /** Draws the pixels of row `y` from `left` up to `right`. */
  fillSpan(y: number, left: number, right: number): void {
    const { gradients, span } = this;
    const { perX } = gradients;
    const count = right - left;
    if (this.planes) this.sampler.fetchByPlanes(span, count, this.planes, left, y);
    else if (this.textured) {
      const u = gradients.at(Varying.u, left, y);
      this.sampler.fetch(span, count, u, gradients.at(Varying.v, left, y), perX[Varying.u], perX[Varying.v]);
    }
    this.shade(y, left, count);
    this.blend(span, this.target, y * this.width + left, count, this.gpu);
  }

  /** Like `fillSpan` on each row, for one colour and an upright texture. Rows that repeat are shaded once. */
  fillRectangle(left: number, top: number, right: number, bottom: number): void {
    const { gradients, span, sampler, textured } = this;
    const count = right - left;
    if (textured) sampler.planColumns(count, gradients.at(Varying.u, left, top), gradients.perX[Varying.u]);
    let shaded = 0;
    let { blend } = this;
    for (let y = top; y < bottom; y++) {
      const row = textured ? sampler.position(gradients.at(Varying.v, left, y)) : 0;
      if (y === top || row !== shaded) {
        if (textured) sampler.fetchRow(span, count, row);
        this.shade(y, left, count);
        shaded = row;
        if (count > 32) blend = blendForSpan(this.blend, span, count);
      }
      blend(span, this.target, y * this.width + left, count, this.gpu);
    }
  }

  private shade(y: number, left: number, count: number): void {
    const { gradients, span } = this;
    if (this.gpu.distanceSpread > 0) sharpenOutline(span, count, this.gpu.distanceSpread / gradients.texelsPerPixel);
    if (!this.textured) span.fill(gradients.flat ? gradients.colour : opaqueWhite, 0, count);
    if (!gradients.flat) {
      for (let varying: number = Varying.red; varying < Varying.count; varying++) {
        shadeChannel(span, count, (varying - Varying.red) * 8, gradients.at(varying, left, y), gradients.perX[varying]);
      }
    } else if (this.textured && gradients.colour !== opaqueWhite) tintSpan(span, count, gradients.colour);
    if (this.fog > 0) this.fogSpan(count);
  }

  private fogSpan(count: number): void {
    const { span, fog } = this;
    for (let index = 0; index < count; index++) {
      const fogged = (span[index] & ~white) | (this.gpu.fogColour & white);
      span[index] = fog === 1 ? fogged : mixPacked(span[index], fogged, fog);
    }
  }
}
