// The physics of a room. GameMaker has Box2D 2.3 with LiquidFun, and the library is 2.4 with LiquidFun, both in 32-bit
// floats. Callers work in pixels and degrees, and know bodies by their owners.

import type { Point } from '../game/point.ts';
import { Body } from './body.ts';
import { type Box2d, copyOf, rotated } from './box2d.ts';
import { type Contact, ContactLog } from './contacts.ts';
import { type FixturePlan, shapesOf } from './fixtures.ts';
import { Fluid } from './fluid.ts';
import { Joint, type JointKind } from './joint.ts';

const { fround } = Math;

/** A position in pixels, with an angle in degrees anticlockwise, as instances have. */
export interface Pose extends Point {
  readonly angle: number;
}

/** A Box2D world, measured in pixels from the outside. */
export class World<Owner> {
  readonly box2d: Box2d;
  readonly b2: Box2D.b2World;
  readonly bodies = new Map<Owner, Body<Owner>>();
  metresPerPixel: number;
  /** Solver steps a second; 0 follows the game speed. */
  stepsPerSecond = 0;
  iterations = 10;
  paused = false;
  /** What becomes of a step in a conversion: 32 bits, unless the runner works in more. */
  narrow: (value: number) => number = fround;
  private readonly byAddress = new Map<number, Body<Owner>>();
  private readonly joints = new Set<Joint<Owner>>();
  private readonly contacts: ContactLog<Owner>;
  private madeFluid: Fluid | undefined = undefined;

  /** `interact` says whether two owners collide when their groups do not decide it. */
  constructor(box2d: Box2d, metresPerPixel: number, gravity: Point, interact: (a: Owner, b: Owner) => boolean) {
    this.box2d = box2d;
    this.metresPerPixel = metresPerPixel;
    this.b2 = new box2d.library.b2World(box2d.vector(gravity));
    this.b2.SetAutoClearForces(false);
    this.contacts = new ContactLog(this, interact);
  }

  get fluid(): Fluid {
    this.madeFluid ??= new Fluid(this.box2d, this.b2);
    return this.madeFluid;
  }

  get particleCount(): number {
    return this.madeFluid?.count ?? 0;
  }

  /** Frees its memory. Nothing of it may be used afterwards. */
  dispose(): void {
    for (const joint of this.joints) joint.b2 = undefined;
    this.bodies.clear();
    this.box2d.library.destroy(this.b2);
    this.contacts.dispose();
  }

  inMetres(x: number, y: number): Point {
    return { x: fround(fround(x) * this.metresPerPixel), y: fround(fround(y) * this.metresPerPixel) };
  }

  inPixels({ x, y }: Point): Point {
    return { x: this.narrow(x / this.metresPerPixel), y: this.narrow(y / this.metresPerPixel) };
  }

  toRadians(degrees: number): number {
    return fround(this.narrow(fround(degrees) * fround(Math.PI)) / 180);
  }

  toDegrees(radians: number): number {
    return fround(this.narrow(radians * 180) / fround(Math.PI));
  }

  bodyOf(fixture: Box2D.b2Fixture): Body<Owner> {
    return this.byAddress.get(this.box2d.library.getPointer(fixture.GetBody())) as Body<Owner>;
  }

  /** What the game knows as one fixture. */
  partsOf(fixture: Box2D.b2Fixture): readonly Box2D.b2Fixture[] {
    return this.bodyOf(fixture).partsOf(fixture);
  }

  /**
   * Adds a fixture, `shift` pixels from its body, and with the first one a body, `offset` pixels from its owner.
   * Returns the fixture's id.
   */
  bind(owner: Owner, pose: Pose, plan: FixturePlan, shift: Point, offset: Point = { x: 0, y: 0 }): number {
    const { box2d } = this;
    const { shapes, outline } = shapesOf(box2d, plan, this.metresPerPixel, shift);
    const body = this.bodies.get(owner) ?? this.createBody(owner, pose, plan, offset);
    const { b2, fixtures } = body;
    const { density, friction, restitution, sensor, group } = plan;
    const made = box2d.using(new box2d.library.b2FixtureDef(), (definition) => {
      definition.filter.groupIndex = group;
      Object.assign(definition, { density, friction, restitution, isSensor: sensor });
      return shapes.map((shape) => box2d.using(shape, () => b2.CreateFixture(Object.assign(definition, { shape }))));
    });
    fixtures.push(made);
    if (outline) body.outlines.set(made, outline);
    body.weigh();
    return fixtures.length - 1;
  }

