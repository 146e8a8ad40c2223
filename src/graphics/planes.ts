import type { Bitmap } from '../game/images.ts';
import type { Area } from './area.ts';

/** The values of the `surface_*` format constants. */
export const SurfaceFormat = {
  rgba8: 6,
  r16float: 9,
  r32float: 10,
  rgba4: 11,
  r8: 12,
  rg8: 13,
  rgba16float: 14,
  rgba32float: 15,
} as const;

export interface FormatInfo {
  readonly channels: number;
  /** Of each channel. From 16 up, it is a float. */
  readonly bits: number;
}

const standard: FormatInfo = { channels: 4, bits: 8 };

export const formats: ReadonlyMap<number, FormatInfo> = new Map([
  [SurfaceFormat.rgba8, standard],
  [SurfaceFormat.r16float, { channels: 1, bits: 16 }],
  [SurfaceFormat.r32float, { channels: 1, bits: 32 }],
  [SurfaceFormat.rgba4, { channels: 4, bits: 4 }],
  [SurfaceFormat.r8, { channels: 1, bits: 8 }],
  [SurfaceFormat.rg8, { channels: 2, bits: 8 }],
  [SurfaceFormat.rgba16float, { channels: 4, bits: 16 }],
  [SurfaceFormat.rgba32float, { channels: 4, bits: 32 }],
]);

/** How a surface was made. */
export interface SurfaceKind {
  readonly format: number;
  readonly hasDepth: boolean;
}

export const standardKind: SurfaceKind = { format: SurfaceFormat.rgba8, hasDepth: true };

/** A bitmap, with what a surface holds beyond 8-bit colour. */
export interface Pixels extends Bitmap {
  readonly planes?: Planes;
  /** If set, the pixels outside it are wrong. */
  readonly valid?: Area;
}

function nearestHalf(value: number): number {
  const size = Math.abs(value);
  if (!(size < 65520)) return value * Infinity;
  const step = (size < 1 / 16384 ? 1 : 1 << (31 - Math.clz32(size * 16384))) / 16777216;
  const steps = Math.round(size / step);
  return Math.sign(value) * (steps - size / step === 0.5 ? steps & ~1 : steps) * step;
}

export function clampUnit(value: number): number {
  return value > 0 ? Math.min(1, value) : 0;
}

/** A rectangle drawn at one depth, and those before it, none of which is nearer. */
export interface DepthPatch {
  readonly area: Area;
  readonly depth: number;
  readonly earlier: DepthPatch | undefined;
  readonly count: number;
}

/** Each plane is made when it is first needed. */
export class Planes {
  readonly kind: SurfaceKind;
  readonly format: FormatInfo;
  depth: Float32Array | undefined = undefined;
  /** Stands in for `depth` while only sprites have been drawn, from back to front. */
  patches: DepthPatch | undefined = undefined;
  stencil: Uint8Array | undefined = undefined;
  /** Four channels a pixel, for every format but the standard one. The bitmap then shows them as nearly as it can. */
  colour: Float32Array | undefined = undefined;

  constructor(kind: SurfaceKind) {
    this.kind = kind;
    this.format = formats.get(kind.format) ?? standard;
  }

  /** The planes of a new surface, whose bitmap is given. Only the pixels from `first` up to `end` are taken. */
  static over(kind: SurfaceKind, data: Uint8Array, first = 0, end = data.length / 4): Planes {
    const planes = new Planes(kind);
    if (kind.format === SurfaceFormat.rgba8) return planes;
    planes.colour = new Float32Array(data.length);
    const words = new Int32Array(data.buffer, data.byteOffset, data.length / 4);
    for (let from = first, to = first; from < end; from = to) {
      const word = words[from];
      while (to < end && words[to] === word) to++;
      if (word !== 0 || planes.format.channels < 4) planes.fill(data, from, to, word);
    }
    return planes;
  }

  copy(): Planes {
    const copy = new Planes(this.kind);
    copy.depth = this.depth?.slice();
    copy.patches = this.patches;
    copy.stencil = this.stencil?.slice();
    copy.colour = this.colour?.slice();
    return copy;
  }

  /** Sets the pixels from `from` up to `to` to a 0xAABBGGRR colour. */
  fill(data: Uint8Array, from: number, to: number, colour: number): void {
    const [start, end] = [from * 4, to * 4];
    if (start >= end) return;
    for (let channel = 0; channel < 4; channel++)
      this.put(data, start + channel, ((colour >>> (channel * 8)) & 255) / 255);
    for (let done = 4; start + done < end; done *= 2) {
      const last = Math.min(start + done, end - done);
      data.copyWithin(start + done, start, last);
      this.colour?.copyWithin(start + done, start, last);
    }
  }

  /** Stores one channel, rounded to the format. One that the format lacks reads as 0, or as 1 if it is alpha. */
  put(data: Uint8Array, at: number, value: number): void {
    const { channels, bits } = this.format;
    let kept = value;
    if ((at & 3) >= channels) kept = (at & 3) === 3 ? 1 : 0;
    else if (bits === 16) kept = nearestHalf(value);
    else if (bits < 16) kept = Math.round(clampUnit(value) * ((1 << bits) - 1)) / ((1 << bits) - 1);
    if (this.colour) this.colour[at] = kept;
    data[at] = Math.round(clampUnit(kept) * 255);
  }
}

/** The depth plane, made if need be. Undefined for a surface that has none. */
export function depthOf({ planes, width, height }: Pixels): Float32Array | undefined {
  if (!planes?.kind.hasDepth || planes.depth) return planes?.depth;
  const depths = new Float32Array(width * height).fill(1);
  const patches: DepthPatch[] = [];
  for (let patch = planes.patches; patch; patch = patch.earlier) patches.push(patch);
  for (const { area, depth } of patches.reverse())
    for (let y = area.top; y < area.bottom; y++) depths.fill(depth, y * width + area.left, y * width + area.right);
  planes.patches = undefined;
  planes.depth = depths;
  return depths;
}
