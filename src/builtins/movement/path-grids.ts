import { GameFault } from '../../game/errors.ts';
import { type PathPoint, pathPoint } from '../../runner/paths.ts';
import { Pool } from '../../runner/pool.ts';
import type { Runner } from '../../runner/runner.ts';
import { isTruthy } from '../../vm/convert.ts';
import { editPath } from '../assets/paths.ts';
import { grid as dsGrid } from '../data-structures/grids.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import {
  anything,
  bool,
  demand,
  float,
  int,
  maybeIndex,
  otherScope,
  parameter,
  selfScope,
  target,
  targetOf,
  toInt,
} from '../kit/parameters.ts';

const blocked = -1;
/** Straight neighbours before diagonal ones, in the order the official runner prefers them. */
const neighbours = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
  [-1, 1],
  [-1, -1],
  [1, 1],
  [1, -1],
] as const;

interface PathGrid {
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly cells: Int8Array;
}

class PathGrids extends Pool<PathGrid> {
  constructor() {
    super('mp_grid');
  }
}

const noGrid: PathGrid = { left: 0, top: 0, columns: 0, rows: 0, cellWidth: 1, cellHeight: 1, cells: new Int8Array(0) };
/** One that does not exist has no cells. */
const grid = parameter((value, run) => run.service(PathGrids).get(toInt(value, run)) ?? noGrid);
const cellAt = ({ columns, rows }: PathGrid, column: number, row: number): number =>
  column >= 0 && row >= 0 && column < columns && row < rows ? row * columns + column : -1;
const columnAt = (it: PathGrid, x: number): number => Math.floor((x - it.left) / it.cellWidth);
const rowAt = (it: PathGrid, y: number): number => Math.floor((y - it.top) / it.cellHeight);
const isOpen = (it: PathGrid, column: number, row: number): boolean => it.cells[cellAt(it, column, row)] === 0;

/** Visits the cells that a rectangle of the room reaches, with the position of each one's top left corner. */
function forCells(
  it: PathGrid,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  visit: (cell: number, x: number, y: number) => void,
): void {
  const [lastColumn, lastRow] = [
    Math.min(it.columns - 1, columnAt(it, Math.max(x1, x2))),
    Math.min(it.rows - 1, rowAt(it, Math.max(y1, y2))),
  ];
  for (let row = Math.max(0, rowAt(it, Math.min(y1, y2))); row <= lastRow; row++) {
    for (let column = Math.max(0, columnAt(it, Math.min(x1, x2))); column <= lastColumn; column++) {
      visit(cellAt(it, column, row), it.left + column * it.cellWidth, it.top + row * it.cellHeight);
    }
  }
}

/** The open cells next to one, but for any that a flood has `reached`. A diagonal move needs both cells beside it. */
function exitsOf(it: PathGrid, cell: number, diagonal: boolean, reached?: Int32Array): number[] {
  const [column, row] = [cell % it.columns, Math.floor(cell / it.columns)];
  const exits: number[] = [];
  const isFree = (dx: number, dy: number): boolean =>
    isOpen(it, column + dx, row + dy) && !reached?.[cellAt(it, column + dx, row + dy)];
  for (let at = 0; at < (diagonal ? 8 : 4); at++) {
    const [dx, dy] = neighbours[at];
    if (isFree(dx, dy) && (at < 4 || (isFree(dx, 0) && isFree(0, dy)))) exits.push(cellAt(it, column + dx, row + dy));
  }
  return exits;
}

function cellsAround(it: PathGrid, cell: number, diagonal: boolean): number[] {
  const [column, row] = [cell % it.columns, Math.floor(cell / it.columns)];
  return neighbours.slice(0, diagonal ? 8 : 4).map(([dx, dy]) => cellAt(it, column + dx, row + dy));
}

/** The cells between two others, by a flood from the start, whose way is not always the shortest. Undefined if none. */
function route(run: Runner, it: PathGrid, start: number, goal: number, diagonal: boolean): number[] | undefined {
  if (it.cells[start] !== 0 || it.cells[goal] !== 0) return undefined;
  const distances = new Int32Array(it.cells.length);
  const open = [start];
  distances[start] = 1;
  for (let next = 0; next < open.length && distances[goal] === 0; next++) {
    for (const exit of exitsOf(it, open[next], diagonal, distances)) {
      open.push(exit);
      distances[exit] = distances[open[next]] + 1;
    }
  }
  if (distances[goal] === 0) return undefined;
  const between: number[] = [];
  for (let cell = goal; distances[cell] > 2; between.push(cell)) {
    const nearer = distances[cell] - 1;
    const back = run.quirks.gridPathsCutCorners ? cellsAround(it, cell, diagonal) : exitsOf(it, cell, diagonal);
    cell = back.find((exit) => distances[exit] === nearer) ?? start;
  }
  return between.reverse();
}

