// Numbers, angles, geometry and random numbers. Results must not depend on the host's maths library.

import type { Subject } from '../kit/declare.ts';
import { geometryBuiltins } from './geometry.ts';
import { mathsBuiltins } from './maths.ts';

export const maths: Subject = { functions: [geometryBuiltins, mathsBuiltins], variables: [] };
