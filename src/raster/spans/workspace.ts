import type { Area } from '../../graphics/area.ts';
import type { Bitmap } from '../../graphics/backend.ts';
import { areOpaque, largestSide, wordsOf } from '../../graphics/bitmap.ts';
import type { Pixels } from '../../graphics/planes.ts';
import { texelIndex } from '../../graphics/textures.ts';
import { createMemory, pageBytes } from '../../simd/module.ts';
import { BlendKernels } from './blend-kernel.ts';
import {
  type FetchKernel,
  fetchKernel,
  type PickKernel,
  type PlaneKernel,
  pickKernel,
  planeKernel,
} from './sample-kernels.ts';

/** Where things lie in the memory, in words. Only the pages that are touched take room. */
export const Place = { span: 0, columns: largestSide + 16, patches: 2 * largestSide + 32, target: 1 << 22 } as const;
export const largestPatch = Place.target - Place.patches;

/** A copy of some texels. Where it reaches outside its texture it holds what sampling finds there. */
export interface Patch extends Area {
  readonly repeats: boolean;
  readonly start: number;
  /** Never for a surface, which seldom lasts long enough to repay the look. */
  isOpaque: boolean;
}

/** The span kernels and their memory, which holds the parts of textures in use and the rows being painted. */
export class Workspace {
  private readonly memory = createMemory(Place.target * 4);
  words = new Int32Array(this.memory.buffer);
  readonly blendKernels = new BlendKernels(this.memory);
  /** Room for a number for each row of a target. */
  readonly rowPositions = new Int32Array(largestSide);
  private pickKernel: PickKernel | undefined = undefined;
  private planeKernel: PlaneKernel | undefined = undefined;
  private readonly fetchKernels: FetchKernel[] = [];
  private patches = new WeakMap<Bitmap, Map<number, Patch>>();
  private free: number = Place.patches;
  private target: Int32Array = new Int32Array(0);
  /** The part of the target that is here, in words. */
  private from = 0;
  private to = 0;
  /** What the other rows hold: the target's own pixels, a colour that it has not been given yet, or nothing of use. */
  private rest: 'own' | number | 'nothing' = 'own';

  get pick(): PickKernel {
    this.pickKernel ??= pickKernel(this.memory);
    return this.pickKernel;
  }

  get planeFetcher(): PlaneKernel {
    this.planeKernel ??= planeKernel(this.memory);
    return this.planeKernel;
  }

  fetcher(filter: boolean): FetchKernel {
    this.fetchKernels[Number(filter)] ??= fetchKernel(this.memory, filter);
    return this.fetchKernels[Number(filter)];
  }

  /** Gives the words that stand in for a target until `writeBack`. Rows must be borrowed before they are drawn on. */
  open(target: Bitmap): Int32Array {
    this.target = wordsOf(target);
    const end = Place.target + this.target.length;
    const missing = end + 4 - this.words.length;
    if (missing > 0) {
      this.memory.grow(Math.ceil((missing * 4) / pageBytes));
      this.words = new Int32Array(this.memory.buffer);
    }
    return this.words.subarray(Place.target, end);
  }

  /** Forgets what has been drawn, and says what the target holds instead. */
  reset(content: Workspace['rest']): void {
    this.from = this.to = 0;
    this.rest = content;
  }

  borrow(from: number, to: number): void {
    if (this.from === this.to) this.from = this.to = from;
    if (from < this.from) this.bring(from, this.from);
    if (to > this.to) this.bring(this.to, to);
    this.from = Math.min(from, this.from);
    this.to = Math.max(to, this.to);
  }

  writeBack(): void {
    const { target, from, to, rest } = this;
    if (typeof rest === 'number') target.fill(rest, 0, from).fill(rest, to);
    if (from < to) target.set(this.words.subarray(Place.target + from, Place.target + to), from);
    this.reset('own');
  }

  /** A texture must not change while the same object stands for it. */
  patchOf(texture: Pixels, area: Area, repeats: boolean): Patch {
    const key = (area.top << 15) ^ area.left;
    const known = this.patches.get(texture)?.get(key);
    if (known?.left === area.left && known.top === area.top && known.repeats === repeats) {
      if (known.right >= area.right && known.bottom >= area.bottom) return known;
    }
    const size = (area.right - area.left) * (area.bottom - area.top);
    if (this.free + size > Place.target) {
      this.patches = new WeakMap();
      this.free = Place.patches;
    }
    const { left, top, right, bottom } = area;
    const patch = { left, top, right, bottom, repeats, start: this.free, isOpaque: false };
    this.free += size;
    this.copy(texture, patch);
    patch.isOpaque = !texture.planes && areOpaque(this.words, patch.start, this.free);
    this.patches.set(texture, (this.patches.get(texture) ?? new Map<number, Patch>()).set(key, patch));
    return patch;
  }

  private bring(from: number, to: number): void {
    if (this.rest === 'own') this.words.set(this.target.subarray(from, to), Place.target + from);
    else if (this.rest !== 'nothing') this.words.fill(this.rest, Place.target + from, Place.target + to);
  }

  private copy(texture: Bitmap, { left, top, right, bottom, repeats, start }: Patch): void {
    const { width, height } = texture;
    const { words } = this;
    const texels = wordsOf(texture);
    const [first, end] = [Math.max(left, 0), Math.min(right, width)];
    for (let y = top; y < bottom; y++) {
      const row = texelIndex(y, height, repeats) * width;
      const copy = start + (y - top) * (right - left) - left;
      for (let x = left; x < right; x++) {
        if (x === first && end - first > 32) {
          words.set(texels.subarray(row + first, row + end), copy + first);
          x = end - 1;
        } else words[copy + x] = texels[row + texelIndex(x, width, repeats)];
      }
    }
  }
}
