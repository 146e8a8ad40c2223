import { GameFault } from '../../game/errors.ts';
import { quicksort, valueOrder } from '../../runner/data-structures/sorting.ts';
import { shuffle } from '../../runner/data-structures/structures.ts';
import type { Runner } from '../../runner/runner.ts';
import { isTruthy, numericValue } from '../../vm/convert.ts';
import { type GmlArray, Handle, Int32, Method, type Struct, type Value } from '../../vm/values.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import {
  anything,
  array,
  demand,
  int,
  optional,
  otherScope,
  real,
  rest,
  selfScope,
  toReal,
} from '../kit/parameters.ts';
import { indicesOf, rangeOf } from './ranges.ts';

function own(run: Runner, items: Value[]): GmlArray {
  run.vm.spend(items.length >>> 2);
  return run.vm.arrays.own(items);
}

function concatenated(run: Runner, arrays: readonly Value[][]): Value[] {
  run.vm.arrays.checkLength(arrays.reduce((length, items) => length + items.length, 0));
  return ([] as Value[]).concat(...arrays);
}

function part(items: Value[], offset?: number, length?: number): Value[] {
  const { start, count, step } = rangeOf(items.length, offset, length);
  return step > 0 ? items.slice(start, start + count) : items.slice(start - count + 1, start + 1).reverse();
}

const range = [optional(real), optional(real)] as const;

function filled(run: Runner, length: number, value: Value): GmlArray {
  const items: Value[] = [];
  run.vm.arrays.resize(items, length);
  return own(run, value === 0 ? items : items.fill(value));
}

/** Writes items from a position on, growing the array if it must. */
function overwrite(run: Runner, into: Value[], start: number, items: readonly Value[]): void {
  run.vm.spend(items.length >>> 1);
  run.vm.arrays.resize(into, Math.max(into.length, start + items.length));
  for (let at = 0; at < items.length; at++) into[start + at] = items[at];
}

function copy(run: Runner, into: Value[], to: number, source: Value[], from: number, length: number): void {
  const countsBack = run.quirks.arrayPositionsMayBeNegative;
  if (!countsBack && Math.min(to, from, length) < 0) return;
  const copied = part(source, countsBack ? Math.max(-source.length, Math.min(from, source.length - 1)) : from, length);
  if (copied.length > 0) overwrite(run, into, Math.max(0, to < 0 ? into.length + to : to), copied);
}

function checkPositions(run: Runner, areInside: boolean): void {
  if (!areInside && !run.quirks.arrayPositionsMayBeNegative) throw new GameFault('the position is outside the array');
}

function remove(run: Runner, items: Value[], offset: number, length: number): void {
  checkPositions(run, offset >= 0 && offset <= items.length && length >= 0);
  const { start, count, step } = rangeOf(items.length, offset, length);
  run.vm.arrays.noteLength(items);
  items.splice(step > 0 ? start : start - count + 1, count);
}

function areEqual(run: Runner, a: Value, b: Value): boolean {
  if (!Array.isArray(a) || !Array.isArray(b) || a === b) return run.vm.equals(a, b);
  if (a.length !== b.length) return false;
  run.vm.descend();
  let at = 0;
  while (at < a.length && areEqual(run, a[at], b[at])) at++;
  run.vm.ascend();
  return at === a.length;
}

function includes(run: Runner, items: readonly Value[], value: Value): boolean {
  const at = items.findIndex((item) => run.vm.equals(item, value));
  run.vm.spend((at < 0 ? items.length : at) >>> 2);
  return at >= 0;
}

/** What the set functions know a value by: unlike `==`, they tell the types apart, and have no tolerance. */
const identityOf = (value: Value): unknown =>
  typeof value === 'boolean' || value instanceof Int32
    ? numericValue(value)
    : value instanceof Handle
      ? `\0${value.kind} ${value.index}`
      : value;

function unique(run: Runner, items: readonly Value[]): Value[] {
  run.vm.spend(2 * items.length);
  const seen = new Set<unknown>();
  return items.filter((item) => seen.size < seen.add(identityOf(item)).size);
}

function shuffled(run: Runner, items: Value[]): Value[] {
  shuffle(run, items);
  return items;
}

