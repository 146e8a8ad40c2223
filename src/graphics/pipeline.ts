/** The values of the `cmpfunc_*` constants. Less 1, their bits say what passes: less, equal and greater. */
export const Comparison = { never: 1, equal: 3, lessOrEqual: 4, always: 8 } as const;
/** The values of the `cull_*` constants: which way the dropped triangles wind on the screen. */
export const Cull = { none: 0, clockwise: 1, anticlockwise: 2 } as const;
/** The values of the `stencilop_*` constants. */
export const StencilAction = {
  keep: 1,
  zero: 2,
  replace: 3,
  raiseWrapping: 4,
  lowerWrapping: 5,
  invert: 6,
  raise: 7,
  lower: 8,
} as const;
/** The values of the `mip_*` and `tf_*` constants. */
export const MipUse = { off: 0, on: 1, markedOnly: 2 } as const;
export const MipFilter = { point: 0, linear: 1, anisotropic: 2 } as const;

export const stageCount = 16;
export const lightCount = 8;

export interface MipState {
  readonly use: number;
  readonly filter: number;
  readonly bias: number;
  readonly lowest: number;
  readonly highest: number;
  readonly anisotropy: number;
}

export interface Light {
  readonly enabled: boolean;
  readonly isPoint: boolean;
  /** Where it is, or the way that it shines. */
  readonly vector: readonly number[];
  readonly range: number;
  readonly colour: number;
}

/** The part of the GPU state that flat drawing seldom changes. */
export interface PipelineState {
  readonly depthTest: boolean;
  readonly depthFunction: number;
  /** Counts only while the test is on. */
  readonly depthWrite: boolean;
  readonly cull: number;
  readonly stencil: boolean;
  readonly stencilFunction: number;
  readonly stencilReference: number;
  readonly stencilReadMask: number;
  readonly stencilWriteMask: number;
  readonly stencilFail: number;
  readonly stencilDepthFail: number;
  readonly stencilPass: number;
  /** A bit for each texture stage whose setting is the opposite of stage 0's. */
  readonly filterFlips: number;
  readonly repeatFlips: number;
  readonly mips: readonly MipState[];
  readonly lighting: boolean;
  /** Until it is defined, it lights nothing, as the manual says; but a game's shader reads white, as GM-TestFramework shows. */
  readonly ambient: number | undefined;
  readonly lights: readonly Light[];
  /** Whether a quad's corners are numbered in the low bits of their red and blue. */
  readonly cornerIds: boolean;
}

const defaultMips: MipState = {
  use: MipUse.markedOnly,
  filter: MipFilter.linear,
  bias: 0,
  lowest: 0,
  highest: 16,
  anisotropy: 16,
};
const unusedLight: Light = { enabled: false, isPoint: false, vector: [0, 0, 0], range: 1, colour: 0 };

export const defaultPipeline: PipelineState = {
  depthTest: false,
  depthFunction: Comparison.lessOrEqual,
  depthWrite: true,
  cull: Cull.none,
  stencil: false,
  stencilFunction: Comparison.always,
  stencilReference: 0,
  stencilReadMask: 0xffffffff,
  stencilWriteMask: 0xffffffff,
  stencilFail: StencilAction.keep,
  stencilDepthFail: StencilAction.keep,
  stencilPass: StencilAction.keep,
  filterFlips: 0,
  repeatFlips: 0,
  mips: Array(stageCount).fill(defaultMips),
  lighting: false,
  ambient: undefined,
  lights: Array(lightCount).fill(unusedLight),
  cornerIds: false,
};

/** Whether the state makes no difference to an unshaded sprite, the depth test aside. */
export function isFlat({ stencil, cull, mips }: PipelineState): boolean {
  return !stencil && cull === Cull.none && mips[0].use !== MipUse.on;
}
