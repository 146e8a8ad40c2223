import type { Runner } from '../../runner/runner.ts';
import { legacyRowSize } from '../../vm/arrays.ts';
import type { Value } from '../../vm/values.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { anything, int, rest } from '../kit/parameters.ts';

/** `array_set` and its kin, which `a[@ i]` compiles to. The 2D forms take a row first. */
function setters(infix: '' | '_2D'): Builtin[] {
  const write = (run: Runner, [items, ...values]: Value[]): { old: Value; value: Value } => {
    const [row, column, value] = infix ? values : [0, ...values];
    const [target, at] = locate(run, items, int.convert(row, run), int.convert(column, run), infix !== '');
    const old = Array.isArray(target) && at < legacyRowSize ? target[at] : undefined;
    run.vm.arrays.write(target, at, value);
    return { old, value };
  };
  return [
    builtin.cheap(`array_set${infix}_pre`, [rest(anything)], (run, values) => write(run, values).value),
    builtin.cheap(`array_set${infix}_post`, [rest(anything)], (run, values) => write(run, values).old),
    ...(infix ? [builtin.cheap('array_set_2D', [rest(anything)], (run, values) => void write(run, values))] : []),
  ];
}

/** The array and the index that a row and a column come to. */
function locate(run: Runner, items: Value, row: number, column: number, is2D: boolean): [Value, number] {
  if (!is2D || run.quirks.legacyArrays) return [items, row * legacyRowSize + column];
  return [run.vm.arrays.innerForWrite(items, row), column];
}

function rowOf(run: Runner, items: Value, row: number): Value {
  if (!Array.isArray(items)) return undefined;
  return run.quirks.legacyArrays ? (row === 0 ? items : items.rows?.[row]) : items[row];
}

const lengthOf = (value: Value): number => (Array.isArray(value) ? value.length : 0);

export const arrayElementBuiltins: readonly Builtin[] = [
  builtin.free('array_length array_length_1d', [anything], (_, items) => lengthOf(items)),
  builtin.free('array_length_2d', [anything, int], (run, items, row) => lengthOf(rowOf(run, items, row))),
  builtin('array_height_2d', [anything], (run, items) =>
    run.quirks.legacyArrays && Array.isArray(items) ? Math.max(1, items.rows?.length ?? 0) : lengthOf(items),
  ),
  builtin.free('array_get', [anything, int], (run, items, at) => run.vm.arrays.read(items, at, 'the array')),
  builtin('array_get_2D @@array_get_2D@@', [anything, int, int], (run, items, row, at) =>
    run.vm.arrays.read(rowOf(run, items, row), at, 'the array'),
  ),
  builtin.cheap('array_set', [anything, int, anything], (run, items, at, value) =>
    run.vm.arrays.write(items, at, value),
  ),
  ...setters(''),
  ...setters('_2D'),
];
