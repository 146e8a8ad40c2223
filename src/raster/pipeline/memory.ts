import { largestSide, wordsOf } from '../../graphics/bitmap.ts';
import type { Pixels } from '../../graphics/planes.ts';
import { createMemory, type Memory, pageBytes } from '../../simd/module.ts';
import { limits } from '../../simd/program.ts';
import { BlendKernels } from '../spans/blend-kernel.ts';

/** How much of a float target is held at once. Only the pages that are touched take room. */
export const targetPixels = 2 ** 21;

const afterUniforms = limits.uniforms;
const afterArrays = afterUniforms + 114688;

/** Where things lie in the kernels' memory, in words. Vertices and pixels take turns with the arrays. */
export const Place = {
  uniforms: 0,
  /** Four words each: how far the lanes are across, and down, from the cursor's pixel. */
  lanesAcross: afterUniforms,
  lanesDown: afterUniforms + 4,
  x: afterUniforms + 8,
  y: afterUniforms + 9,
  frontFacing: afterUniforms + 10,
  /** Two words: the left and right of the pixels that have to be right. */
  wantedColumns: afterUniforms + 11,
  /** For each: the value at the span's start, and its change for a pixel across and down. */
  interpolants: afterUniforms + 16,
  samplers: afterUniforms + 1024,
  arrays: afterUniforms + 2048,
  textures: afterArrays,
  /** The rest apply after `holdTargets`. These two have room for the lanes that overhang the last row. */
  targetFloats: afterArrays,
  targetBytes: afterArrays + targetPixels * 4 + 16,
  texturesAfterTarget: afterArrays + targetPixels * 5 + 32,
} as const;

/** Depth and 1 ÷ w come before the varyings, which are divided by w. */
export const Interpolant = { depth: 0, inverseW: 1, varyings: 2, size: 3 } as const;
/** `levels` holds the byte address of each mip level, and `safe` what `safeLimits` gives. */
export const SamplerWords = {
  width: 0,
  height: 1,
  bias: 2,
  lowest: 3,
  highest: 4,
  levels: 8,
  safe: 24,
  size: 32,
} as const;
/** The arrays that a fragment kernel fills. 8-bit colour is packed into the first, and blended in the second. */
export const Output = { colour: 0, blended: 1, discarded: 4, depth: 5 } as const;

export const verticesAtOnce = 256;
/** The widest surface, and room for the lanes that overhang a span. */
const spanWords = 16384 + 16;

export const vertexArray = (index: number): number => Place.arrays + index * verticesAtOnce;
export const spanArray = (index: number): number => Place.arrays + index * spanWords;

/** How much room textures are given because they keep coming back, in words. */
const mostKept = 64 * 1024 * 1024;
/** Filtering may read a row past a texture's end, and give it no weight. */
const overhang = largestSide + 1;

export interface TextureUse {
  readonly pixels: Pixels;
  readonly mipmapped: boolean;
}

/** A texture's channels, if it holds floats. */
export function floatsOf({ planes }: Pixels): Float32Array | undefined {
  return planes && planes.format.bits >= 16 ? planes.colour : undefined;
}

function levelSizes({ pixels, mipmapped }: TextureUse): number[] {
  const { width, height } = pixels;
  const count = mipmapped ? 32 - Math.clz32(Math.max(width, height)) : 1;
  const texelWords = floatsOf(pixels) ? 4 : 1;
  return Array.from({ length: count }, (_, level) => (width >> level || 1) * (height >> level || 1) * texelWords);
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

/** Writes the means of each four texels. */
function halve(bytes: Uint8Array, from: number, to: number, width: number, height: number): void {
  const [across, down] = [width > 1 ? 4 : 0, height > 1 ? width * 4 : 0];
  let out = to;
  for (let y = 0; y < (height >> 1 || 1); y++) {
    for (let byte = 0; byte < (width >> 1 || 1) * 4; byte++) {
      const at = from + y * width * 8 + (byte >> 2) * 8 + (byte & 3);
      bytes[out++] = (bytes[at] + bytes[at + across] + bytes[at + down] + bytes[at + down + across] + 2) >> 2;
    }
  }
}

/** All that kernels can read or write. It keeps copies of the textures in use, and forgets them all when it is full. */
export class KernelMemory {
  readonly memory: Memory = createMemory(Place.textures * 4);
  /** These change when the memory grows. */
  ints = new Int32Array(this.memory.buffer);
  floats = new Float32Array(this.memory.buffer);
  readonly blendKernels = new BlendKernels(this.memory);
  private kept = new WeakMap<Pixels, readonly number[]>();
  private readonly seen = new WeakSet<Pixels>();
  private bottom: number = Place.textures;
  private top = this.bottom;

  /** Makes room for the rows of a float target, which few games need. */
  holdTargets(): void {
    if (this.bottom === Place.texturesAfterTarget) return;
    this.top = this.bottom = Place.texturesAfterTarget;
    this.kept = new WeakMap();
    this.reserve(this.top);
  }

  /** Makes sure that the textures are all here, and gives the words at which each one's levels start. */
  admit(uses: readonly TextureUse[]): (readonly number[])[] {
    const missing = uses.filter((use) => !this.find(use));
    const needed = sum(missing.flatMap(levelSizes));
    if (this.top + needed + overhang > this.ints.length) {
      const returning =
        missing.some(({ pixels }) => this.seen.has(pixels)) && this.top + needed < this.bottom + mostKept;
      if (!returning) {
        this.kept = new WeakMap();
        this.top = this.bottom;
      }
      this.reserve(this.top + overhang + (returning ? needed : sum(uses.flatMap(levelSizes))));
    }
    return uses.map((use) => this.find(use) ?? this.copy(use));
  }

  private find({ pixels, mipmapped }: TextureUse): readonly number[] | undefined {
    const levels = this.kept.get(pixels);
    return mipmapped && levels?.length === 1 && pixels.width * pixels.height > 1 ? undefined : levels;
  }

  private reserve(words: number): void {
    if (words <= this.ints.length) return;
    this.memory.grow(Math.ceil(((words - this.ints.length) * 4) / pageBytes));
    this.ints = new Int32Array(this.memory.buffer);
    this.floats = new Float32Array(this.memory.buffer);
  }

  private copy(use: TextureUse): readonly number[] {
    const { pixels } = use;
    const levels = levelSizes(use).map((size) => {
      this.top += size;
      return this.top - size;
    });
    const floats = floatsOf(pixels);
    const [from, to] = [pixels.valid?.top ?? 0, pixels.valid?.bottom ?? pixels.height].map((row) => row * pixels.width);
    if (floats) this.floats.set(floats.subarray(from * 4, to * 4), levels[0] + from * 4);
    else this.ints.set(wordsOf(pixels).subarray(from, to), levels[0] + from);
    const bytes = new Uint8Array(this.memory.buffer);
    for (let level = 0; level + 1 < levels.length; level++) {
      halve(bytes, levels[level] * 4, levels[level + 1] * 4, pixels.width >> level || 1, pixels.height >> level || 1);
    }
    this.kept.set(pixels, levels);
    this.seen.add(pixels);
    return levels;
  }
}
