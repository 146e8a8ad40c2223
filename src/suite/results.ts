import { describeFailure, shellWord } from '../job/describe.ts';
import { defaultResults, ExitCode, type JobResult } from '../job/job.ts';
import { escapeRegExp } from '../playback/index.ts';
import type { Shard, Test } from './tests.ts';

export interface Outcome extends JobResult {
  /** The last lines that the game printed. */
  readonly output: readonly string[];
}

export const statuses = ['passed', 'failed', 'skipped', 'known-failure'] as const;
export type Status = (typeof statuses)[number];

export interface TestResult extends Outcome {
  readonly name: string;
  readonly status: Status;
  /** Its place in the suite file. */
  readonly order: number;
  readonly seconds: number;
  /** Why it was skipped, or is known to fail. */
  readonly reason?: string;
  readonly note?: string;
}

/** What `--json` prints, and `merge-reports` reads. */
export interface Report {
  readonly version: 1;
  readonly suite: string;
  /** The folder that holds the files which the tests name. */
  readonly results: string;
  readonly shard?: Shard;
  /** A hash of the names of the tests that all the shards share out. */
  readonly selection?: string;
  readonly tests: readonly TestResult[];
  readonly unusedGoldens: readonly string[];
}

const nothing = { frames: 0, unknownCalled: [], notices: [], captures: [], failures: [], updated: [], output: [] };

/** The outcome of a test that gave no result of its own. */
export function stoppedBy(error: string, exitCode: number): Outcome {
  return { ...nothing, ended: 'error', error, exitCode };
}

export function skipped({ name, order, note, missing }: Test): TestResult {
  const outcome: Outcome = { ...nothing, ended: 'frames', error: null, exitCode: ExitCode.passed };
  return { name, status: 'skipped', order, seconds: 0, reason: missing, note, ...outcome };
}

export function judge({ name, order, note, knownFailure }: Test, outcome: Outcome, seconds: number): TestResult {
  const status = outcome.exitCode === ExitCode.passed ? 'passed' : 'failed';
  const result: TestResult = { name, status, order, seconds, reason: knownFailure, note, ...outcome };
  if (!knownFailure || outcome.exitCode === ExitCode.bug || outcome.exitCode === ExitCode.badInput) return result;
  if (status === 'failed') return { ...result, status: 'known-failure' };
  const failures = [{ message: `it passes now, so remove its knownFailure (${knownFailure})` }];
  return { ...result, status: 'failed', failures, exitCode: ExitCode.differs };
}

/** A known failure with no golden can never pass, so nobody would learn that it is fixed. */
export function lackingGoldens(tests: readonly TestResult[]): string[] {
  return tests.flatMap(({ name, status, captures }) => {
    const missing = status === 'known-failure' ? captures.find((capture) => capture.status === 'missing') : undefined;
    return missing ? `"${name}" is a known failure that cannot pass: ${missing.file} is missing` : [];
  });
}

export function problemsOf({ error, failures }: TestResult): string[] {
  return [...(error ? [error] : []), ...failures.map(describeFailure)];
}

/** The command that accepts a test's actual files, if it has any that can be. */
export function acceptCommand({ name, status, failures }: TestResult, results: string): string | undefined {
  if (status !== 'failed' || !failures.some(({ golden }) => golden)) return undefined;
  const pattern = `^${escapeRegExp(name)}$`;
  return `gmrun accept${results === defaultResults ? '' : ` ${shellWord(results)}`} --grep ${shellWord(pattern)}`;
}

export function countOf({ tests }: Report, status: Status): number {
  return tests.filter((test) => test.status === status).length;
}

/** Such as `6 passed, 1 failed, 3 skipped`. */
export function summaryOf(report: Report): string {
  const shown = statuses.filter((status, at) => at < 2 || countOf(report, status) > 0);
  return shown.map((status) => `${countOf(report, status)} ${status.replace('-failure', ' to fail')}`).join(', ');
}

/** A game that fails is a test that fails, like any other. Bad input and bugs keep their own codes. */
export function exitCodeOf({ tests }: Report): number {
  const codes = tests.filter(({ status }) => status === 'failed').map(({ exitCode }) => exitCode);
  const own = [ExitCode.bug, ExitCode.badInput].find((code) => codes.includes(code));
  return own ?? (codes.length > 0 ? ExitCode.differs : ExitCode.passed);
}

/** Warns of each golden that an update wrote for one test, while another test has a different picture for it. */
export function contestedGoldens(tests: readonly TestResult[]): string[] {
  const uses = tests
    .filter(({ status }) => status === 'passed')
    .flatMap(({ name, captures }) => captures.map((capture) => ({ ...capture, test: name })));
  const writers = new Map(uses.filter(({ status }) => status === 'updated').map((use) => [use.file, use]));
  return uses.flatMap(({ file, sha256, test }) => {
    const writer = writers.get(file);
    if (!writer || writer.sha256 === sha256) return [];
    return `${file} is the golden of both "${test}" and "${writer.test}", whose pictures differ; give each its own`;
  });
}
