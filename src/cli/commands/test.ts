import { createHash } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../game/errors.ts';
import { statOf } from '../../io/read-files.ts';
import { Outputs } from '../../io/write-files.ts';
import { defaultResults, ExitCode } from '../../job/job.ts';
import { regularExpression } from '../../job/output-checks.ts';
import { portablePath } from '../../job/repro.ts';
import { withdrawOffer, writeOffer } from '../../suite/accept.ts';
import { configName, nearestConfig } from '../../suite/config-file.ts';
import { mergeCoverage } from '../../suite/merge.ts';
import { runTests } from '../../suite/pool.ts';
import { contestedGoldens, lackingGoldens } from '../../suite/results.ts';
import {
  coverageName,
  type Overrides,
  readSuite,
  resultsFolder,
  type Shard,
  shardOf,
  type Test,
} from '../../suite/tests.ts';
import { unusedGoldens } from '../../suite/unused-goldens.ts';
import { chosenRunner, type RunnerFlags } from '../choose-runner.ts';
import { type ReportFlags, Reporting } from '../reporting.ts';
import type { Terminal } from '../terminal.ts';

interface TestFlags extends ReportFlags, RunnerFlags, Partial<Omit<Overrides, 'watch'>> {
  readonly watch?: boolean;
  readonly grep?: string;
  readonly list?: boolean;
  readonly workers?: number;
  readonly shard?: Shard;
  readonly skipMissing?: boolean;
}

function suiteFile(given: string | undefined): string {
  const file = given && statOf(given)?.isDirectory() ? join(given, configName) : (given ?? nearestConfig());
  if (!file) throw new InputError(`there is no ${configName} in this folder or above it; "gmrun init" writes one`);
  return file;
}

function select(file: string, tests: readonly Test[], { grep = '' }: TestFlags): Test[] {
  const pattern = regularExpression(grep);
  const matching = tests.filter(({ name }) => name.includes(grep) || pattern.test(name));
  if (matching.length === 0) throw new InputError(`no test of ${file} has a name that matches ${grep}`);
  return matching;
}

/** All of a suite's tests, those that match, and those of them that are this shard's. */
interface Choice {
  readonly file: string;
  readonly results: string;
  readonly all: readonly Test[];
  readonly matching: readonly Test[];
  readonly selected: readonly Test[];
}

async function choose(file: string, flags: TestFlags): Promise<Choice> {
  const { grep, list, watch, workers, shard, skipMissing, reporter, json, runner, runnerLead, ...rest } = flags;
  const { results = defaultResults, ...overrides } = rest;
  const all = await readSuite(file, { ...overrides, results });
  const matching = select(file, all, flags);
  return { file, results, all, matching, selected: shard ? shardOf(matching, shard) : matching };
}

/** Never ends. A mistake in the suite is told, and waited out. */
async function keepTesting(terminal: Terminal, first: Choice, flags: TestFlags): Promise<number> {
  const { affectedTests, SuiteWatcher } = await import('../../suite/watch.ts');
  const watcher = new SuiteWatcher(first.file, first.results);
  let before: readonly Test[] = [];
  for (let changed: string[] = []; ; changed = await watcher.next()) {
    try {
      const choice = await choose(first.file, flags);
      const selected = affectedTests(choice.selected, before, changed);
      watcher.follow(choice.selected);
      before = choice.selected;
      if (selected.length === 0) continue;
      await run(terminal, { ...choice, selected }, flags);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      terminal.tell(`error: ${error.message}`);
    }
    terminal.tell('Waiting for changes; Ctrl-C stops.');
  }
}

export async function test(terminal: Terminal, given: string | undefined, flags: TestFlags): Promise<number> {
  const { list, json, watch } = flags;
  const choice = await choose(suiteFile(given), flags);
  const { selected } = choice;
  if (list) {
    if (json) terminal.json({ tests: selected.map(({ name }) => ({ name })) });
    else for (const { name } of selected) terminal.print(name);
    return ExitCode.passed;
  }
  return (watch ? keepTesting : run)(terminal, choice, flags);
}

async function run(
  terminal: Terminal,
  { file, results, all, matching, selected }: Choice,
  flags: TestFlags,
): Promise<number> {
  const { workers, shard, skipMissing, runner, coverage } = flags;
  const isMatching = new Set(matching);
  const absent = selected.find(({ missing, isOptional }) => missing && !isOptional && !skipMissing);
  if (absent) throw new InputError(`${absent.missing}; --skip-missing skips such tests`);
  if (runner && selected.some(({ task }) => task && 'butterscotch' in task)) {
    throw new InputError(`${file} runs under Butterscotch's rules, so --runner does not apply`);
  }
  const chosen = await chosenRunner(terminal, flags);
  for (const { name } of all.filter((it) => !isMatching.has(it))) withdrawOffer(results, name);
  const reporting = new Reporting(terminal, flags);
  const tests = await runTests(selected, workers ?? availableParallelism(), reporting.show, chosen?.choice);
  for (const warning of [...contestedGoldens(tests), ...lackingGoldens(tests)]) terminal.warn(warning);
  const outputs = new Outputs();
  outputs.protect(file);
  for (const result of tests) writeOffer(file, results, result);
  if (coverage) {
    const folders = tests.filter(({ frames }) => frames > 0).map(({ name }) => resultsFolder(results, name));
    const text = mergeCoverage(folders.filter((folder) => statOf(join(folder, coverageName))));
    for (const path of [join(results, coverageName), coverage]) outputs.write(path, text);
  }
  const suite = portablePath(file);
  const selection =
    shard &&
    createHash('sha256')
      .update(JSON.stringify(matching.map(({ name }) => name)))
      .digest('hex');
  return reporting.finish(
    { version: 1, suite, results, shard, selection, tests, unusedGoldens: unusedGoldens(file, all) },
    outputs,
  );
}
