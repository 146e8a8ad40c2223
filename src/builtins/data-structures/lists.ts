import { GameFault } from '../../game/errors.ts';
import { quicksort, valueOrder } from '../../runner/data-structures/sorting.ts';
import { DsList, type Mark, shuffle, structuresOf } from '../../runner/data-structures/structures.ts';
import type { Runner } from '../../runner/runner.ts';
import type { Value } from '../../vm/values.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { anything, bool, int, rest, text } from '../kit/parameters.ts';
import { issued, strictlyPooled } from '../kit/pool.ts';
import { Magic, readHex, writeHex } from './hex-format.ts';

export const list = strictlyPooled((run) => structuresOf(run).lists);

export function markItem(it: DsList, at: number, mark: Mark): void {
  if (at < 0 || at >= it.items.length) return;
  while (it.marks.length < at) it.marks.push(undefined);
  it.marks[at] = mark;
}

/** Returns what was there. */
function set(run: Runner, it: DsList, at: number, value: Value): Value {
  const old = it.items[at];
  if (at >= 0) run.vm.arrays.resize(it.items, Math.max(at, it.items.length));
  if (at >= 0) it.items[at] = value;
  if (at < it.marks.length) it.marks[at] = undefined;
  return old;
}

function fill(run: Runner, it: DsList, items: Value[], marks: Mark[] = []): void {
  for (const [at, mark] of it.marks.entries()) if (mark) structuresOf(run).destroy(mark, it.items[at]);
  Object.assign(it, { items, marks });
}

function sort(run: Runner, it: DsList, sign: number): void {
  const compare = valueOrder(run);
  const { items } = it;
  const order = quicksort(run, [...items.keys()], (a, b) => sign * compare(items[a], items[b]));
  it.items = order.map((at) => it.items[at]);
  if (it.marks.length > 0) it.marks = order.map((at) => it.marks[at]);
}

export const listBuiltins: readonly Builtin[] = [
  builtin.moderate('ds_list_create', [], (run) => structuresOf(run).lists.create(run, new DsList())),
  builtin.cheap('ds_list_destroy', [issued((run) => structuresOf(run).lists)], (run, id) =>
    structuresOf(run).destroy('list', id),
  ),
  builtin.cheap('ds_list_clear', [list], (run, it) => fill(run, it, [])),
  builtin.cheap(
    'ds_list_copy',
    [list, list],
    (run, it, source) => void Object.assign(it, { items: run.vm.arrays.copy(source.items), marks: [...source.marks] }),
  ),
  builtin.free('ds_list_size', [list], (_, it) => it.items.length),
  builtin.cheap('ds_list_empty', [list], (_, it) => it.items.length === 0),
  builtin.cheap('ds_list_add', [list, rest(anything)], (run, it, values) => {
    run.vm.arrays.checkLength(it.items.length + values.length);
    for (const value of values) it.items.push(value);
  }),
  builtin.cheap('ds_list_set', [list, int, anything], (...call) => void set(...call)),
  builtin.cheap('ds_list_set_post', [list, int, anything], set),
  builtin.cheap('ds_list_set_pre', [list, int, anything], (run, it, at, value) => {
    set(run, it, at, value);
    return value;
  }),
  builtin.cheap('ds_list_replace', [list, int, anything], (run, it, at, value) => {
    if (at >= 0 && at < it.items.length) set(run, it, at, value);
    else if (run.quirks.listReplaceIsChecked) throw new GameFault(`the list has no position ${at}`);
  }),
  builtin.cheap('ds_list_insert', [list, int, anything], (_, it, at, value) => {
    if (at < 0 || at > it.items.length) return;
    it.items.splice(at, 0, value);
    if (at < it.marks.length) it.marks.splice(at, 0, undefined);
  }),
  builtin.cheap('ds_list_delete', [list, int], (_, it, at) => {
    if (at >= 0) for (const items of [it.items, it.marks]) items.splice(at, 1);
  }),
  builtin.free('ds_list_find_value', [list, int], (_, it, at) =>
    at >= 0 && at < it.items.length ? it.items[at] : undefined,
  ),
  builtin.cheap('ds_list_find_index', [list, anything], (run, it, value) => {
    const compare = valueOrder(run);
    return it.items.findIndex((item) => compare(item, value) === 0);
  }),
  builtin.cheap('ds_list_sort', [list, bool], (run, it, ascending) => sort(run, it, ascending ? 1 : -1)),
  builtin.cheap('ds_list_shuffle', [list], (run, it) =>
    shuffle(run, it.items, ...(it.marks.length > 0 ? [it.marks] : [])),
  ),
  ...(['list', 'map'] as const).flatMap((mark) => [
    builtin.cheap(`ds_list_mark_as_${mark}`, [list, int], (_, it, at) => {
      markItem(it, at, mark);
      return it.items[at] ?? -1;
    }),
    builtin.cheap(`ds_list_is_${mark}`, [list, int], (_, it, at) =>
      at >= 0 && at < it.items.length ? it.marks[at] === mark : undefined,
    ),
  ]),
  builtin.slow('ds_list_write', [list], (run, it) => writeHex(run, Magic.list, [it.items.length], it.items)),
  builtin.slow('ds_list_read', [list, text], (run, it, hex) =>
    readHex(run, hex, Magic.list, (reader) => fill(run, it, reader.values(reader.word()))),
  ),
];
