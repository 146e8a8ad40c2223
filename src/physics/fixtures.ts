import { GameFault } from '../game/errors.ts';
import type { ObjectPhysics } from '../game/objects.ts';
import type { Point } from '../game/point.ts';
import type { Box2d } from './box2d.ts';
import { hullOf, isConvex, polygonsOf } from './polygons.ts';

/** What a fixture is made from. Lengths are in pixels. */
export class FixturePlan {
  shape: 'circle' | 'box' | 'polygon' | 'edge' | 'chain' | 'loop' | undefined = undefined;
  radius = 0;
  points: Point[] = [];
  density = 0;
  friction = 0.2;
  restitution = 0;
  linearDamping = 0;
  angularDamping = 0;
  group = 0;
  sensor = false;
  kinematic = false;
  awake = true;
}

/** An object's fixture at an instance's scale, and the offset of the instance from the fixture. */
export function planOf(
  physics: ObjectPhysics,
  scaleX: number,
  scaleY: number,
  mostCorners: number,
): { plan: FixturePlan; offset: Point } {
  const { points, shape, ...material } = physics;
  const plan = Object.assign(new FixturePlan(), material);
  if (shape !== 'circle') {
    const scaled = points.slice(0, mostCorners).map(({ x, y }) => ({ x: x * scaleX, y: y * scaleY }));
    Object.assign(plan, { shape: 'polygon', points: scaleX * scaleY < 0 ? scaled.reverse() : scaled });
    return { plan, offset: { x: 0, y: 0 } };
  }
  // A circle is stored as its centre, then its radius.
  const scale = Math.abs(scaleX - scaleY) < 0.0001 ? scaleX : 1;
  const [centre = { x: 0, y: 0 }, size = centre] = points;
  Object.assign(plan, { shape, radius: Math.abs(size.x * scale) });
  return { plan, offset: { x: -centre.x * scale, y: -centre.y * scale } };
}

export function checkConvex({ points }: FixturePlan, metresPerPixel: number): void {
  if (!isConvex(points.map(({ x, y }) => ({ x: x * metresPerPixel, y: y * metresPerPixel }))))
    throw new GameFault("the fixture's polygon is concave or ordered anti-clockwise");
}

export interface Shapes {
  /** The caller frees them. */
  readonly shapes: Box2D.b2Shape[];
  /** The corners of the polygon whose parts they are. */
  readonly outline?: readonly Point[];
}

/** `shift` is in pixels, like the plan. */
export function shapesOf(box2d: Box2d, plan: FixturePlan, metresPerPixel: number, shift: Point): Shapes {
  const { library } = box2d;
  const metres = (pixels: number): number => Math.fround(Math.fround(pixels) * metresPerPixel);
  const centre = { x: metres(shift.x), y: metres(shift.y) };
  const points = plan.points.map(({ x, y }) => ({ x: metres(x) + centre.x, y: metres(y) + centre.y }));
  if (!plan.shape) throw new GameFault('the fixture has no shape');
  if (plan.shape === 'circle') return { shapes: [circle(box2d, centre, metres(plan.radius))] };
  const fewest = plan.shape === 'edge' || plan.shape === 'chain' ? 2 : 3;
  if (points.length < fewest) throw new GameFault(`the fixture's shape needs at least ${fewest} points`);
  if (plan.shape === 'edge') return { shapes: [edge(box2d, points[0], points[1])] };
  if (plan.shape === 'box') {
    const box = new library.b2PolygonShape();
    box.SetAsBox(metres(Math.abs(plan.points[2].x)), metres(Math.abs(plan.points[2].y)), box2d.vector(centre), 0);
    return { shapes: [box] };
  }
  if (plan.shape === 'polygon') {
    checkConvex(plan, metresPerPixel);
    return polygon(box2d, hullOf(points));
  }
  // GameMaker's chains collide on both sides, and the library's on one.
  const shapes = [points, points.toReversed()].map((side) => {
    const chain = new library.b2ChainShape();
    const ends = [beyond(side[1], side[0]), beyond(side[side.length - 2], side[side.length - 1])];
    box2d.withPoints(side, (address) =>
      plan.shape === 'loop'
        ? chain.CreateLoop(address, side.length)
        : chain.CreateChain(address, side.length, box2d.vector(ends[0]), box2d.vector(ends[1])),
    );
    return chain;
  });
  return { shapes };
}

function circle(box2d: Box2d, centre: Point, radius: number): Box2D.b2Shape {
  return Object.assign(new box2d.library.b2CircleShape(), { m_p: box2d.vector(centre), m_radius: radius });
}

function edge(box2d: Box2d, from: Point, to: Point): Box2D.b2Shape {
  const made = new box2d.library.b2EdgeShape();
  made.SetTwoSided(box2d.vector(from), box2d.vector(to));
  return made;
}

/** A flat one is a line or a point, where the library would make it a box 2 m wide. */
function polygon(box2d: Box2d, hull: readonly Point[]): Shapes {
  const shapes = polygonsOf(box2d, hull);
  if (shapes.length > 0) return { shapes, outline: shapes.length > 1 ? hull : undefined };
  return { shapes: [hull.length > 1 ? edge(box2d, hull[0], hull[1]) : circle(box2d, hull[0], 0)] };
}

const beyond = (from: Point, end: Point): Point => ({ x: 2 * end.x - from.x, y: 2 * end.y - from.y });
