import type { Value } from '../../vm/values.ts';
import { createMap, structuresOf } from '../data-structures/structures.ts';
import type { Runner } from '../runner.ts';

interface Posted {
  readonly key: number;
  readonly map: () => number;
  /** Asked when its turn comes. */
  readonly stillHappens?: () => boolean;
}

/** Async events, which fire in the order they were posted. */
export class AsyncEvents {
  /** The ds_map of the running async event, or -1. */
  load = -1;
  private readonly run: Runner;
  private waiting: Posted[] = [];
  /** Those of the running dispatch. */
  private due: Posted[] = [];
  private lastRequest = -1;

  constructor(run: Runner) {
    this.run = run;
  }

  newRequestId(): number {
    return ++this.lastRequest;
  }

  /** `fields` become the event's `async_load`. An answer to what an async event asked for waits for the next step. */
  post(key: number, fields: Readonly<Record<string, Value>>, stillHappens?: () => boolean): void {
    this.waiting.push({ key, map: () => createMap(this.run, fields), stillHappens });
  }

  /** `event_perform_async`. From within an async event, it fires in the same step. */
  postMap(key: number, map: number): void {
    (this.due.length > 0 ? this.due : this.waiting).push({ key, map: () => map });
  }

  dispatch(): void {
    if (this.waiting.length === 0) return;
    const { run } = this;
    const due = this.waiting;
    [this.due, this.waiting] = [due, []];
    let sent = 0;
    // After a room change is asked for, the rest wait for the next room.
    for (; sent < due.length && !run.isInterrupted; sent++) {
      if (due[sent].stillHappens?.() === false) continue;
      this.load = due[sent].map();
      run.events.broadcastByAge(due[sent].key);
      structuresOf(run).destroy('map', this.load);
      this.load = -1;
    }
    [this.due, this.waiting] = [[], due.slice(sent).concat(this.waiting)];
  }
}

/** Starts a request whose answer is already known, and returns its id. */
export function answerLater(run: Runner, key: number, fields: Readonly<Record<string, Value>>): number {
  const events = run.service(AsyncEvents);
  const id = events.newRequestId();
  events.post(key, { id, ...fields });
  return id;
}
