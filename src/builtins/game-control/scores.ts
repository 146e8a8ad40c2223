import { Scores, setScore } from '../../runner/systems/scores.ts';
import type { Value } from '../../vm/values.ts';
import { globalVariable, type Variable } from '../kit/declare.ts';
import { toReal } from '../kit/parameters.ts';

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
