/** A position or a vector in the plane. */
export interface Point {
  x: number;
  y: number;
}
