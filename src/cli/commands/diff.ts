import { InputError } from '../../game/errors.ts';
import { diffGames } from '../../inspect/game-diff.ts';
import { namesIn } from '../../io/disk-folder.ts';
import { hasUsualName, isGameFile, isProject } from '../../io/find-game.ts';
import { statOf } from '../../io/read-files.ts';
import { toleranceIn } from '../../job/compare.ts';
import { counted, describeEvidence, flagOf } from '../../job/describe.ts';
import { diffFiles, holdsComparables } from '../../job/diff-files.ts';
import { ExitCode } from '../../job/job.ts';
import { loadGame, type Tolerances } from '../../playback/index.ts';
import type { Terminal } from '../terminal.ts';

interface DiffFlags extends Tolerances {
  readonly results?: string;
  readonly json?: boolean;
}

/** A folder with a data file may also hold pictures, so it is a game only if there are none. */
function isGame(path: string): boolean {
  if (!statOf(path)?.isDirectory()) return isGameFile(path);
  const names = namesIn(path);
  if (names.some(isProject)) return true;
  const dataFile = names.find(hasUsualName);
  if (dataFile && holdsComparables(path)) {
    throw new InputError(`${path} holds both a game and pictures or dumps; name ${dataFile}, or a folder without it`);
  }
  return dataFile !== undefined;
}

async function diffTwoGames(terminal: Terminal, paths: readonly string[], flags: DiffFlags): Promise<number> {
  const unused = toleranceIn(flags);
  if (unused) throw new InputError(`${flagOf(unused)} is for pictures, and these are games`);
  const [before, after] = [
    await loadGame(paths[0], {}, terminal.loading),
    await loadGame(paths[1], {}, terminal.loading),
  ];
  const differences = diffGames(before.data, after.data);
  if (flags.json) terminal.json({ matches: differences.length === 0, differences });
  else if (differences.length === 0) terminal.print('No difference in assets, rooms or code.');
  else {
    for (const { change, kind, name, fields } of differences) {
      terminal.print(`${change.padEnd(7)} ${kind} ${name}${fields && kind !== 'code' ? `: ${fields.join(', ')}` : ''}`);
    }
  }
  return differences.length > 0 ? ExitCode.differs : ExitCode.passed;
}

export async function diff(terminal: Terminal, expected: string, actual: string, flags: DiffFlags): Promise<number> {
  if (isGame(expected) && isGame(actual)) return diffTwoGames(terminal, [expected, actual], flags);
  const warnings = new Set<string>();
  const { compared, differences } = await diffFiles(expected, actual, { ...flags, warn: (text) => warnings.add(text) });
  for (const warning of warnings) terminal.warn(warning);
  const first = differences.at(0);
  if (flags.json) terminal.json({ matches: !first, compared, differences, warnings: [...warnings] });
  else if (!first) terminal.print(`No difference in ${counted(compared, 'pair')} of files.`);
  else {
    terminal.print([`${first.file}: ${first.message}`, ...describeEvidence(first)].join('\n'));
    if (compared > 1) terminal.print(`That is the first; ${differences.length} of ${compared} files differ.`);
  }
  return first ? ExitCode.differs : ExitCode.passed;
}
