import { BuiltinLibrary } from '../../src/builtins/library.ts';
import { GameFault } from '../../src/game/errors.ts';
import type { GameData } from '../../src/game/game-data.ts';
import { compileShader } from '../../src/glsl/index.ts';
import { GameError } from '../../src/playback/public.ts';
import { ExactBackend } from '../../src/raster/exact/backend.ts';
import { Runner } from '../../src/runner/runner.ts';
import { defaultSettings } from '../../src/runner/settings.ts';
import { FatalFault } from '../../src/vm/errors.ts';
import { folderOf } from '../support/play.ts';

/** A short budget, since many damaged games loop for ever. */
const limits = { ...defaultSettings.limits, stepsPerFrame: 2_000_000 };

export function runnerOf(game: GameData): Runner {
  const host = { gameFolder: folderOf(), backend: new ExactBackend(true, compileShader), print() {}, notice() {} };
  return new Runner(game, new BuiltinLibrary(game), { ...defaultSettings, limits }, host);
}

/** Not V8's own errors of size and depth, which a run reports too, but at a point that depends on the machine. */
export function isGameFault(error: unknown): boolean {
  return error instanceof GameFault || error instanceof FatalFault;
}

/** Plays a few frames and paints the last. */
export function playOn(run: Runner): void {
  for (let left = 2; left > 0 && !run.ending; left--) run.advance([]);
  const { window } = run.screen;
  // A damaged size can make a window that is allowed, but slow to paint.
  if (window.width * window.height < 2 ** 22) window.peek();
}

/** Game faults are in order only here, and not while a file is read. */
export function playing(action: () => void): void {
  try {
    action();
  } catch (error) {
    throw isGameFault(error) ? new GameError(error.message, 0) : error;
  }
}

export function playBriefly(game: GameData): void {
  playing(() => {
    const run = runnerOf(game);
    run.start();
    playOn(run);
  });
}
