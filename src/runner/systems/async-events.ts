import type { Value } from '../../vm/values.ts';
import { createMap, structuresOf } from '../data-structures/structures.ts';
import type { Runner } from '../runner.ts';

/** Async events, which fire in the order they were posted once the frame is over. */
export class AsyncEvents {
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

  dispatch(): void {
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
