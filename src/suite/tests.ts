import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { RunnerChoice } from '../drivers/index.ts';
import { InputError } from '../game/errors.ts';
import { statOf } from '../io/read-files.ts';
import { checkTolerances, toleranceIn } from '../job/compare.ts';
import { type Job, withOverrides } from '../job/job.ts';
import { checkPattern } from '../job/patterns.ts';
import type { TestFields } from '../job/schema.ts';
import { checkStateFields } from '../job/state-golden.ts';
import { expandFrames } from '../playback/index.ts';
import type { ButterscotchTest } from './butterscotch/conf.ts';
import { readConfig, resolvePaths, UnsetVariable, withoutNulls } from './config-file.ts';
import { expandMatrix } from './matrix.ts';

/** What a worker is given. */
export type Task = ({ readonly job: Job } | { readonly butterscotch: ButterscotchTest; readonly results: string }) & {
  readonly runner?: RunnerChoice;
};

export interface Test {
  readonly name: string;
  /** Its place in the suite file. */
  readonly order: number;
  /** Absent when the game cannot even be named. */
  readonly task?: Task;
  /** Why its game is not there. */
  readonly missing?: string;
  /** It is skipped when its game is missing, even without being asked. */
  readonly isOptional?: boolean;
  /** How long it plays, as far as the suite file tells. */
  readonly lastFrame: number;
  readonly knownFailure?: string;
  readonly note?: string;
  readonly timeout?: number;
}

/** What the command line sets for every test. */
export interface Overrides extends Partial<Job> {
  readonly results: string;
  readonly timeout?: number;
}

/** The coverage of one test, in its folder, or of one run of a suite, among its results. */
export const coverageName = 'coverage.info';

export interface Shard {
  readonly index: number;
  readonly count: number;
}

/** A test's own folder below the results. Any name gives one safe part, which no other name gives. */
export function resultsFolder(results: string, name: string): string {
  if (/^[a-z\d][a-z\d_-]{0,59}$/.test(name) && !/^(con|nul|prn|aux|com\d|lpt\d)$/.test(name))
    return join(results, name);
  const readable = name
    .replace(/[^a-z\d_]+/gi, '-')
    .slice(0, 60)
    .replace(/^-|-$/g, '');
  return join(results, `${readable || 'test'}-${createHash('sha256').update(name).digest('hex').slice(0, 8)}`);
}

function checkFields(fields: TestFields, frames: number, place: string): void {
  if (!fields.game) throw new InputError(`${place}.game: expected a game, here or in defaults`);
  if (frames === 0 && !fields.recording) {
    throw new InputError(`${place}.frames: expected a list of frames, or a recording`);
  }
  try {
    checkPattern(fields.golden, frames);
    checkTolerances(fields);
    checkStateFields(fields);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
  }
}

function testOf(file: string, name: string, order: number, fields: TestFields, overrides: Overrides): Test {
  const { knownFailure: reason, note, timeout, ...written } = withOverrides(fields, overrides);
  const frames = expandFrames(fields.frames);
  const knownFailure = reason === true ? 'known failure' : reason || undefined;
  const test = { name, order, knownFailure, note, timeout, lastFrame: frames.at(-1) ?? 0 };
  const place = `${file}, tests[${order}]`;
  checkFields(written, frames.length, place);
  try {
    const { game = '', ...options } = resolvePaths(written, file, `tests[${order}]`);
    // The golden of a known failure is the right picture, which gmrun does not draw yet.
    const update = overrides.update && !knownFailure;
    const results = resultsFolder(overrides.results, name);
    const job = {
      ...options,
      game,
      update,
      decideWaits: true,
      results,
      coverage: overrides.coverage && join(results, coverageName),
      traceOut: options.trace ? join(results, 'trace.jsonl') : undefined,
    };
    return { ...test, task: { job }, missing: statOf(game) ? undefined : `${place}.game: ${game} does not exist` };
  } catch (error) {
    if (error instanceof UnsetVariable) return { ...test, missing: error.message };
    throw error;
  }
}

async function readOwnSuite(file: string, overrides: Overrides): Promise<Test[]> {
  const { defaults, tests = [] } = await readConfig(file);
  return tests.flatMap(({ name, ...own }, order) => {
    const fields = withoutNulls({ ...defaults, ...own });
    const unused = fields.golden ? undefined : toleranceIn(withoutNulls(own));
    if (unused) throw new InputError(`${file}, tests[${order}].${unused}: the test has no golden to compare with`);
    const combinations = expandMatrix(name, fields, `${file}, tests[${order}]`);
    return combinations.map(([each, chosen]) => testOf(file, each, order, chosen, overrides));
  });
}

export async function readSuite(file: string, overrides: Overrides): Promise<Test[]> {
  const read = /\.conf$/i.test(file) ? (await import('./butterscotch/conf.ts')).readConf : readOwnSuite;
  const tests = await read(file, overrides);
  if (tests.length === 0) throw new InputError(`${file}, tests: expected a list of at least one test`);
  const names = new Set<string>();
  for (const { name, order } of tests) {
    if (names.has(name)) throw new InputError(`${file}, tests[${order}].name: another test is named "${name}" too`);
    names.add(name);
  }
  return tests;
}

export function longestFirst(tests: readonly Test[]): Test[] {
  return tests.toSorted((a, b) => b.lastFrame - a.lastFrame || a.order - b.order);
}

/** Deals the tests out back and forth, longest first. It depends on nothing but the suite file. */
export function shardOf(tests: readonly Test[], { index, count }: Shard): Test[] {
  const isDealt = (_: Test, at: number): boolean =>
    (Math.floor(at / count) % 2 === 0 ? (at % count) + 1 : count - (at % count)) === index;
  return longestFirst(tests)
    .filter(isDealt)
    .sort((a, b) => a.order - b.order);
}
