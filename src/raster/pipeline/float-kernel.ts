// `FloatBlender` and `Planes.put` in SIMD, four pixels at a time. It works in doubles as they do, so it gives the same bits.
import { allChannels, BlendEquation, BlendFactor, type GpuState } from '../../graphics/gpu.ts';
import type { FormatInfo } from '../../graphics/planes.ts';
import {
  and,
  anyTrue,
  type Code,
  doubles,
  floats,
  int,
  isLess,
  load,
  or,
  plus,
  Routine,
  repeatWhile,
  set,
  store,
  Type,
  when,
  words,
  xor,
} from '../../simd/instructions.ts';
import type { Memory } from '../../simd/module.ts';

/** Takes byte addresses: of the source's red array, and of the start and end of the target's floats and 8-bit pixels. */
export type FloatKernel = (source: number, target: number, end: number, shown: number, shownEnd: number) => void;

/** Four values as two vectors of doubles. */
type Wide = readonly Code[];

const channels = [0, 1, 2, 3];
const [zero, one] = [doubles.each(0), doubles.each(1)];
const clampUnit = (value: Code): Code => doubles.atMost(one, doubles.atLeast(zero, value));
const clampFloats = (value: Code): Code => floats.min(floats.each(1), floats.max(floats.each(0), value));
/** `Math.round`. Adding a whole half would carry the double just below a half up to 1. */
const round = (value: Code): Code => doubles.floor(doubles.add(value, doubles.each(0.49999999999999994)));
const narrow = ([low, high]: Wide): Code => floats.lowHalves(floats.narrowed(low), floats.narrowed(high));
/** Rounds floats from 0 to 255, and leaves them in the low bytes. */
const lowBytes = (value: Code): Code => floats.add(value, floats.each(2 ** 23));

function factorOf(factor: number, channel: number, source: readonly Code[], old: readonly Code[]): Code {
  if (factor <= BlendFactor.one) return factor === BlendFactor.one ? one : zero;
  if (factor === BlendFactor.sourceAlphaSaturated)
    return channel === 3 ? one : doubles.min(source[3], doubles.subtract(one, old[3]));
  const isAlpha = factor >= BlendFactor.sourceAlpha && factor <= BlendFactor.inverseDestinationAlpha;
  const value = (factor < BlendFactor.destinationAlpha ? source : old)[isAlpha ? 3 : channel];
  return factor % 2 === 1 ? value : doubles.subtract(one, value);
}

function blendChannel(gpu: GpuState, channel: number, source: readonly Code[], old: readonly Code[]): Code {
  if (!gpu.blend) return source[channel];
  const equation = channel === 3 ? gpu.equationAlpha : gpu.equation;
  if (equation === BlendEquation.min) return doubles.min(source[channel], old[channel]);
  if (equation === BlendEquation.max) return doubles.max(source[channel], old[channel]);
  const term = (value: Code, factor: number): Code =>
    factor === BlendFactor.one ? value : doubles.multiply(value, factorOf(factor, channel, source, old));
  const added = term(source[channel], channel === 3 ? gpu.sourceAlpha : gpu.source);
  const kept = term(old[channel], channel === 3 ? gpu.destinationAlpha : gpu.destination);
  if (equation === BlendEquation.subtract) return doubles.subtract(added, kept);
  return equation === BlendEquation.reverseSubtract ? doubles.subtract(kept, added) : doubles.add(added, kept);
}

/** Rounds by adding a number so large that its last bit is worth a half float's, and taking it away again. */
function nearestHalves(blended: Wide, large: Wide): { steps: Code[]; result: Code } {
  const highWords = (word: number): Code => words.of(0, word, 0, word);
  const steps = blended.map((value, half) => {
    const scaled = words.add(and(value, highWords(0x7ff00000)), highWords((42 << 20) | 0x80000));
    return set(large[half], words.max(scaled, highWords(((1023 - 14 + 42) << 20) | 0x80000)));
  });
  const rounded = narrow(blended.map((value, half) => doubles.subtract(doubles.add(value, large[half]), large[half])));
  // What is too large for a half overflows here.
  const limited = floats.multiply(floats.multiply(rounded, floats.each(2 ** 112)), floats.each(2 ** -112));
  return { steps, result: or(limited, and(words.pick(1, 3, 5, 7)(...blended), words.each(1 << 31))) };
}

function transpose(from: readonly Code[], to: readonly Code[], spare: readonly Code[]): Code[] {
  const [low, high] = [words.pick(0, 4, 1, 5), words.pick(2, 6, 3, 7)];
  const [first, second] = [words.pick(0, 1, 4, 5), words.pick(2, 3, 6, 7)];
  return [
    ...channels.map((at) => set(spare[at], (at < 2 ? low : high)(from[(at & 1) * 2], from[(at & 1) * 2 + 1]))),
    ...channels.map((at) => set(to[at], (at & 1 ? second : first)(spare[at & 2], spare[(at & 2) + 1]))),
  ];
}

