import { GameFault } from '../../game/errors.ts';
import { type Compare, quicksort, valueOrder } from '../../runner/data-structures/sorting.ts';
import { DsGrid, structuresOf } from '../../runner/data-structures/structures.ts';
import type { Runner } from '../../runner/runner.ts';
import { toNumber } from '../../vm/convert.ts';
import type { Value } from '../../vm/values.ts';
import { type Builtin, builtin, type Param } from '../kit/declare.ts';
import { anything, bool, int, real, text } from '../kit/parameters.ts';
import { issued, strictlyPooled } from '../kit/pool.ts';
import { Magic, readHex, writeHex } from './hex-format.ts';

export const grid = strictlyPooled((run) => structuresOf(run).grids);
const { min, max } = Math;

/** The position in `cells`, or -1 outside the grid. */
function cellAt({ width, height }: DsGrid, x: number, y: number): number {
  return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : -1;
}

function resize(run: Runner, it: DsGrid, width: number, height: number): DsGrid {
  if (width < 0 || height < 0) throw new GameFault(`a grid cannot be ${width} by ${height}`);
  run.vm.arrays.checkLength(max(width, height));
  const cells: Value[] = [];
  run.vm.arrays.resize(cells, width * height);
  for (let y = 0; y < min(height, it.height); y++) {
    for (let x = 0; x < min(width, it.width); x++) cells[y * width + x] = it.cells[y * it.width + x];
  }
  return Object.assign(it, { width, height, cells });
}

/** Column by column, the order in which the official runner searches. */
function region(it: DsGrid, x1: number, y1: number, x2: number, y2: number): number[] {
  const cells: number[] = [];
  for (let x = max(0, min(x1, x2)); x <= min(it.width - 1, max(x1, x2)); x++) {
    for (let y = max(0, min(y1, y2)); y <= min(it.height - 1, max(y1, y2)); y++) cells.push(y * it.width + x);
  }
  return cells;
}

function disk(it: DsGrid, x: number, y: number, radius: number): number[] {
  if (radius < 0) return [];
  const square = region(
    it,
    Math.floor(x - radius),
    Math.floor(y - radius),
    Math.ceil(x + radius),
    Math.ceil(y + radius),
  );
  return square.filter((at) => ((at % it.width) - x) ** 2 + (Math.floor(at / it.width) - y) ** 2 <= radius * radius);
}

type Combine = (old: Value, value: Value) => Value;

const combiners: Readonly<Record<string, Combine>> = {
  set: (_, value) => value,
  add(old, value) {
    if (typeof old === 'string' && typeof value === 'string') return old + value;
    return typeof old === 'string' || typeof value === 'string' ? value : toNumber(old) + toNumber(value);
  },
  multiply: (old, value) =>
    typeof old === 'string' || typeof value === 'string' ? old : toNumber(old) * toNumber(value),
};

const total = (values: Value[]): number => values.reduce<number>((sum, value) => sum + toNumber(value), 0);

const summaries: Readonly<Record<string, (values: Value[], compare: Compare<Value>) => Value>> = {
  sum: total,
  mean: (values) => total(values) / max(1, values.length),
  min: (values, compare) =>
    values.slice(1).reduce((best, value) => (compare(best, value) > 0 ? value : best), values[0]),
  max: (values, compare) =>
    values.slice(1).reduce((best, value) => (compare(best, value) < 0 ? value : best), values[0]),
};

/** Everything that can be done to an area, for one shape of area. */
function areaFunctions(
  shape: 'region' | 'disk',
  numbers: Param<number>[],
  select: (it: DsGrid, ...numbers: number[]) => number[],
): Builtin[] {
  const infix = shape === 'disk' ? 'disk_' : '';
  const over = (names: string, act: (it: DsGrid, cells: number[], value: Value, run: Runner) => Value): Builtin =>
    builtin.cheap(names, [grid, ...numbers, anything], (run, it, ...values) => {
      const cells = select(it, ...(values.slice(0, -1) as number[]));
      run.vm.spend(cells.length);
      return act(it, cells, values.at(-1), run);
    });
  const search = (ending: string, result: (at: number | undefined, width: number) => Value): Builtin =>
    over(`ds_grid_value_${infix}${ending}`, (it, cells, value, run) => {
      const compare = valueOrder(run);
      return result(
        cells.find((at) => compare(it.cells[at], value) === 0),
        it.width,
      );
    });
  return [
    ...Object.entries(combiners).map(([verb, combine]) =>
      over(`ds_grid_${verb}_${shape}`, (it, cells, value) => {
        for (const at of cells) it.cells[at] = combine(it.cells[at], value);
        return undefined;
      }),
    ),
    ...Object.entries(summaries).map(([name, summarise]) =>
      over(`ds_grid_get_${infix}${name}`, (it, cells, _, run) =>
        summarise(
          cells.map((at) => it.cells[at]),
          valueOrder(run),
        ),
      ),
    ),
    search('exists', (at) => at !== undefined),
    search('x', (at, width) => (at === undefined ? -1 : at % width)),
    search('y', (at, width) => (at === undefined ? -1 : Math.floor(at / width))),
  ];
}

