import type { ShownNotice } from '../game/notices.ts';
import { describeDrawn } from '../inspect/draw-calls.ts';
import type { Failure } from './job.ts';

export function describeNotice({ kind, what }: ShownNotice): string {
  if (kind === 'unknown') return `the game called ${what}, which gmrun does not have`;
  if (kind === 'unsupported') return `not supported, so left out: ${what}`;
  return kind === 'approximate' ? `only approximate: ${what}` : what;
}

/** The message and who drew the differing pixels, likeliest first. */
export function describeFailure({ message, culprits = [] }: Failure): string {
  return [message, ...culprits.map((call) => `  drawn by ${describeDrawn(call)}`)].join('\n');
}

export function describeEvidence({ actual, diff }: Failure): string[] {
  return [...(actual ? [`  actual: ${actual}`] : []), ...(diff ? [`  diff:   ${diff}`] : [])];
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