/** `sourceStride` is the bytes from one channel's array to the next. A source that `isSolid` has one colour. */
export function floatKernel(
  memory: Memory,
  gpu: GpuState,
  format: FormatInfo,
  sourceStride: number,
  isSolid: boolean,
): FloatKernel {
  const routine = new Routine();
  const [from, target, end, shown, shownEnd] = routine.parameters(Type.int, 5);
  const [pixels, lastPixels, results, planar, spare] = Array.from({ length: 5 }, () => routine.vectors(4));
  const [source, old] = [0, 1].map(() => [routine.vectors(4), routine.vectors(4)]);
  const [blended, large, [packed]] = [routine.vectors(2), routine.vectors(2), routine.vectors(1)];
  const widen = (into: Code[][], channel: number, value: Code): Code[] => [
    set(into[0][channel], floats.widened(value)),
    set(into[1][channel], isSolid && into === source ? into[0][channel] : floats.widened(floats.highHalf(value))),
  ];
  const readSource = channels.flatMap((channel) => {
    const value = load(plus(from, int(channel * sourceStride)));
    return [set(spare[0], format.bits < 16 ? clampFloats(value) : value), ...widen(source, channel, spare[0])];
  });

  /** Sets a channel's floats, and gives its bytes. */
  const put = (channel: number): { steps: Code[]; byte: Code } => {
    if (channel >= format.channels) {
      const value = channel === 3 ? 1 : 0;
      return { steps: [set(planar[channel], floats.each(value))], byte: words.each(value * 255) };
    }
    const most = doubles.each((1 << format.bits) - 1);
    const steps = blended.map((variable, half) => {
      const value = blendChannel(gpu, channel, source[half], old[half]);
      if (format.bits >= 16) return set(variable, value);
      return set(variable, doubles.divide(round(doubles.multiply(clampUnit(value), most)), most));
    });
    if (format.bits !== 16) {
      const byte = narrow(blended.map((value) => round(doubles.multiply(clampUnit(value), doubles.each(255)))));
      return { steps: [...steps, set(planar[channel], narrow(blended))], byte: lowBytes(byte) };
    }
    const halves = nearestHalves(blended, large);
    // The product is exact, and its only tie, 127.5, goes up.
    const byte = lowBytes(floats.multiply(clampFloats(planar[channel]), floats.each(255)));
    return { steps: [...steps, ...halves.steps, set(planar[channel], halves.result)], byte };
  };

  const written = channels.filter((channel) => (gpu.colourMask >> (channel * 8)) & 1);
  const blend = [
    ...transpose(pixels, planar, spare),
    ...channels.flatMap((channel) => widen(old, channel, planar[channel])),
    set(packed, words.each(0)),
    ...written.flatMap((channel) => {
      const { steps, byte } = put(channel);
      const placed = channel === 0 ? and(byte, words.each(255)) : words.shiftLeft(byte, channel * 8);
      return [...steps, set(packed, or(packed, placed))];
    }),
    ...transpose(planar, results, spare),
  ];
  const pixelAt = (index: number): Code => plus(target, int(index * 16));
  const differs = anyTrue(channels.map((at) => xor(pixels[at], lastPixels[at])).reduce((a, b) => or(a, b)));
  const body = [
    ...channels.map((at) => set(pixels[at], load(pixelAt(at)))),
    // Neighbours are often alike, so under one colour the last answer is kept.
    ...(isSolid
      ? [when(differs, ...channels.map((at) => set(lastPixels[at], pixels[at])), ...blend)]
      : [...readSource, ...blend, set(from, plus(from, int(16)))]),
    ...channels.map((at) => store(pixelAt(at), results[at])),
    store(shown, gpu.colourMask === allChannels ? packed : or(packed, and(load(shown), words.each(~gpu.colourMask)))),
    set(shown, plus(shown, int(16))),
    set(target, pixelAt(4)),
  ];
  const start = isSolid ? [...readSource, set(lastPixels[0], xor(load(target), words.each(1)))] : [];
  // The last turn may run over by three pixels, which are put back.
  const beyond = [end, plus(end, int(16)), plus(end, int(32)), shownEnd];
  const kept = routine.vectors(beyond.length);
  return routine.compile(
    memory,
    ...beyond.map((address, at) => set(kept[at], load(address))),
    ...start,
    repeatWhile(body, isLess(target, end)),
    ...beyond.map((address, at) => store(address, kept[at])),
  );
}
