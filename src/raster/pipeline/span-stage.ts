import { wordsOf } from '../../graphics/bitmap.ts';
import type { GpuState } from '../../graphics/gpu.ts';
import type { Pixels } from '../../graphics/planes.ts';
import { anyBlend, type BlendKernel, BlendStyle, blendStyleOf, fastestBlend } from '../exact/blend.ts';
import { DepthStencil } from './depth-stencil.ts';
import { FloatBlender } from './float-blend.ts';
import type { FloatKernel } from './float-kernel.ts';
import type { FloatSpans } from './float-spans.ts';
import type { Interpolants } from './interpolants.ts';
import type { Kernels } from './kernels.ts';
import { Interpolant, type KernelMemory, Output, Place, spanArray } from './memory.ts';

/** A shorter run does not repay being copied to the kernel and back. */
const shortestKernelRun = 24;

/** Tests, shades and blends runs of pixels, for one state and target. */
export class SpanStage {
  readonly gradients: Interpolants;
  frontFacing = true;
  /** Set once the kernel has spent its budget. Nothing more is drawn. */
  isSpent = false;
  /** A span that ends before this column is left out. */
  firstWanted = 0;
  private readonly memory: KernelMemory;
  private readonly kernels: Kernels;
  private readonly target: Pixels;
  private readonly words: Int32Array;
  private readonly gpu: GpuState;
  private readonly blend: BlendKernel;
  private readonly usesBlendKernel: boolean;
  private readonly floatBlender: FloatBlender | undefined;
  private readonly floatSpans: FloatSpans;
  private readonly usesFloatKernel: boolean;
  /** For a run of many colours, and of one. */
  private readonly floatKernels: (FloatKernel | undefined)[] = [];
  readonly tests: DepthStencil;
  private readonly colours: Int32Array;
  /** By column: whether the pixel is drawn. */
  private readonly admitted: Uint8Array;
  /** The column of the kernel's first output. */
  private start = 0;

  constructor(
    memory: KernelMemory,
    kernels: Kernels,
    target: Pixels,
    gpu: GpuState,
    gradients: Interpolants,
    admitted: Uint8Array,
    floatSpans: FloatSpans,
    fastPaths: boolean,
  ) {
    this.memory = memory;
    this.kernels = kernels;
    this.target = target;
    this.words = wordsOf(target);
    // The alpha test is the shader's business.
    this.gpu = gpu.alphaTest ? { ...gpu, alphaTest: false } : gpu;
    this.blend = fastPaths ? fastestBlend(this.gpu) : anyBlend;
    this.usesBlendKernel = fastPaths && blendStyleOf(this.gpu) !== BlendStyle.replace;
    this.floatBlender = target.planes?.colour && new FloatBlender();
    this.floatSpans = floatSpans;
    this.usesFloatKernel = fastPaths && this.floatBlender !== undefined;
    this.tests = new DepthStencil(target, gpu.pipeline);
    this.gradients = gradients;
    this.admitted = admitted;
    this.colours = memory.ints.subarray(spanArray(Output.colour));
    memory.floats.set(kernels.inSquares ? [0, 1, 0, 1, 0, 0, 0, 0] : [0, 1, 2, 3, 0, 0, 0, 0], Place.lanesAcross);
  }

  fillSpan(y: number, left: number, right: number): void {
    const { kernels, admitted } = this;
    if (this.isSpent || right <= this.firstWanted) return;
    if (kernels.discards || kernels.writesDepth) {
      if (!this.shade(y, left, right)) return;
      this.admit(y, left, right);
      this.writeAdmitted(y, left, right);
    } else if (this.tests.isOn) {
      this.admit(y, left, right);
      let [first, end] = [left, right];
      while (first < end && !admitted[first]) first++;
      while (first < end && !admitted[end - 1]) end--;
      if (first < end && this.shade(y, first, end)) this.writeAdmitted(y, first, end);
    } else if (left >= this.firstWanted && this.isSolid(right - left)) {
      // The pixel that is shaded must be a wanted one, or its samples would not be checked.
      if (this.shade(y, left, left + 1)) this.blendFloats(y, left, right, true);
    } else if (this.shade(y, left, right)) this.write(y, left, right);
  }

