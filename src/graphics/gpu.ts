import type { Area } from './area.ts';
import { defaultPipeline, type PipelineState } from './pipeline.ts';

/** The values of the `bm_*` factor constants. */
export const BlendFactor = {
  zero: 1,
  one: 2,
  sourceColour: 3,
  inverseSourceColour: 4,
  sourceAlpha: 5,
  inverseSourceAlpha: 6,
  destinationAlpha: 7,
  inverseDestinationAlpha: 8,
  destinationColour: 9,
  inverseDestinationColour: 10,
  sourceAlphaSaturated: 11,
} as const;

/** The values of the `bm_eq_*` constants, by OpenGL's names. GameMaker calls the two subtractions the other way round. */
export const BlendEquation = { add: 1, max: 2, reverseSubtract: 3, min: 4, subtract: 5 } as const;

/** The values of the `bm_*` mode constants. */
export const BlendMode = { normal: 0, add: 1, max: 2, subtract: 3, min: 4, reverseSubtract: 5 } as const;

/** The colour mask that writes every channel. */
export const allChannels = -1;

/** Never changed: commands keep the state that they were issued with. */
export interface GpuState {
  readonly blend: boolean;
  readonly source: number;
  readonly destination: number;
  readonly sourceAlpha: number;
  readonly destinationAlpha: number;
  readonly equation: number;
  readonly equationAlpha: number;
  /** The bits of 0xAABBGGRR that are written. */
  readonly colourMask: number;
  /** Drops pixels whose alpha is not above `alphaReference`: see `highestDropped`. */
  readonly alphaTest: boolean;
  readonly alphaReference: number;
  readonly filter: boolean;
  readonly repeat: boolean;
  readonly fog: boolean;
  readonly fogColour: number;
  readonly fogStart: number;
  readonly fogEnd: number;
  /** Above 0, a texture's alpha is the distance to an outline, and reaches this many texels each way. */
  readonly distanceSpread: number;
  /** In pixels of the target. */
  readonly scissor: Area | undefined;
  readonly pipeline: PipelineState;
}

export const defaultGpuState: GpuState = {
  blend: true,
  source: BlendFactor.sourceAlpha,
  destination: BlendFactor.inverseSourceAlpha,
  sourceAlpha: BlendFactor.sourceAlpha,
  destinationAlpha: BlendFactor.inverseSourceAlpha,
  equation: BlendEquation.add,
  equationAlpha: BlendEquation.add,
  colourMask: allChannels,
  alphaTest: false,
  alphaReference: 0,
  filter: false,
  repeat: false,
  fog: false,
  fogColour: 0,
  fogStart: 0,
  fogEnd: 1,
  distanceSpread: 0,
  scissor: undefined,
  pipeline: defaultPipeline,
};

export const copyingGpuState: GpuState = { ...defaultGpuState, blend: false };

type Blending = readonly [source: number, destination: number, equation: number];

/** By `BlendMode`. */
const blendModes: readonly Blending[] = [
  [BlendFactor.sourceAlpha, BlendFactor.inverseSourceAlpha, BlendEquation.add],
  [BlendFactor.sourceAlpha, BlendFactor.one, BlendEquation.add],
  [BlendFactor.sourceAlpha, BlendFactor.inverseSourceColour, BlendEquation.add],
  [BlendFactor.zero, BlendFactor.inverseSourceColour, BlendEquation.add],
  [BlendFactor.one, BlendFactor.one, BlendEquation.min],
  [BlendFactor.sourceAlpha, BlendFactor.one, BlendEquation.subtract],
];

function blendsWith(state: GpuState, source: number, destination: number, equation: number): boolean {
  return (
    state.source === source &&
    state.sourceAlpha === source &&
    state.destination === destination &&
    state.destinationAlpha === destination &&
    state.equation === equation &&
    state.equationAlpha === equation
  );
}