function findPath(
  run: Runner,
  it: PathGrid,
  path: number,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  diagonal: boolean,
): boolean {
  const whole = run.quirks.gridPathsTruncate ? Math.trunc : Math.floor;
  const cellOf = (x: number, y: number): number =>
    cellAt(it, whole((x - it.left) / it.cellWidth), whole((y - it.top) / it.cellHeight));
  const cells = route(run, it, cellOf(x1, y1), cellOf(x2, y2), diagonal);
  const half = (size: number): number => (run.quirks.gridCentresAreWhole ? Math.trunc(size / 2) : size / 2);
  const centreOf = (cell: number): PathPoint =>
    pathPoint(
      it.left + (cell % it.columns) * it.cellWidth + half(it.cellWidth),
      it.top + Math.floor(cell / it.columns) * it.cellHeight + half(it.cellHeight),
      100,
    );
  if (cells)
    editPath(run, path, () => ({
      smooth: false,
      closed: false,
      points: [pathPoint(x1, y1, 100), ...cells.map(centreOf), pathPoint(x2, y2, 100)],
    }));
  return cells !== undefined;
}

function markers(verb: string, value: number): Builtin[] {
  return [
    builtin.moderate(`mp_grid_${verb}_cell`, [grid, int, int], (_, it, column, row) => {
      it.cells[cellAt(it, column, row)] = value;
    }),
    builtin.moderate(`mp_grid_${verb}_rectangle`, [grid, float, float, float, float], (_, it, ...corners) =>
      forCells(it, ...corners, (cell) => it.cells.fill(value, cell, cell + 1)),
    ),
  ];
}

export const pathGridBuiltins: readonly Builtin[] = [
  builtin.moderate(
    'mp_grid_create',
    [int, int, int, int, int, int],
    (run, left, top, columns, rows, cellWidth, cellHeight) => {
      if (columns < 0 || rows < 0) throw new GameFault(`a grid cannot be ${columns} by ${rows}`);
      run.vm.arrays.checkLength(columns * rows);
      return run
        .service(PathGrids)
        .add({ left, top, columns, rows, cellWidth, cellHeight, cells: new Int8Array(columns * rows) });
    },
  ),
  builtin.moderate('mp_grid_destroy', [maybeIndex], (run, id) => void run.service(PathGrids).remove(id)),
  builtin.moderate('mp_grid_clear_all', [grid], (_, it) => void it.cells.fill(0)),
  ...markers('add', blocked),
  ...markers('clear', 0),
  builtin.moderate(
    'mp_grid_get_cell',
    [grid, int, int],
    (_, it, column, row) => it.cells[cellAt(it, column, row)] ?? blocked,
  ),
  builtin.moderate(
    'mp_grid_add_instances',
    [selfScope, otherScope, grid, target, bool],
    (run, self, other, it, id, precise) => {
      const { collisions } = run;
      const inset = run.quirks.legacyCollisionBounds ? 0 : 0.0001;
      for (const instance of run.instances.active(targetOf(id, self, other))) {
        const { box } = instance;
        forCells(it, box.left + inset, box.top + inset, box.right - inset, box.bottom - inset, (cell, x, y) => {
          if (!precise || collisions.tests.rectangle(instance, x, y, x + it.cellWidth - 1, y + it.cellHeight - 1, true))
            it.cells[cell] = blocked;
        });
      }
    },
  ),
  builtin.slow('mp_grid_path', [grid, int, int, int, int, int, bool], findPath),
  builtin.moderate('mp_grid_to_ds_grid', [grid, dsGrid], (run, it, into) => {
    demand(run, it !== noGrid, 'the grid does not exist');
    if (into.width === it.columns && into.height === it.rows) into.cells = [...it.cells];
  }),
  builtin.cheap(
    'ds_grid_to_mp_grid',
    [selfScope, otherScope, dsGrid, grid, anything],
    (run, self, other, from, it, fn) => {
      demand(run, it !== noGrid, 'the grid does not exist');
      if (from.width !== it.columns || from.height !== it.rows) return;
      for (const [cell, value] of from.cells.entries()) {
        const position = [cell % it.columns, Math.floor(cell / it.columns)];
        it.cells[cell] = (
          fn === undefined
            ? !run.vm.equals(value, 0)
            : isTruthy(run.vm.functions.call(fn, self, other, [value, ...position]))
        )
          ? blocked
          : 0;
      }
    },
  ),
  // Cells overlap by a pixel, so it shows at their corners that the runner goes column by column.
  builtin.moderate('mp_grid_draw', [grid], ({ graphics }, it) => {
    for (let column = 0; column < it.columns; column++) {
      for (let row = 0; row < it.rows; row++) {
        const [x, y] = [it.left + column * it.cellWidth, it.top + row * it.cellHeight];
        const fill = it.cells[cellAt(it, column, row)] === blocked ? 0x0000ff : 0x008000;
        graphics.shapes.rectangle(x, y, x + it.cellWidth, y + it.cellHeight, [fill, fill, fill, fill], false);
      }
    }
  }),
];
