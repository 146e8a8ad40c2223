import type { Broadcast } from '../../runner/broadcasts.ts';
import { Event, otherEvent } from '../../runner/event-keys.ts';
import type { Runner } from '../../runner/runner.ts';
import type { Subsystem } from '../../runner/subsystem.ts';
import type { Value } from '../../vm/values.ts';
import { createMap } from '../data-structures/maps.ts';
import { structuresOf } from '../data-structures/structures.ts';
import { type Builtin, builtin, globalVariable, type Variable } from '../kit/declare.ts';
import { int } from '../kit/parameters.ts';

/** Async events, which fire in the order they were posted once the frame is over. */
export class AsyncEvents implements Subsystem {
  /** The ds_map of the running async event, or -1. */
  load = -1;
  private readonly run: Runner;
  private readonly waiting: { key: number; map: () => number }[] = [];
  private lastRequest = -1;

  constructor(run: Runner) {
    this.run = run;
  }

  newRequestId(): number {
    return ++this.lastRequest;
  }

  /** `fields` become the event's `async_load`. */
  post(key: number, fields: Readonly<Record<string, Value>>): void {
    this.postMap(key, () => createMap(this.run, fields));
  }

  postMap(key: number, map: () => number): void {
    this.waiting.push({ key, map });
  }

  afterFrame(): void {
    if (this.waiting.length === 0) return;
    for (const { key, map } of this.waiting.splice(0)) {
      this.load = map();
      this.run.events.broadcastByAge(key);
      structuresOf(this.run).destroy('map', this.load);
      this.load = -1;
    }
  }
}

/** Starts a request whose answer is already known, and returns its id. */
export function answerLater(run: Runner, key: number, fields: Readonly<Record<string, Value>>): number {
  const events = run.service(AsyncEvents);
  const id = events.newRequestId();
  events.post(key, { id, ...fields });
  return id;
}

export const asyncBuiltins: readonly Builtin[] = [
  builtin('event_perform_async', [int, int], (run, subtype, map) =>
    run.service(AsyncEvents).postMap(otherEvent(subtype), () => map),
  ),
];

/** The ds_map of the running broadcast or gesture event, or -1. */
class EventData {
  id = -1;
}

export function withEventData(run: Runner, fields: Readonly<Record<string, Value>>, fire: () => void): void {
  const data = run.service(EventData);
  data.id = createMap(run, fields);
  fire();
  structuresOf(run).destroy('map', data.id);
  data.id = -1;
}

export function fireBroadcast(run: Runner, { kind, message, element }: Broadcast): void {
  const fields = { event_type: kind, message, element_id: run.vm.handle('layerelement', element) };
  withEventData(run, fields, () => run.events.broadcast(Event.broadcastMessage));
}

export const asyncVariables: readonly Variable[] = [
  globalVariable('event_data', (run) => run.vm.handle('ds_map', run.service(EventData).id)),
  globalVariable('async_load', (run) => run.vm.handle('ds_map', run.service(AsyncEvents).load)),
];
