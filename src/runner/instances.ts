import { Scope } from '../game/bytecode.ts';
import { FatalFault } from '../vm/errors.ts';
import { Handle, type Value } from '../vm/values.ts';
import { firstInstanceId } from '../vm/variables.ts';
import { Activation } from './activation.ts';
import { BoxIndex } from './collision/box-index.ts';
import { BoxTree } from './collision/box-tree.ts';
import { Event } from './event-keys.ts';
import { Instance, type InstanceHost } from './instance.ts';
import type { Layer } from './layers/layer.ts';
import type { Family, GameObject } from './objects.ts';
import type { Runner } from './runner.ts';
import { Sleepers } from './sleepers.ts';

/** The instances of the current room: making, finding and removing them. */
export class Instances {
  /** The serial of the newest instance. */
  lastSerial = 0;
  readonly sleepers = new Sleepers();
  readonly activation = new Activation();
  readonly index: BoxIndex;
  readonly tree: BoxTree;
  readonly host: InstanceHost;
  private readonly run: Runner;
  private readonly byId = new Map<number, Instance>();
  private readonly dead: Instance[] = [];
  private lastId: number;

  constructor(run: Runner) {
    const { sprites } = run.graphics;
    const { shortcuts } = run.settings;
    this.run = run;
    this.index = new BoxIndex(sprites, run.objects.all, shortcuts);
    this.tree = new BoxTree(run.quirks, sprites, run.objects.all);
    this.host = {
      sprites,
      quirks: run.quirks,
      shortcuts,
      index: this.index,
      tree: this.tree,
      drawOrder: run.drawOrder,
    };
    this.lastId = Math.max(firstInstanceId, run.game.general.lastInstanceId);
  }

  /** Oldest first; check `active` on each. */
  get all(): readonly Instance[] {
    return this.run.objects.all.members;
  }

  /** The value of `noone` where a function returns an instance. */
  handleOf(instance: Instance | undefined): Value {
    return instance ? instance.handle : this.run.vm.handle('instance', Scope.noone);
  }

  newId(): number {
    return ++this.lastId;
  }

  /** Adds an instance to the room without running any of its code. */
  add(object: GameObject, x: number, y: number, id: number = this.newId()): Instance {
    const limit = this.run.settings.limits.instances;
    if (this.byId.size >= limit)
      throw new FatalFault(`the room holds more than ${limit} instances (the instances limit)`);
    this.lastId = Math.max(this.lastId, id);
    const handle = this.run.quirks.instanceHandles ? new Handle('instance', id) : id;
    const instance = new Instance(this.host, id, handle, object, x, y);
    this.enter(instance);
    return instance;
  }

  /** Makes an instance on a layer or at a depth. `prepare` runs just before its Create event. */
  create(
    object: GameObject,
    x: number,
    y: number,
    place?: Layer | number,
    prepare?: (made: Instance) => void,
  ): Instance {
    const { events, drawOrder } = this.run;
    const instance = this.add(object, x, y);
    this.tree.refresh(instance);
    drawOrder.place(instance, place ?? instance.depth);
    events.perform(instance, Event.preCreate);
    this.run.room.physics?.admit(instance);
    prepare?.(instance);
    if (this.run.rooms.isStartedUp(instance)) events.perform(instance, Event.create);
    return instance;
  }

  /** Also takes in one that comes from another room. */
  enter(instance: Instance): void {
    this.byId.set(instance.id, instance);
    this.join(instance, instance.object, instance.object.families);
    instance.arrival = instance.serial;
    this.run.drawOrder.add(instance);
  }

  destroy(instance: Instance, withDestroyEvent: boolean = true): void {
    if (instance.dying) return;
    instance.dying = true;
    if (withDestroyEvent && !this.run.isInterrupted) this.run.events.perform(instance, Event.destroy);
    this.run.events.perform(instance, Event.cleanUp);
    this.discard(instance);
  }

  /** For the end of a room, where each Clean Up event still finds all the others. */
  cleanUp(instance: Instance): void {
    if (instance.dying) return;
    instance.dying = true;
    this.run.events.perform(instance, Event.cleanUp);
  }

  discard(instance: Instance): void {
    if (instance.destroyed) return;
    instance.active = false;
    instance.destroyed = true;
    this.dead.push(instance);
    if (!this.run.quirks.destroyedBodiesLinger) this.run.room.physics?.world.remove(instance);
  }

  /** Makes it an instance of another object, with no body. Lists are replaced, not edited, as an event may be walking them. */
  change(instance: Instance, object: GameObject): void {
    const { all } = this.run.objects;
    this.run.room.physics?.world.remove(instance);
    this.index.remove(instance);
    this.tree.remove(instance);
    for (const family of instance.object.families) {
      if (family === all) continue;
      family.members = family.members.filter((member) => member !== instance);
      if (instance.active) family.count--;
    }
    this.join(
      instance,
      object,
      object.families.filter((family) => family !== all),
    );
  }

