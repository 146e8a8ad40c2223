import { InputError } from '../../game/errors.ts';
import { Outputs } from '../../io/write-files.ts';
import { counted, describeDoubts } from '../../job/describe.ts';
import type { Job } from '../../job/job.ts';
import { outcomeOf } from '../../job/outcome.ts';
import { linesOf, OutputWatch } from '../../job/output-checks.ts';
import { fillPattern } from '../../job/patterns.ts';
import { writeSaves, writeState } from '../../job/side-files.ts';
import { encodePng } from '../../media/png.ts';
import { GameError, Playback } from '../../playback/index.ts';
import { RecorderServer } from '../../recorder/server.ts';
import { Take } from '../../recorder/take.ts';
import { SuiteEntry } from '../../suite/suite-entry.ts';
import { chooseJob, type GameFlags } from '../choose-game.ts';
import { reportJob } from '../play-job.ts';
import type { Terminal } from '../terminal.ts';

interface RecordFlags extends GameFlags {
  readonly from?: number;
  readonly gamepad?: boolean;
  readonly port?: number;
  readonly force?: boolean;
}

async function serve(terminal: Terminal, take: Take, port: number): Promise<void> {
  const server = await RecorderServer.listen(take, port);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, server.stop);
  terminal.tell(`Play at ${server.address}\nPress Finish there, or Ctrl-C here, when you are done.`);
  try {
    take.open();
    await server.finished;
  } finally {
    server.stop();
    take.save();
  }
  if (take.marks.length === 0 && !take.error) take.mark('end');
}

/** A recording that comes with the game is played only when `--from` asks for it. */
async function chooseStart(
  game: string | undefined,
  from: number | undefined,
  flags: GameFlags,
  outputs: Outputs,
): Promise<Job> {
  const { frames, golden, output, decideWaits, ...job } = await chooseJob(game, flags, outputs);
  if (flags.recording && !from) throw new InputError('say how far to play the old recording, with --from FRAME');
  outputs.protect(job.recording);
  outputs.protect(job.saveFolder);
  return { ...job, recording: from ? job.recording : undefined };
}

export async function record(terminal: Terminal, game: string | undefined, allFlags: RecordFlags): Promise<number> {
  const { out, from, gamepad, port = 0, force, ...flags } = allFlags;
  if (!out) throw new InputError('say where to save the recording, with --out FILE');
  const outputs = new Outputs();
  const job = await chooseStart(game, from, flags, outputs);
  const entry = new SuiteEntry(out);
  const watch = new OutputWatch(job);
  const output: string[] = [];
  const print = (text: string): void => {
    for (const line of linesOf(text)) {
      watch.see(line, playback.frame);
      if (flags.json) output.push(line);
      else terminal.print(line);
    }
  };
  const listener = { print, notice: terminal.notice, onRead: (path: string): void => outputs.protect(path) };
  const playback = await Playback.open(job.game, { ...job, gamepad }, listener);
  outputs.check(out);
  await entry.check(force === true);
  const take = new Take(playback, {
    save: (text) => outputs.write(out, text),
    golden: (name, picture) => outputs.write(fillPattern(entry.golden, { frame: 0, name }), encodePng(picture)),
    isDone: () => watch.isDone,
  });
  try {
    await take.begin(from ?? 1);
    await serve(terminal, take, port);
    if (take.isSaved) terminal.tell(`wrote ${out}`);
    if (take.marks.length > 0) {
      await entry.write(job);
      terminal.tell(`added the test ${entry.name} to ${entry.suite}, with ${counted(take.marks.length, 'golden')}`);
      if (playback.doubts.length > 0) terminal.warn(`that test will fail: ${describeDoubts(playback.doubts)}`);
    }
    writeState(job, playback, outputs);
    writeSaves(job, playback, outputs);
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    take.error = error;
  }
  const outcome = outcomeOf(playback, take.error, watch.failures());
  return reportJob(terminal, { ...outcome, captures: [], updated: [], output }, flags.json === true);
}
