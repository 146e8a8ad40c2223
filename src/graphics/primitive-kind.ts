/** The values of the `pr_*` constants. */
export const PrimitiveKind = {
  pointList: 1,
  lineList: 2,
  lineStrip: 3,
  triangleList: 4,
  triangleStrip: 5,
  triangleFan: 6,
} as const;
