// Which .exe plays a game. The user vouches for one by naming it or its folder, on the command line or in their
// environment. A suite can only choose among those, and what a repository holds is never started unnamed.

import { closeSync, openSync, readSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../../game/errors.ts';
import type { GameData } from '../../game/game-data.ts';
import { compareVersions, formatVersion, isInRange } from '../../game/version.ts';
import { namesIn } from '../../io/disk-folder.ts';
import { hasUsualName, isProject } from '../../io/find-game.ts';
import { readBytes, statOf } from '../../io/read-files.ts';
import { repositoriesAround } from '../../io/repository.ts';
import { isWithin, realPath } from '../../io/write-files.ts';
import { loadGame } from '../../playback/index.ts';
import type { Context } from '../driver.ts';

export interface OfficialRunner {
  readonly path: string;
  readonly machine: 'i686' | 'x86_64';
  /** In seconds since 1970. */
  readonly buildTime: number;
}

/** Uninstallers are smaller. */
const smallestRunner = 2_000_000;

function headerOf(path: string): OfficialRunner | undefined {
  const stats = statOf(path);
  if (!stats?.isFile() || stats.size < smallestRunner) return undefined;
  const [head, file] = [Buffer.alloc(4096), openSync(path, 'r')];
  readSync(file, head);
  closeSync(file);
  const at = head.readUInt32LE(60);
  if (head.toString('latin1', 0, 2) !== 'MZ' || head.toString('latin1', at, at + 4) !== 'PE\0\0') return undefined;
  if (at + 12 > head.length) return undefined;
  return {
    path,
    machine: head.readUInt16LE(at + 4) === 0x8664 ? 'x86_64' : 'i686',
    buildTime: head.readUInt32LE(at + 8),
  };
}

/** An installer or a packed game names neither Direct3D nor the runner's flags in the open. */
function isRunner({ path }: OfficialRunner): boolean {
  const text = Buffer.from(readBytes(path)).toString('latin1');
  return /d3d(9|11)\.dll/i.test(text) && /-debugoutput/i.test(text);
}

function programsIn(folder: string, depth: number): OfficialRunner[] {
  return namesIn(folder).flatMap((name) => {
    const path = join(folder, name);
    if (/\.exe$/i.test(name)) return headerOf(path) ?? [];
    return depth > 0 && !name.startsWith('.') ? programsIn(path, depth - 1) : [];
  });
}

/** A runner does not state its version, but the data file that it came with does. */
async function dataBeside({ path }: OfficialRunner): Promise<GameData | undefined> {
  const name = namesIn(dirname(path)).find(hasUsualName);
  try {
    return name ? (await loadGame(join(dirname(path), name), {}, { notice() {} })).data : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function runnerBeside(name: string): OfficialRunner | undefined {
  const found = isProject(name) ? [] : programsIn(dirname(name), 0).filter(isRunner);
  if (found.length <= 1) return found[0];
  throw new InputError(`${found.length} runners lie beside ${name}; name one, with --runner official=EXE`);
}

/** Versions are inferred from few signs, so a runner with the same bytecode may be the right one after all. */
function mayPlay(runner: GameData, game: GameData): boolean {
  const lineOf = ({ version, bytecodeVersion }: GameData): string =>
    [version[0], isInRange(version, { from: '2.3' }), bytecodeVersion].join();
  return game.isVersionInferred === true && lineOf(runner) === lineOf(game);
}

/** The one in the folder that `runnerAssets` names; or else of those of the game's version, the nearest in date. */
async function borrow(folder: string, { job, game }: Context): Promise<OfficialRunner> {
  const { version, general } = game.data;
  const programs = programsIn(folder, 2);
  const named = programs.find(({ path }) => job.runnerAssets && realPath(path) === realPath(job.runnerAssets));
  if (named && isRunner(named)) return named;
  const distance = ({ buildTime }: OfficialRunner): number => Math.abs(general.buildTime - buildTime);
  const others: OfficialRunner[] = [];
  for (const runner of programs.sort((a, b) => distance(a) - distance(b))) {
    const data = await dataBeside(runner);
    if (data && compareVersions(data.version, version) === 0 && isRunner(runner)) return runner;
    if (data && mayPlay(data, game.data)) others.push(runner);
  }
  // One that is newer than the game cannot be its own.
  const nearest = [...others.filter(({ buildTime }) => buildTime <= general.buildTime), ...others].find(isRunner);
  if (nearest) return nearest;
  throw new InputError(
    `${folder} holds no runner beside a data file of GameMaker ${formatVersion(version)}, as ${game.name} is; name one, with --runner official=EXE`,
  );
}

/** `given` is a runner, or a folder of them. */
export async function findRunner(given: string | undefined, context: Context): Promise<OfficialRunner> {
  const { game, notices } = context;
  if (given && !statOf(given)?.isDirectory()) {
    const runner = headerOf(given);
    if (runner && isRunner(runner)) return runner;
    throw new InputError(`${given} is not a runner; name the .exe that lies beside a data.win, not an installer`);
  }
  const folder = given ?? (process.env.GMRUN_RUNNERS || undefined);
  if (folder && !statOf(folder)?.isDirectory()) throw new InputError(`GMRUN_RUNNERS, ${folder}, is not a folder`);
  const own = runnerBeside(game.name);
  const [repository] = own ? [dirname(own.path), dirname(realPath(own.path))].flatMap(repositoriesAround) : [];
  if (own && ((folder && isWithin(realPath(folder), realPath(own.path))) || (!given && !repository))) return own;
  if (folder) {
    const runner = await borrow(folder, context);
    notices.report('runner-borrowed', undefined, runner.path);
    return runner;
  }
  throw new InputError(
    own
      ? `${own.path} lies in the repository ${repository}, so it is not started unless it is named: if you trust it, give --runner official=${own.path}`
      : `no runner lies beside ${game.name}; name one with --runner official=EXE, or a folder of them in GMRUN_RUNNERS`,
  );
}
