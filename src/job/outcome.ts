import { show } from '../game/notices.ts';
import { GameError } from '../playback/index.ts';
import { ExitCode, type Failure, type JobResult } from './job.ts';
import type { Session } from './session.ts';

/** How a run that is over went, given the failures of its checks. */
export function outcomeOf(
  { frame, exitCode: endCode, notices: log, recording }: Session,
  error: Error | undefined,
  checks: readonly Failure[],
): Omit<JobResult, 'captures' | 'updated'> {
  const notices = log.all.map(show);
  const ending = endCode ? [{ message: `the game ended itself with the code ${endCode}` }] : [];
  const asserts = recording.failedAsserts.map(({ frame, problem }) => ({
    frame,
    message: `frame ${frame}: ${problem}`,
  }));
  const failures = [...asserts, ...checks, ...ending];
  return {
    frames: frame,
    ended: endCode !== undefined ? 'game_end' : error ? 'error' : 'frames',
    error: error?.message ?? null,
    unknownCalled: notices.flatMap(({ kind, what }) => (kind === 'unknown' ? [what] : [])),
    notices,
    failures,
    exitCode: error ? ExitCode.gameFailed : failures.length > 0 ? ExitCode.differs : ExitCode.passed,
  };
}

/** Any other error is thrown on. */
export async function gameErrorOf(playing: Promise<void>): Promise<GameError | undefined> {
  try {
    await playing;
    return undefined;
  } catch (error) {
    if (error instanceof GameError) return error;
    throw error;
  }
}
