// The physics of a room, on Box2D. Callers work in pixels and degrees, and know bodies by their owners; metres and
// radians stay inside. It is another port of Box2D than GameMaker's, so results are approximate.

import type { b2Body, b2Contact, b2Fixture, b2World } from '@box2d/core';
import type { Point } from '../game/point.ts';
import { type Box2d, loadBox2d, rotated, toDegrees, toRadians } from './box2d.ts';
import { type FixturePlan, shapesOf } from './fixtures.ts';
import { stepAsOlder, wakeAsOlder } from './older-box2d.ts';

/** A position in pixels, with an angle in degrees anticlockwise, as instances have. */
export interface Pose extends Point {
  readonly angle: number;
}

export interface Body<Owner> {
  readonly owner: Owner;
  readonly b2: b2Body;
  /** From the body to its owner's position, in pixels, before turning. */
  readonly offset: Point;
  /** By the ids that the game knows them by. A chain has one for each side, and a removed one has none. */
  readonly fixtures: b2Fixture[][];
  previous: Point;
  /** `phy_active`. */
  enabled: boolean;
}

/** Two owners that touched during a step. Points are in pixels. */
export interface Contact<Owner> {
  readonly a: Owner;
  readonly b: Owner;
  readonly points: readonly Point[];
  readonly normal: Point;
}

/** A Box2D world, measured in pixels from the outside. */
export class World<Owner> {
  readonly box2d: Box2d = loadBox2d();
  readonly b2: b2World;
  readonly bodies = new Map<Owner, Body<Owner>>();
  metresPerPixel: number;
  /** Solver steps a second; 0 follows the game speed. */
  stepsPerSecond = 0;
  iterations = 10;
  paused = false;
  private readonly owners = new WeakMap<b2Body, Owner>();
  private contacts: Contact<Owner>[] = [];

  /** `interact` says whether two owners collide when their groups do not decide it. */
  constructor(metresPerPixel: number, gravity: Point, interact: (a: Owner, b: Owner) => boolean) {
    const { b2World: Box2dWorld, b2ContactFilter, b2ContactListener } = this.box2d;
    this.metresPerPixel = metresPerPixel;
    this.b2 = Box2dWorld.Create(gravity);
    this.b2.SetAutoClearForces(false);
    const ShouldCollide = (a: b2Fixture, b: b2Fixture): boolean => {
      const group = a.GetFilterData().groupIndex;
      const isSameGroup = group !== 0 && group === b.GetFilterData().groupIndex;
      const collides = isSameGroup ? group > 0 : interact(this.ownerOf(a), this.ownerOf(b));
      // In Box2D 2.3, two bodies wake as soon as they come near.
      if (collides && !a.IsSensor() && !b.IsSensor())
        for (const body of [a.GetBody(), b.GetBody()]) body.SetAwake(true);
      return collides;
    };
    // A sensor reports when it is first touched, and anything else on every step that it is pushed.
    const BeginContact = (contact: b2Contact): void => {
      if (contact.GetFixtureA().IsSensor() || contact.GetFixtureB().IsSensor()) this.note(contact);
    };
    const PostSolve = (contact: b2Contact): void => this.note(contact);
    this.b2.SetContactFilter(Object.assign(new b2ContactFilter(), { ShouldCollide }));
    this.b2.SetContactListener(Object.assign(new b2ContactListener(), { BeginContact, PostSolve }));
  }

  inMetres(x: number, y: number): Point {
    return { x: Math.fround(x * this.metresPerPixel), y: Math.fround(y * this.metresPerPixel) };
  }

  inPixels({ x, y }: Point): Point {
    return { x: Math.fround(x / this.metresPerPixel), y: Math.fround(y / this.metresPerPixel) };
  }

  ownerOf(fixture: b2Fixture): Owner {
    return this.owners.get(fixture.GetBody()) as Owner;
  }

