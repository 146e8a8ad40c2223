import type { Builtin } from '../declare.ts';
import { arrayBuiltins } from './arrays.ts';
import { bufferBuiltins } from './buffers/buffers.ts';
import { debugBuiltins } from './debug.ts';
import { gridBuiltins } from './ds/grids.ts';
import { listBuiltins } from './ds/lists.ts';
import { mapBuiltins } from './ds/maps.ts';
import { queueBuiltins } from './ds/queues.ts';
import { geometryBuiltins } from './geometry.ts';
import { jsonBuiltins } from './json.ts';
import { mathsBuiltins } from './maths.ts';
import { stringBuiltins } from './strings.ts';
import { structBuiltins } from './structs.ts';
import { typeBuiltins } from './types.ts';

export const libraryBuiltins: readonly Builtin[] = [
  arrayBuiltins,
  bufferBuiltins,
  debugBuiltins,
  geometryBuiltins,
  gridBuiltins,
  jsonBuiltins,
  listBuiltins,
  mapBuiltins,
  mathsBuiltins,
  queueBuiltins,
  stringBuiltins,
  structBuiltins,
  typeBuiltins,
].flat();
