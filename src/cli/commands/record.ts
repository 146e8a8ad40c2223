import { InputError } from '../../game/errors.ts';
import { readText } from '../../io/read-files.ts';
import { Outputs, realPath } from '../../io/write-files.ts';
import { counted, describeDoubts } from '../../job/describe.ts';
import { type Job, withOverrides } from '../../job/job.ts';
import { outcomeOf } from '../../job/outcome.ts';
import { linesOf, OutputWatch } from '../../job/output-checks.ts';
import { writeSaves, writeState } from '../../job/side-files.ts';
import { GameError, type Listener, Playback } from '../../playback/index.ts';
import { optionsComment, storedOptions, withComment } from '../../recorder/options-comment.ts';
import { type Conclude, RecorderServer } from '../../recorder/server.ts';
import { sketchGoldens } from '../../recorder/sketch-goldens.ts';
import { type Handover, Take } from '../../recorder/take.ts';
import { TakeFiles } from '../../recorder/take-files.ts';
import { SuiteEntry } from '../../suite/suite-entry.ts';
import { chooseJob, type GameFlags } from '../choose-game.ts';
import { reportJob } from '../play-job.ts';
import type { Terminal } from '../terminal.ts';

interface RecordFlags extends GameFlags {
  readonly from?: string;
  readonly gamepad?: boolean;
  readonly port?: number;
  readonly force?: boolean;
}

async function serve(
  terminal: Terminal,
  take: Take,
  files: TakeFiles,
  port: number,
  conclude: Conclude,
): Promise<void> {
  const server = await RecorderServer.listen(take, port, conclude);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, server.stop);
  // A terminal that closes sends this twice: once itself, and once through the shell.
  process.on('SIGHUP', server.stop);
  terminal.tell(`Play at ${server.address}\nPress Finish there, or Ctrl-C here, when you are done.`);
  try {
    files.open();
    if (take.marks.length > 0) take.save();
    await server.finished;
    await server.finish();
  } finally {
    server.stop();
    take.save();
  }
}

/** An old recording plays with the options of its test, or else its own. One that only comes with the game needs `--from`. */
async function chooseStart(
  game: string | undefined,
  flags: GameFlags,
  tested: Partial<Job> | undefined,
  outputs: Outputs,
): Promise<Job> {
  const { game: testedGame, ...stored } = tested ?? (flags.recording ? storedOptions(flags.recording) : {});
  const named = game ?? (flags.demo || flags.repro ? undefined : testedGame);
  const { frames, golden, output, decideWaits, ...job } = await chooseJob(named, withOverrides(stored, flags), outputs);
  outputs.protect(job.saveFolder);
  return job;
}

function handoverOf(from: string | undefined, { recording }: Playback, file: string): Handover['from'] {
  if (from === undefined) return undefined;
  if (/^\d+$/.test(from) && Number(from) >= 1) return Number(from);
  if (recording.captureNames.some((name) => name.toLowerCase() === from.toLowerCase())) return from;
  const names = recording.captureNames.slice(0, 20).join(', ') || 'it has none';
  throw new InputError(`--from ${from} is neither a frame, from 1, nor a capture of ${file} (${names})`);
}

/** Saves the test, and says what was and was not saved. */
async function conclude(take: Take, files: TakeFiles, entry: SuiteEntry, job: Job, out: string): Promise<string[]> {
  await take.finish();
  const lines = files.isSaved ? [`wrote ${out}`] : [];
  if (files.backup) lines.push(`some of its lines had to change, so the earlier text is kept as ${files.backup}`);
  for (const file of files.goldenBackups) lines.push(`a golden was replaced, and is kept as ${file}`);
  if (take.error) return [...lines, `no test was added, since the game failed on frame ${take.playback.frame}`];
  if (take.marks.length === 0) return [...lines, 'no test was added, since no frame was played'];
  const verb = await entry.write({ ...job, seed: take.playback.run.settings.seed }).catch((error) => {
    throw error instanceof InputError
      ? new InputError(`${out} is saved, but no test was added: ${error.message}`)
      : error;
  });
  await sketchGoldens(take, files, { ...job, recording: out });
  const place = verb === 'added' ? 'to' : 'in';
  lines.push(`${verb} the test ${entry.name} ${place} ${entry.suite}, with ${counted(take.marks.length, 'golden')}`);
  const { doubts } = take.playback;
  return doubts.length > 0 ? [...lines, `its goldens may be wrong, so it fails: ${describeDoubts(doubts)}`] : lines;
}

export async function record(terminal: Terminal, game: string | undefined, allFlags: RecordFlags): Promise<number> {
  const { out, from, gamepad, port = 0, force, ...flags } = allFlags;
  if (!out) throw new InputError('say where to save the recording, with --out FILE');
  const outputs = new Outputs();
  const isContinued = flags.recording !== undefined && realPath(flags.recording) === realPath(out);
  const entry = new SuiteEntry(out);
  const tested = flags.recording ? await (isContinued ? entry : new SuiteEntry(flags.recording)).adopt() : undefined;
  const chosen = await chooseStart(game, flags, tested, outputs);
  if (from !== undefined && !chosen.recording)
    throw new InputError('--from needs a recording to play, with --recording FILE');
  if (!isContinued) outputs.protect(chosen.recording);
  const job = { ...chosen, recording: from === undefined ? flags.recording : chosen.recording };
  let watch = new OutputWatch(job);
  let output: string[] = [];
  const listener: Listener = {
    print(text: string): void {
      for (const line of linesOf(text)) {
        watch.see(line, take.playback.frame);
        if (flags.json) output.push(line);
        else if (!take.isReplaying) terminal.print(line);
      }
    },
    notice: terminal.notice,
    onRead: (path: string): void => outputs.protect(path),
    launching: (playback: Playback): void => take.launching(playback),
  };
  const first = await Playback.open(job.game, { ...job, gamepad }, listener);
  outputs.check(out);
  await entry.check(force === true, isContinued);
  const continued = isContinued ? readText(out) : undefined;
  const header = optionsComment(job, out);
  const files = new TakeFiles({ recording: out, golden: entry.golden, continued, header }, outputs);
  const take: Take = new Take(first, files, {
    restarting(): void {
      watch = new OutputWatch(job);
      output = [];
    },
    isDone: () => watch.isDone,
  });
  // No line can follow Butterscotch's JSON.
  const text = continued === undefined || /^\s*([{[/]|$)/.test(continued) ? undefined : withComment(continued, header);
  try {
    await take.begin(job.recording ? { from: handoverOf(from, first, job.recording), text } : undefined);
    await serve(terminal, take, files, port, async () => {
      const lines = await conclude(take, files, entry, job, out);
      terminal.tell(lines.join('\n'));
      return lines.join('\n');
    });
    const { playback } = take;
    if (take.isBlank) terminal.tell('nothing was played, so nothing was saved');
    writeState(job, playback, outputs);
    writeSaves(job, playback, outputs);
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    take.error = error;
  }
  const outcome = outcomeOf(take.playback, take.error, watch.failures());
  return reportJob(terminal, { ...outcome, captures: [], updated: [], output }, flags.json === true);
}
