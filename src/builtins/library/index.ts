import type { Builtin } from '../declare.ts';
import { debugBuiltins } from './debug.ts';
import { mathsBuiltins } from './maths.ts';
import { stringBuiltins } from './strings.ts';
import { typeBuiltins } from './types.ts';

export const libraryBuiltins: readonly Builtin[] = [
  ...debugBuiltins,
  ...mathsBuiltins,
  ...stringBuiltins,
  ...typeBuiltins,
];
