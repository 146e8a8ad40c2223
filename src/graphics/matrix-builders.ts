import { identity, type Matrix } from './matrix.ts';

type Vector = readonly number[];

const toRadians = Math.PI / 180;

const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

// The runner builds its matrices in 32 bits, a step at a time. These give its results to the last bit.
const { fround } = Math;
const times = (a: number, b: number): number => fround(a * b);
const radiansOf = (degrees: number): number => times(fround(degrees), fround(fround(Math.PI) / 180));
const narrowCross = (a: Vector, b: Vector): Vector =>
  [1, 2, 0].map((at) => fround(times(a[at], b[(at + 1) % 3]) - times(a[(at + 1) % 3], b[at])));

export const narrowDot = (a: Vector, b: Vector): number =>
  a.reduce((sum, part, at) => fround(sum + times(part, b[at])), 0);
export const narrowLength = (vector: Vector): number => fround(Math.sqrt(narrowDot(vector, vector)));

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
  const [sinX, sinY, sinZ] = angles.map((angle) => fround(Math.sin(-radiansOf(angle))));
  const [cosX, cosY, cosZ] = angles.map((angle) => fround(Math.cos(radiansOf(angle))));
  const [sines, mixed] = [times(sinZ, sinX), times(cosZ, sinX)];
  const turn = [
    [times(cosZ, cosY) - times(sines, sinY), times(sinZ, cosY) + times(mixed, sinY), -cosX * sinY],
    [-sinZ * cosX, cosZ * cosX, sinX],
    [times(cosZ, sinY) + times(sines, cosY), times(sinZ, sinY) - times(mixed, cosY), cosX * cosY],
  ];
  return rows(...turn.map((row) => [...row.map((value, at) => fround(value) * fround(scale[at])), 0]), place, [1]);
}

export function lookAt(from: Vector, target: Vector, up: Vector): Matrix {
  // Directions that give no view make a matrix of NaN, as on the official runner.
  const normal = (vector: Vector): Vector => vector.map((part) => times(part, fround(1 / narrowLength(vector))));
  const eye = from.map(fround);
  const ahead = normal(target.map((part, at) => fround(fround(part) - eye[at])));
  const right = normal(narrowCross(normal(up.map(fround)), ahead));
  const axes = [right, normal(narrowCross(ahead, right)), ahead];
  return rows(...[0, 1, 2].map((at) => [...axes.map((axis) => axis[at]), 0]), [
    ...axes.map((axis) => -narrowDot(axis, eye)),
    1,
  ]);
}

export function orthographic(width: number, height: number, near: number, far: number): Matrix {
  if (width === 0 || height === 0 || near === far) return identity;
  const depth = fround(far - near);
  return rows([2 / width, 0, 0, 0], [0, 2 / height, 0, 0], [0, 0, 1 / depth, 0], [0, 0, -near / depth, 1]);
}

/** The width and height are those of the near plane. */
export function perspective(width: number, height: number, near: number, far: number): Matrix {
  return width === 0 || height === 0 ? identity : converging((2 * near) / width, (2 * near) / height, near, far);
}

export function fieldOfView(degrees: number, aspect: number, near: number, far: number): Matrix {
  const scale = fround(1 / fround(Math.tan(radiansOf(degrees) / 2)));
  return degrees === 0 || aspect === 0 ? identity : converging(scale / aspect, scale, near, far);
}

function converging(scaleX: number, scaleY: number, near: number, far: number): Matrix {
  const scaleZ = fround(far / fround(far - near));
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
