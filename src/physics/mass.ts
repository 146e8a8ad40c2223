// A body's mass, summed in 32 bits in the order of Box2D 2.3. The library measures a polygon from its first corner, and
// 2.3 from the mean of its corners, which differs in the last bit.

import type { Point } from '../game/point.ts';
import { type Box2d, copyOf } from './box2d.ts';

const { fround } = Math;

export interface Mass {
  readonly mass: number;
  readonly centre: Point;
  /** About the body's origin. */
  readonly inertia: number;
}

const plus = (a: Point, b: Point): Point => ({ x: fround(a.x + b.x), y: fround(a.y + b.y) });
const times = ({ x, y }: Point, factor: number): Point => ({ x: fround(x * factor), y: fround(y * factor) });
const squared = ({ x, y }: Point): number => fround(fround(x * x) + fround(y * y));
const zero: Point = { x: 0, y: 0 };
const third = fround(1 / 3);

function polygonMass(corners: readonly Point[], density: number): Mass {
  const mean = times(corners.reduce(plus, zero), fround(1 / corners.length));
  const spokes = corners.map((corner) => plus(corner, times(mean, -1)));
  let [area, moment, weighted] = [0, 0, zero];
  for (const [at, a] of spokes.entries()) {
    const b = spokes[(at + 1) % spokes.length];
    const cross = fround(fround(a.x * b.y) - fround(a.y * b.x));
    const spread = (axis: 'x' | 'y'): number =>
      fround(fround(fround(a[axis] * a[axis]) + fround(b[axis] * a[axis])) + fround(b[axis] * b[axis]));
    area = fround(area + cross / 2);
    weighted = plus(weighted, times(plus(a, b), fround((cross / 2) * third)));
    moment = fround(moment + fround(fround((third / 4) * cross) * fround(spread('x') + spread('y'))));
  }
  const [mass, fromMean] = [fround(density * area), times(weighted, fround(1 / area))];
  const centre = plus(fromMean, mean);
  return {
    mass,
    centre,
    inertia: fround(fround(density * moment) + fround(mass * fround(squared(centre) - squared(fromMean)))),
  };
}

function fixtureMass(box2d: Box2d, fixture: Box2D.b2Fixture): Mass {
  const { library } = box2d;
  if (fixture.GetType() === library.b2Shape.e_polygon) {
    const polygon = library.castObject(fixture.GetShape(), library.b2PolygonShape);
    const corners = Array.from({ length: polygon.m_count }, (_, at) => copyOf(polygon.get_m_vertices(at)));
    return polygonMass(corners, fixture.GetDensity());
  }
  return box2d.using(new library.b2MassData(), (data) => {
    fixture.GetMassData(data);
    return { mass: data.mass, centre: copyOf(data.center), inertia: data.I };
  });
}

/** Of fixtures in the order in which they were made. A mass of 0 counts as 1. */
export function massOf(
  box2d: Box2d,
  fixtures: readonly (readonly Box2D.b2Fixture[])[],
  outlines: ReadonlyMap<readonly Box2D.b2Fixture[], readonly Point[]>,
): Mass {
  let [mass, inertia, weighted] = [0, 0, zero];
  for (const parts of fixtures.toReversed()) {
    // A polygon in parts is weighed whole, and a chain's sides weigh nothing.
    const [fixture, outline] = [parts.at(0), outlines.get(parts)];
    if (!fixture || fixture.GetDensity() === 0) continue;
    const part = outline ? polygonMass(outline, fixture.GetDensity()) : fixtureMass(box2d, fixture);
    mass = fround(mass + part.mass);
    inertia = fround(inertia + part.inertia);
    weighted = plus(weighted, times(part.centre, part.mass));
  }
  return mass > 0 ? { mass, inertia, centre: times(weighted, fround(1 / mass)) } : { mass: 1, inertia, centre: zero };
}
