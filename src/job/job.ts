import type { ShownNotice } from '../game/notices.ts';
import type { Drawn } from '../inspect/draw-calls.ts';
import type { FrameList, OneOrMany, RunOptions, Tolerances } from '../playback/index.ts';

/** A run and what is checked of it: what `render`, `run` and a test of a suite have in common. It is plain data. */
export interface Job extends RunOptions, Tolerances {
  readonly game: string;
  /** By default, the recording's captures. */
  readonly frames?: FrameList;
  readonly surface?: number;
  /** A pattern for pictures to write. */
  readonly out?: string;
  /** A pattern for pictures to compare with. */
  readonly golden?: string;
  /** A file of the exact lines that the game must print. */
  readonly output?: string;
  /** A golden of the values that `watch` names. */
  readonly state?: string;
  readonly watch?: OneOrMany;
  /** Matches the lines of the game's own unit tests. */
  readonly cases?: string;
  readonly update?: boolean;
  readonly expect?: OneOrMany;
  readonly failOn?: OneOrMany;
  readonly until?: OneOrMany;
  /** Plays on past the last frame until a `wait` that has begun and every `assert` are decided, as a test does. */
  readonly decideWaits?: boolean;
  readonly dumpState?: string;
  readonly saveOut?: string;
  readonly traceOut?: string;
  readonly coverage?: string;
  readonly profile?: string;
  /** The folder for the evidence of a failure. */
  readonly results?: string;
}

/** The fields of a job that name files. */
export const pathFields = [
  'game',
  'recording',
  'saveFolder',
  'stubs',
  'runnerAssets',
  'golden',
  'output',
  'state',
  'dumpState',
  'saveOut',
] as const;

export const defaultResults = 'gmrun-results';

export const ExitCode = { passed: 0, differs: 1, badInput: 2, gameFailed: 3, bug: 70 } as const;

export interface Capture {
  readonly frame: number;
  readonly name?: string;
  /** The picture written, or the golden. */
  readonly file: string | null;
  /** Of the RGBA bytes. */
  readonly sha256: string;
  /** How it compared with its golden. */
  readonly status?: 'matched' | 'differs' | 'missing' | 'updated';
}

export interface Failure {
  readonly message: string;
  readonly frame?: number;
  readonly culprits?: readonly Drawn[];
  /** The golden that `actual` may replace. */
  readonly golden?: string;
  /** Files that show it. */
  readonly expected?: string;
  readonly actual?: string;
  readonly diff?: string;
  readonly state?: string;
}

/** One of a game's own unit tests. */
export interface Case {
  readonly name: string;
  readonly status: 'passed' | 'failed' | 'skipped';
  readonly line: string;
}

export interface JobResult {
  readonly exitCode: number;
  readonly frames: number;
  readonly ended: 'frames' | 'game_end' | 'error';
  readonly error: string | null;
  readonly unknownCalled: readonly string[];
  readonly notices: readonly ShownNotice[];
  readonly captures: readonly Capture[];
  readonly failures: readonly Failure[];
  /** The goldens and output files that `update` wrote. */
  readonly updated: readonly string[];
  readonly cases?: readonly Case[];
  readonly repro?: string;
  /** The flags that chose another runner. They are only ever shown. */
  readonly runnerFlags?: string;
}

/** A copy of a job with each path changed. */
export function mapPaths<Fields extends Partial<Job>>(
  job: Fields,
  change: (path: string, field: (typeof pathFields)[number]) => string,
): Fields {
  const changed = pathFields.flatMap((field) => (job[field] ? [[field, change(job[field], field)]] : []));
  return { ...job, ...Object.fromEntries(changed) };
}

/** A flag replaces the field of its name, but `allow` adds to it, as the message that asks for one expects. */
export function withOverrides<Base extends Partial<Job>, More extends Partial<Job>>(
  base: Base,
  more: More,
): Base & More {
  const allow = base.allow && more.allow && [base.allow, more.allow].flat();
  return { ...base, ...more, ...(allow && { allow }) };
}
