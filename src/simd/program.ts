import type { Builder, Lanes } from './builder.ts';

/** A run of floats among a program's uniforms, attributes or varyings. */
export interface Slot {
  readonly offset: number;
  readonly size: number;
  /** Of an array. */
  readonly elementSize?: number;
}

// Direct3D gives each of the two stages 4,096 uniform vectors.
export const limits = { uniforms: 32768, attributes: 64, varyings: 128, samplers: 16, targets: 4 } as const;

/** What the rasteriser gives a stage to build with. */
export interface StageHost {
  readonly builder: Builder;
  /** `shift` is a whole number of floats further on, for each lane. */
  uniform(offset: number, shift?: Lanes): Lanes;
  /** A float of the attributes, or of the varyings. */
  input(offset: number): Lanes;
  /** `level` is the mip level when `isExact`, else a bias. `slopes` are u and v's along x, then along y. */
  sample(
    sampler: number,
    u: Lanes,
    v: Lanes,
    level: Lanes,
    isExact: boolean,
    slopes?: readonly (readonly Lanes[])[],
  ): Lanes[];
  derivative(value: Lanes, axis: 'x' | 'y'): Lanes;
  coordinates(): Lanes[];
  frontFacing(): Lanes;
}

export interface FragmentOutputs {
  /** Red, green, blue and alpha for each target; undefined for one that it does not write. */
  readonly colours: readonly (readonly Lanes[] | undefined)[];
  readonly discarded?: Lanes;
  readonly depth?: Lanes;
}

/** A vertex and a fragment stage. Each is built anew for every way of sampling that it is drawn with. */
export interface Program {
  readonly name: string;
  readonly uniforms: ReadonlyMap<string, Slot>;
  /** The names of `uniforms` by their handles. */
  readonly uniformOrder: readonly string[];
  readonly uniformCount: number;
  /** Names by texture stage. */
  readonly samplers: readonly string[];
  /** Those that the vertex stage reads. */
  readonly attributes: ReadonlyMap<string, Slot>;
  readonly varyingCount: number;
  /** False if its kernels surely fit, and their loops surely end within the budget. */
  readonly mayFail: boolean;
  /** Roughly, the operations that a pixel takes. */
  readonly cost: number;
  /** Gives the position in clip space, then the varyings. */
  vertex(host: StageHost): Lanes[];
  fragment(host: StageHost): FragmentOutputs;
}

/** Hands out slots by name. */
export class Layout {
  readonly slots = new Map<string, Slot>();
  size = 0;

  slot(name: string, size: number, elementSize?: number): Slot {
    let slot = this.slots.get(name);
    if (!slot) {
      slot = { offset: this.size, size, elementSize };
      this.slots.set(name, slot);
      this.size += size;
    }
    return slot;
  }
}
