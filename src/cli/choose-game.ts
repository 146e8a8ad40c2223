import { InputError } from '../game/errors.ts';
import { onlyGameOnDisk } from '../io/find-game.ts';
import { packageFile } from '../io/package-files.ts';
import type { Outputs } from '../io/write-files.ts';
import { type Job, withOverrides } from '../job/job.ts';
import { readRepro } from '../job/repro.ts';
import { type LoadedGame, loadGame } from '../playback/index.ts';
import { nearestConfig, readConfig, resolvePaths, withoutNulls } from '../suite/config-file.ts';
import type { RunnerFlags } from './choose-runner.ts';
import type { Terminal } from './terminal.ts';

/** The flags that commands with a game share. An absent flag is an absent field. */
export interface GameFlags extends Partial<Job>, RunnerFlags {
  readonly demo?: boolean;
  readonly repro?: string;
  readonly limit?: readonly string[];
  readonly json?: boolean;
  readonly printUnknownFunctions?: boolean;
}

async function defaultJob(outputs: Outputs | undefined): Promise<Job> {
  const file = nearestConfig();
  if (!file) return { game: onlyGameOnDisk('.', 0) };
  outputs?.protect(file);
  // What a suite's tests check and write is no default for a command.
  const {
    frames,
    golden,
    output,
    state,
    watch,
    cases,
    matrix,
    dumpState,
    saveOut,
    knownFailure,
    note,
    timeout,
    ...written
  } = withoutNulls((await readConfig(file)).defaults);
  const defaults = resolvePaths(written, file, 'defaults');
  return { ...defaults, game: defaults.game ?? onlyGameOnDisk('.', 0) };
}

async function baseJob(game: string | undefined, { demo, repro }: GameFlags, outputs?: Outputs): Promise<Job> {
  if (demo && (game !== undefined || repro)) throw new InputError('--demo is a game of its own, so name no other');
  if (demo) return { game: packageFile('games/petals/petals.yyp'), recording: packageFile('recordings/petals.txt') };
  if (!repro) return game === undefined ? defaultJob(outputs) : { game };
  outputs?.protect(repro);
  const job = await readRepro(repro);
  return { ...job, game: game ?? job.game };
}

/** The game that a command means, with the options that come with it, under those of the command line. */
export async function chooseJob(game: string | undefined, flags: GameFlags, outputs?: Outputs): Promise<Job> {
  const { demo, repro, json, printUnknownFunctions, limit, runner, runnerLead, ...options } = flags;
  return withOverrides(await baseJob(game, flags, outputs), { ...options, ...(limit && { limits: limit }) });
}

export async function loadChosenGame(
  terminal: Terminal,
  game: string | undefined,
  flags: GameFlags,
): Promise<LoadedGame> {
  const job = await chooseJob(game, flags);
  return loadGame(job.game, job, terminal.loading);
}
