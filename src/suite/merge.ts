import { dirname, join, relative } from 'node:path';
import * as z from 'zod';
import { InputError } from '../game/errors.ts';
import { addLcov, formatLcov } from '../inspect/coverage.ts';
import { readJson, readText, statOf } from '../io/read-files.ts';
import { isWithin, realPath } from '../io/write-files.ts';
import { drawnSchema, parseWith } from '../job/schema.ts';
import { type Report, statuses, type TestResult } from './results.ts';
import { coverageName } from './tests.ts';

const texts = z.array(z.string());
const optionalText = z.string().optional();
const number = z.number();

const drawn = drawnSchema.extend({ pixels: number, change: z.enum(['new', 'gone', 'changed']).optional() });

const failure = z.object({
  message: z.string(),
  frame: number.optional(),
  culprits: z.array(drawn).optional(),
  golden: optionalText,
  expected: optionalText,
  actual: optionalText,
  diff: optionalText,
  state: optionalText,
});

const testResult = z.object({
  name: z.string(),
  status: z.enum(statuses),
  order: number,
  seconds: number,
  reason: optionalText,
  note: optionalText,
  frames: number,
  ended: z.enum(['frames', 'game_end', 'error']),
  error: z.string().nullable(),
  unknownCalled: texts,
  failures: z.array(failure),
  exitCode: number,
  notices: z.array(
    z.object({
      id: z.string().default(''),
      kind: z.enum(['unknown', 'approximate', 'unsupported', 'warning']),
      what: z.string(),
    }),
  ),
  captures: z.array(z.looseObject({ frame: number, file: z.string(), sha256: z.string() })),
  updated: texts,
  cases: z
    .array(z.object({ name: z.string(), status: z.enum(['passed', 'failed', 'skipped']), line: z.string() }))
    .optional(),
  repro: optionalText,
  runnerFlags: optionalText,
  output: texts,
});

const reportSchema = z.object({
  version: z.literal(1),
  suite: z.string(),
  results: z.string(),
  unusedGoldens: texts,
  shard: z.object({ index: z.int().min(1), count: z.int().min(1).max(100_000) }).optional(),
  selection: z.string().optional(),
  tests: z.array(testResult),
});

/** Reads a report, and finds its evidence where it now is. A path that leads anywhere else is dropped. */
function readReport(file: string): Report {
  const report = parseWith(reportSchema, readJson(file), file);
  const home = realPath(dirname(file));
  const find = (path: string | undefined): string | undefined =>
    [path && join(dirname(file), relative(report.results, path)), path].find(
      (place) => place && isWithin(home, realPath(place)) && statOf(place),
    );
  const tests = report.tests.map((test) => ({
    ...test,
    repro: find(test.repro),
    failures: test.failures.map((failed) => {
      const [expected, actual, diff, state] = [failed.expected, failed.actual, failed.diff, failed.state].map(find);
      return { ...failed, expected, actual, diff, state };
    }),
  }));
  return { ...report, tests };
}

/** A shard that never reported must not pass for one whose tests all did. */
function checkShards(reports: readonly Report[]): void {
  for (const { suite, shard, selection } of reports) {
    const isPresent = (index: number): boolean =>
      reports.some(
        (other) => other.shard?.index === index && other.shard.count === shard?.count && other.selection === selection,
      );
    for (let index = 1; shard && index <= shard.count; index++) {
      if (!isPresent(index))
        throw new InputError(
          `the report of shard ${index}/${shard.count} of ${suite} is missing, or is from a run of other tests`,
        );
    }
  }
}

export function mergeReportFiles(files: readonly string[], results: string): Report {
  const reports = files.map(readReport);
  const tests = new Map<string, TestResult>();
  for (const [at, report] of reports.entries()) {
    for (const test of report.tests) {
      if (tests.has(test.name)) throw new InputError(`${files[at]}: the test "${test.name}" is in another report too`);
      tests.set(test.name, test);
    }
  }
  checkShards(reports);
  return {
    version: 1,
    suite: reports[0].suite,
    results,
    tests: [...tests.values()].sort((a, b) => a.order - b.order),
    unusedGoldens: [...new Set(reports.flatMap((report) => report.unusedGoldens))],
  };
}

/** Sums the coverage that tests or shards have left in their folders. */
export function mergeCoverage(folders: readonly string[]): string {
  return formatLcov(folders.map((folder) => readText(join(folder, coverageName))).reduce(addLcov, new Map()));
}
