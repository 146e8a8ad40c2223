import { EventType } from '../../game/objects.ts';
import type { Instance } from '../instance.ts';
import { moveTo } from '../motion.ts';
import type { GameObject, Handler } from '../objects.ts';
import type { Runner } from '../runner.ts';
import { shareSpace } from './spaces.ts';

/** An object, of the same or a higher index, with which another has an event on either side. */
interface Partner {
  readonly object: GameObject;
  readonly forward: Handler | undefined;
  readonly backward: Handler | undefined;
}

/** The collision events of a step: pairs by object index, then oldest first. */
export class CollisionEvents {
  private readonly run: Runner;
  private readonly involved: GameObject[];
  private readonly partners = new Map<GameObject, Partner[]>();

  constructor(run: Runner) {
    this.run = run;
    const { objects } = run;
    const subtypes = objects.subtypesOf(EventType.collision);
    const targets = subtypes.flatMap((index) => objects.get(index) ?? []);
    const takesPart = (object: GameObject): boolean =>
      targets.some((target) => object.isA(target) || object.collisionHandler(target));
    this.involved = objects.list.filter((object): object is GameObject => object !== undefined && takesPart(object));
  }

  dispatch(): void {
    const newest = this.run.instances.lastSerial;
    for (const object of this.involved) {
      if (object.own.count === 0) continue;
      for (const partner of this.partnersOf(object)) {
        if (partner.object.own.count > 0 && this.mayTouch(object, partner.object))
          this.meetAll(object, partner, newest);
        if (this.run.isInterrupted) return;
      }
    }
  }

  private partnersOf(object: GameObject): Partner[] {
    let partners = this.partners.get(object);
    if (!partners) {
      partners = this.involved
        .filter((other) => other.index >= object.index)
        .map((other) => ({
          object: other,
          forward: object.collisionHandler(other),
          backward: other.collisionHandler(object),
        }))
        .filter(({ forward, backward }) => forward || backward);
      this.partners.set(object, partners);
    }
    return partners;
  }

  /** Asking from the smaller side first spares a walk over many walls for the sake of one player. */
  private mayTouch(many: GameObject, few: GameObject): boolean {
    if (many.own.count <= 4 * few.own.count || !this.run.settings.shortcuts) return true;
    for (const instance of few.own.members)
      if (instance.active && this.nextHit(instance, many, 0, Infinity)) return true;
    return false;
  }

  private meetAll(object: GameObject, partner: Partner, newest: number): void {
    const onlyYounger = object === partner.object && !this.run.quirks.sameObjectPairsTwice;
    for (const instance of object.own.members) {
      // The search starts again after each event, which may move, make or destroy anything.
      let after = onlyYounger ? instance.serial : 0;
      while (instance.active && instance.serial <= newest && !this.run.isInterrupted) {
        const other = this.nextHit(instance, partner.object, after, newest);
        if (!other) break;
        after = other.serial;
        this.collide(instance, other, partner);
      }
    }
  }

  private nextHit(instance: Instance, object: GameObject, after: number, newest: number): Instance | undefined {
    const { collisions, instances } = this.run;
    const { box } = instance;
    if (!box.sprite) return undefined;
    for (const other of instances.index.near(object.own, box.left, box.top, box.right, box.bottom)) {
      if (other.serial <= after || other.serial > newest || other === instance || !other.active) continue;
      if (collisions.tests.instances(instance, other) && shareSpace(instance, other)) return other;
    }
    return undefined;
  }

  private collide(a: Instance, b: Instance, { forward, backward }: Partner): void {
    const { run } = this;
    if (a.solid || b.solid) this.putBack(a, b);
    if (forward) run.events.invoke(forward, a, b);
    if (backward) run.events.invoke(backward, b, a);
    if (!(a.solid || b.solid) || !run.quirks.solidsMoveOn) return;
    for (const instance of [a, b]) {
      instance.path?.advance(run, instance);
      moveTo(instance, instance.x + instance.hspeed, instance.y + instance.vspeed);
    }
    if (a.active && b.active && (this.alwaysReturn(a, b) || run.collisions.tests.instances(a, b))) this.putBack(a, b);
  }

  private alwaysReturn(...pair: Instance[]): boolean {
    const isPlain = (instance: Instance): boolean => {
      const { sprite } = instance.box;
      return sprite !== undefined && sprite.collisionKind === 'rectangle';
    };
    return this.run.quirks.solidBoxesAlwaysReturn && pair.every(isPlain);
  }

  private putBack(...pair: Instance[]): void {
    for (const instance of pair) {
      moveTo(instance, instance.xPrevious, instance.yPrevious);
      if (instance.path) instance.path.position = instance.path.previousPosition;
    }
  }
}
