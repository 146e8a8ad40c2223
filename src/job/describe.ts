import { idOf, type Notice, type ShownNotice, show } from '../game/notices.ts';
import { describeDrawn } from '../inspect/draw-calls.ts';
import type { Failure, JobResult } from './job.ts';

export function describeNotice({ kind, what }: ShownNotice): string {
  if (kind === 'unknown') return `the game called ${what}, which gmrun does not have`;
  if (kind === 'unsupported') return `not supported, so left out: ${what}`;
  return kind === 'approximate' ? `only approximate: ${what}` : what;
}

export function describeGaps(doubts: readonly Notice[]): string {
  const gaps = doubts.map(show).map(({ kind, what }) => (kind === 'unknown' ? `what depends on ${what}` : what));
  return `gmrun cannot draw ${gaps.join(', ')}`;
}

/** Why a picture may be wrong, and how to accept that. */
export function describeDoubts(doubts: readonly Notice[]): string {
  const flags = new Set(doubts.map((doubt) => `--allow ${shellWord(idOf(doubt))}`));
  return `${describeGaps(doubts)}; to accept that, give ${[...flags].join(' ')}`;
}

/** The text as one word of a POSIX shell's command. */
export function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

const changes = { new: 'newly drawn', gone: 'no longer drawn', changed: 'differently drawn' };

/** The message and who drew the differing pixels, likeliest first. */
export function describeFailure({ message, culprits = [] }: Failure): string {
  return [
    message,
    ...culprits.map((call) => `  ${call.change ? changes[call.change] : 'drawn'} by ${describeDrawn(call)}`),
  ].join('\n');
}

export function describeEvidence({ actual, diff }: Failure): string[] {
  return [...(actual ? [`  actual: ${actual}`] : []), ...(diff ? [`  diff:   ${diff}`] : [])];
}

export function replayCommand({ repro, runnerFlags }: JobResult): string | undefined {
  return repro && `gmrun render --repro ${shellWord(repro)}${runnerFlags ? ` ${runnerFlags}` : ''}`;
}

export function describeReplay(result: JobResult): string | undefined {
  return result.repro && `To replay it: ${replayCommand(result)}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** The flag of a camelCase field. */
export function flagOf(field: string): string {
  return `--${field.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
}
