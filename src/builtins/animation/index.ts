// Animation curves and sequences. Both are structs that a game may edit while they play.

import type { Subject } from '../kit/declare.ts';
import { curveBuiltins } from './curves.ts';
import { sequenceBuiltins, sequenceVariables } from './sequences.ts';

export const animation: Subject = { functions: [curveBuiltins, sequenceBuiltins], variables: [sequenceVariables] };
