import { Event } from '../../runner/event-keys.ts';
import type { Runner } from '../../runner/runner.ts';
import type { Subsystem } from '../../runner/subsystem.ts';
import type { Value } from '../../vm/values.ts';
import { globalVariable, type Variable } from '../kit/declare.ts';
import { toReal } from '../kit/parameters.ts';

export class Scores implements Subsystem {
  score = 0;
  lives = -1;
  health = 100;
  /** Old variables that a game may still set and read, but that no runner acts on. */
  readonly leftovers = new Map<string, Value>();

  gameRestarted(): void {
    Object.assign(this, { score: 0, lives: -1, health: 100 });
  }
}

/** No More Lives and No More Health fire at once, inside the assignment. */
export function setScore(run: Runner, name: 'score' | 'lives' | 'health', value: number): void {
  const scores = run.service(Scores);
  const ranOut = scores[name] > 0 && value <= 0;
  scores[name] = value;
  if (ranOut && name !== 'score') run.events.broadcastByAge(name === 'lives' ? Event.noMoreLives : Event.noMoreHealth);
}

const leftovers: Readonly<Record<string, Value>> = {
  show_score: true,
  show_lives: false,
  show_health: false,
  error_occurred: false,
  error_last: '',
  caption_score: 'Score: ',
  caption_lives: 'Lives: ',
  caption_health: 'Health: ',
  transition_kind: 0,
  transition_steps: 80,
  transition_colour: 0,
  font_texture_page_size: 1024,
};

export const scoreVariables: readonly Variable[] = [
  ...(['score', 'lives', 'health'] as const).map((name) =>
    globalVariable(
      name,
      (run) => run.service(Scores)[name],
      (run, value) => setScore(run, name, toReal(value, run)),
    ),
  ),
  ...Object.entries(leftovers).map(([name, initial]) =>
    globalVariable(
      name,
      (run) => run.service(Scores).leftovers.get(name) ?? initial,
      (run, value) => void run.service(Scores).leftovers.set(name, value),
    ),
  ),
];
