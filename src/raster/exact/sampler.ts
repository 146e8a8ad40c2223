import type { Bitmap } from '../../graphics/backend.ts';
import { wordsOf } from '../../graphics/bitmap.ts';
import { texelIndex } from '../../graphics/textures.ts';
import type { TexelPlanes } from './texel-planes.ts';

/** Settles a sample that falls exactly between two texels, which rounding error would otherwise decide. */
export const tieBreak = 1e-7;
const evenBytes = 0x00ff00ff;

/** Mixes all four channels; `weight` is from 0 to 255, out of 256. */
function mix(from: number, to: number, weight: number): number {
  if (from === to) return from;
  const rest = 256 - weight;
  const even = Math.imul(from & evenBytes, rest) + Math.imul(to & evenBytes, weight) + 0x00800080;
  const odd = Math.imul((from >>> 8) & evenBytes, rest) + Math.imul((to >>> 8) & evenBytes, weight) + 0x00800080;
  return ((even >>> 8) & evenBytes) | (odd & ~evenBytes);
}

/** A coordinate in 256ths of a texel, from the centre of texel 0. Point sampling gives whole texels. */
export function texelPosition(coordinate: number, filter: boolean): number {
  return filter ? Math.floor((coordinate + tieBreak) * 256 - 127.5) | 0 : Math.floor(coordinate + tieBreak) << 8;
}

/** Reads a texture into spans. Coordinates count texels. */
export class Sampler {
  private bitmap: Bitmap | undefined = undefined;
  private texels: Int32Array = new Int32Array(1);
  private width = 1;
  private height = 1;
  private filter = false;
  private repeat = false;
  /** For each pixel of an upright span: the texel to its left, the one to its right, and the latter's weight. */
  private readonly lefts: Int32Array;
  private readonly rights: Int32Array;
  private readonly weights: Uint8Array;
  private mixesColumns = false;
  private columnsAdjoin = false;

  constructor(longestSpan: number) {
    this.lefts = new Int32Array(longestSpan);
    this.rights = new Int32Array(longestSpan);
    this.weights = new Uint8Array(longestSpan);
  }

  bind(bitmap: Bitmap, filter: boolean, repeat: boolean): void {
    if (bitmap !== this.bitmap) this.texels = wordsOf(bitmap);
    this.bitmap = bitmap;
    this.width = bitmap.width;
    this.height = bitmap.height;
    this.filter = filter;
    this.repeat = repeat;
  }

  position(coordinate: number): number {
    return texelPosition(coordinate, this.filter);
  }

  /** Samples along any line. */
  fetch(span: Int32Array, count: number, u: number, v: number, stepU: number, stepV: number): void {
    const { texels, width, height, repeat, filter } = this;
    let down = texelPosition(v, filter);
    let top = texelIndex(down >> 8, height, repeat) * width;
    for (let index = 0; index < count; index++) {
      if (stepV !== 0) {
        down = texelPosition(v + stepV * index, filter);
        top = texelIndex(down >> 8, height, repeat) * width;
      }
      const across = texelPosition(u + stepU * index, filter);
      const left = texelIndex(across >> 8, width, repeat);
      if (((across | down) & 255) === 0) {
        span[index] = texels[top + left];
        continue;
      }
      const right = texelIndex((across >> 8) + 1, width, repeat);
      const bottom = texelIndex((down >> 8) + 1, height, repeat) * width;
      const upper = mix(texels[top + left], texels[top + right], across & 255);
      span[index] = mix(upper, mix(texels[bottom + left], texels[bottom + right], across & 255), down & 255);
    }
  }

  /** Point-samples the pixels of row `y` from `left` on. */
  fetchByPlanes(span: Int32Array, count: number, { across, down }: TexelPlanes, left: number, y: number): void {
    const { texels, width, height, repeat } = this;
    for (let index = 0; index < count; index++) {
      const row = texelIndex(down.texelAt(left + index, y), height, repeat);
      span[index] = texels[row * width + texelIndex(across.texelAt(left + index, y), width, repeat)];
    }
  }

  /** Works out, once, the columns that every row of an upright rectangle samples. */
  planColumns(count: number, u: number, stepU: number): void {
    const { width, repeat } = this;
    this.mixesColumns = false;
    this.columnsAdjoin = true;
    for (let index = 0; index < count; index++) {
      const across = this.position(u + stepU * index);
      this.lefts[index] = texelIndex(across >> 8, width, repeat);
      this.rights[index] = texelIndex((across >> 8) + 1, width, repeat);
      this.weights[index] = across & 255;
      if (across & 255) this.mixesColumns = true;
      if (this.lefts[index] !== this.lefts[0] + index) this.columnsAdjoin = false;
    }
  }

  /** Samples the planned columns at a `position` down the texture. */
  fetchRow(span: Int32Array, count: number, down: number): void {
    const { texels, lefts, rights, weights } = this;
    const top = texelIndex(down >> 8, this.height, this.repeat) * this.width;
    const weight = down & 255;
    if (weight === 0 && !this.mixesColumns) {
      if (this.columnsAdjoin && count > 64) span.set(texels.subarray(top + lefts[0], top + lefts[0] + count));
      else for (let index = 0; index < count; index++) span[index] = texels[top + lefts[index]];
      return;
    }
    const bottom = texelIndex((down >> 8) + 1, this.height, this.repeat) * this.width;
    for (let index = 0; index < count; index++) {
      const left = lefts[index];
      const right = rights[index];
      const upper = mix(texels[top + left], texels[top + right], weights[index]);
      span[index] = mix(upper, mix(texels[bottom + left], texels[bottom + right], weights[index]), weight);
    }
  }
}
