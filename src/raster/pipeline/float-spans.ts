import { allChannels, type GpuState } from '../../graphics/gpu.ts';
import type { FormatInfo } from '../../graphics/planes.ts';
import { type FloatKernel, floatKernel } from './float-kernel.ts';
import { type KernelMemory, Output, spanArray } from './memory.ts';

/** A game that tries every blend state gets the plain path for the rest. */
const mostKernels = 256;

/** Blends a fragment kernel's colours into a surface of any format but the standard one, on a copy of each run. */
export class FloatSpans {
  private readonly memory: KernelMemory;
  private readonly kernels = new Map<string, FloatKernel>();

  constructor(memory: KernelMemory) {
    this.memory = memory;
  }

  kernelFor(gpu: GpuState, format: FormatInfo, isSolid: boolean): FloatKernel | undefined {
    const { source, destination, sourceAlpha, destinationAlpha, equation, equationAlpha } = gpu;
    const blend = gpu.blend && [source, destination, sourceAlpha, destinationAlpha, equation, equationAlpha];
    const key = `${blend} ${gpu.colourMask} ${format.channels} ${format.bits} ${isSolid}`;
    if (!this.kernels.has(key) && this.kernels.size < mostKernels) {
      const stride = (spanArray(1) - spanArray(0)) * 4;
      this.kernels.set(key, floatKernel(this.memory.memory, gpu, format, stride, isSolid));
    }
    return this.kernels.get(key);
  }

  /** Takes `count` pixels from the index `from` of the outputs, and writes from the pixel `to`. */
  blend(
    kernel: FloatKernel,
    from: number,
    count: number,
    colour: Float32Array,
    words: Int32Array,
    to: number,
    gpu: GpuState,
  ): void {
    const { floats, ints } = this.memory;
    const [copy, shown] = [spanArray(Output.targetFloats), spanArray(Output.targetBytes)];
    floats.set(colour.subarray(to * 4, (to + count) * 4), copy);
    if (gpu.colourMask !== allChannels) ints.set(words.subarray(to, to + count), shown);
    kernel((spanArray(Output.colour) + from) * 4, copy * 4, (copy + count * 4) * 4, shown * 4);
    colour.set(floats.subarray(copy, copy + count * 4), to * 4);
    words.set(ints.subarray(shown, shown + count), to);
  }
}
