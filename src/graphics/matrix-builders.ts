import { identity, type Matrix, multiply } from './matrix.ts';

type Vector = readonly number[];

const toRadians = Math.PI / 180;

const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

export function unit(vector: Vector): Vector {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return vector.map((part) => part / length);
}

function rows(...values: Vector[]): Matrix {
  return ([] as number[]).concat(...values).map((value) => Math.fround(value) + 0);
}

export function translation(x: number, y: number, z: number): Matrix {
  return rows(identity.slice(0, 12), [x, y, z, 1]);
}

export function scaling(x: number, y: number, z: number): Matrix {
  return rows([x, 0, 0, 0], [0, y, 0, 0], [0, 0, z, 0], [0, 0, 0, 1]);
}

/** About the z axis, a positive angle turns anticlockwise on the screen. */
export function rotation(axis: Vector, degrees: number): Matrix {
  if (degrees === 0) return identity;
  const along = unit(axis);
  const [sin, cos] = [Math.sin(-degrees * toRadians), Math.cos(degrees * toRadians)];
  const turned = (basis: Vector): Vector => {
    const aside = cross(along, basis);
    return [...basis.map((part, at) => part * cos + aside[at] * sin + along[at] * dot(along, basis) * (1 - cos)), 0];
  };
  return rows(turned([1, 0, 0]), turned([0, 1, 0]), turned([0, 0, 1]), [0, 0, 0, 1]);
}

/** Turns about y, then x, then z; then scales; then moves. */
export function placement(place: Vector, angles: Vector, scale: Vector): Matrix {
  const turn = multiply(
    multiply(rotation([0, 1, 0], angles[1]), rotation([1, 0, 0], angles[0])),
    rotation([0, 0, 1], angles[2]),
  );
  return rows(
    turn.slice(0, 12).map((value, at) => value * (scale[at & 3] ?? 1)),
    place,
    [1],
  );
}

export function lookAt(eye: Vector, target: Vector, up: Vector): Matrix {
  // Directions that give no view make a matrix of NaN, as on the official runner.
  const normal = (vector: Vector): Vector => vector.map((part) => part / Math.sqrt(dot(vector, vector)));
  const ahead = normal(target.map((part, at) => part - eye[at]));
  const right = normal(cross(up, ahead));
  const axes = [right, cross(ahead, right), ahead];
  return rows(...[0, 1, 2].map((at) => [...axes.map((axis) => axis[at]), 0]), [
    ...axes.map((axis) => -dot(axis, eye)),
    1,
  ]);
}

export function orthographic(width: number, height: number, near: number, far: number): Matrix {
  if (width === 0 || height === 0 || near === far) return identity;
  return rows([2 / width, 0, 0, 0], [0, 2 / height, 0, 0], [0, 0, 1 / (far - near), 0], [0, 0, near / (near - far), 1]);
}

/** The width and height are those of the near plane. */
export function perspective(width: number, height: number, near: number, far: number): Matrix {
  return width === 0 || height === 0 ? identity : converging((2 * near) / width, (2 * near) / height, near, far);
}

export function fieldOfView(degrees: number, aspect: number, near: number, far: number): Matrix {
  const scale = 1 / Math.tan((degrees * toRadians) / 2);
  return degrees === 0 || aspect === 0 ? identity : converging(scale / aspect, scale, near, far);
}

function converging(scaleX: number, scaleY: number, near: number, far: number): Matrix {
  const scaleZ = far / (far - near);
  return near === far
    ? identity
    : rows([scaleX, 0, 0, 0], [0, scaleY, 0, 0], [0, 0, scaleZ, 1], [0, 0, -near * scaleZ, 0]);
}

/** Undefined if there is none. */
export function inverse(matrix: Matrix): Matrix | undefined {
  const cofactor = (row: number, column: number): number => {
    const minor = matrix.filter((_, at) => at >> 2 !== row && (at & 3) !== column);
    return ((row + column) % 2 ? -1 : 1) * dot(minor.slice(0, 3), cross(minor.slice(3, 6), minor.slice(6)));
  };
  const determinant = matrix.slice(0, 4).reduce((sum, value, column) => sum + value * cofactor(0, column), 0);
  return determinant === 0 ? undefined : rows(matrix.map((_, at) => cofactor(at & 3, at >> 2) / determinant));
}