  /** Forgets destroyed instances. No event may be running. */
  sweep(): void {
    this.settleActivation();
    if (this.dead.length === 0) return;
    for (const instance of this.dead.toSorted((a, b) => a.arrival - b.arrival)) this.tree.remove(instance);
    for (const instance of this.dead) {
      this.byId.delete(instance.id);
      this.run.room.physics?.world.remove(instance);
      this.index.remove(instance);
      for (const family of instance.object.families) family.hasDead = true;
    }
    for (const instance of this.dead) {
      for (const family of instance.object.families) {
        if (family.hasDead) dropDestroyed(family.members);
        family.hasDead = false;
      }
    }
    this.sleepers.forgetPlaces();
    this.run.drawOrder.sweep();
    this.dead.length = 0;
  }

  /** Empties the room, and returns those that were in it. */
  takeAll(): Instance[] {
    this.sweep();
    this.tree.clear();
    const taken = [...this.all];
    for (const instance of taken) {
      this.index.remove(instance);
      for (const family of instance.object.families) {
        family.members = [];
        family.count = 0;
      }
    }
    this.sleepers.forgetPlaces();
    this.byId.clear();
    this.run.drawOrder.clear();
    return taken;
  }

  /** Even one that is deactivated, or was destroyed in this step. */
  withId(id: number): Instance | undefined {
    return this.byId.get(id);
  }

  /** The active instance with this id, or the oldest of an object or of `all`. */
  first(target: number): Instance | undefined {
    if (target >= firstInstanceId) {
      const instance = this.byId.get(target);
      return instance?.active ? instance : undefined;
    }
    const family = this.run.objects.familyOf(target);
    if (family && family.count > 0) for (const member of family.members) if (member.active) return member;
    return undefined;
  }

  /** Those that an id, an object or `all` may stand for, oldest first; check `active` on each. */
  candidates(target: number): readonly Instance[] {
    if (target < firstInstanceId) return this.run.objects.familyOf(target)?.members ?? [];
    const instance = this.byId.get(target);
    return instance ? [instance] : [];
  }

  /** A list of the active ones, oldest first. */
  active(target: number): Instance[] {
    const candidates = this.candidates(target);
    return this.run.objects.familyOf(target)?.count === candidates.length
      ? candidates.slice()
      : candidates.filter(isActive);
  }

  /** `with` goes newest first, except over exactly two instances. */
  select(target: number): Instance[] {
    const active = this.active(target);
    const selected = this.run.rooms.isStarting ? active.filter(({ awaitsCreate }) => !awaitsCreate) : active;
    if (selected.length <= 2) return selected;
    return (target === Scope.all ? selected : this.activation.revivedLast(selected)).reverse();
  }

  /**
   * Whether none after this place is in the runner's list, of the first `length` of all. The runner's walks take each
   * instance's successor before they visit it, so they reach those made on the way, unless the last one made them.
   */
  wasLast(at: number, length: number): boolean {
    return this.all.slice(at + 1, length).every(({ parkedAt }) => parkedAt > 0);
  }

  /** Takes the deactivated out of the runner's lists, and puts back the activated. No event may be running. */
  settleActivation(): void {
    this.renew(this.activation.settle());
  }

  /** Makes them the newest of their objects, and leaves their places among all instances. */
  requeue(instances: readonly Instance[]): void {
    for (const instance of instances) instance.serial = ++this.lastSerial;
    moveToEnd(instances, this.run.objects.all);
  }

  /** Makes them the newest in every list, and draws them underneath. */
  private renew(instances: readonly Instance[]): void {
    if (instances.length === 0) return;
    for (const instance of instances) {
      instance.arrival = instance.serial = ++this.lastSerial;
      this.run.drawOrder.place(instance, instance.layer ?? instance.depth);
    }
    moveToEnd(instances);
    this.sleepers.forgetPlaces();
  }

  private join(instance: Instance, object: GameObject, families: readonly Family[]): void {
    instance.enterAs(object);
    instance.serial = ++this.lastSerial;
    for (const family of families) {
      family.members.push(instance);
      if (instance.active) family.count++;
    }
    this.index.add(instance);
    this.tree.add(instance);
  }
}

/** Of each of their families, once they have been given the newest serials. */
function moveToEnd(instances: readonly Instance[], except?: Family): void {
  for (const family of new Set(instances.flatMap(({ object }) => object.families))) {
    if (family === except) continue;
    const others = family.members.filter(({ serial }) => serial < instances[0].serial);
    family.members = others.concat(instances.filter(({ object }) => object.families.includes(family)));
  }
}

function isActive(instance: Instance): boolean {
  return instance.active;
}

export function dropDestroyed(instances: Instance[]): void {
  let kept = 0;
  for (const instance of instances) if (!instance.destroyed) instances[kept++] = instance;
  instances.length = kept;
}
