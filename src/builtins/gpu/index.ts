import type { Builtin } from '../declare.ts';
import { d3dBuiltins } from './d3d.ts';
import { effectBuiltins } from './effects.ts';
import { lightBuiltins } from './lights.ts';
import { matrixBuiltins } from './matrices.ts';
import { modelBuiltins } from './models.ts';
import { pipelineBuiltins } from './pipeline.ts';
import { shaderBuiltins } from './shaders.ts';
import { vertexBuiltins } from './vertices.ts';

export const gpuPipelineBuiltins: readonly Builtin[] = [
  ...d3dBuiltins,
  ...effectBuiltins,
  ...lightBuiltins,
  ...matrixBuiltins,
  ...modelBuiltins,
  ...pipelineBuiltins,
  ...shaderBuiltins,
  ...vertexBuiltins,
];
