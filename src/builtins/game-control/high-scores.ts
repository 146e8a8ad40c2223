import type { Runner } from '../../runner/runner.ts';
import { pose } from '../drawing/parameters.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { float, int, text } from '../kit/parameters.ts';

const places = 10;
const blank = { name: '<nobody>', score: 0 } as const;

class HighScores {
  entries: { readonly name: string; readonly score: number }[] = new Array(places).fill(blank);
}

function add(run: Runner, name: string, score: number): void {
  const { entries } = run.service(HighScores);
  const place = entries.findIndex((entry) => score > entry.score);
  if (place >= 0) entries.splice(place, places, { name, score }, ...entries.slice(place, -1));
}

function draw(run: Runner, x1: number, y1: number, x2: number, y2: number): void {
  const { state, text: writer } = run.graphics;
  const { horizontalAlign } = state;
  for (const [place, { name, score }] of run.service(HighScores).entries.entries()) {
    const y = y1 + (place * (y2 - y1)) / places;
    state.horizontalAlign = 0;
    writer.draw(name, pose(x1, y), state.colour, state.alpha);
    state.horizontalAlign = 2;
    writer.draw(String(score), pose(x2, y), state.colour, state.alpha);
  }
  state.horizontalAlign = horizontalAlign;
}

export const highScoreBuiltins: readonly Builtin[] = [
  builtin('highscore_add', [text, int], add),
  builtin('highscore_clear action_highscore_clear', [], (run) => void run.service(HighScores).entries.fill(blank)),
  builtin('highscore_name', [int], (run, place) => run.service(HighScores).entries[place - 1]?.name ?? ''),
  builtin('highscore_value', [int], (run, place) => run.service(HighScores).entries[place - 1]?.score ?? 0),
  builtin.moderate('draw_highscore', [float, float, float, float], draw),
];
