// Arrays, structs, methods and the types of values: the manual's Variable Functions.

import type { Subject } from '../kit/declare.ts';
import { arrayElementBuiltins } from './array-elements.ts';
import { arrayBuiltins } from './arrays.ts';
import { structBuiltins } from './structs.ts';
import { typeBuiltins } from './types.ts';

export const variables: Subject = {
  functions: [arrayBuiltins, arrayElementBuiltins, structBuiltins, typeBuiltins],
  variables: [],
};
