import type { Builtin, Variable } from '../declare.ts';

export const worldBuiltins: readonly Builtin[] = [];
export const worldVariables: readonly Variable[] = [];
