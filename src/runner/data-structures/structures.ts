// The data structures of a run. They are the runner's because its own events hand maps to the game.

import { numericValue } from '../../vm/convert.ts';
import type { Value } from '../../vm/values.ts';
import { Pool } from '../pool.ts';
import type { Runner } from '../runner.ts';
import { DsMap } from './ordered-map.ts';

/** Says that a value is the id of a nested structure, which is encoded and destroyed with its holder. */
export type Mark = 'list' | 'map' | undefined;

export class DsList {
  items: Value[] = [];
  /** Shorter than `items` when the last ones have no mark. */
  marks: Mark[] = [];
}

export class DsGrid {
  width = 0;
  height = 0;
  /** Row by row. */
  cells: Value[] = [];
}

export interface DsPriority {
  values: Value[];
  priorities: Value[];
}

/** Items before `head` have been dequeued. */
export interface DsQueue {
  items: Value[];
  head: number;
}

/** Every data structure of a run. */
export class Structures {
  readonly lists = new Pool<DsList>('ds_list');
  readonly maps = new Pool<DsMap>('ds_map');
  readonly grids = new Pool<DsGrid>('ds_grid');
  readonly stacks = new Pool<Value[]>('ds_stack');
  readonly queues = new Pool<DsQueue>('ds_queue');
  readonly priorities = new Pool<DsPriority>('ds_priority');
  /** How near two numbers must be to count as equal in a search. */
  precision = 0.0000001;

  /** Destroys a marked value with all that is nested in it. */
  destroy(mark: Mark, id: Value): void {
    const doomed: [Mark, Value][] = [[mark, id]];
    for (let next = doomed.pop(); next; next = doomed.pop()) {
      const index = numericValue(next[1]) ?? -1;
      const list = next[0] === 'list' ? this.lists.remove(index) : undefined;
      const map = next[0] === 'map' ? this.maps.remove(index) : undefined;
      for (const [at, inner] of list?.marks.entries() ?? []) if (inner) doomed.push([inner, list?.items[at]]);
      for (const entry of map?.unordered() ?? []) if (entry.mark) doomed.push([entry.mark, entry.value]);
    }
  }
}

export const structuresOf = (run: Runner): Structures => run.service(Structures);

/** The official shuffle of a list: eight swaps for each item. */
export function shuffle({ random, vm }: Runner, ...parallel: unknown[][]): void {
  const { length } = parallel[0];
  vm.spend(16 * length);
  for (let swaps = 8 * length; swaps > 0; swaps--) {
    const [a, b] = [random.next() % length, random.next() % length];
    for (const items of parallel) [items[a], items[b]] = [items[b], items[a]];
  }
}

export function newMap(run: Runner): DsMap {
  return new DsMap(run.quirks.mapsHave4096Buckets ? 4096 : 256);
}

/** Makes a map of the given fields, and returns its id. */
export function createMap(run: Runner, fields: Readonly<Record<string, Value>>): number {
  const made = newMap(run);
  for (const [key, value] of Object.entries(fields)) made.set(key, value);
  return structuresOf(run).maps.add(made);
}