function sort(run: Runner, self: Struct, other: Struct, items: Value[], order: Value): void {
  const isFunction = order instanceof Method || (typeof order !== 'boolean' && toReal(order, run) > 1);
  demand(run, isFunction || typeof order === 'boolean', 'the order must be true, false or a function');
  const sign = isFunction || isTruthy(order) ? 1 : -1;
  const natural = valueOrder(run, run.vm.epsilon);
  const compare = (a: Value, b: Value): number =>
    isFunction ? Math.trunc(toReal(run.vm.functions.call(order, self, other, [a, b]), run)) : sign * natural(a, b);
  overwrite(run, items, 0, quicksort(run, [...items], compare));
}

/** A function that calls back with each value and its index. */
function visiting(
  names: string,
  body: (run: Runner, items: Value[], indices: number[], visit: (at: number) => Value) => Value,
): Builtin {
  return builtin(
    names,
    [selfScope, otherScope, array, anything, ...range],
    (run, self, other, items, fn, offset, length) => {
      run.vm.functions.resolve(fn);
      return body(run, items, indicesOf(items.length, offset, length), (at) =>
        run.vm.functions.call(fn, self, other, [items[at], at]),
      );
    },
  );
}

function storeAt(items: Value[], indices: number[], values: Value[]): number {
  for (const [at, value] of values.entries()) items[indices[at]] = value;
  return values.length;
}

const passing = (items: Value[], indices: number[], visit: (at: number) => Value): Value[] =>
  indices.filter((at) => isTruthy(visit(at))).map((at) => items[at]);

/** What a predicate gave. */
function verdict(run: Runner, value: Value): boolean {
  demand(run, value !== undefined, 'the function must return true or false');
  return isTruthy(value);
}

const isOutside = (items: Value[], offset = 0): boolean =>
  items.length > 0 && (offset >= items.length || offset < -items.length);

const withCallbacks: Builtin[] = [
  visiting('array_foreach', (_, __, indices, visit) => void indices.forEach(visit)),
  visiting('array_any', (run, _, indices, visit) => indices.some((at) => verdict(run, visit(at)))),
  visiting('array_all', (run, _, indices, visit) => indices.every((at) => verdict(run, visit(at)))),
  visiting('array_find_index', (run, _, indices, visit) => indices.find((at) => verdict(run, visit(at))) ?? -1),
  visiting('array_map', (run, _, indices, visit) => own(run, indices.map(visit))),
  visiting('array_map_ext', (_, items, indices, visit) => storeAt(items, indices, indices.map(visit))),
  visiting('array_filter', (run, items, indices, visit) => own(run, passing(items, indices, visit))),
  visiting('array_filter_ext', (_, items, indices, visit) => storeAt(items, indices, passing(items, indices, visit))),
  visiting('array_copy_while', (run, items, indices, visit) => {
    const end = indices.findIndex((at) => !isTruthy(visit(at)));
    return own(
      run,
      indices.slice(0, end < 0 ? undefined : end).map((at) => items[at]),
    );
  }),
  builtin.moderate('array_create_ext', [selfScope, otherScope, int, anything], (run, self, other, length, fn) =>
    own(
      run,
      filled(run, length, 0).map((_, at) => run.vm.functions.call(fn, self, other, [at])),
    ),
  ),
  builtin(
    'array_reduce',
    [selfScope, otherScope, array, anything, rest(anything)],
    (run, self, other, items, fn, more) => {
      if (isOutside(items, range[0].convert(more[1], run))) return undefined;
      const indices = indicesOf(items.length, range[0].convert(more[1], run), range[1].convert(more[2], run));
      if (more.length === 0 && indices.length === 0) throw new GameFault('an empty array needs an initial value');
      const first = more.length === 0 ? items[indices.shift() ?? 0] : more[0];
      return indices.reduce<Value>((sum, at) => run.vm.functions.call(fn, self, other, [sum, items[at], at]), first);
    },
  ),
  builtin('array_sort', [selfScope, otherScope, array, anything], sort),
];

