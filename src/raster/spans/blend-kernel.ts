import {
  allChannels,
  BlendEquation,
  BlendFactor,
  copyingGpuState,
  type GpuState,
  highestDropped,
} from '../../graphics/gpu.ts';
import {
  and,
  anyTrue,
  bytes,
  type Code,
  choose,
  either,
  int,
  isLess,
  load,
  not,
  or,
  plus,
  Routine,
  repeatWhile,
  set,
  shorts,
  store,
  Type,
  when,
  words,
} from '../../simd/instructions.ts';
import type { Memory } from '../../simd/module.ts';
import { BlendStyle, blendStyleOf } from '../exact/blend.ts';
import { advance, evenOf, highBytes, oddOf, rounded } from './channels.ts';

/**
 * Blends `rows` runs of `count` pixels from `source` into `target`, after multiplying them by `colour` if it tints. It
 * rounds exactly as `exact/blend.ts` does, and may read, and write back unchanged, three pixels past a run.
 */
export type BlendKernel = (
  source: number,
  target: number,
  count: number,
  colour: number,
  rows: number,
  sourceStep: number,
  targetStep: number,
) => void;

const alphaBits = 0xff000000;
const over255 = (products: Code): Code => shorts.add(products, oddOf(products));
const alphasOf = (pixels: Code): Code => words.shiftRightUnsigned(pixels, 24);

/** Writes what is done to four pixels. */
class BlendWriter {
  readonly routine = new Routine();
  private readonly parameters = this.routine.parameters(Type.int, 7);
  private readonly source = this.routine.local(Type.int);
  private readonly target = this.routine.local(Type.int);
  private readonly left = this.routine.local(Type.int);
  private readonly pixels = this.routine.local(Type.vector);
  private readonly old = this.routine.local(Type.vector);
  private readonly even = this.routine.local(Type.vector);
  private readonly odd = this.routine.local(Type.vector);

  kernel(gpu: GpuState, tints: boolean): Code[] {
    const { source, target, left, pixels } = this;
    const [sourceRow, targetRow, count, colour, rows, sourceStep, targetStep] = this.parameters;
    const [evenTint, oddTint] = this.routine.vectors(2);
    const tint = tints ? this.tint(evenTint, oddTint) : [];
    const style = blendStyleOf(gpu);
    const isUsual = style === BlendStyle.normal || style === BlendStyle.add;
    const rarer = (): Code[] => [...tint, ...(style === BlendStyle.replace ? this.replace() : this.anyBlend(gpu))];
    const blend = isUsual ? this.usualBlend(tint, style === BlendStyle.add) : rarer();
    const row = [
      set(source, sourceRow),
      set(target, targetRow),
      set(left, count),
      repeatWhile([set(pixels, load(source)), ...blend, ...advance(left, source, target)], isLess(int(0), left)),
      set(sourceRow, plus(sourceRow, sourceStep)),
      set(targetRow, plus(targetRow, targetStep)),
      set(rows, plus(rows, int(-1))),
    ];
    return [
      set(evenTint, evenOf(words.splat(colour))),
      set(oddTint, oddOf(words.splat(colour))),
      repeatWhile(row, isLess(int(0), rows)),
    ];
  }

  private get isPastEnd(): Code {
    return isLess(this.left, int(4));
  }

  private get lanesInRun(): Code {
    return words.less(words.of(0, 1, 2, 3), words.splat(this.left));
  }

  private tint(evenTint: Code, oddTint: Code): Code[] {
    const { pixels, even, odd } = this;
    return [
      set(even, rounded(shorts.multiply(evenOf(pixels), evenTint))),
      set(odd, rounded(shorts.multiply(oddOf(pixels), oddTint))),
      set(pixels, highBytes(over255(even), over255(odd))),
    ];
  }

  /** Sets `result` to `value` with each channel multiplied by a factor out of 255. */
  private scale(result: Code, value: Code, evenFactors: Code, oddFactors: Code): Code[] {
    const { even, odd } = this;
    return [
      set(even, shorts.multiply(evenOf(value), evenFactors)),
      set(odd, shorts.multiply(oddOf(value), oddFactors)),
      set(result, highBytes(rounded(over255(even)), rounded(over255(odd)))),
    ];
  }

  private replace(): Code[] {
    const { pixels, target } = this;
    return [when(this.isPastEnd, set(pixels, choose(pixels, load(target), this.lanesInRun))), store(target, pixels)];
  }

  /** The normal and additive modes, in which a clear pixel changes nothing. */
  private usualBlend(tint: Code[], adds: boolean): Code[] {
    const { pixels, old, target } = this;
    const [factors] = this.routine.vectors(1);
    const start = [
      set(factors, oddOf(bytes.highest(pixels))),
      ...this.scale(pixels, pixels, factors, factors),
      set(old, load(target)),
    ];
    const add = [...start, store(target, bytes.addUpTo255(pixels, old))].flat();
    const cover = [
      ...start,
      set(factors, shorts.subtract(words.each(0x00ff00ff), factors)),
      ...this.scale(old, old, factors, factors),
      store(target, words.add(pixels, old)),
    ].flat();
    const normal = either(words.allTrue(words.equal(alphasOf(pixels), words.each(255))), store(target, pixels), cover);
    return [
      when(this.isPastEnd, set(pixels, and(pixels, this.lanesInRun))),
      when(anyTrue(alphasOf(pixels)), ...tint, adds ? add : normal),
    ];
  }

