import { valueOrder } from '../../runner/data-structures/sorting.ts';
import { type DsPriority, type DsQueue, structuresOf } from '../../runner/data-structures/structures.ts';
import type { Pool } from '../../runner/pool.ts';
import type { Runner } from '../../runner/runner.ts';
import type { Value } from '../../vm/values.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { anything, int, real, rest, text } from '../kit/parameters.ts';
import { askedId, issued, strictlyPooled } from '../kit/pool.ts';
import { Magic, readHex, writeHex } from './hex-format.ts';

/** The functions that stacks, queues and priority queues share. */
function common<Item>(
  name: string,
  poolOf: (run: Runner) => Pool<Item>,
  make: () => Item,
  size: (it: Item) => number,
  copy: (to: Item, from: Item) => void,
): Builtin[] {
  const item = strictlyPooled(poolOf);
  return [
    builtin.moderate(`ds_${name}_create`, [], (run) => poolOf(run).create(run, make())),
    builtin.cheap(`ds_${name}_destroy`, [issued(poolOf)], (run, id) => void poolOf(run).remove(id)),
    builtin.cheap(`ds_${name}_clear`, [item], (_, it) => void copy(it, make())),
    builtin.cheap(`ds_${name}_copy`, [item, item], (_, to, from) => void copy(to, from)),
    builtin.cheap(`ds_${name}_size`, [item], (_, it) => size(it)),
    builtin.cheap(`ds_${name}_empty`, [item], (_, it) => size(it) === 0),
  ];
}

function append(run: Runner, items: Value[], values: readonly Value[]): void {
  run.vm.arrays.checkLength(items.length + values.length);
  for (const value of values) items.push(value);
}

function refill(to: Value[], from: readonly Value[]): void {
  for (const [at, value] of from.entries()) to[at] = value;
  to.length = from.length;
}

const stacksOf = (run: Runner): Pool<Value[]> => structuresOf(run).stacks;
const stack = strictlyPooled(stacksOf);

const stacks: Builtin[] = [
  ...common<Value[]>(
    'stack',
    stacksOf,
    () => [],
    (it) => it.length,
    refill,
  ),
  builtin.cheap('ds_stack_push', [stack, rest(anything)], append),
  builtin.cheap('ds_stack_pop', [stack], (_, it) => it.pop()),
  builtin.cheap('ds_stack_top', [stack], (_, it) => it.at(-1)),
  builtin.slow('ds_stack_write', [stack], (run, it) => writeHex(run, Magic.stack, [it.length], it)),
  builtin.slow('ds_stack_read', [stack, text], (run, it, hex) =>
    readHex(run, hex, Magic.stack, (reader) => refill(it, reader.values(reader.word()))),
  ),
];

const queuesOf = (run: Runner): Pool<DsQueue> => structuresOf(run).queues;
const queue = strictlyPooled(queuesOf);
const waiting = ({ items, head }: DsQueue): Value[] => items.slice(head);

function dequeue(it: DsQueue): Value {
  if (it.head === it.items.length) return undefined;
  const value = it.items[it.head++];
  if (2 * it.head >= it.items.length) Object.assign(it, { items: waiting(it), head: 0 });
  return value;
}

const queues: Builtin[] = [
  ...common<DsQueue>(
    'queue',
    queuesOf,
    () => ({ items: [], head: 0 }),
    (it) => it.items.length - it.head,
    (to, from) => Object.assign(to, { items: waiting(from), head: 0 }),
  ),
  builtin.cheap('ds_queue_enqueue', [queue, rest(anything)], (run, it, values) => append(run, it.items, values)),
  builtin.cheap('ds_queue_dequeue', [queue], (_, it) => dequeue(it)),
  builtin.cheap('ds_queue_head', [queue], (_, it) => it.items[it.head]),
  builtin.cheap('ds_queue_tail', [queue], (_, it) => (it.head < it.items.length ? it.items.at(-1) : undefined)),
  builtin.slow('ds_queue_write', [queue], (run, it) => {
    const items = waiting(it);
    // The official runner writes its whole buffer, which grows sixteen at a time.
    const spare = new Array(-items.length & 15).fill(0);
    return writeHex(run, Magic.queue, [items.length, 0, items.length + spare.length], [...items, ...spare]);
  }),
  builtin.slow('ds_queue_read', [queue, text], (run, it, hex) =>
    readHex(run, hex, Magic.queue, (reader) => {
      const [end, start, stored] = [reader.word(), reader.word(), reader.word()];
      Object.assign(it, { items: reader.values(stored).slice(start, end), head: 0 });
    }),
  ),
];

