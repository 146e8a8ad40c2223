import type { PathAsset } from '../../game/game-data.ts';
import { followerOf, Path, type PathFollower, type PathPoint, pathPoint } from '../../runner/paths.ts';
import type { Runner } from '../../runner/runner.ts';
import { roundHalfEven } from '../../vm/convert.ts';
import { type Builtin, builtin, instanceVariable, type Variable } from '../kit/declare.ts';
import { bool, caller, demand, float, int, parameter, real, toInt, toReal } from '../kit/parameters.ts';
import { asked } from '../kit/pool.ts';

const { fround } = Math;

const path = parameter((value, run) => run.paths.require(toInt(value, run)));

/** Undefined for one that is gone, which most of the functions pass over. */
function find(run: Runner, index: number): Path | undefined {
  const isWild = index < 0 || index >= run.paths.length;
  return isWild && run.quirks.assetIndicesAreChecked ? run.paths.require(index) : run.paths.get(index);
}

const maybePath = parameter((value, run) => find(run, toInt(value, run)));

export function editPath(run: Runner, index: number, change: (asset: PathAsset) => Partial<PathAsset>): void {
  const asset = find(run, index)?.asset;
  if (asset) run.paths.set(index, new Path({ ...asset, ...change(asset) }));
}

function editPoints(run: Runner, index: number, change: (points: readonly PathPoint[]) => readonly PathPoint[]): void {
  editPath(run, index, ({ points }) => ({ points: change(points) }));
}

/** Maps each point's offset from the middle of the points' bounding box. */
function reshape(run: Runner, index: number, map: (x: number, y: number) => [number, number]): void {
  editPoints(run, index, (points) => {
    const middle = (values: number[]): number =>
      (values.reduce((a, b) => Math.min(a, b), Infinity) + values.reduce((a, b) => Math.max(a, b), -Infinity)) / 2;
    const [centreX, centreY] = [middle(points.map(({ x }) => x)), middle(points.map(({ y }) => y))].map(fround);
    return points.map((point) => {
      const [x, y] = map(fround(point.x - centreX), fround(point.y - centreY)).map(fround);
      return pathPoint(centreX + x, centreY + y, point.speed);
    });
  });
}

function add(run: Runner, source: Omit<PathAsset, 'name'>): number {
  return run.paths.add(new Path({ ...source, name: `__newpath${run.paths.length}` }));
}

