// The official runner sorts with its C library's quicksort, which is not stable. Games show the order that it leaves
// among equal items, in score tables and in drawing by depth, so this one makes the same comparisons and swaps.

import { compareLoosely, compareValues } from '../../vm/operators.ts';
import type { Value } from '../../vm/values.ts';
import type { Runner } from '../runner.ts';
import { structuresOf } from './structures.ts';

export type Compare<Item> = (a: Item, b: Item) => number;

const longestShortRun = 8;

/**
 * How searches and sorts compare values. Beside undefined, the first counts as the less. Of two others that have no order the first counts as
 * the greater, except that the oldest runners put numbers before strings.
 */
export function valueOrder(run: Runner, tolerance: number = structuresOf(run).precision): Compare<Value> {
  const isLoose = run.quirks.stringsEqualNumbers;
  return (a, b) => {
    if (typeof a === 'number' && typeof b === 'number')
      return a === b || Math.abs(a - b) <= tolerance ? 0 : a < b ? -1 : 1;
    const order = (isLoose ? compareLoosely : compareValues)(a, b, tolerance);
    if (!Number.isNaN(order)) return order;
    return a === undefined || b === undefined || (!isLoose && typeof b === 'string') ? -1 : 1;
  };
}

export function quicksort<Item>(run: Runner, items: Item[], compare: Compare<Item>): Item[] {
  const waiting: [number, number][] = [[0, items.length - 1]];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const [low, high] = next;
    run.vm.spend(2 * (high - low + 1));
    if (high - low < longestShortRun) selectionSort(items, low, high, compare);
    else {
      const [leftEnd, rightStart] = partition(items, low, high, compare);
      const parts: [number, number][] = [
        [low, leftEnd],
        [rightStart, high],
      ];
      // The shorter part is sorted first.
      waiting.push(...(leftEnd - low >= high - rightStart ? parts : parts.reverse()).filter(([from, to]) => from < to));
    }
  }
  return items;
}

function swap(items: unknown[], a: number, b: number): void {
  const held = items[a];
  items[a] = items[b];
  items[b] = held;
}

function selectionSort<Item>(items: Item[], low: number, high: number, compare: Compare<Item>): void {
  for (let last = high; last > low; last--) {
    let greatest = low;
    for (let at = low + 1; at <= last; at++) if (compare(items[at], items[greatest]) > 0) greatest = at;
    swap(items, greatest, last);
  }
}

/** Splits around the median of three. Returns the bounds of the two parts, which leave out items equal to it. */
function partition<Item>(items: Item[], low: number, high: number, compare: Compare<Item>): [number, number] {
  let pivot = low + ((high - low + 1) >> 1);
  for (const [a, b] of [
    [low, pivot],
    [low, high],
    [pivot, high],
  ])
    if (compare(items[a], items[b]) > 0) swap(items, a, b);
  const order = (at: number): number => compare(items[at], items[pivot]);
  let [left, right] = [low, high];
  for (;;) {
    left++;
    while (left <= high && (left === pivot || order(left) <= 0)) left++;
    right--;
    while (right > pivot && order(right) > 0) right--;
    if (right < left) break;
    swap(items, left, right);
    if (pivot === right) pivot = left;
  }
  while (right > low && (right === pivot || order(right) === 0)) right--;
  return [right, left];
}
