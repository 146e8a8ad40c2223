// The physics world, its bodies, fixtures, joints and particles. The simulation is in src/physics.

import { allApproximate, type Subject } from '../kit/declare.ts';
import { bodyBuiltins, bodyVariables } from './bodies.ts';
import { fixtureBuiltins } from './fixtures.ts';
import { jointBuiltins } from './joint-values.ts';
import { jointCreators } from './joints.ts';
import { particleGroupBuiltins } from './particle-groups.ts';
import { particleBuiltins } from './particles.ts';
import { worldBuiltins } from './world.ts';

export const physics: Subject = {
  functions: [
    allApproximate('physics', [bodyBuiltins, fixtureBuiltins, jointCreators, jointBuiltins, worldBuiltins].flat()),
    allApproximate('physics-particles', [...particleBuiltins, ...particleGroupBuiltins]),
  ],
  variables: [bodyVariables],
};
