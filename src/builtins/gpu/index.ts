// The programmable and 3D side of drawing: shaders, vertex buffers, matrices, lights, effects and 1.4's `d3d_*`.

import type { Subject } from '../kit/declare.ts';
import { d3dBuiltins } from './d3d.ts';
import { effectBuiltins } from './effects.ts';
import { lightBuiltins } from './lights.ts';
import { matrixBuiltins } from './matrices.ts';
import { modelBuiltins } from './models.ts';
import { pipelineBuiltins } from './pipeline.ts';
import { shaderBuiltins } from './shaders.ts';
import { vertexBuiltins } from './vertices.ts';

export const gpu: Subject = {
  functions: [
    d3dBuiltins,
    effectBuiltins,
    lightBuiltins,
    matrixBuiltins,
    modelBuiltins,
    pipelineBuiltins,
    shaderBuiltins,
    vertexBuiltins,
  ],
  variables: [],
};