/** The `BlendMode` that the factors amount to, or -1. */
export function blendModeOf(state: GpuState): number {
  return blendModes.findIndex((mode) => blendsWith(state, mode[0], mode[1], mode[2]));
}

export function blendsNormally(state: GpuState): boolean {
  return state.blend && blendsWith(state, BlendFactor.sourceAlpha, BlendFactor.inverseSourceAlpha, BlendEquation.add);
}

/** Whether a drawn pixel simply takes the place of the old one. */
export function replacesPixels(state: GpuState): boolean {
  return !state.blend || blendsWith(state, BlendFactor.one, BlendFactor.zero, BlendEquation.add);
}

/** Written out, because spreading is some ten times slower and games change state for every draw. */
function copyOf(state: GpuState): { -readonly [Key in keyof GpuState]: GpuState[Key] } {
  return {
    blend: state.blend,
    source: state.source,
    destination: state.destination,
    sourceAlpha: state.sourceAlpha,
    destinationAlpha: state.destinationAlpha,
    equation: state.equation,
    equationAlpha: state.equationAlpha,
    colourMask: state.colourMask,
    alphaTest: state.alphaTest,
    alphaReference: state.alphaReference,
    filter: state.filter,
    repeat: state.repeat,
    fog: state.fog,
    fogColour: state.fogColour,
    fogStart: state.fogStart,
    fogEnd: state.fogEnd,
    distanceSpread: state.distanceSpread,
    scissor: state.scissor,
    pipeline: state.pipeline,
  };
}

const stackLimit = 64;
const flipsOf = { filter: 'filterFlips', repeat: 'repeatFlips' } as const;

export class Gpu {
  /** May be saved and assigned back. */
  state: GpuState = defaultGpuState;
  private readonly stack: GpuState[] = [];

  set<Key extends keyof GpuState>(key: Key, value: GpuState[Key]): void {
    if (this.state[key] === value) return;
    const state = copyOf(this.state);
    state[key] = value;
    this.state = state;
  }

  setPipeline<Key extends keyof PipelineState>(key: Key, value: PipelineState[Key]): void {
    const { pipeline } = this.state;
    if (pipeline[key] !== value) this.set('pipeline', { ...pipeline, [key]: value });
  }

  sampling(key: 'filter' | 'repeat', stage: number): boolean {
    return this.state[key] !== (((this.state.pipeline[flipsOf[key]] >> stage) & 1) === 1);
  }

  /** Sets filtering or repeating for one texture stage, or for all. */
  setSampling(key: 'filter' | 'repeat', value: boolean, stage?: number): void {
    if (stage === undefined) this.setPipeline(flipsOf[key], 0);
    else if (this.sampling(key, stage) === value) return;
    else this.setPipeline(flipsOf[key], this.state.pipeline[flipsOf[key]] ^ (stage === 0 ? ~1 : 1 << stage));
    if (!stage) this.set(key, value);
  }

  setBlendMode(mode: number): void {
    const [source, destination, equation] = blendModes[mode] ?? blendModes[BlendMode.normal];
    this.setBlendFactors(source, destination, source, destination);
    this.set('equation', equation);
    this.set('equationAlpha', equation);
  }

  setBlendFactors(source: number, destination: number, sourceAlpha: number, destinationAlpha: number): void {
    const state = copyOf(this.state);
    state.source = source;
    state.destination = destination;
    state.sourceAlpha = sourceAlpha;
    state.destinationAlpha = destinationAlpha;
    this.state = state;
  }

  push(): void {
    if (this.stack.length < stackLimit) this.stack.push(this.state);
  }

  pop(): void {
    this.state = this.stack.pop() ?? this.state;
  }
}

/** The highest alpha byte that the alpha test drops. It compares in 32 bits, where some bytes come out above themselves. */
export function highestDropped(state: GpuState): number {
  const alphaReference = Math.min(255, state.alphaReference);
  const { fround } = Math;
  return fround(alphaReference * fround(1 / 255)) > fround(alphaReference / 255) ? alphaReference - 1 : alphaReference;
}
