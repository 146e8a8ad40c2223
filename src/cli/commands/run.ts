import { InputError } from '../../game/errors.ts';
import { Outputs } from '../../io/write-files.ts';
import { expandFrames } from '../../playback/index.ts';
import { chooseJob, type GameFlags } from '../choose-game.ts';
import { playJob, reportJob } from '../play-job.ts';
import type { Terminal } from '../terminal.ts';

export async function run(terminal: Terminal, game: string | undefined, flags: GameFlags): Promise<number> {
  const outputs = new Outputs();
  const job = await chooseJob(game, flags, outputs);
  const frames = expandFrames(job.frames).at(-1);
  if (frames === undefined && !job.recording) throw new InputError('say how long to play, with --frames N');
  const played = await playJob(terminal, { ...job, frames, golden: undefined }, flags, { outputs });
  return reportJob(terminal, played, flags.json === true);
}
