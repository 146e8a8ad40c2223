import { EventType } from '../game/objects.ts';
import type { GmlFunction, Struct } from '../vm/values.ts';
import { subtypeOfKey, typeOfKey } from './event-keys.ts';
import type { Instance } from './instance.ts';
import type { GameObject, Handler, Listener } from './objects.ts';
import type { Runner } from './runner.ts';

/** The kinds of event that can be performed once a room change has been asked for. */
const stillRun: readonly number[] = [
  EventType.preCreate,
  EventType.create,
  EventType.alarm,
  EventType.other,
  EventType.cleanUp,
];

/** Runs events, and knows which one is running. */
export class Events {
  /** The running event; undefined in room code, timelines and callbacks. */
  handler: Handler | undefined = undefined;
  /** The key of the running event, or of the draw pass that a layer script is part of; else -1. */
  key = -1;
  /** Whose event it is. */
  instance: Instance | undefined = undefined;
  private readonly run: Runner;

  constructor(run: Runner) {
    this.run = run;
  }

  perform(instance: Instance, key: number, other: Struct = instance): void {
    const handler = instance.object.handlers.get(key);
    if (handler) this.invoke(handler, instance, other);
  }

  /** Runs on an instance the event that an object has or inherits. */
  performAs(object: GameObject | undefined, key: number, instance: Instance, other: Struct): void {
    const target = typeOfKey(key) === EventType.collision ? this.run.objects.get(subtypeOfKey(key)) : undefined;
    const handler = target ? object?.collisionHandler(target) : object?.handlers.get(key);
    if (handler) this.invoke(handler, instance, other);
  }

  /** `event_perform`. */
  request(object: GameObject, key: number, instance: Instance, other: Struct): void {
    if (!this.run.isInterrupted || stillRun.includes(typeOfKey(key))) this.performAs(object, key, instance, other);
  }

  inherited(instance: Instance, other: Struct): void {
    if (this.handler) this.performAs(this.handler.declaredBy.parent, this.handler.key, instance, other);
  }

  invoke(handler: Handler, instance: Instance, other: Struct): void {
    if (!handler.fn) return;
    const { vm } = this.run;
    const { handler: outerHandler, key: outerKey, instance: outerInstance } = this;
    this.handler = handler;
    this.setDrawSource(instance, handler.key);
    vm.descend();
    try {
      handler.fn.invoke(instance, other);
    } finally {
      vm.ascend();
      this.handler = outerHandler;
      this.setDrawSource(outerInstance, outerKey);
    }
  }

  /** Runs code that is no event: creation code, a timeline's moment or a global script. */
  runCode(code: number, self: Struct): void {
    if (code >= 0) this.runFunction(this.run.vm.functions.ofCode(code), self);
  }

  runFunction(fn: GmlFunction, self: Struct): void {
    this.run.vm.nested(() => fn.invoke(self, self));
  }

  /** Says who the following draws belong to. */
  setDrawSource(instance: Instance | undefined, key: number): void {
    const { graphics } = this.run;
    this.instance = instance;
    this.key = key;
    graphics.setIssuer(instance ? instance.object.index : -1, instance ? instance.id : -1, key);
    graphics.hidden = instance?.object.hidden ?? false;
  }

  /** Gives an event to every instance that has it: by object, then oldest first. */
  broadcast(key: number): void {
    this.forListeners(this.run.objects.listeners(key), this.invokeAlone);
  }

  /** Visits in the order of `broadcast`, skipping those made or brought back meanwhile, until a room change is asked for. */
  forListeners(listeners: readonly Listener[], visit: (instance: Instance, handler: Handler) => void): void {
    const { run } = this;
    run.instances.settleActivation();
    const newest = run.instances.lastSerial;
    run.drawOrder.settleDepths();
    // Counted loops, as these run many times before V8 has optimised away the cost of an iterator.
    for (let next = 0; next < listeners.length; next++) {
      const { object, handler } = listeners[next];
      if (object.own.count === 0) continue;
      for (let at = 0, { members } = object.own; at < members.length; at++) {
        const instance = members[at];
        if (run.isInterrupted) return;
        if (instance.active && instance.serial <= newest && instance.parkedAt === 0) visit(instance, handler);
      }
    }
  }

  /** Gives an event to every instance, oldest first whatever its object, even while a room change is pending. */
  broadcastByAge(key: number, isDue: (instance: Instance) => boolean = () => true): void {
    const { instances, objects, quirks } = this.run;
    if (objects.listeners(key).length === 0) return;
    for (let at = 0, { all } = instances; at < all.length; at++) {
      const { length } = all;
      if (all[at].active && isDue(all[at])) this.perform(all[at], key);
      if (all.length > length && !quirks.roomEventsReachAllNewcomers && instances.wasLast(at, length)) return;
    }
  }

  private readonly invokeAlone = (instance: Instance, handler: Handler): void =>
    this.invoke(handler, instance, instance);
}
