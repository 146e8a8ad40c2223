import { describeEvidence, describeFailure, describeReplay } from '../job/describe.ts';
import type { Job, JobResult } from '../job/job.ts';
import { type JobListener, runJob } from '../job/job-run.ts';
import type { GameFlags } from './choose-game.ts';
import { chosenRunner } from './choose-runner.ts';
import type { Terminal } from './terminal.ts';

export interface Played extends JobResult {
  /** Empty unless it is to be printed as JSON. */
  readonly output: readonly string[];
}

/** Plays a job, printing the game's lines and gmrun's warnings as they come. */
export async function playJob(terminal: Terminal, job: Job, flags: GameFlags, listener: JobListener): Promise<Played> {
  const runner = await chosenRunner(terminal, flags);
  const output: string[] = [];
  const { notice, progress } = terminal;
  const line = (text: string): unknown => (flags.json ? output.push(text) : terminal.print(text));
  return {
    ...(await runJob(
      job,
      { line, notice, progress, traced: (text) => terminal.tell(text), ...listener },
      runner?.open,
    )),
    runnerFlags: runner?.choice.flags,
    output,
  };
}

/** Returns the exit code. */
export function reportJob(terminal: Terminal, played: Played, asJson: boolean): number {
  for (const file of played.updated) terminal.tell(`updated ${file}`);
  for (const failure of played.failures) {
    terminal.tell([`failed: ${describeFailure(failure)}`, ...describeEvidence(failure)].join('\n'));
  }
  if (played.error) terminal.tell(`error: ${played.error}`);
  const replay = describeReplay(played);
  if (replay) terminal.tell(replay);
  if (asJson) terminal.json(played);
  return played.exitCode;
}