export const pathBuiltins: readonly Builtin[] = [
  builtin('path_start', [caller, int, real, int, bool], (run, self, ...how) =>
    followerOf(self).start(run, self, ...how),
  ),
  builtin('path_end', [caller], (_, self) => {
    followerOf(self).index = -1;
  }),
  builtin('path_exists', [asked('path')], (run, index) => run.paths.get(index) !== undefined),
  builtin('path_get_name', [int], (run, index) => run.paths.get(index)?.asset.name ?? '<undefined>'),
  builtin('path_get_length', [maybePath], (_, it) => it?.length ?? -1),
  builtin('path_get_kind', [maybePath], (_, it) => Number(it?.asset.smooth ?? -1)),
  builtin('path_get_closed', [maybePath], (_, it) => it?.asset.closed ?? false),
  builtin('path_get_precision', [maybePath], (_, it) => it?.asset.precision ?? -1),
  builtin('path_get_number', [maybePath], (_, it) => it?.asset.points.length ?? -1),
  ...(['x', 'y', 'speed'] as const).flatMap((field) => [
    builtin(`path_get_point_${field}`, [maybePath, int], (_, it, at) =>
      it ? (it.asset.points[at]?.[field] ?? Number(field === 'speed')) : -1,
    ),
    builtin(`path_get_${field}`, [maybePath, float], (_, it, position) => it?.at(position)[field] ?? -1),
  ]),
  builtin('path_add', [], (run) =>
    run.vm.handle('path', add(run, { smooth: false, closed: true, precision: 4, points: [] })),
  ),
  builtin('path_duplicate', [path], (run, it) => add(run, it.asset)),
  builtin('path_delete', [int], (run, index) => {
    if (run.paths.get(index)) run.paths.set(index, undefined);
  }),
  builtin('path_assign', [int, path], (run, index, source) => {
    demand(run, run.paths.get(index) !== source, 'a path cannot be assigned to itself');
    editPath(run, index, ({ name }) => ({ ...source.asset, name }));
  }),
  builtin('path_append', [int, maybePath], (run, index, source) =>
    editPoints(run, index, (points) => [...points, ...(source?.asset.points ?? [])]),
  ),
  builtin('path_set_kind', [int, int], (run, index, kind) => editPath(run, index, () => ({ smooth: kind === 1 }))),
  builtin('path_set_closed', [int, bool], (run, index, closed) => editPath(run, index, () => ({ closed }))),
  builtin('path_set_precision', [int, int], (run, index, precision) =>
    editPath(run, index, () => ({ precision: Math.max(0, Math.min(8, precision)) })),
  ),
  builtin('path_add_point', [int, real, real, real], (run, index, ...point) =>
    editPoints(run, index, (points) => [...points, pathPoint(...point)]),
  ),
  builtin('path_insert_point', [int, int, real, real, real], (run, index, at, ...point) =>
    editPoints(run, index, (points) =>
      at < 0 || at > points.length ? points : points.toSpliced(at, 0, pathPoint(...point)),
    ),
  ),
  builtin('path_change_point', [int, int, real, real, real], (run, index, at, ...point) =>
    editPoints(run, index, (points) => points.map((old, position) => (position === at ? pathPoint(...point) : old))),
  ),
  builtin('path_delete_point', [int, int], (run, index, at) =>
    editPoints(run, index, (points) => points.filter((_, position) => position !== at)),
  ),
  builtin('path_clear_points', [int], (run, index) => editPoints(run, index, () => [])),
  builtin('path_reverse', [int], (run, index) => editPoints(run, index, (points) => points.toReversed())),
  builtin('path_mirror', [int], (run, index) => reshape(run, index, (x, y) => [-x, y])),
  builtin('path_flip', [int], (run, index) => reshape(run, index, (x, y) => [x, -y])),
  builtin('path_rescale', [int, float, float], (run, index, scaleX, scaleY) =>
    reshape(run, index, (x, y) => [x * scaleX, y * scaleY]),
  ),
  builtin('path_shift', [int, float, float], (run, index, dx, dy) =>
    editPoints(run, index, (points) => points.map(({ x, y, speed }) => pathPoint(x + dx, y + dy, speed))),
  ),
  builtin('path_rotate', [int, real], (run, index, angle) => {
    const radians = fround(fround(angle * fround(Math.PI)) / 180);
    const [cos, sin] = [fround(Math.cos(radians)), fround(Math.sin(radians))];
    reshape(run, index, (x, y) => [
      fround(fround(x * cos) + fround(y * sin)),
      fround(fround(y * cos) - fround(x * sin)),
    ]);
  }),
  builtin.moderate('draw_path', [path, real, real, bool], ({ graphics, quirks }, it, x, y, absolute) => {
    const pieces = Math.min(roundHalfEven(it.length / 4) + Number(it.asset.closed), 1 << 16);
    const [shiftX, shiftY] = absolute ? [0, 0] : [x - it.at(0).x, y - it.at(0).y];
    const points = Array.from({ length: quirks.drawnPathsReachEnd ? pieces + 1 : pieces }, (_, piece) =>
      it.at(piece / pieces),
    );
    graphics.shapes.polyline(
      points.map((point) => ({ x: point.x + shiftX, y: point.y + shiftY })),
      'path',
    );
  }),
];

function followerVariable(
  name: string,
  field: Exclude<keyof PathFollower, 'start' | 'advance'>,
  low = -Infinity,
  high = Infinity,
): Variable {
  return instanceVariable(
    name,
    (_, it) => followerOf(it)[field],
    (run, it, value) => {
      followerOf(it)[field] = Math.fround(Math.max(low, Math.min(high, toReal(value, run))));
    },
  );
}

export const pathVariables: readonly Variable[] = [
  instanceVariable('path_index', (run, it) => run.vm.handle('path', it.path?.index ?? -1)),
  followerVariable('path_position', 'position', 0, 1),
  followerVariable('path_positionprevious', 'previousPosition', 0, 1),
  followerVariable('path_speed', 'speed'),
  followerVariable('path_scale', 'scale'),
  followerVariable('path_orientation', 'orientation'),
  followerVariable('path_endaction', 'endAction'),
];
