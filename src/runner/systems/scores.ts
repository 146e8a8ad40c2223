import type { Value } from '../../vm/values.ts';
import { Event } from '../event-keys.ts';
import type { Runner } from '../runner.ts';

export class Scores {
  score = 0;
  lives = -1;
  health = 100;
  /** Old variables that a game may still set and read, but that no runner acts on. */
  readonly leftovers = new Map<string, Value>();

  gameRestarted(): void {
    Object.assign(this, { score: 0, lives: -1 });
  }
}

/** No More Lives and No More Health fire at once, inside the assignment. */
export function setScore(run: Runner, name: 'score' | 'lives' | 'health', value: number): void {
  const scores = run.service(Scores);
  const ranOut = scores[name] > 0 && value <= 0;
  scores[name] = value;
  if (ranOut && name !== 'score') run.events.broadcastByAge(name === 'lives' ? Event.noMoreLives : Event.noMoreHealth);
}
