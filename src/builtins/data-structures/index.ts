// Lists, maps, grids, stacks and queues. A game knows each by a number, and a run keeps them in pools.

import type { Subject } from '../kit/declare.ts';
import { gridBuiltins } from './grids.ts';
import { listBuiltins } from './lists.ts';
import { mapBuiltins } from './maps.ts';
import { queueBuiltins } from './queues.ts';

export const dataStructures: Subject = {
  functions: [gridBuiltins, listBuiltins, mapBuiltins, queueBuiltins],
  variables: [],
};
