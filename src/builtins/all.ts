import { actionBuiltins, actionVariables } from './actions/index.ts';
import { animationBuiltins, animationVariables } from './animation/index.ts';
import type { Builtin, Variable } from './declare.ts';
import { drawingBuiltins } from './drawing/index.ts';
import { gpuPipelineBuiltins } from './gpu/index.ts';
import { libraryBuiltins } from './library/index.ts';
import { outsideBuiltins, outsideVariables } from './outside/index.ts';
import { particleBuiltins } from './particles/index.ts';
import { physicsBuiltins, physicsVariables } from './physics/index.ts';
import { worldBuiltins, worldVariables } from './world/index.ts';

export const allBuiltins: readonly Builtin[] = [
  ...libraryBuiltins,
  ...worldBuiltins,
  ...drawingBuiltins,
  ...gpuPipelineBuiltins,
  ...outsideBuiltins,
  ...physicsBuiltins,
  ...actionBuiltins,
  ...particleBuiltins,
  ...animationBuiltins,
];
export const allVariables: readonly Variable[] = [
  ...worldVariables,
  ...outsideVariables,
  ...physicsVariables,
  ...actionVariables,
  ...animationVariables,
];
