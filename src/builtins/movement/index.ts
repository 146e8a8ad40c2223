// Movement, collisions and motion planning. The hit tests themselves are in runner/collision.

import type { Subject } from '../kit/declare.ts';
import { collisionBuiltins } from './collisions.ts';
import { movementBuiltins } from './movement.ts';
import { pathGridBuiltins } from './path-grids.ts';
import { steeringBuiltins } from './steering.ts';

export const movement: Subject = {
  functions: [collisionBuiltins, movementBuiltins, pathGridBuiltins, steeringBuiltins],
  variables: [],
};
