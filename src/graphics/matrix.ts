/** Sixteen 32-bit values in GameMaker's order: the translation is at 12, 13 and 14. */
export type Matrix = readonly number[];

export const identity: Matrix = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

const { fround } = Math;

/** One coordinate of a transformed point, with every step rounded to 32 bits as on a GPU. */
export function transformAxis(matrix: Matrix, axis: number, x: number, y: number, z: number, w: number): number {
  const flat = fround(fround(x * matrix[axis]) + fround(y * matrix[axis + 4]));
  return fround(fround(flat + fround(z * matrix[axis + 8])) + fround(w * matrix[axis + 12]));
}

/** The matrix that applies `first`, then `second`. */
export function multiply(first: Matrix, second: Matrix): Matrix {
  if (first === identity) return second;
  if (second === identity) return first;
  const product: number[] = [];
  for (let row = 0; row < 16; row += 4) {
    for (let axis = 0; axis < 4; axis++) {
      product.push(transformAxis(second, axis, first[row], first[row + 1], first[row + 2], first[row + 3]));
    }
  }
  return product;
}

export function radians(degrees: number): number {
  return fround(fround(fround(degrees) * fround(Math.PI)) / 180);
}
