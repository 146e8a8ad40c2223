import { createHash } from 'node:crypto';
import { expect } from 'vitest';
import { play } from './play.ts';
import type { TestGame } from './test-game.ts';

/** `SHORTCUT_RUNS=2000 SHORTCUT_SEED=7` searches at length. */
export function searchOf(numRuns: number) {
  return { seed: Number(process.env.SHORTCUT_SEED ?? 1), numRuns: Number(process.env.SHORTCUT_RUNS ?? numRuns) };
}

/** All that a user could see of a run. Every surface is read at the frames in `looks`, and at no other. */
export function outcome(game: TestGame, looks: readonly number[], shortcuts: boolean) {
  const { run, advance, output, notices } = play(game, { frames: 0, shortcuts });
  const pictures: string[] = [];
  let error: string | undefined;
  try {
    for (const frame of looks) {
      advance(frame - run.frame);
      for (const surface of run.graphics.surfaces.all())
        pictures.push(`${frame} ${surface.label} ${createHash('md5').update(surface.peek().data).digest('hex')}`);
    }
  } catch (thrown) {
    error = `${run.frame}: ${(thrown as Error).message}`;
  }
  return { pictures, output, notices, error };
}

/** Requires the same of a game with and without shortcuts, and gives that. */
export function bothWays(game: TestGame, looks: readonly number[]) {
  const plain = outcome(game, looks, false);
  expect(outcome(game, looks, true)).toEqual(plain);
  return plain;
}
