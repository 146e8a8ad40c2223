import type { Builtin, Variable } from '../declare.ts';
import { instanceVariables } from './instance-variables.ts';
import { instanceBuiltins, instanceGlobals } from './instances.ts';
import { objectBuiltins } from './objects.ts';

export const worldBuiltins: readonly Builtin[] = [...instanceBuiltins, ...objectBuiltins];
export const worldVariables: readonly Variable[] = [...instanceVariables, ...instanceGlobals];
