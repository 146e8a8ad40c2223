import { GameFault } from '../../game/errors.ts';
import { identity, type Matrix, multiply, transformAxis } from '../../graphics/matrix.ts';
import { fieldOfView, inverse, lookAt, orthographic, perspective, placement } from '../../graphics/matrix-builders.ts';
import type { Runner } from '../../runner/runner.ts';
import type { GmlArray, Value } from '../../vm/values.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { anything, array, float, int, optional, real, toReal } from '../kit/parameters.ts';
import { matrix, triple } from './parameters.ts';

/** The values of the `matrix_*` constants. */
const Which = { view: 0, projection: 1, world: 2 } as const;
const deepestStack = 50;

class MatrixStack {
  /** The first is never popped. */
  entries: Matrix[] = [identity];

  get top(): Matrix {
    return this.entries[this.entries.length - 1];
  }
}

/** An array that takes the result, in place of a new one. */
const destination = optional(array);

function deliver(values: readonly number[], into: GmlArray | undefined): Value {
  if (!into) return [...values];
  if (into.length !== values.length)
    throw new GameFault(`the array for the result must have ${values.length} items, and has ${into.length}`);
  return void Object.assign(into, values);
}

function matrixOf({ graphics }: Runner, which: number): Matrix {
  const { world, lens } = graphics.transform;
  const found = [lens.view, lens.projection, world][which];
  if (!found) throw new GameFault(`${which} is not matrix_view, matrix_projection or matrix_world`);
  return found;
}

function setMatrix(run: Runner, which: number, value: Matrix): void {
  const { transform } = run.graphics;
  matrixOf(run, which);
  if (which === Which.world) run.graphics.transform = transform.withWorld(value);
  else if (which === Which.view) run.graphics.transform = transform.withLens(value, transform.lens.projection);
  else run.graphics.transform = transform.withLens(transform.lens.view, value);
}

export function transformPoint(by: Matrix, x: number, y: number, z: number, w?: number): number[] {
  return (w === undefined ? [0, 1, 2] : [0, 1, 2, 3]).map((axis) => transformAxis(by, axis, x, y, z, w ?? 1));
}

function projection(name: string, build: typeof orthographic): Builtin {
  return builtin(
    `matrix_build_projection_${name}`,
    [float, float, float, float, destination],
    (_, first, second, near, far, into) => deliver(build(first, second, near, far), into),
  );
}

/** A function of three vectors. */
function fromVectors(name: string, build: typeof lookAt): Builtin {
  return builtin(name, [...triple, ...triple, ...triple, destination], (_, a, b, c, d, e, f, g, h, i, into) =>
    deliver(build([a, b, c], [d, e, f], [g, h, i]), into),
  );
}

/** Whether no plane of the view's frustum has all of the sphere outside it. */
function isSphereVisible({ graphics }: Runner, x: number, y: number, z: number, radius: number): boolean {
  const { view, projection } = graphics.transform.lens;
  const clip = multiply(view, projection);
  const planes = [0, 1, 2].flatMap((axis) =>
    [1, -1].map((sign) =>
      [0, 4, 8, 12].map((row) => (axis === 2 && sign > 0 ? 0 : clip[row + 3]) + sign * clip[row + axis]),
    ),
  );
  return planes.every(([a, b, c, d]) => a * x + b * y + c * z + d >= -radius * Math.sqrt(a * a + b * b + c * c));
}

export const matrixBuiltins: readonly Builtin[] = [
  builtin('sphere_is_visible', [...triple, real], isSphereVisible),
  builtin('matrix_get', [int, destination], (run, which, into) => deliver(matrixOf(run, which), into)),
  builtin('matrix_set', [int, matrix], setMatrix),
  builtin('matrix_build_identity', [], () => [...identity]),
  fromVectors('matrix_build', placement),
  fromVectors('matrix_build_lookat', lookAt),
  projection('ortho', orthographic),
  projection('perspective', (width, height, near, far) => {
    if (width === 0 || height === 0) throw new GameFault('neither the width nor the height may be 0');
    return perspective(width, height, near, far);
  }),
  projection('perspective_fov', (degrees, aspect, near, far) => {
    if (degrees === 0 || aspect === 0) throw new GameFault('neither the field of view nor the aspect may be 0');
    return fieldOfView(degrees, aspect, near, far);
  }),
  builtin('matrix_multiply', [matrix, matrix, destination], (_, first, second, into) =>
    deliver(multiply(first, second), into),
  ),
  builtin('matrix_inverse', [matrix, destination], (_, given, into) => {
    const inverted = inverse(given);
    return inverted && deliver(inverted, into);
  }),
  builtin(
    'matrix_transform_vertex',
    [matrix, float, float, float, anything, destination],
    (run, by, x, y, z, fifth, into) => {
      if (Array.isArray(fifth)) return deliver(transformPoint(by, x, y, z, 1), fifth);
      return deliver(
        transformPoint(by, x, y, z, fifth === undefined ? into && 1 : Math.fround(toReal(fifth, run))),
        into,
      );
    },
  ),
  builtin('matrix_stack_push', [optional(matrix, identity)], (run, pushed) => {
    const stack = run.service(MatrixStack);
    if (stack.entries.length <= deepestStack) stack.entries.push(multiply(pushed, stack.top));
  }),
  builtin('matrix_stack_pop', [], (run) => {
    const stack = run.service(MatrixStack);
    stack.entries = stack.entries.length > 1 ? stack.entries.slice(0, -1) : [identity];
  }),
  builtin('matrix_stack_set', [matrix], (run, top) => void run.service(MatrixStack).entries.splice(-1, 1, top)),
  builtin('matrix_stack_clear', [], (run) => {
    run.service(MatrixStack).entries = [identity];
  }),
  builtin('matrix_stack_top', [destination], (run, into) => deliver(run.service(MatrixStack).top, into)),
  builtin('matrix_stack_is_empty', [], (run) => run.service(MatrixStack).entries.length === 1),
];
