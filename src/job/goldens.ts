import { InputError } from '../game/errors.ts';
import type { Bitmap } from '../game/images.ts';
import { culpritsOf, type Drawn, drawHistory } from '../inspect/draw-calls.ts';
import type { Stroke } from '../inspect/sketch.ts';
import { dumpState } from '../inspect/state-dump.ts';
import { changedCalls, counterOf, located } from '../inspect/suspects.ts';
import { readPicture, statOf } from '../io/read-files.ts';
import type { Outputs } from '../io/write-files.ts';
import { encodePng } from '../media/png.ts';
import { type Comparison, checkCanFail, comparePictures } from './compare.ts';
import { describeDoubts } from './describe.ts';
import type { Evidence } from './evidence.ts';
import type { GoldenWriter } from './golden-writer.ts';
import type { Capture, Failure, Job } from './job.ts';
import type { Shot } from './patterns.ts';
import type { Session } from './session.ts';
import { readSketch, type Sketcher, withSketch } from './sketches.ts';

const mostPixelsExplained = 20_000;

export interface GoldenCheck {
  readonly job: Job;
  readonly session: Session;
  readonly outputs: Outputs;
  readonly evidence: Evidence;
  readonly sketcher: Sketcher;
  readonly goldens: GoldenWriter;
}

export interface Verdict {
  readonly status: Capture['status'];
  readonly failure?: Failure;
}

function readGolden(file: string, willReplace: boolean): Bitmap | undefined {
  try {
    return statOf(file) && readPicture(file);
  } catch (error) {
    if (willReplace && error instanceof InputError) return undefined;
    throw error;
  }
}

export function findCulprits(
  { job, session: { inside } }: Pick<GoldenCheck, 'job' | 'session'>,
  { mask, differentPixels }: Comparison,
): Drawn[] {
  if (!mask || !inside) return [];
  const stride = Math.ceil(differentPixels / mostPixelsExplained);
  const pixels: number[] = [];
  for (let pixel = mask.indexOf(1), seen = 0; pixel >= 0; pixel = mask.indexOf(1, pixel + 1)) {
    if (seen++ % stride === 0) pixels.push(pixel);
  }
  return culpritsOf(drawHistory(inside, pixels, job.surface));
}

/** The calls that differ from the golden's, or failing that, those behind the differing pixels. */
function blame(check: GoldenCheck, comparison: Comparison, size: Bitmap, was?: Stroke[], now: Stroke[] = []): Drawn[] {
  const { mask } = comparison;
  if (!mask) return [];
  const count = counterOf(mask, size);
  const changed = was && now.length > 0 ? changedCalls(was, now, count) : [];
  return changed.length > 0 ? changed : findCulprits(check, comparison).map((call) => located(call, now, count));
}

/**
 * Compares the present frame with its golden, or with `update` replaces one that is missing or differs, by a picture
 * that nothing casts doubt on.
 */
export async function checkGolden(check: GoldenCheck, shot: Shot, file: string, actual: Bitmap): Promise<Verdict> {
  const { job, session, evidence } = check;
  checkCanFail(actual, job, file);
  const expected = readGolden(file, job.update === true);
  const comparison = expected && (await comparePictures(expected, actual, job));
  const { doubts, inside } = session;
  if (comparison?.matches && doubts.length === 0) return { status: 'matched' };
  const sketch = await check.sketcher.sketch();
  const png = withSketch(encodePng(actual), sketch);
  if (job.update && doubts.length === 0) {
    check.goldens.write(file, png);
    return { status: 'updated' };
  }
  const problems = [
    ...(job.update && !comparison?.matches ? [`${file} was not written`] : []),
    ...(comparison || job.update
      ? []
      : [`${file} is missing; look at the actual picture, then accept it with --update`]),
    ...(comparison?.matches === false ? [`${comparison.message} (${file})`] : []),
    ...(doubts.length > 0 ? [describeDoubts(doubts)] : []),
  ];
  const stem = `frame-${shot.frame}${shot.name ? `-${shot.name}` : ''}`;
  const failure: Failure = {
    message: `frame ${shot.frame}${shot.name ? ` (${shot.name})` : ''}: ${problems.join('; ')}`,
    frame: shot.frame,
    culprits: comparison && blame(check, comparison, actual, await readSketch(file), sketch),
    golden: doubts.length === 0 ? file : undefined,
    ...(await evidence.keepPictures(stem, actual, expected, comparison, png)),
    state: inside && evidence.keep(`${stem}.state.json`, dumpState(inside, shot.frame)),
  };
  return { status: comparison ? 'differs' : 'missing', failure };
}