/** A function that returns a changed copy of a part, and its `_ext` form that changes the part in place. */
function rearranging(name: string, change: (run: Runner, items: Value[]) => Value[]): Builtin[] {
  return [
    builtin(name, [array, ...range], (run, items, offset, length) =>
      own(run, change(run, part(items, offset, length))),
    ),
    builtin(`${name}_ext`, [array, ...range], (run, items, offset, length) => {
      const indices = indicesOf(items.length, offset, length);
      return storeAt(
        items,
        indices,
        change(
          run,
          indices.map((at) => items[at]),
        ),
      );
    }),
  ];
}

export const arrayBuiltins: readonly Builtin[] = [
  ...withCallbacks,
  builtin('array_create', [optional(int, 0), rest(anything)], (run, length, values) =>
    filled(run, length, values.length > 0 ? values[0] : 0),
  ),
  builtin('array_resize', [array, int], (run, items, length) => {
    run.vm.arrays.noteLength(items);
    run.vm.arrays.resize(items, length);
  }),
  builtin('array_copy', [array, int, array, int, real], copy),
  builtin('array_equals', [array, array], areEqual),
  builtin.cheap('array_push', [array, rest(anything)], (run, items, values) => {
    run.vm.arrays.checkLength(items.length + values.length);
    for (const value of values) items.push(value);
  }),
  builtin.free('array_pop', [array], (_, items) => items.pop()),
  builtin('array_shift', [array], (_, items) => items.shift()),
  builtin('array_insert', [array, int, rest(anything)], (run, items, position, values) => {
    checkPositions(run, position >= 0);
    demand(run, values.length > 0, 'there is nothing to insert');
    const at = Math.max(0, position < 0 ? items.length + position : position);
    run.vm.arrays.checkLength(items.length + values.length);
    run.vm.arrays.resize(items, Math.max(at, items.length));
    items.splice(at, 0, ...values);
  }),
  builtin('array_delete', [array, real, real], remove),
  builtin('array_first', [array], (_, items) => items[0]),
  builtin.free('array_last', [array], (_, items) => items.at(-1)),
  builtin(
    'array_get_index',
    [array, anything, ...range],
    (run, items, value, offset, length) =>
      indicesOf(items.length, offset, length).find((at) => run.vm.equals(items[at], value)) ?? -1,
  ),
  builtin('array_contains', [array, anything, ...range], (run, items, value, offset, length) =>
    includes(run, part(items, offset, length), value),
  ),
  builtin(
    'array_contains_ext',
    [array, array, optional(anything), ...range],
    (run, items, wanted, needsAll, offset, length) => {
      const left = part(items, offset, length);
      const takeOut = (value: Value): boolean => {
        run.vm.spend(left.length >>> 3);
        const at = left.findIndex((item) => run.vm.equals(item, value));
        return at >= 0 && left.splice(at, 1).length > 0;
      };
      return isTruthy(needsAll) ? wanted.every(takeOut) : wanted.length === 0 || wanted.some(takeOut);
    },
  ),
  builtin('array_concat', [array, array, rest(array)], (run, first, second, others) =>
    own(run, concatenated(run, [first, second, ...others])),
  ),
  builtin('array_union', [array, array, rest(array)], (run, first, second, others) =>
    own(run, unique(run, concatenated(run, [first, second, ...others]))),
  ),
  builtin('array_intersection', [array, array, rest(array)], (run, first, second, others) =>
    own(
      run,
      [second, ...others].reduce(
        (kept, items) => {
          const wanted = new Set(unique(run, items).map(identityOf));
          return kept.filter((item) => wanted.has(identityOf(item)));
        },
        unique(run, first),
      ),
    ),
  ),
  ...rearranging('array_reverse', (_, items) => items.reverse()),
  builtin('array_shuffle', [array, ...range], (run, items, offset, length) => {
    if (isOutside(items, offset)) return undefined;
    const { start, count, step } = rangeOf(items.length, offset, length);
    const first = step > 0 ? start : Math.max(0, start - count);
    return own(run, shuffled(run, items.slice(first, first + count)));
  }),
  builtin('array_shuffle_ext', [array, ...range], (run, items, offset, length) => {
    const { start, count, step } = rangeOf(items.length, offset, length);
    const first = step > 0 ? start : start - count + 1;
    overwrite(run, items, first, shuffled(run, items.slice(first, first + count)));
  }),
  ...rearranging('array_unique', unique),
];
