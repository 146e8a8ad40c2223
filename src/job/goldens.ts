import { InputError } from '../game/errors.ts';
import type { Bitmap } from '../game/images.ts';
import { builtinFunctions } from '../game/names/functions.ts';
import { show } from '../game/notices.ts';
import { culpritsOf, type Drawn, drawHistory } from '../inspect/draw-calls.ts';
import { dumpState } from '../inspect/state-dump.ts';
import { readPicture, statOf } from '../io/read-files.ts';
import type { Outputs } from '../io/write-files.ts';
import { encodePng } from '../media/png.ts';
import type { Playback } from '../playback/playback.ts';
import { type Comparison, comparePictures } from './compare.ts';
import type { Evidence } from './evidence.ts';
import type { Capture, Failure, Job } from './job.ts';
import type { Shot } from './patterns.ts';

const mostPixelsExplained = 20_000;

export interface GoldenCheck {
  readonly job: Job;
  readonly playback: Playback;
  readonly outputs: Outputs;
  readonly evidence: Evidence;
}

export interface Verdict {
  readonly status: Capture['status'];
  readonly failure?: Failure;
}

/** What has been left out of the pictures so far. */
export function unsupportedSoFar({ notices }: Playback): string[] {
  // The official runner has the manual's functions, so a game that goes on without one has taken another path.
  const isMissed = (name: string): boolean => builtinFunctions().get(name)?.inManual === true;
  return notices.all.map(show).flatMap(({ kind, what }) => {
    if (kind === 'unknown') return isMissed(what) ? [`what depends on ${what}`] : [];
    return kind === 'unsupported' ? [what] : [];
  });
}

function readGolden(file: string, willReplace: boolean): Bitmap | undefined {
  try {
    return statOf(file) && readPicture(file);
  } catch (error) {
    if (willReplace && error instanceof InputError) return undefined;
    throw error;
  }
}

function findCulprits({ job, playback }: GoldenCheck, { mask, differentPixels }: Comparison): Drawn[] {
  if (!mask) return [];
  const stride = Math.ceil(differentPixels / mostPixelsExplained);
  const pixels: number[] = [];
  for (let pixel = mask.indexOf(1), seen = 0; pixel >= 0; pixel = mask.indexOf(1, pixel + 1)) {
    if (seen++ % stride === 0) pixels.push(pixel);
  }
  return culpritsOf(drawHistory(playback, pixels, job.surface));
}

/** Compares the present frame with its golden, or with `update` replaces a golden that is missing or differs. */
export async function checkGolden(check: GoldenCheck, shot: Shot, file: string, actual: Bitmap): Promise<Verdict> {
  const { job, playback, evidence } = check;
  const expected = readGolden(file, job.update === true);
  const comparison = expected && (await comparePictures(expected, actual, job));
  const omitted = job.allowUnknown || job.update ? [] : unsupportedSoFar(playback);
  if (comparison?.matches && omitted.length === 0) return { status: 'matched' };
  if (job.update) {
    check.outputs.write(file, encodePng(actual));
    return { status: 'updated' };
  }
  const problems = [
    ...(comparison ? [] : [`${file} is missing; look at the actual picture, then accept it with --update`]),
    ...(comparison?.matches === false ? [`${comparison.message} (${file})`] : []),
    ...(omitted.length > 0 ? [`gmrun cannot draw ${omitted.join(', ')}; --allow-unknown compares it anyway`] : []),
  ];
  const stem = `frame-${shot.frame}${shot.name ? `-${shot.name}` : ''}`;
  const failure: Failure = {
    message: `frame ${shot.frame}${shot.name ? ` (${shot.name})` : ''}: ${problems.join('; ')}`,
    frame: shot.frame,
    culprits: comparison && findCulprits(check, comparison),
    ...(await evidence.keepPictures(stem, actual, expected, comparison)),
    state: evidence.keep(`${stem}.state.json`, dumpState(playback.run, shot.frame)),
  };
  return { status: comparison ? 'differs' : 'missing', failure };
}
