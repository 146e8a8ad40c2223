import { Event } from '../event-keys.ts';
import type { Runner } from '../runner.ts';
import { withEventData } from './event-data.ts';

interface Broadcast {
  readonly kind: 'sprite event' | 'sequence event';
  readonly message: string;
  /** The layer element that sent it. */
  readonly element: number;
}

/** The messages of sprites, which reach their event before Begin Step, and of sequences. */
export class Broadcasts {
  private readonly run: Runner;
  private readonly waiting: Broadcast[] = [];

  constructor(run: Runner) {
    this.run = run;
  }

  send(kind: Broadcast['kind'], message: string, element: number): void {
    this.waiting.push({ kind, message, element });
  }

  dispatch(): void {
    const { run } = this;
    for (const { kind, message, element } of this.waiting.splice(0)) {
      const fields = { event_type: kind, message, element_id: element };
      withEventData(run, fields, () => run.events.broadcast(Event.broadcastMessage));
    }
  }
}
