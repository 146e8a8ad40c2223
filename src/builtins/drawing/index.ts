import type { Builtin } from '../declare.ts';

export const drawingBuiltins: readonly Builtin[] = [];