  /** Adds a fixture, and with the first one a body. Returns the fixture's id. */
  bind(owner: Owner, pose: Pose, plan: FixturePlan, offset: Point): number {
    const known = this.bodies.get(owner);
    const shapes = shapesOf(this.box2d, plan, this.metresPerPixel, known ? offset : { x: 0, y: 0 });
    const { b2, fixtures } = known ?? this.createBody(owner, pose, plan, offset);
    const { density, friction, restitution, sensor, group } = plan;
    const material = { density, friction, restitution, isSensor: sensor, filter: { groupIndex: group } };
    return fixtures.push(shapes.map((shape) => b2.CreateFixture({ shape, ...material }))) - 1;
  }

  remove(owner: Owner): void {
    const body = this.bodies.get(owner);
    if (body) this.b2.DestroyBody(body.b2);
    this.bodies.delete(owner);
  }

  poseOf({ b2, offset }: Body<Owner>): Pose {
    const [{ x, y }, shift] = [this.inPixels(b2.GetPosition()), rotated(offset, b2.GetAngle())];
    return { x: x + shift.x, y: y + shift.y, angle: 0 - toDegrees(b2.GetAngle()) };
  }

  /** Advances by one frame, and returns the pairs that touched, each once. */
  step(framesPerSecond: number): Contact<Owner>[] {
    const rate = this.stepsPerSecond || framesPerSecond;
    this.contacts = [];
    for (const body of this.bodies.values()) body.previous = this.inPixels(body.b2.GetPosition());
    for (let left = Math.min(1000, rate / framesPerSecond); left > 0; left--)
      stepAsOlder(this.b2, Math.fround(Math.min(1, left) / rate), this.iterations);
    this.b2.ClearForces();
    const met = new Map<Owner, Set<Owner>>();
    return this.contacts.filter(({ a, b }) => {
      const isNew = !met.get(a)?.has(b) && !met.get(b)?.has(a);
      met.set(a, (met.get(a) ?? new Set<Owner>()).add(b));
      return isNew;
    });
  }

  /** Whether a body, were it at another place and angle, would overlap another. */
  overlaps(body: Body<Owner>, position: Point, radians: number, other: Body<Owner>): boolean {
    const placed = new this.box2d.b2Transform().SetPositionAngle(position, radians);
    const partsOf = ({ fixtures }: Body<Owner>): [b2Fixture, number][] =>
      fixtures
        .flat()
        .flatMap((fixture) =>
          Array.from({ length: fixture.GetShape().GetChildCount() }, (_, child): [b2Fixture, number] => [
            fixture,
            child,
          ]),
        );
    return partsOf(body).some(([a, childA]) =>
      partsOf(other).some(([b, childB]) =>
        this.box2d.b2TestOverlap(a.GetShape(), childA, b.GetShape(), childB, placed, other.b2.GetTransform()),
      ),
    );
  }

  private createBody(owner: Owner, pose: Pose, plan: FixturePlan, offset: Point): Body<Owner> {
    const { b2_dynamicBody, b2_kinematicBody, b2_staticBody } = this.box2d.b2BodyType;
    const { linearDamping, angularDamping, awake } = plan;
    const angle = toRadians(-pose.angle);
    const shift = rotated(offset, angle);
    const previous = { x: pose.x - shift.x, y: pose.y - shift.y };
    const type = plan.density > 0 ? b2_dynamicBody : plan.kinematic ? b2_kinematicBody : b2_staticBody;
    const b2 = this.b2.CreateBody({
      type,
      position: this.inMetres(previous.x, previous.y),
      angle,
      linearDamping,
      angularDamping,
      awake,
    });
    wakeAsOlder(b2);
    const body = { owner, b2, offset, fixtures: [], previous, enabled: true };
    this.owners.set(b2, owner);
    this.bodies.set(owner, body);
    return body;
  }

  private note(contact: b2Contact): void {
    const manifold = new this.box2d.b2WorldManifold();
    contact.GetWorldManifold(manifold);
    const points = manifold.points.slice(0, contact.GetManifold().pointCount).map((point) => this.inPixels(point));
    this.contacts.push({
      a: this.ownerOf(contact.GetFixtureA()),
      b: this.ownerOf(contact.GetFixtureB()),
      points,
      normal: manifold.normal,
    });
  }
}
