import { InputError } from '../../game/errors.ts';
import { Outputs } from '../../io/write-files.ts';
import { toleranceIn } from '../../job/compare.ts';
import { counted, flagOf } from '../../job/describe.ts';
import type { Job } from '../../job/job.ts';
import type { MultiFrameOutput } from '../../job/multi-frame-outputs.ts';
import { expandFrames } from '../../playback/index.ts';
import { chooseJob, type GameFlags } from '../choose-game.ts';
import { type Played, playJob, reportJob } from '../play-job.ts';
import type { Terminal } from '../terminal.ts';

interface RenderFlags extends GameFlags {
  readonly frame?: readonly string[];
  readonly sheet?: string;
}

const otherFormat = /\.(jpe?g|gif|bmp|webp|tga|tiff?|avif|mp4|webm)$/i;

async function openMultiFrameOutputs(
  gif: string | undefined,
  sheet: string | undefined,
  job: Job,
  outputs: Outputs,
): Promise<MultiFrameOutput[]> {
  if (!gif && !sheet) return [];
  const { Animation, ContactSheet, checkSheetLength } = await import('../../job/multi-frame-outputs.ts');
  if (sheet) checkSheetLength(sheet, expandFrames(job.frames).length);
  const multiFrameOutputs = [...(gif ? [new Animation(gif)] : []), ...(sheet ? [new ContactSheet(sheet)] : [])];
  for (const { file } of multiFrameOutputs) outputs.check(file);
  return multiFrameOutputs;
}

/** After a game error the files hold the frames so far. After bad input they are as they were. */
async function playInto(
  multiFrameOutputs: readonly MultiFrameOutput[],
  terminal: Terminal,
  job: Job,
  flags: GameFlags,
  outputs: Outputs,
): Promise<Played> {
  try {
    const played = await playJob(terminal, job, flags, { outputs, multiFrameOutputs });
    for (const output of multiFrameOutputs) {
      // The game may have read it meanwhile.
      outputs.check(output.file);
      if (output.finish())
        terminal.tell(`wrote ${output.file}${played.error ? ' with the frames before the error' : ''}`);
    }
    return played;
  } finally {
    for (const output of multiFrameOutputs) output.discard();
  }
}

function checkFormat(file: string | undefined): void {
  if (file && otherFormat.test(file)) throw new InputError(`${file} would hold a PNG, so end its name in .png`);
}

function summarise(terminal: Terminal, { out, golden }: Job, { captures }: Played): void {
  const matched = captures.filter(({ status }) => status === 'matched').length;
  if (golden) terminal.tell(`${matched} of ${counted(captures.length, 'frame')} matched`);
  else if (out && captures.length > 0) {
    terminal.tell(`wrote ${captures[0].file}${captures.length > 1 ? ` and ${captures.length - 1} more` : ''}`);
  }
}

export async function render(terminal: Terminal, game: string | undefined, allFlags: RenderFlags): Promise<number> {
  const { frame, sheet, out, ...flags } = allFlags;
  const outputs = new Outputs();
  const chosen = await chooseJob(game, flags, outputs);
  const golden = out ? flags.golden : chosen.golden;
  if (chosen.update && !golden && !chosen.output) throw new InputError('--update writes goldens, so it needs --golden');
  const unused = golden ? undefined : toleranceIn(flags);
  if (unused) throw new InputError(`${flagOf(unused)} is an option of a comparison, so it needs --golden`);
  const gif = out && /\.gif$/i.test(out) ? out : undefined;
  const pictures = gif ? undefined : (out ?? (golden || sheet ? undefined : 'frame-%d.png'));
  for (const file of [pictures, sheet, chosen.update ? golden : undefined]) checkFormat(file);
  const job: Job = { ...chosen, frames: frame ?? chosen.frames, golden, out: pictures };
  const multiFrameOutputs = await openMultiFrameOutputs(gif, sheet, job, outputs);
  const played = await playInto(multiFrameOutputs, terminal, job, flags, outputs);
  summarise(terminal, job, played);
  return reportJob(terminal, played, flags.json === true);
}
