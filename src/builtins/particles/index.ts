import type { Builtin } from '../declare.ts';
import { particleActions } from './actions.ts';
import { assetBuiltins } from './assets.ts';
import { effectBuiltins } from './effects.ts';
import { emitterBuiltins } from './emitters.ts';
import { elementBuiltins, systemBuiltins } from './systems.ts';
import { typeBuiltins } from './types.ts';

export const particleBuiltins: readonly Builtin[] = [
  ...systemBuiltins,
  ...elementBuiltins,
  ...emitterBuiltins,
  ...typeBuiltins,
  ...assetBuiltins,
  ...effectBuiltins,
  ...particleActions,
];