function combineGrids(
  run: Runner,
  combine: Combine,
  it: DsGrid,
  source: DsGrid,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  toX: number,
  toY: number,
): void {
  const cells = region(source, x1, y1, x2, y2);
  run.vm.spend(2 * cells.length);
  const values = cells.map((from) => source.cells[from]);
  for (const [index, from] of cells.entries()) {
    const at = cellAt(
      it,
      toX + (from % source.width) - max(0, min(x1, x2)),
      toY + Math.floor(from / source.width) - max(0, min(y1, y2)),
    );
    if (at >= 0) it.cells[at] = combine(it.cells[at], values[index]);
  }
}

/** Returns what was there. */
function put(it: DsGrid, x: number, y: number, value: Value, combine?: Combine): Value {
  const at = cellAt(it, x, y);
  if (at < 0) return undefined;
  const old = it.cells[at];
  it.cells[at] = combine ? combine(old, value) : value;
  return old;
}

function sortRows(run: Runner, it: DsGrid, column: number, ascending: boolean): void {
  if (column < 0 || column >= it.width) return;
  const compare = valueOrder(run);
  run.vm.spend(it.cells.length);
  const rows = Array.from({ length: it.height }, (_, y) => it.cells.slice(y * it.width, (y + 1) * it.width));
  quicksort(run, rows, (a, b) => (ascending ? 1 : -1) * compare(a[column], b[column]));
  for (const [y, row] of rows.entries()) for (const [x, value] of row.entries()) it.cells[y * it.width + x] = value;
}

/** Eight swaps for each cell. */
function shuffle({ random, vm }: Runner, { width, height, cells }: DsGrid): void {
  vm.spend(32 * cells.length);
  for (let swaps = 8 * cells.length; swaps > 0; swaps--) {
    const [x1, x2, y1, y2] = [width, width, height, height].map((size) => random.next() % size);
    const [a, b] = [y1 * width + x1, y2 * width + x2];
    [cells[a], cells[b]] = [cells[b], cells[a]];
  }
}

const everyCell = (it: DsGrid): number[] => (it.cells.length > 0 ? region(it, 0, 0, it.width, it.height) : []);

export const gridBuiltins: readonly Builtin[] = [
  builtin.moderate('ds_grid_create', [int, int], (run, width, height) =>
    structuresOf(run).grids.create(run, resize(run, new DsGrid(), width, height)),
  ),
  builtin.cheap('ds_grid_destroy', [issued((run) => structuresOf(run).grids)], (run, id) => {
    const { grids } = structuresOf(run);
    if (run.quirks.gridsAreDestroyedOnce) grids.require(id);
    grids.remove(id);
  }),
  builtin.cheap(
    'ds_grid_copy',
    [grid, grid],
    (run, it, source) => void Object.assign(it, source, { cells: run.vm.arrays.copy(source.cells) }),
  ),
  builtin.cheap('ds_grid_resize', [grid, int, int], (run, it, width, height) => {
    if (width >= 0 && height >= 0) resize(run, it, width, height);
  }),
  builtin.free('ds_grid_width', [grid], (_, it) => it.width),
  builtin.free('ds_grid_height', [grid], (_, it) => it.height),
  builtin.cheap('ds_grid_clear', [grid, anything], (run, it, value) => {
    run.vm.spend(it.cells.length >>> 4);
    it.cells.fill(value);
  }),
  builtin.free('ds_grid_get', [grid, int, int], (_, it, x, y) => {
    const at = cellAt(it, x, y);
    return at < 0 ? undefined : it.cells[at];
  }),
  builtin.free('ds_grid_set', [grid, int, int, anything], (_, it, x, y, value) => void put(it, x, y, value)),
  builtin.cheap('ds_grid_set_post', [grid, int, int, anything], (_, it, x, y, value) => put(it, x, y, value)),
  builtin.cheap('ds_grid_set_pre', [grid, int, int, anything], (_, it, x, y, value) => {
    put(it, x, y, value);
    return value;
  }),
  ...['add', 'multiply'].map((verb) =>
    builtin.cheap(
      `ds_grid_${verb}`,
      [grid, int, int, anything],
      (_, it, x, y, value) => void put(it, x, y, value, combiners[verb]),
    ),
  ),
  ...Object.entries(combiners).map(([verb, combine]) =>
    builtin.cheap(`ds_grid_${verb}_grid_region`, [grid, grid, int, int, int, int, int, int], (run, ...call) =>
      combineGrids(run, combine, ...call),
    ),
  ),
  ...areaFunctions('region', [int, int, int, int], region),
  ...areaFunctions('disk', [real, real, real], disk),
  builtin.cheap('ds_grid_shuffle', [grid], shuffle),
  builtin.cheap('ds_grid_sort', [grid, int, bool], sortRows),
  builtin.slow('ds_grid_write', [grid], (run, it) =>
    writeHex(
      run,
      Magic.grid,
      [it.width, it.height],
      everyCell(it).map((at) => it.cells[at]),
    ),
  ),
  builtin.slow('ds_grid_read', [grid, text], (run, it, hex) =>
    readHex(run, hex, Magic.grid, (reader) => {
      const [width, height] = [reader.word(), reader.word()];
      const values = reader.values(width * height);
      for (const [from, at] of everyCell(resize(run, it, width, height)).entries()) it.cells[at] = values[from];
    }),
  ),
];
