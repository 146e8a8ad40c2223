import { defaultGpuState, type GpuState } from './gpu.ts';
import { defaultPipeline, type PipelineState } from './pipeline.ts';

// The fields of the GPU state that the drawing shortcuts take into account. A field that is not listed here turns them
// off for every draw in which it differs from its default. Before listing one, make sure that `hidesTarget`,
// `Graphics.cullingArea`, the occlusion tester and the exact backend's fast paths each handle it or step aside.

// biome-ignore format: a list
const allowedState: readonly (keyof GpuState)[] = [
  'blend', 'source', 'destination', 'sourceAlpha', 'destinationAlpha', 'equation', 'equationAlpha', 'colourMask',
  'alphaTest', 'alphaReference', 'filter', 'repeat', 'fog', 'fogColour', 'fogStart', 'fogEnd', 'distanceSpread',
  'scissor', 'pipeline',
];

// biome-ignore format: a list
const allowedPipeline: readonly (keyof PipelineState)[] = [
  'depthTest', 'depthFunction', 'depthWrite', 'cull', 'stencil', 'stencilFunction', 'stencilReference',
  'stencilReadMask', 'stencilWriteMask', 'stencilFail', 'stencilDepthFail', 'stencilPass', 'filterFlips',
  'repeatFlips', 'mips', 'lighting', 'ambient', 'lights', 'cornerIds',
];

function unlisted<State extends object>(defaults: State, allowed: readonly (keyof State)[]): (keyof State)[] {
  return (Object.keys(defaults) as (keyof State)[]).filter((field) => !allowed.includes(field));
}

const otherState = unlisted(defaultGpuState, allowedState);
const otherPipeline = unlisted(defaultPipeline, allowedPipeline);

export function allowsShortcuts(state: GpuState): boolean {
  return (
    otherState.length + otherPipeline.length === 0 ||
    (otherState.every((field) => state[field] === defaultGpuState[field]) &&
      otherPipeline.every((field) => state.pipeline[field] === defaultPipeline[field]))
  );
}
