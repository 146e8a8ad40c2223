// The operating system, debugging, and the services of other platforms, as the virtual platform has them.

import type { Subject } from '../kit/declare.ts';
import { debugBuiltins } from './debug.ts';
import { debugOverlayBuiltins } from './debug-overlay.ts';
import { externalBuiltins } from './externals.ts';
import { garbageCollectionBuiltins } from './garbage-collection.ts';
import { platformBuiltins } from './platforms.ts';
import { systemBuiltins, systemVariables } from './system.ts';

export const system: Subject = {
  functions: [
    externalBuiltins,
    garbageCollectionBuiltins,
    debugOverlayBuiltins,
    debugBuiltins,
    platformBuiltins,
    systemBuiltins,
  ],
  variables: [systemVariables],
};
