import { InputError } from '../../game/errors.ts';
import { auditGame, byCalls, type GameAudit, type Use } from '../../inspect/audit.ts';
import { allGamesAt } from '../../io/find-game.ts';
import { counted, shellWord } from '../../job/describe.ts';
import { ExitCode, type Job } from '../../job/job.ts';
import { loadGame } from '../../playback/index.ts';
import { chooseJob, type GameFlags } from '../choose-game.ts';
import type { Terminal } from '../terminal.ts';

interface Ranked {
  readonly name: string;
  readonly games: number;
  readonly calls: number;
}

const shownCallers = 3;

function describeUse({ name, calls, from }: Use): string {
  const more = from.length > shownCallers ? ` and ${from.length - shownCallers} more` : '';
  return `${String(calls).padStart(7)}  ${name}  (${from.slice(0, shownCallers).join(', ')}${more})`;
}

function isClean({ notices }: GameAudit): boolean {
  return notices.every(({ allowed }) => allowed);
}

function describeVerdict({ notices }: GameAudit): string {
  const ids = new Set(notices.flatMap(({ id, allowed }) => (allowed ? [] : shellWord(id))));
  if (ids.size > 0) return `  Ids for --allow: ${[...ids].join(' ')}`;
  return notices.length > 0
    ? '  All that is unknown or unsupported is allowed.'
    : '  Nothing is unknown or unsupported.';
}

function describeAudit(audit: GameAudit): string[] {
  const section = (title: string, lines: string[]): string[] => (lines.length > 0 ? [`  ${title}:`, ...lines] : []);
  return [
    `${audit.game} (GameMaker ${audit.gmVersion})`,
    ...section('Unknown functions, by call sites', audit.unknown.map(describeUse)),
    ...section(
      'Unsupported',
      audit.unsupported.map((what) => `    ${what}`),
    ),
    ...section('Approximate', audit.approximate.map(describeUse)),
    ...section('Without effect in a headless run', audit.inert.map(describeUse)),
    ...section('Stubbed', audit.stubbed.map(describeUse)),
    describeVerdict(audit),
  ];
}

/** Unknown functions by how many games need them, then by call sites. */
function rank(audits: readonly GameAudit[]): Ranked[] {
  const totals = new Map<string, Ranked>();
  for (const { name, calls } of audits.flatMap(({ unknown }) => unknown)) {
    const total = totals.get(name) ?? { games: 0, calls: 0 };
    totals.set(name, { name, games: total.games + 1, calls: total.calls + calls });
  }
  return [...totals.values()].sort((a, b) => b.games - a.games || byCalls(a, b));
}

function printRanking(terminal: Terminal, audits: readonly GameAudit[]): void {
  const ranking = rank(audits);
  terminal.print(
    `\n${audits.filter(isClean).length} of ${counted(audits.length, 'game')} need nothing that gmrun lacks.`,
  );
  if (ranking.length > 0) terminal.print('  games  calls  unknown function');
  for (const { name, games, calls } of ranking) {
    terminal.print(`${String(games).padStart(7)}${String(calls).padStart(7)}  ${name}`);
  }
}

export async function audit(terminal: Terminal, paths: readonly string[], flags: GameFlags): Promise<number> {
  const named = paths.length > 0 ? paths.flatMap(allGamesAt) : [undefined];
  const jobs: Job[] = await Promise.all(named.map((path) => chooseJob(path, flags)));
  const games: GameAudit[] = [];
  const errors: { game: string; error: string }[] = [];
  for (const job of jobs) {
    try {
      const found = auditGame(await loadGame(job.game, job, terminal.loading), job);
      games.push(found);
      if (!flags.json) terminal.print(describeAudit(found).join('\n'));
    } catch (error) {
      // One game that cannot be read must not hide the others.
      if (!(error instanceof InputError) || jobs.length === 1) throw error;
      errors.push({ game: job.game, error: error.message });
      terminal.tell(`error: ${error.message}`);
    }
  }
  if (flags.json) terminal.json({ games, ranking: rank(games), errors });
  else if (games.length > 1) printRanking(terminal, games);
  return errors.length > 0 ? ExitCode.badInput : games.every(isClean) ? ExitCode.passed : ExitCode.differs;
}
