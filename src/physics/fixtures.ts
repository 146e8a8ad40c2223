import type { b2Shape } from '@box2d/core';
import { GameFault } from '../game/errors.ts';
import type { ObjectPhysics } from '../game/objects.ts';
import type { Point } from '../game/point.ts';
import type { Box2d } from './box2d.ts';

/** What a fixture is made from. Lengths are in pixels. */
export class FixturePlan {
  shape: 'circle' | 'polygon' | 'edge' | 'chain' | 'loop' | undefined = undefined;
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

/** `shift` is in pixels, like the plan. */
export function shapesOf(b2: Box2d, plan: FixturePlan, metresPerPixel: number, shift: Point): b2Shape[] {
  const inMetres = ({ x, y }: Point): Point => ({
    x: (x + shift.x) * metresPerPixel,
    y: (y + shift.y) * metresPerPixel,
  });
  const points = plan.points.map(inMetres);
  if (!plan.shape) throw new GameFault('the fixture has no shape');
  if (plan.shape === 'circle')
    return [new b2.b2CircleShape().Set(inMetres({ x: 0, y: 0 }), plan.radius * metresPerPixel)];
  const fewest = plan.shape === 'polygon' || plan.shape === 'loop' ? 3 : 2;
  if (points.length < fewest) throw new GameFault(`the fixture's shape needs at least ${fewest} points`);
  if (plan.shape === 'polygon') {
    const polygon = new b2.b2PolygonShape();
    // Box2D's own fallback for points that enclose nothing.
    return [polygon.Set(points) ? polygon : polygon.SetAsBox(1, 1)];
  }
  if (plan.shape === 'edge') return [new b2.b2EdgeShape().SetTwoSided(points[0], points[1])];
  // GameMaker's chains collide on both sides, and the library's on one.
  return [points, points.toReversed()].map((side) =>
    plan.shape === 'loop'
      ? new b2.b2ChainShape().CreateLoop(side)
      : new b2.b2ChainShape().CreateChain(
          side,
          side.length,
          beyond(side[1], side[0]),
          beyond(side[side.length - 2], side[side.length - 1]),
        ),
  );
}

const beyond = (from: Point, end: Point): Point => ({ x: 2 * end.x - from.x, y: 2 * end.y - from.y });
