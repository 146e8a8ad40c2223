import type { Runner } from './runner.ts';
import type { Subsystem } from './subsystem.ts';

export interface Broadcast {
  readonly kind: 'sprite event' | 'sequence event';
  readonly message: string;
  /** The layer element that sent it. */
  readonly element: number;
}

/** The messages of sprites and sequences, which reach their event before Begin Step. */
export class Broadcasts implements Subsystem {
  private readonly run: Runner;
  private readonly waiting: Broadcast[] = [];

  constructor(run: Runner) {
    this.run = run;
  }

  send(kind: Broadcast['kind'], message: string, element: number): void {
    this.waiting.push({ kind, message, element });
  }

  beforeBeginStep(): void {
    for (const broadcast of this.waiting.splice(0)) this.run.library.fireBroadcast(this.run, broadcast);
  }
}
