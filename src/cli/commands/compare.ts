import { NoticeLog } from '../../game/notices.ts';
import { Outputs } from '../../io/write-files.ts';
import { compareRuns, type Selection } from '../../job/compare-runs.ts';
import { counted, describeEvidence, describeFailure } from '../../job/describe.ts';
import { expandFrames } from '../../playback/index.ts';
import { chooseJob, type GameFlags } from '../choose-game.ts';
import { chosenRunner } from '../choose-runner.ts';
import type { Terminal } from '../terminal.ts';

export async function compare(
  terminal: Terminal,
  game: string | undefined,
  other: string | undefined,
  { skip, skipName, ...flags }: GameFlags & Selection,
): Promise<number> {
  const outputs = new Outputs();
  const job = await chooseJob(game, flags, outputs);
  const lastFrame = expandFrames(job.frames).at(-1);
  const notices = new NoticeLog(terminal.notice);
  const listener = { outputs, notice: notices.add.bind(notices), progress: terminal.progress };
  const runner = await chosenRunner(terminal, flags);
  const result = await compareRuns(
    [job, { ...job, game: other ?? job.game }],
    lastFrame,
    { skip, skipName },
    listener,
    runner?.open,
  );
  const { firstDifference: difference, frames, failures, error } = result;
  for (const failure of failures) terminal.tell(`failed: ${failure.message}`);
  if (error) terminal.tell(`error: ${difference ? '' : 'both games fail alike. '}${error}`);
  if (flags.json) terminal.json(result);
  else if (difference) terminal.print([describeFailure(difference), ...describeEvidence(difference)].join('\n'));
  else terminal.print(`No difference in ${counted(frames, 'frame')}.`);
  return result.exitCode;
}
