import type { Builtin } from '../declare.ts';
import { curveBuiltins } from './curves.ts';
import { sequenceBuiltins } from './sequences.ts';

export const animationBuiltins: readonly Builtin[] = [...curveBuiltins, ...sequenceBuiltins];
export { sequenceVariables as animationVariables } from './sequences.ts';