  /** Any factors and equations, the alpha test and the colour mask. */
  private anyBlend(gpu: GpuState): Code[] {
    const { pixels, old, target } = this;
    const [result, added, kept, factors] = this.routine.vectors(4);
    const byChannel = (colour: Code, alpha: Code): Code => choose(alpha, colour, words.each(alphaBits));
    const term = (into: Code, value: Code, colourFactor: number, alphaFactor: number): Code[] => [
      set(factors, byChannel(this.factor(colourFactor), this.factor(alphaFactor))),
      ...this.scale(into, value, evenOf(factors), oddOf(factors)),
    ];
    const equation = (kind: number): Code => {
      if (kind === BlendEquation.min) return bytes.min(pixels, old);
      if (kind === BlendEquation.max) return bytes.max(pixels, old);
      if (kind === BlendEquation.subtract) return bytes.subtractDownTo0(added, kept);
      return kind === BlendEquation.reverseSubtract
        ? bytes.subtractDownTo0(kept, added)
        : bytes.addUpTo255(added, kept);
    };
    const blended = [
      ...term(added, pixels, gpu.source, gpu.sourceAlpha),
      ...term(kept, old, gpu.destination, gpu.destinationAlpha),
      set(result, byChannel(equation(gpu.equation), equation(gpu.equationAlpha))),
    ];
    const keepUnless = (written: Code): Code => set(result, choose(result, old, written));
    const dropped = Math.max(-1, Math.min(255, Math.ceil(highestDropped(gpu))));
    return [
      set(old, load(target)),
      ...(gpu.blend ? blended : [set(result, pixels)]),
      ...(gpu.colourMask === allChannels ? [] : [keepUnless(words.each(gpu.colourMask))]),
      ...(gpu.alphaTest ? [keepUnless(words.less(words.each(dropped), alphasOf(pixels)))] : []),
      when(this.isPastEnd, keepUnless(this.lanesInRun)),
      store(target, result),
    ];
  }

  /** A factor for all four channels. */
  private factor(factor: number): Code {
    const { pixels, old } = this;
    const sourceAlpha = bytes.highest(pixels);
    const oldAlpha = bytes.highest(old);
    const factors: Readonly<Record<number, Code>> = {
      [BlendFactor.one]: words.each(-1),
      [BlendFactor.sourceColour]: pixels,
      [BlendFactor.inverseSourceColour]: not(pixels),
      [BlendFactor.sourceAlpha]: sourceAlpha,
      [BlendFactor.inverseSourceAlpha]: not(sourceAlpha),
      [BlendFactor.destinationAlpha]: oldAlpha,
      [BlendFactor.inverseDestinationAlpha]: not(oldAlpha),
      [BlendFactor.destinationColour]: old,
      [BlendFactor.inverseDestinationColour]: not(old),
      [BlendFactor.sourceAlphaSaturated]: or(bytes.min(sourceAlpha, not(oldAlpha)), words.each(alphaBits)),
    };
    return factors[factor] ?? words.each(0);
  }
}

/** A game that sweeps a state through many values must not compile a kernel for each. */
const mostKernels = 256;

/** Makes a kernel for each way of blending when it is first needed. */
export class BlendKernels {
  private readonly memory: Memory;
  private readonly kernels = new Map<string, BlendKernel>();
  /** The last state asked for, and its kernels. */
  private gpu: GpuState | undefined = undefined;
  private readonly recent = new Array<BlendKernel | undefined>(4).fill(undefined);

  constructor(memory: Memory) {
    this.memory = memory;
  }

  /** `isOpaque` promises that every pixel is, once tinted. Undefined once there are too many kernels. */
  of(gpu: GpuState, tints: boolean, isOpaque: boolean): BlendKernel | undefined {
    if (gpu !== this.gpu) this.recent.fill(undefined);
    this.gpu = gpu;
    const variant = (tints ? 1 : 0) + (isOpaque ? 2 : 0);
    this.recent[variant] ??= this.find(
      isOpaque && blendStyleOf(gpu) === BlendStyle.normal ? copyingGpuState : gpu,
      tints,
    );
    return this.recent[variant];
  }

  private find(gpu: GpuState, tints: boolean): BlendKernel | undefined {
    const style = blendStyleOf(gpu);
    const key = `${tints} ${style === BlendStyle.other ? describe(gpu) : style}`;
    if (!this.kernels.has(key) && this.kernels.size < mostKernels) {
      const writer = new BlendWriter();
      this.kernels.set(key, writer.routine.compile(this.memory, ...writer.kernel(gpu, tints)));
    }
    return this.kernels.get(key);
  }
}

function describe(gpu: GpuState): string {
  const { blend, source, destination, sourceAlpha, destinationAlpha, equation, equationAlpha, colourMask } = gpu;
  const alphaTest = gpu.alphaTest && gpu.alphaReference;
  return `${[blend, source, destination, sourceAlpha, destinationAlpha, equation, equationAlpha, colourMask, alphaTest]}`;
}