  remove(owner: Owner): void {
    const body = this.bodies.get(owner);
    if (!body) return;
    for (const joint of this.joints) if (joint.parts.includes(body)) this.unjoin(joint);
    this.b2.DestroyBody(body.b2);
    this.byAddress.delete(this.box2d.library.getPointer(body.b2));
    this.bodies.delete(owner);
  }

  /** Takes over the definition, and frees it. */
  join(kind: JointKind, definition: Box2D.b2JointDef, parts: Joint<Owner>['parts']): Joint<Owner> {
    const made = this.box2d.using(definition, () => this.b2.CreateJoint(definition));
    const joint = new Joint(this.box2d, kind, made, parts);
    this.joints.add(joint);
    return joint;
  }

  unjoin(joint: Joint<Owner>): void {
    if (!joint.b2) return;
    for (const gear of this.joints) if (gear.parts.includes(joint)) this.unjoin(gear);
    this.b2.DestroyJoint(joint.b2);
    this.joints.delete(joint);
    joint.b2 = undefined;
  }

  poseOf({ position, angle, offset }: Body<Owner>): Pose {
    const [{ x, y }, shift] = [position, rotated(offset, angle)];
    const scale = fround(1 / this.metresPerPixel);
    return {
      x: this.narrow(x * scale) + shift.x,
      y: this.narrow(y * scale) + shift.y,
      angle: 0 - this.toDegrees(angle),
    };
  }

  /** In metres and radians. */
  place({ b2 }: Body<Owner>, position: Point, angle: number): void {
    b2.SetTransform(this.box2d.vector(position), angle);
  }

  /** Advances by one frame, and returns the pairs of fixtures that touched, each once. */
  step(framesPerSecond: number): Contact<Owner>[] {
    const rate = this.stepsPerSecond || framesPerSecond;
    const gravity = copyOf(this.b2.GetGravity());
    const bodies = [...this.bodies.values()];
    for (const body of bodies) {
      body.previous = this.inPixels(body.position);
      body.b2.SetEnabled(body.enabled);
    }
    for (let left = Math.min(1000, rate / framesPerSecond); left > 0; left--) {
      const seconds = fround(Math.min(1, left) / rate);
      for (const joint of this.joints) joint.beginStep();
      for (const body of bodies) body.beginStep(seconds, gravity);
      this.b2.Step(seconds, this.iterations, this.iterations, 1);
      this.contacts.sort();
      for (const body of bodies) body.endStep(seconds);
    }
    this.b2.ClearForces();
    this.madeFluid?.forgetFreedGroups();
    return this.contacts.take();
  }

  /** Whether a body, were it at another place and angle, would overlap another. */
  overlaps(body: Body<Owner>, position: Point, radians: number, other: Body<Owner>): boolean {
    const { box2d } = this;
    const partsOf = ({ fixtures }: Body<Owner>): [Box2D.b2Shape, number][] =>
      fixtures.flat().flatMap((fixture) => {
        const shape = fixture.GetShape();
        return Array.from({ length: shape.GetChildCount() }, (_, child): [Box2D.b2Shape, number] => [shape, child]);
      });
    return box2d.using(new box2d.library.b2Transform(), (placed) => {
      placed.Set(box2d.vector(position), radians);
      return partsOf(body).some(([a, childA]) =>
        partsOf(other).some(([b, childB]) =>
          box2d.library.b2TestOverlap(a, childA, b, childB, placed, other.b2.GetTransform()),
        ),
      );
    });
  }

  private createBody(owner: Owner, pose: Pose, plan: FixturePlan, offset: Point): Body<Owner> {
    const { box2d } = this;
    const { b2_dynamicBody, b2_kinematicBody, b2_staticBody, b2BodyDef } = box2d.library;
    const { linearDamping, angularDamping, awake } = plan;
    const angle = this.toRadians(-pose.angle);
    const shift = rotated(offset, angle);
    const previous = { x: pose.x - shift.x, y: pose.y - shift.y };
    const type = plan.density > 0 ? b2_dynamicBody : plan.kinematic ? b2_kinematicBody : b2_staticBody;
    const position = box2d.vector(this.inMetres(previous.x, previous.y));
    const b2 = box2d.using(new b2BodyDef(), (it) =>
      this.b2.CreateBody(Object.assign(it, { type, position, angle, awake })),
    );
    const body = new Body(box2d, owner, b2, offset);
    Object.assign(body, { previous, linearDamping: fround(linearDamping), angularDamping: fround(angularDamping) });
    this.byAddress.set(box2d.library.getPointer(b2), body);
    this.bodies.set(owner, body);
    return body;
  }
}
