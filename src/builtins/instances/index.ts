// Instances, their built-in variables, and the objects that they are made from.

import type { Subject } from '../kit/declare.ts';
import { instanceVariables } from './instance-variables.ts';
import { instanceBuiltins, instanceGlobals } from './instances.ts';
import { objectBuiltins } from './objects.ts';

export const instances: Subject = {
  functions: [instanceBuiltins, objectBuiltins],
  variables: [instanceVariables, instanceGlobals],
};