const prioritiesOf = (run: Runner): Pool<DsPriority> => structuresOf(run).priorities;
const priority = strictlyPooled(prioritiesOf);

function positionOf(run: Runner, it: DsPriority, value: Value): number {
  const compare = valueOrder(run);
  return it.values.findIndex((other) => compare(other, value) === 0);
}

/** The first of the lowest (1) or the highest (-1) priority. */
function extreme(run: Runner, { priorities }: DsPriority, sign: 1 | -1): number {
  const compare = valueOrder(run);
  let best = priorities.length > 0 ? 0 : -1;
  for (let at = 1; at < priorities.length; at++) if (sign * compare(priorities[at], priorities[best]) < 0) best = at;
  return best;
}

/** The last entry fills the gap. */
function take(it: DsPriority, at: number): Value {
  if (at < 0) return 0;
  const value = it.values[at];
  for (const items of [it.values, it.priorities]) {
    items[at] = items[items.length - 1];
    items.pop();
  }
  return value;
}

const priorityQueues: Builtin[] = [
  ...common<DsPriority>(
    'priority',
    prioritiesOf,
    () => ({ values: [], priorities: [] }),
    (it) => it.values.length,
    (to, from) => Object.assign(to, { values: [...from.values], priorities: [...from.priorities] }),
  ),
  builtin.cheap('ds_priority_add', [priority, anything, anything], (run, it, value, rank) => {
    append(run, it.values, [value]);
    it.priorities.push(rank);
  }),
  builtin.cheap('ds_priority_change_priority', [priority, anything, anything], (run, it, value, rank) => {
    const at = positionOf(run, it, value);
    if (at >= 0) it.priorities[at] = rank;
  }),
  builtin.cheap(
    'ds_priority_find_priority',
    [priority, anything],
    (run, it, value) => it.priorities[positionOf(run, it, value)],
  ),
  builtin.cheap(
    'ds_priority_delete_value',
    [priority, anything],
    (run, it, value) => void take(it, positionOf(run, it, value)),
  ),
  ...(
    [
      ['min', 1],
      ['max', -1],
    ] as const
  ).flatMap(([end, sign]) => [
    builtin.cheap(`ds_priority_find_${end}`, [priority], (run, it) => it.values[extreme(run, it, sign)]),
    builtin.cheap(`ds_priority_delete_${end}`, [priority], (run, it) => take(it, extreme(run, it, sign))),
  ]),
  builtin.slow('ds_priority_write', [priority], (run, it) =>
    writeHex(run, Magic.priority, [it.values.length], [...it.priorities, ...it.values]),
  ),
  builtin.slow('ds_priority_read', [priority, text], (run, it, hex) =>
    readHex(run, hex, Magic.priority, (reader) => {
      const count = reader.word();
      Object.assign(it, { priorities: reader.values(count), values: reader.values(count) });
    }),
  ),
];

/** In the order of the `ds_type_*` constants, which start at 1. */
const poolNames = ['maps', 'lists', 'stacks', 'queues', 'grids', 'priorities'] as const;

export const queueBuiltins: readonly Builtin[] = [
  ...stacks,
  ...queues,
  ...priorityQueues,
  builtin.cheap('ds_exists', [anything, int], (run, id, type) => {
    const pool: Pool<unknown> | undefined = structuresOf(run)[poolNames[type - 1]];
    return pool?.get(askedId(run, id, pool.kind)) !== undefined;
  }),
  builtin.cheap('ds_set_precision', [real], (run, precision) => {
    structuresOf(run).precision = precision;
  }),
];