  /** Whether a run of a float surface has one colour, so that its first pixel can be shaded for all. */
  private isSolid(count: number): boolean {
    if (!this.usesFloatKernel || count < shortestKernelRun) return false;
    const { inSquares, readsColumn, writesColour } = this.kernels;
    return writesColour && !inSquares && !readsColumn && this.gradients.isLevel && !!this.floatKernel(true);
  }

  private floatKernel(isSolid: boolean): FloatKernel | undefined {
    const { planes } = this.target;
    if (!planes || !this.usesFloatKernel) return undefined;
    this.floatKernels[Number(isSolid)] ??= this.floatSpans.kernelFor(this.gpu, planes.format, isSolid);
    return this.floatKernels[Number(isSolid)];
  }

  private blendFloats(y: number, left: number, right: number, isSolid: boolean): boolean {
    const kernel = this.floatKernel(isSolid);
    if (kernel) this.floatSpans.blend(kernel, left - this.start, this.target, y, left, right);
    else this.floatSpans.writeBack();
    return kernel !== undefined;
  }

  private shade(y: number, left: number, right: number): boolean {
    const { kernels } = this;
    const { floats, ints } = this.memory;
    this.start = kernels.inSquares ? left & ~1 : left;
    if (kernels.inSquares) floats[Place.lanesDown + 2] = floats[Place.lanesDown + 3] = y & 1 ? -1 : 1;
    ints[Place.frontFacing] = this.frontFacing ? -1 : 0;
    this.gradients.load(floats, this.start, y);
    this.isSpent = kernels.fragment((right - this.start) * 4) === 0;
    return !this.isSpent;
  }

  private admit(y: number, left: number, right: number): void {
    const { admitted, tests, gradients } = this;
    const { discards, writesDepth } = this.kernels;
    const { floats, ints } = this.memory;
    const [discarded, depths] = [spanArray(Output.discarded) - this.start, spanArray(Output.depth) - this.start];
    const [atZero, step] = [gradients.at(Interpolant.depth, 0, y), gradients.perX[Interpolant.depth]];
    const row = y * this.target.width;
    for (let x = left; x < right; x++) {
      if (discards && ints[discarded + x] !== 0) admitted[x] = 0;
      else admitted[x] = tests.admits(row + x, writesDepth ? floats[depths + x] : atZero + step * x) ? 1 : 0;
    }
  }

  private writeAdmitted(y: number, left: number, right: number): void {
    const { admitted } = this;
    for (let x = left; x < right; x++) {
      const first = x;
      while (x < right && admitted[x]) x++;
      if (x > first) this.write(y, first, x);
    }
  }

  private write(y: number, left: number, right: number): void {
    const { colours, floatBlender } = this;
    const { planes, data, width } = this.target;
    const from = left - this.start;
    const count = right - left;
    if (!this.kernels.writesColour) return;
    if (floatBlender && planes) {
      if (!this.blendFloats(y, left, right, false))
        floatBlender.blend(this.memory.floats, from, count, planes, data, y * width + left, this.gpu);
    } else if (!this.blendInKernel(from, y * width + left, count)) {
      // Runs come from left to right, so this overwrites only what has been drawn.
      if (from > 0) colours.copyWithin(0, from, from + count);
      this.blend(colours, this.words, y * width + left, count, this.gpu);
    }
  }

  private blendInKernel(from: number, at: number, count: number): boolean {
    const { memory, words } = this;
    const kernel = count >= shortestKernelRun && this.usesBlendKernel && memory.blendKernels.of(this.gpu, false, false);
    if (!kernel) return false;
    const copy = spanArray(Output.blended);
    memory.ints.set(words.subarray(at, at + count), copy);
    kernel((spanArray(Output.colour) + from) * 4, copy * 4, count, -1, 1, 0, 0);
    words.set(memory.ints.subarray(copy, copy + count), at);
    return true;
  }
}
