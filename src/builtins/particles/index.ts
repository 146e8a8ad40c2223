// Particle systems, types and emitters, and the built-in effects. The simulation is in src/particles.

import type { Subject } from '../kit/declare.ts';
import { particleActions } from './actions.ts';
import { assetBuiltins } from './assets.ts';
import { effectBuiltins } from './effects.ts';
import { emitterBuiltins } from './emitters.ts';
import { elementBuiltins, systemBuiltins } from './systems.ts';
import { typeBuiltins } from './types.ts';

export const particles: Subject = {
  functions: [
    particleActions,
    assetBuiltins,
    effectBuiltins,
    emitterBuiltins,
    systemBuiltins,
    elementBuiltins,
    typeBuiltins,
  ],
  variables: [],
};
