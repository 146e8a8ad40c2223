import { createHash } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../game/errors.ts';
import { statOf } from '../../io/read-files.ts';
import { Outputs } from '../../io/write-files.ts';
import { defaultResults, ExitCode } from '../../job/job.ts';
import { regularExpression } from '../../job/output-checks.ts';
import { portablePath } from '../../job/repro.ts';
import { configName, nearestConfig } from '../../suite/config-file.ts';
import { runTests } from '../../suite/pool.ts';
import { contestedGoldens, lackingGoldens } from '../../suite/results.ts';
import { type Overrides, readSuite, type Shard, shardOf, type Test } from '../../suite/tests.ts';
import { unusedGoldens } from '../../suite/unused-goldens.ts';
import { chosenRunner, type RunnerFlags } from '../choose-runner.ts';
import { type ReportFlags, Reporting } from '../reporting.ts';
import type { Terminal } from '../terminal.ts';

interface TestFlags extends ReportFlags, RunnerFlags, Partial<Overrides> {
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

export async function test(terminal: Terminal, given: string | undefined, flags: TestFlags): Promise<number> {
  const { grep, list, workers, shard, skipMissing, reporter, json, runner, runnerLead, ...rest } = flags;
  const { results = defaultResults, ...overrides } = rest;
  const file = suiteFile(given);
  const all = await readSuite(file, { ...overrides, results });
  const matching = select(file, all, flags);
  const selected = shard ? shardOf(matching, shard) : matching;
  if (list) {
    if (json) terminal.json({ tests: selected.map(({ name }) => ({ name })) });
    else for (const { name } of selected) terminal.print(name);
    return ExitCode.passed;
  }
  const absent = selected.find(({ missing, isOptional }) => missing && !isOptional && !skipMissing);
  if (absent) throw new InputError(`${absent.missing}; --skip-missing skips such tests`);
  if (runner && selected.some(({ task }) => task && 'butterscotch' in task)) {
    throw new InputError(`${file} runs under Butterscotch's rules, so --runner does not apply`);
  }
  const chosen = await chosenRunner(terminal, flags);
  const reporting = new Reporting(terminal, flags);
  const tests = await runTests(selected, workers ?? availableParallelism(), reporting.show, chosen?.choice);
  for (const warning of [...contestedGoldens(tests), ...lackingGoldens(tests)]) terminal.warn(warning);
  const outputs = new Outputs();
  outputs.protect(file);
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
