import { largestSide, wordsOf } from '../../graphics/bitmap.ts';
import type { GpuState } from '../../graphics/gpu.ts';
import type { FormatInfo, Pixels } from '../../graphics/planes.ts';
import { type FloatKernel, floatKernel } from './float-kernel.ts';
import { type KernelMemory, Output, Place, spanArray, targetPixels } from './memory.ts';

/** A game that tries every blend state gets the plain path for the rest. */
const mostKernels = 256;

/** Blends a fragment kernel's colours into a surface of any format but the standard one, on copies of its rows. */
export class FloatSpans {
  private readonly memory: KernelMemory;
  private readonly kernels = new Map<string, FloatKernel>();
  private target: Pixels | undefined = undefined;
  private words: Int32Array = new Int32Array(0);
  /** The row that each slot holds, or -1. Rows share slots only if the target is too large. */
  private readonly rows = new Int32Array(largestSide).fill(-1);
  private slots = 0;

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

  /** Takes the colours from the index `from` of the outputs. The target is out of date until `writeBack`. */
  blend(kernel: FloatKernel, from: number, target: Pixels, y: number, left: number, right: number): void {
    if (target !== this.target) this.open(target);
    const slot = y % this.slots;
    if (this.rows[slot] !== y) this.borrow(target, slot, y);
    const start = slot * target.width;
    const floats = Place.targetFloats * 4 + start * 16;
    const shown = (Place.targetBytes + start) * 4;
    kernel(
      (spanArray(Output.colour) + from) * 4,
      floats + left * 16,
      floats + right * 16,
      shown + left * 4,
      shown + right * 4,
    );
  }

  writeBack(): void {
    const { target } = this;
    if (!target) return;
    for (let slot = 0; slot < this.slots; slot++) this.giveBack(target, slot);
    this.target = undefined;
    this.words = new Int32Array(0);
  }

  private open(target: Pixels): void {
    this.writeBack();
    this.target = target;
    this.words = wordsOf(target);
    this.slots = Math.min(target.height, Math.floor(targetPixels / target.width));
  }

  private borrow(target: Pixels, slot: number, y: number): void {
    const { width, planes } = target;
    const { floats, ints } = this.memory;
    this.giveBack(target, slot);
    this.rows[slot] = y;
    ints.set(this.words.subarray(y * width, (y + 1) * width), Place.targetBytes + slot * width);
    floats.set(
      planes?.colour?.subarray(y * width * 4, (y + 1) * width * 4) ?? [],
      Place.targetFloats + slot * width * 4,
    );
  }

  private giveBack({ width, planes }: Pixels, slot: number): void {
    const y = this.rows[slot];
    if (y < 0) return;
    const { floats, ints } = this.memory;
    const [colour, shown] = [Place.targetFloats + slot * width * 4, Place.targetBytes + slot * width];
    this.rows[slot] = -1;
    this.words.set(ints.subarray(shown, shown + width), y * width);
    planes?.colour?.set(floats.subarray(colour, colour + width * 4), y * width * 4);
  }
}
