// A probe is a small game whose output and pictures were measured on official runners. The results are stored beside
// it, so `npm test` needs no Wine; `npm run probe` measures them. docs/probes.md has the method.

import { parseVersion } from '../../../src/game/version.ts';
import { type TestGame, testGame } from '../../support/test-game.ts';
import { showScripts } from './checks.ts';

export interface Probe {
  /** The official runners on which it is measured, by their names in the oracle. */
  readonly runners: readonly string[];
  /** It is compiled for each runner's version. In its GML, `say(x)` prints x, and `show(x)` gives it as stable text. */
  readonly game: TestGame | ((version: readonly number[]) => TestGame);
  /** How many to play; 1 by default. */
  readonly frames?: number;
  /** The frames whose pictures are compared. */
  readonly pictures?: readonly number[];
  /** Allowed in each channel, for the oracle's filtering and blend rounding. */
  readonly tolerance?: number;
  /** In gmrun's text format. The oracle takes no input before frame 2. */
  readonly recording?: string;
  /** The runner's file, for a probe of its font or shapes. The pictures of such a probe are never stored. */
  readonly runnerAssets?: (runner: string) => string;
  /** Leaves out the lines that have no label, which are the official runner's own warnings. */
  readonly onlyLabelled?: boolean;
  /** Included files. */
  readonly files?: Readonly<Record<string, string | Uint8Array>>;
  /** Why gmrun differs, by a line's label or `frame N`, optionally after the runner and a space. Each must differ. */
  readonly knownDifferences?: Readonly<Record<string, string>>;
}

export interface Results {
  readonly lines: readonly string[];
  /** PNG files by frame. */
  readonly pictures: ReadonlyMap<number, Uint8Array>;
}

/** The last line of a run that an uncaught error ended. */
export const failedLine = '(the game failed)';

export function lastFrameOf({ frames = 1, pictures = [] }: Probe): number {
  return Math.max(frames, ...pictures);
}

export function compileProbe(probe: Probe, runner: string) {
  const version = parseVersion(runner);
  const game = typeof probe.game === 'function' ? probe.game(version) : probe.game;
  return testGame({ ...game, version: runner, scripts: { ...game.scripts, ...showScripts(version) } });
}
