import { readRunnerAssets } from '../datafile/runner-assets.ts';
import type { GameData } from '../game/game-data.ts';
import { quirksOf } from '../game/quirks/index.ts';
import type { RunnerAssets } from '../game/runner-assets.ts';
import { readBytes } from '../io/read-files.ts';
import { limitsOf } from './options.ts';
import type { RunOptions } from './public.ts';

/** The font and shapes of the runner that the options name, if they name one. */
export function loadRunnerAssets(
  game: GameData,
  options: RunOptions,
  onRead?: (path: string) => void,
): RunnerAssets | undefined {
  const { runnerAssets: path } = options;
  if (path === undefined) return undefined;
  onRead?.(path);
  const bytes = readBytes(path, limitsOf(options).fileBytes);
  return readRunnerAssets(bytes, path, quirksOf(game.version).proportionalDefaultFont);
}
