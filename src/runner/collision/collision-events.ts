import type { Instance } from '../instance.ts';
import { moveTo } from '../motion.ts';
import type { GameObject, Handler } from '../objects.ts';
import type { Runner } from '../runner.ts';
import { shareSpace } from './spaces.ts';

/** An object with which another has an event on either side. */
interface Partner {
  readonly object: GameObject;
  readonly forward: Handler | undefined;
  readonly backward: Handler | undefined;
}

/** The collision events of a step: in the order of the tree of boxes, or on older runners by object index and age. */
export class CollisionEvents {
  private readonly run: Runner;
  private readonly involved: GameObject[];
  private readonly partners = new Map<GameObject, Partner[]>();
  private readonly handlers = new Map<number, Partner | null>();
  private steps = 0;

  constructor(run: Runner) {
    this.run = run;
    this.involved = run.objects.list.filter((object): object is GameObject => object?.hasCollisionEvents === true);
  }

  dispatch(): void {
    if (this.run.quirks.collisionTree) this.dispatchByTree();
    else this.dispatchByObject();
  }

  /** The pairs are all found before any event runs. One that is found looks for itself in the next step. */
  private dispatchByTree(): void {
    const { instances, collisions } = this.run;
    const { tree } = instances;
    const pairs: [Instance, Instance][] = [];
    tree.flush();
    this.steps++;
    for (const leaf of tree.takeMarked()) {
      const instance = leaf.item;
      leaf.testedIn = this.steps;
      if (!instance.active || !leaf.parent) continue;
      for (const other of tree.touching(leaf)) {
        if (!other.leaf || other.leaf.testedIn === this.steps || !other.active) continue;
        if (!this.handlersOf(instance.object, other.object) || !collisions.tests.instances(instance, other)) continue;
        if (!shareSpace(instance, other)) continue;
        pairs.push([instance, other]);
        tree.markForTest(other.leaf);
      }
    }
    for (const [a, b] of pairs) {
      if (this.run.isInterrupted) return;
      const handlers = this.handlersOf(a.object, b.object);
      if (!handlers || !a.active || !b.active) continue;
      if (this.run.quirks.pairsAreTestedAgain && !collisions.tests.instances(a, b)) continue;
      this.collide(a, b, handlers);
    }
  }

  /** Null if neither has an event with the other. */
  private handlersOf(object: GameObject, other: GameObject): Partner | null {
    const key = object.index * this.run.objects.list.length + other.index;
    let found = this.handlers.get(key);
    if (found === undefined) {
      const [forward, backward] = [object.collisionHandler(other), other.collisionHandler(object)];
      found = forward || backward ? { object: other, forward, backward } : null;
      this.handlers.set(key, found);
    }
    return found;
  }

  private dispatchByObject(): void {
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
      partners = this.involved.flatMap(
        (other) => (other.index >= object.index && this.handlersOf(object, other)) || [],
      );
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
    for (const instance of object.own.members) {
      // The search starts again after each event, which may move, make or destroy anything.
      let after = 0;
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
