import {
  allChannels,
  BlendEquation,
  BlendFactor,
  BlendMode,
  blendModeOf,
  blendsNormally,
  type GpuState,
  highestDropped,
  replacesPixels,
} from '../../graphics/gpu.ts';

/** Writes the first `count` pixels of `span` into `target`, from the index `at`. Pixels are 0xAABBGGRR. */
export type BlendKernel = (span: Int32Array, target: Int32Array, at: number, count: number, gpu: GpuState) => void;

const evenBytes = 0x00ff00ff;

/** a × b ÷ 255, with the rounding of an 8-bit blending unit. */
function scaleByte(a: number, b: number): number {
  const product = a * b;
  return (product + (product >> 8) + 128) >> 8;
}

/** `scaleByte` on all four channels. */
function scalePixel(pixel: number, factor: number): number {
  const even = Math.imul(pixel & evenBytes, factor);
  const odd = Math.imul((pixel >>> 8) & evenBytes, factor);
  const scaledEven = ((even + ((even >>> 8) & evenBytes) + 0x00800080) >>> 8) & evenBytes;
  return scaledEven | ((odd + ((odd >>> 8) & evenBytes) + 0x00800080) & ~evenBytes);
}

const replace: BlendKernel = (span, target, at, count) => {
  if (count > 64) target.set(span.subarray(0, count), at);
  else for (let index = 0; index < count; index++) target[at + index] = span[index];
};

const normal: BlendKernel = (span, target, at, count) => {
  for (let index = 0; index < count; index++) {
    const source = span[index];
    const alpha = source >>> 24;
    if (alpha === 255) target[at + index] = source;
    else if (alpha !== 0) target[at + index] = scalePixel(source, alpha) + scalePixel(target[at + index], 255 - alpha);
  }
};

/** Adds two bytes in each half of a word, stopping at 255. */
function addHalves(a: number, b: number): number {
  const sum = (a & evenBytes) + (b & evenBytes);
  return (sum | Math.imul((sum >>> 8) & 0x00010001, 255)) & evenBytes;
}

const additive: BlendKernel = (span, target, at, count) => {
  for (let index = 0; index < count; index++) {
    const alpha = span[index] >>> 24;
    if (alpha === 0) continue;
    const added = scalePixel(span[index], alpha);
    const old = target[at + index];
    target[at + index] = addHalves(added, old) | (addHalves(added >>> 8, old >>> 8) << 8);
  }
};

/** A factor for all four channels. */
function factorPixel(factor: number, source: number, destination: number): number {
  switch (factor) {
    case BlendFactor.one:
      return -1;
    case BlendFactor.sourceColour:
      return source;
    case BlendFactor.inverseSourceColour:
      return ~source;
    case BlendFactor.sourceAlpha:
      return Math.imul(source >>> 24, 0x01010101);
    case BlendFactor.inverseSourceAlpha:
      return Math.imul(~source >>> 24, 0x01010101);
    case BlendFactor.destinationAlpha:
      return Math.imul(destination >>> 24, 0x01010101);
    case BlendFactor.inverseDestinationAlpha:
      return Math.imul(~destination >>> 24, 0x01010101);
    case BlendFactor.destinationColour:
      return destination;
    case BlendFactor.inverseDestinationColour:
      return ~destination;
    case BlendFactor.sourceAlphaSaturated:
      return Math.imul(Math.min(source >>> 24, ~destination >>> 24), 0x010101) | 0xff000000;
    default:
      return 0;
  }
}

/** Blends the low bytes of its arguments. */
function blendByte(equation: number, source: number, sourceFactor: number, old: number, oldFactor: number): number {
  if (equation === BlendEquation.min) return Math.min(source & 255, old & 255);
  if (equation === BlendEquation.max) return Math.max(source & 255, old & 255);
  const added = scaleByte(source & 255, sourceFactor & 255);
  const kept = scaleByte(old & 255, oldFactor & 255);
  if (equation === BlendEquation.subtract) return Math.max(0, added - kept);
  return equation === BlendEquation.reverseSubtract ? Math.max(0, kept - added) : Math.min(255, added + kept);
}

function blendPixel(source: number, old: number, gpu: GpuState): number {
  const added = factorPixel(gpu.source, source, old);
  const kept = factorPixel(gpu.destination, source, old);
  const addedAlpha = factorPixel(gpu.sourceAlpha, source, old);
  const keptAlpha = factorPixel(gpu.destinationAlpha, source, old);
  let blended = blendByte(gpu.equationAlpha, source >> 24, addedAlpha >> 24, old >> 24, keptAlpha >> 24) << 24;
  for (let shift = 0; shift < 24; shift += 8) {
    blended |= blendByte(gpu.equation, source >> shift, added >> shift, old >> shift, kept >> shift) << shift;
  }
  return blended;
}

/** Handles every state: any factors and equations, the alpha test and the colour mask. */
export const anyBlend: BlendKernel = (span, target, at, count, gpu) => {
  const { colourMask, blend } = gpu;
  const lowestAlpha = gpu.alphaTest ? highestDropped(gpu) + 1 : 0;
  // A byte scaled by 255 is itself, and by 0 is 0.
  const opaqueReplaces = blendsNormally(gpu);
  // Neighbours are often alike, so the last answer is kept.
  let lastSource = ~span[0];
  let lastOld = 0;
  let result = 0;
  for (let index = 0; index < count; index++) {
    const source = span[index];
    const old = target[at + index];
    if (source !== lastSource || old !== lastOld) {
      const mask = source >>> 24 < lowestAlpha ? 0 : colourMask;
      const blended = !blend || (opaqueReplaces && source >>> 24 === 255) ? source : blendPixel(source, old, gpu);
      result = (blended & mask) | (old & ~mask);
      lastSource = source;
      lastOld = old;
    }
    target[at + index] = result;
  }
};

/** A kernel for a span that is to be blended into many rows, so that a look at its alpha pays. */
export function blendForSpan(kernel: BlendKernel, span: Int32Array, count: number): BlendKernel {
  if (kernel !== normal) return kernel;
  for (let index = 0; index < count; index++) if (span[index] >>> 24 !== 255) return kernel;
  return replace;
}

/** The states that have kernels of their own, and the rest. */
export const BlendStyle = { replace: 0, normal: 1, add: 2, other: 3 } as const;

export function blendStyleOf(gpu: GpuState): number {
  if (gpu.colourMask !== allChannels) return BlendStyle.other;
  // These two modes leave a pixel alone where alpha is 0, which is all that the lowest alpha test does.
  const mode = gpu.blend && !(gpu.alphaTest && gpu.alphaReference > 0) ? blendModeOf(gpu) : -1;
  if (mode === BlendMode.normal) return BlendStyle.normal;
  if (mode === BlendMode.add) return BlendStyle.add;
  return replacesPixels(gpu) && !gpu.alphaTest ? BlendStyle.replace : BlendStyle.other;
}

export function fastestBlend(gpu: GpuState): BlendKernel {
  return [replace, normal, additive, anyBlend][blendStyleOf(gpu)];
}
