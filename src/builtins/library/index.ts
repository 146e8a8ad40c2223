import type { Builtin } from '../declare.ts';

export const libraryBuiltins: readonly Builtin[] = [];
