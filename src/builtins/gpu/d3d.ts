import { areaAt } from '../../graphics/area.ts';
import { identity, type Matrix, multiply } from '../../graphics/matrix.ts';
import { fieldOfView, lookAt, rotation, scaling, translation } from '../../graphics/matrix-builders.ts';
import { inPerspective } from '../../runner/drawing/cameras.ts';
import type { Runner } from '../../runner/runner.ts';
import { approximate, type Builtin, builtin, nothing } from '../kit/declare.ts';
import { bool, float, real } from '../kit/parameters.ts';
import { transformPoint } from './matrices.ts';
import { triple } from './parameters.ts';

const deepestStack = 32;

class WorldStack {
  entries: Matrix[] = [];
}

function setWorld({ graphics }: Runner, world: Matrix): void {
  graphics.transform = graphics.transform.withWorld(world);
}

function transformation(name: string, count: number, build: (...values: number[]) => Matrix): Builtin[] {
  const parameters = Array<typeof real>(count).fill(real);
  return [
    builtin(`d3d_transform_set_${name}`, parameters, (run, ...values) => setWorld(run, build(...values))),
    builtin(`d3d_transform_add_${name}`, parameters, (run, ...values) =>
      setWorld(run, multiply(run.graphics.transform.world, build(...values))),
    ),
  ];
}

function setMode(run: Runner, isOn: boolean): boolean {
  run.cameras.is3d = run.cameras.hasPerspective = isOn;
  run.graphics.gpu.setPipeline('depthTest', isOn);
  return true;
}

function restore(run: Runner, world: Matrix | undefined): boolean {
  if (world) setWorld(run, world);
  return world !== undefined;
}

function look({ graphics }: Runner, values: readonly number[]): void {
  const { transform } = graphics;
  const [degrees, aspect, near, far] = values.slice(9);
  const view = lookAt(values.slice(0, 3), values.slice(3, 6), values.slice(6, 9));
  graphics.transform = transform.withLens(
    view,
    far === undefined ? transform.lens.projection : fieldOfView(degrees, aspect, near, far),
  );
}

const view = [real, real, ...triple] as const;

export const d3dBuiltins: readonly Builtin[] = [
  builtin('d3d_start', [], (run) => setMode(run, true)),
  builtin('d3d_end', [], (run) => setMode(run, false)),
  builtin('d3d_set_perspective', [bool], (run, isOn) => {
    run.cameras.hasPerspective = isOn;
  }),
  builtin('d3d_set_depth', [float], (run, depth) => {
    run.graphics.depth = depth;
  }),
  approximate('flat-shading', 'd3d_set_shading', [bool], nothing, (_, isSmooth) => !isSmooth),
  builtin('d3d_set_projection', [...triple, ...triple, ...triple], (run, ...values) => look(run, values)),
  builtin('d3d_set_projection_ext', [...triple, ...triple, ...triple, real, ...triple], (run, ...values) =>
    look(run, values),
  ),
  builtin('d3d_set_projection_ortho', view, (run, x, y, width, height, angle) =>
    run.graphics.setView(areaAt(x, y, width, height), angle),
  ),
  builtin('d3d_set_projection_perspective', view, ({ graphics }, x, y, width, height, angle) => {
    graphics.transform = inPerspective(graphics.transform, areaAt(x, y, width, height), angle);
  }),
  builtin('d3d_transform_set_identity', [], (run) => setWorld(run, identity)),
  ...transformation('translation', 3, translation),
  ...transformation('scaling', 3, scaling),
  ...transformation('rotation_x', 1, (degrees) => rotation([1, 0, 0], degrees)),
  ...transformation('rotation_y', 1, (degrees) => rotation([0, 1, 0], degrees)),
  ...transformation('rotation_z', 1, (degrees) => rotation([0, 0, 1], degrees)),
  ...transformation('rotation_axis', 4, (x, y, z, degrees) => rotation([x, y, z], degrees)),
  builtin('d3d_transform_vertex', [float, float, float], (run, x, y, z) =>
    transformPoint(run.graphics.transform.world, x, y, z),
  ),
  builtin('d3d_transform_stack_push', [], (run) => {
    const { entries } = run.service(WorldStack);
    return entries.length < deepestStack && entries.push(run.graphics.transform.world) > 0;
  }),
  builtin('d3d_transform_stack_pop', [], (run) => restore(run, run.service(WorldStack).entries.pop())),
  builtin('d3d_transform_stack_top', [], (run) => restore(run, run.service(WorldStack).entries.at(-1))),
  builtin('d3d_transform_stack_discard', [], (run) => run.service(WorldStack).entries.pop() !== undefined),
  builtin('d3d_transform_stack_empty', [], (run) => run.service(WorldStack).entries.length === 0),
  builtin('d3d_transform_stack_clear', [], (run) => {
    run.service(WorldStack).entries = [];
  }),
];
