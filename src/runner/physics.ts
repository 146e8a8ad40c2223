import type { Point } from '../game/point.ts';
import type { Body } from '../physics/body.ts';
import { Box2d } from '../physics/box2d.ts';
import type { Contact } from '../physics/contacts.ts';
import { planOf } from '../physics/fixtures.ts';
import { World } from '../physics/world.ts';
import type { Instance } from './instance.ts';
import { moveTo } from './motion.ts';
import type { Runner } from './runner.ts';

function haveEvent(a: Instance, b: Instance): boolean {
  return (a.object.collisionHandler(b.object) ?? b.object.collisionHandler(a.object)) !== undefined;
}

/** Of a polygon. */
export const mostCorners = (run: Runner): number => (run.quirks.largePolygons ? 32 : 8);

/** A room's physics world. It takes the place of ordinary movement and collision events. */
export class RoomPhysics {
  readonly world: World<Instance>;
  /** The contact whose collision event is running. */
  contact: Contact<Instance> | undefined = undefined;
  private readonly run: Runner;

  constructor(run: Runner, metresPerPixel: number, gravity: Point) {
    this.run = run;
    const heedsEvents = !run.quirks.contactsNeedPhysicsObject || run.game.objects.some((object) => object?.physics);
    this.world = new World(run.service(Box2d), metresPerPixel, gravity, heedsEvents ? haveEvent : () => false);
    this.world.narrow = (value) => run.geometry.narrow(value);
  }

  /** Gives an instance the fixture that its object has, if any. */
  admit(instance: Instance): void {
    const { physics } = instance.object.asset;
    if (
      !physics ||
      instance.destroyed ||
      !this.run.graphics.sprites.get(instance.sprite) ||
      this.world.bodies.has(instance)
    )
      return;
    if (physics.points.length === 0) return;
    const { plan, offset } = planOf(physics, instance.scaleX, instance.scaleY, mostCorners(this.run));
    this.world.bind(instance, instance, plan, { x: 0, y: 0 }, offset);
  }

  /** Puts an instance where its body is. */
  follow(body: Body<Instance>): void {
    const { x, y, angle } = this.world.poseOf(body);
    const { owner, velocity } = body;
    if (velocity.x !== 0 || velocity.y !== 0) this.run.notice('physics');
    const [newX, newY, newAngle] = [Math.fround(x), Math.fround(y), Math.fround(angle)];
    if (Object.is(newX, owner.x) && Object.is(newY, owner.y) && Object.is(newAngle, owner.angle)) return;
    owner.angle = newAngle;
    moveTo(owner, newX, newY);
  }

  step(): void {
    const { run, world } = this;
    for (const instance of run.instances.all) if (instance.active && instance.path) this.followPath(instance);
    if (world.paused) return;
    // A deactivated instance's body still moves, and it still gets its collision events.
    if (world.particleCount > 0) run.notice('physics-particles');
    const contacts = world.step(run.gameSpeed);
    for (const body of world.bodies.values()) this.follow(body);
    for (const contact of contacts)
      if (run.quirks.destroyedBodiesLinger || !(contact.a.destroyed || contact.b.destroyed)) this.collide(contact);
  }

  private followPath(instance: Instance): void {
    const body = this.world.bodies.get(instance);
    if (!instance.path || instance.path.index < 0 || body?.isDynamic) return;
    instance.path.advance(this.run, instance);
    // Its Path Ended event may have destroyed it.
    if (body && this.world.bodies.has(instance))
      this.world.place(body, this.world.inMetres(instance.x, instance.y), body.angle);
  }

  private collide(contact: Contact<Instance>): void {
    this.contact = contact;
    for (const [self, other] of [
      [contact.a, contact.b],
      [contact.b, contact.a],
    ]) {
      const handler = self.object.collisionHandler(other.object);
      if (handler) this.run.events.invoke(handler, self, other);
    }
    this.contact = undefined;
  }
}
