import { unit } from './matrix-builders.ts';
import { PrimitiveKind } from './primitive-kind.ts';

/** A position, a normal and texture coordinates. */
export type SolidVertex = readonly number[];

export interface SolidPart {
  readonly kind: number;
  readonly vertices: readonly SolidVertex[];
}

/** Takes two opposite corners, the texture's repeats across and down, and then the shape's own numbers. */
export type Solid = (values: readonly number[]) => SolidPart[];

type Vector3 = readonly number[];

function face(corners: readonly Vector3[], normal: Vector3, across: number, down: number): SolidPart {
  const uvs = [
    [0, 0],
    [0, down],
    [across, down],
    [across, 0],
  ];
  return {
    kind: PrimitiveKind.triangleFan,
    vertices: corners.map((corner, at) => [...corner, ...unit(normal), ...uvs[at]]),
  };
}

function upright([x1, y1, z1, x2, y2, z2, across, down]: readonly number[], normal: Vector3): SolidPart {
  return face(
    [
      [x1, y1, z1],
      [x1, y1, z2],
      [x2, y2, z2],
      [x2, y2, z1],
    ],
    normal,
    across,
    down,
  );
}

function level([x1, y1, z1, x2, y2, z2, across, down]: readonly number[], normal: Vector3): SolidPart {
  return face(
    [
      [x1, y1, z1],
      [x1, y2, z1],
      [x2, y2, z2],
      [x2, y1, z2],
    ],
    normal,
    across,
    down,
  );
}

function turnedOver({ kind, vertices }: SolidPart): SolidPart {
  return { kind, vertices: [vertices[0], ...vertices.slice(1).reverse()] };
}

export const wall: Solid = (values) => [upright(values, [values[4] - values[1], values[0] - values[3], 0])];
export const floor: Solid = (values) => [level(values, [values[2] - values[5], 0, values[3] - values[0]])];

export const block: Solid = ([x1, y1, z1, x2, y2, z2, across, down]) => [
  level([x1, y1, z1, x2, y2, z1, across, down], [0, 0, -1]),
  turnedOver(level([x1, y1, z2, x2, y2, z2, across, down], [0, 0, 1])),
  upright([x1, y2, z1, x2, y2, z2, across, down], [0, 1, 0]),
  upright([x2, y2, z1, x2, y1, z2, across, down], [1, 0, 0]),
  upright([x2, y1, z1, x1, y1, z2, across, down], [0, -1, 0]),
  upright([x1, y1, z1, x1, y2, z2, across, down], [-1, 0, 0]),
];

const sidesOf = (steps: number): number => Math.max(3, Math.min(128, steps | 0));

/** A circle about the shape's upright axis. `radius` is a share of the whole, and `rise` is the normal's z. */
function ring(
  [x1, y1, , x2, y2, , across]: readonly number[],
  sides: number,
  radius: number,
  z: number,
  rise: number,
  v: number,
): SolidVertex[] {
  const outwards = Math.sqrt(1 - rise * rise);
  return Array.from({ length: sides + 1 }, (_, step) => {
    const angle = (2 * Math.PI * (step % sides)) / sides;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const place = [(x1 + x2 + (x2 - x1) * radius * cos) / 2, (y1 + y2 + (y2 - y1) * radius * sin) / 2, z];
    return [...place, cos * outwards, sin * outwards, rise, (across * step) / sides, v];
  });
}

function band(upper: readonly SolidVertex[], lower: readonly SolidVertex[]): SolidPart {
  return { kind: PrimitiveKind.triangleStrip, vertices: upper.flatMap((vertex, at) => [vertex, lower[at]]) };
}

function tube(values: readonly number[], topRadius: number): SolidPart[] {
  const [, , bottom, , , top, , down, closed, steps] = values;
  const at = (radius: number, z: number, rise: number, v: number): SolidVertex[] =>
    ring(values, sidesOf(steps), radius, z, rise, v);
  const side = band(at(topRadius, top, 1 - topRadius, down), at(1, bottom, 0, 0));
  if (!(closed > 0.5)) return [side];
  return [
    band(at(0, top, 1, down), at(topRadius, top, 1, down)),
    band(at(1, bottom, -1, 0), at(0, bottom, -1, 0)),
    side,
  ];
}

export const cylinder: Solid = (values) => tube(values, 1);
export const cone: Solid = (values) => tube(values, 0);

export const ellipsoid: Solid = (values) => {
  const [, , z1, , , z2, , down, steps] = values;
  const sides = sidesOf(steps);
  const rows = (sides + 1) >> 1;
  const rings = Array.from({ length: rows + 1 }, (_, row) => {
    const rise = Math.cos((Math.PI * row) / rows);
    return ring(values, sides, Math.sqrt(1 - rise * rise), (z1 + z2 + (z2 - z1) * rise) / 2, rise, (down * row) / rows);
  });
  return rings.slice(1).map((lower, row) => band(rings[row], lower));
};
