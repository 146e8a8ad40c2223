import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '../game/errors.ts';
import { namesIn } from '../io/disk-folder.ts';
import { isWithin } from '../io/write-files.ts';
import type { Job } from '../job/job.ts';
import { fillPattern, patternMatcher } from '../job/patterns.ts';
import { portablePath } from '../job/repro.ts';
import { expandFrames, loadRecording } from '../playback/index.ts';
import type { Test } from './tests.ts';

function captureNamesIn(recording: string | undefined): string[] | undefined {
  try {
    const cues = recording ? loadRecording(recording) : [];
    return cues.flatMap(({ action }) => (action.kind === 'capture' ? [action.name] : []));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Tells whether a job may use a file. Where only playing would show, it is taken to. */
function userOf(job: Job, golden: string): (file: string) => boolean {
  const frames = expandFrames(job.frames);
  const names = golden.includes('%s') || frames.length === 0 ? captureNamesIn(job.recording) : [];
  if (!names || (names.length > 0 && /%\d*d/.test(golden))) {
    const matcher = patternMatcher(resolve(golden));
    return (file) => matcher.test(file);
  }
  const shots = [...frames.map((frame) => ({ frame })), ...names.map((name) => ({ frame: 0, name }))];
  const files = new Set(shots.map((shot) => resolve(fillPattern(golden, shot))));
  return (file) => files.has(file);
}

/** A pattern's folder and, where a test that is gone would have had its own, the folders beside it. */
function foldersNear(golden: string, suiteFolder: string): string[] {
  const folder = dirname(resolve(golden));
  const parent = dirname(folder);
  if (parent === suiteFolder || !isWithin(suiteFolder, parent)) return [folder];
  return namesIn(parent).map((name) => join(parent, name));
}

/** Files that lie among the goldens and are named like them, but that no test of the whole suite uses. */
export function unusedGoldens(suite: string, tests: readonly Test[]): string[] {
  const jobs = tests.flatMap(({ task }) => (task && 'job' in task ? [task.job] : []));
  // A test whose paths are unknown could use any of them.
  if (jobs.length < tests.length) return [];
  const goldens = jobs.flatMap((job) => (job.golden ? [{ pattern: job.golden, uses: userOf(job, job.golden) }] : []));
  const folders = new Set(goldens.flatMap(({ pattern }) => foldersNear(pattern, resolve(dirname(suite)))));
  const likenesses = [...new Set(goldens.map(({ pattern }) => basename(pattern)))].map(patternMatcher);
  return [...folders]
    .flatMap((folder) => namesIn(folder).map((name) => join(folder, name)))
    .filter((file) => likenesses.some((likeness) => likeness.test(basename(file))))
    .filter((file) => !goldens.some(({ uses }) => uses(file)))
    .map(portablePath);
}
