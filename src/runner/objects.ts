import { Scope } from '../game/bytecode.ts';
import { GameFault } from '../game/errors.ts';
import { EventType, type ObjectAsset } from '../game/objects.ts';
import type { GmlFunction } from '../vm/values.ts';
import type { Vm } from '../vm/vm.ts';
import type { Grid } from './collision/grid.ts';
import { Event, eventKey, subtypeOfKey, typeOfKey } from './event-keys.ts';
import type { Instance } from './instance.ts';

export interface Handler {
  readonly key: number;
  /** The object that declares it, above which `event_inherited` looks. */
  readonly declaredBy: GameObject;
  /** Undefined for an empty event. */
  readonly fn: GmlFunction | undefined;
}

export interface Listener {
  readonly object: GameObject;
  readonly handler: Handler;
}

/** Instances, oldest first. Destroyed and deactivated ones may be among them. */
export class Family {
  members: Instance[] = [];
  /** How many members are active. */
  count = 0;
  /** Made when a collision test first needs it. */
  grid: Grid | undefined = undefined;
  hasDead = false;
}

/** An object as a run sees it. */
export class GameObject {
  readonly index: number;
  /** Replaced by the `object_set_*` functions. */
  asset: ObjectAsset;
  parent: GameObject | undefined = undefined;
  /** Its own instances, and those with its descendants'. */
  readonly own = new Family();
  readonly family = new Family();
  /** Every family that an instance of it belongs to. */
  families: Family[] = [];
  /** Inherited ones included. */
  readonly handlers = new Map<number, Handler>();
  drawHandler: Handler | undefined = undefined;
  hasAnimationEnd = false;
  /** On either side. */
  hasCollisionEvents = false;
  /** Its draws are dropped. */
  hidden = false;

  constructor(index: number, asset: ObjectAsset) {
    this.index = index;
    this.asset = asset;
  }

  isA(ancestor: GameObject): boolean {
    for (let object: GameObject | undefined = this; object; object = object.parent)
      if (object === ancestor) return true;
    return false;
  }

  /** Its collision event with another object, or with that object's nearest ancestor. */
  collisionHandler(other: GameObject): Handler | undefined {
    for (let object: GameObject | undefined = other; object; object = object.parent) {
      const handler = this.handlers.get(eventKey(EventType.collision, object.index));
      if (handler) return handler;
    }
    return undefined;
  }
}

const nobody: readonly Listener[] = [];

/** The game's objects, with inheritance worked out. */
export class Objects {
  readonly all = new Family();
  readonly list: readonly (GameObject | undefined)[];
  private readonly vm: Vm;
  private readonly byEvent = new Map<number, Listener[]>();

  constructor(vm: Vm) {
    this.vm = vm;
    this.list = vm.game.objects.map((asset, index) => asset && new GameObject(index, asset));
    for (const object of this.list) {
      const parent = object && this.get(object.asset.parent);
      if (object && !parent?.isA(object)) object.parent = parent;
    }
    for (const object of this.list) if (object) this.inherit(object);
    const targets = this.subtypesOf(EventType.collision).flatMap((index) => this.get(index) ?? []);
    for (const object of this.list)
      if (object) object.hasCollisionEvents = targets.some((it) => object.isA(it) || object.collisionHandler(it));
  }

  get(index: number): GameObject | undefined {
    return index >= 0 ? this.list[index] : undefined;
  }

  require(index: number): GameObject {
    const object = this.get(index);
    if (!object) throw new GameFault(`there is no object with the index ${index}`);
    return object;
  }

  /** The instances that an object index, or `all`, stands for. */
  familyOf(target: number): Family | undefined {
    return target === Scope.all ? this.all : this.get(target)?.family;
  }

  /** The objects that have an event, by index. */
  listeners(key: number): readonly Listener[] {
    return this.byEvent.get(key) ?? nobody;
  }

  /** Whether any active instance has an event. */
  isListenedTo(key: number): boolean {
    for (const { object } of this.listeners(key)) if (object.own.count > 0) return true;
    return false;
  }

  /** The subtypes of one event type that any object has, in order. */
  subtypesOf(type: number): number[] {
    const keys = [...this.byEvent.keys()].filter((key) => typeOfKey(key) === type);
    return keys.map(subtypeOfKey).sort((a, b) => a - b);
  }

  private inherit(object: GameObject): void {
    object.families = [object.own, this.all];
    for (let source: GameObject | undefined = object; source; source = source.parent) {
      object.families.push(source.family);
      for (const { type, subtype, code } of source.asset.events) {
        const key = eventKey(type, subtype);
        if (object.handlers.has(key)) continue;
        const handler = { key, declaredBy: source, fn: code < 0 ? undefined : this.vm.functions.ofCode(code) };
        object.handlers.set(key, handler);
        if (!this.byEvent.has(key)) this.byEvent.set(key, []);
        this.byEvent.get(key)?.push({ object, handler });
      }
    }
    object.drawHandler = object.handlers.get(Event.draw);
    object.hasAnimationEnd = object.handlers.has(Event.animationEnd);
  }
}
