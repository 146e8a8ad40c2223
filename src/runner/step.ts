import { EventType } from '../game/objects.ts';
import { Animator } from './animation.ts';
import { CollisionEvents } from './collision/collision-events.ts';
import { isEdgeEvent, isEdgeEventDue } from './edges.ts';
import { eventKey, subtypeOfKey } from './event-keys.ts';
import { InputEvents } from './input/input-events.ts';
import { alarmCount, type Instance } from './instance.ts';
import { advance } from './motion.ts';
import type { Handler, Listener } from './objects.ts';
import type { Runner } from './runner.ts';

/** What a frame does to instances before drawing. systems/order.ts says in which order. */
export class Step {
  private readonly run: Runner;
  private readonly animator: Animator;
  readonly input: InputEvents;
  private readonly collisions: CollisionEvents;
  private readonly alarmListeners: readonly Listener[];
  private readonly edgeListeners: readonly Listener[];

  constructor(run: Runner) {
    const { objects } = run;
    const alarms = objects.subtypesOf(EventType.alarm).filter((alarm) => alarm < alarmCount);
    this.alarmListeners = alarms.flatMap((alarm) => objects.listeners(eventKey(EventType.alarm, alarm)));
    const edgeEvents = objects.subtypesOf(EventType.other).filter(isEdgeEvent);
    this.edgeListeners = edgeEvents.flatMap((subtype) => objects.listeners(eventKey(EventType.other, subtype)));
    this.run = run;
    this.animator = new Animator(run);
    this.input = new InputEvents(run);
    this.collisions = new CollisionEvents(run);
  }

  begin(): void {
    const { run } = this;
    const { all, sleepers } = run.instances;
    sleepers.findPlaces(all);
    run.room.layers.step();
    this.animator.step();
  }

  playTimelines(): void {
    const { run } = this;
    if (!run.usesTimelines) return;
    for (const instance of [...run.instances.all]) if (instance.active) instance.timeline?.advance(run, instance);
  }

  countAlarms(): void {
    this.run.events.forListeners(this.alarmListeners, this.countDown);
  }

  dispatchEdges(): void {
    this.run.events.forListeners(this.edgeListeners, this.checkEdges);
  }

  /** A physics world sends its own, as it steps. */
  dispatchCollisions(): void {
    if (this.run.room.physics) this.run.instances.tree.forgetMarked();
    else this.collisions.dispatch();
  }

  private readonly countDown = (instance: Instance, handler: Handler): void => {
    const alarm = subtypeOfKey(handler.key);
    if (instance.alarms[alarm] >= 0 && --instance.alarms[alarm] === 0)
      this.run.events.invoke(handler, instance, instance);
  };

  move(): void {
    const { run } = this;
    const { all, sleepers } = run.instances;
    for (let at = sleepers.next(0); at < all.length; at = sleepers.next(at + 1)) {
      const { length } = all;
      if (all[at].mayMove && all[at].active) advance(run, all[at]);
      if (all.length > length && run.instances.wasLast(at, length)) return;
    }
  }

  private readonly checkEdges = (instance: Instance, handler: Handler): void => {
    if (isEdgeEventDue(this.run, instance, subtypeOfKey(handler.key)))
      this.run.events.invoke(handler, instance, instance);
  };
}
