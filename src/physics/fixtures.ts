import { GameFault } from '../game/errors.ts';
import type { ObjectPhysics } from '../game/objects.ts';
import type { Point } from '../game/point.ts';
import type { Box2d } from './box2d.ts';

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
export function planOf(physics: ObjectPhysics, scaleX: number, scaleY: number): { plan: FixturePlan; offset: Point } {
  const { points, shape, ...material } = physics;
  const plan = Object.assign(new FixturePlan(), material);
  if (shape !== 'circle') {
    Object.assign(plan, { shape: 'polygon', points: points.map(({ x, y }) => ({ x: x * scaleX, y: y * scaleY })) });
    return { plan, offset: { x: 0, y: 0 } };
  }
  // A circle is stored as its centre, then its radius.
  const scale = Math.abs(scaleX - scaleY) < 0.0001 ? scaleX : 1;
  const [centre = { x: 0, y: 0 }, size = centre] = points;
  Object.assign(plan, { shape, radius: Math.abs(size.x * scale) });
  return { plan, offset: { x: -centre.x * scale, y: -centre.y * scale } };
}

/** The caller frees them. `shift` is in pixels, like the plan. */
export function shapesOf(box2d: Box2d, plan: FixturePlan, metresPerPixel: number, shift: Point): Box2D.b2Shape[] {
  const { library } = box2d;
  const metres = (pixels: number): number => Math.fround(Math.fround(pixels) * metresPerPixel);
  const centre = { x: metres(shift.x), y: metres(shift.y) };
  const points = plan.points.map(({ x, y }) => ({ x: metres(x) + centre.x, y: metres(y) + centre.y }));
  if (!plan.shape) throw new GameFault('the fixture has no shape');
  if (plan.shape === 'circle')
    return [Object.assign(new library.b2CircleShape(), { m_p: box2d.vector(centre), m_radius: metres(plan.radius) })];
  const fewest = plan.shape === 'edge' || plan.shape === 'chain' ? 2 : 3;
  if (points.length < fewest) throw new GameFault(`the fixture's shape needs at least ${fewest} points`);
  if (plan.shape === 'edge') {
    const edge = new library.b2EdgeShape();
    edge.SetTwoSided(box2d.vector(points[0]), box2d.vector(points[1]));
    return [edge];
  }
  if (plan.shape === 'box' || plan.shape === 'polygon') {
    const polygon = new library.b2PolygonShape();
    const [halfWidth, halfHeight] = [Math.abs(plan.points[2].x), Math.abs(plan.points[2].y)].map(metres);
    if (plan.shape === 'box') polygon.SetAsBox(halfWidth, halfHeight, box2d.vector(centre), 0);
    else box2d.withPoints(points, (address) => polygon.Set(address, points.length));
    return [polygon];
  }
  // GameMaker's chains collide on both sides, and the library's on one.
  return [points, points.toReversed()].map((side) => {
    const chain = new library.b2ChainShape();
    const ends = [beyond(side[1], side[0]), beyond(side[side.length - 2], side[side.length - 1])];
    box2d.withPoints(side, (address) =>
      plan.shape === 'loop'
        ? chain.CreateLoop(address, side.length)
        : chain.CreateChain(address, side.length, box2d.vector(ends[0]), box2d.vector(ends[1])),
    );
    return chain;
  });
}

const beyond = (from: Point, end: Point): Point => ({ x: 2 * end.x - from.x, y: 2 * end.y - from.y });
