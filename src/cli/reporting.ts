import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import chalk from 'chalk';
import { causeOf } from '../io/read-files.ts';
import type { Outputs } from '../io/write-files.ts';
import { describeEvidence, describeFailure, describeNotice, describeReplay, shellWord } from '../job/describe.ts';
import { listOf } from '../playback/index.ts';
import { githubAnnotations, githubSummary } from '../suite/reports/github.ts';
import { htmlReport } from '../suite/reports/html.ts';
import { junitReport } from '../suite/reports/junit.ts';
import { acceptCommand, exitCodeOf, type Report, summaryOf, type TestResult } from '../suite/results.ts';
import { safeJson } from '../suite/safe-text.ts';
import type { Terminal } from './terminal.ts';

export interface ReportFlags {
  readonly reporter?: readonly string[];
  readonly json?: boolean;
}

const colours = { passed: chalk.green, failed: chalk.red, skipped: chalk.yellow, 'known-failure': chalk.yellow };

const reportFiles = [
  { reporter: 'json', name: 'report.json', write: safeJson },
  { reporter: 'junit', name: 'junit.xml', write: junitReport },
  { reporter: 'html', name: 'report.html', write: htmlReport },
  { reporter: 'github', name: 'summary.md', write: githubSummary },
];

function detailsOf(test: TestResult): string[] {
  const { status, reason, error, failures, updated } = test;
  if (status === 'skipped' || status === 'known-failure') return [reason ?? ''];
  return [
    ...updated.map((file) => `updated ${file}`),
    ...(error ? [error] : []),
    ...failures.flatMap((failure) => [describeFailure(failure), ...describeEvidence(failure)]),
    ...listOf(describeReplay(test)),
  ];
}

/** Tells of tests as they end, and of the whole suite afterwards. */
export class Reporting {
  private readonly terminal: Terminal;
  private readonly reporters: readonly string[];
  private readonly asJson: boolean;

  constructor(terminal: Terminal, { reporter = ['list'], json = false }: ReportFlags) {
    this.terminal = terminal;
    this.reporters = reporter;
    this.asJson = json;
  }

  /** Without the list reporter, only failures are shown. */
  readonly show = (test: TestResult): void => {
    const { terminal } = this;
    for (const notice of test.notices) terminal.warn(`${test.name}: ${describeNotice(notice)}`);
    if (this.asJson || (test.status !== 'failed' && !this.reporters.includes('list'))) return;
    const heading = `${test.status.padEnd(7)} ${test.name} (${test.seconds.toFixed(1)} s)`;
    terminal.print(heading, (text) => text.replace(test.status, colours[test.status](test.status)));
    for (const detail of detailsOf(test)) terminal.print(detail.replace(/^/gm, '        '));
  };

  /** Returns the exit code. */
  finish(report: Report, outputs: Outputs): number {
    const { terminal } = this;
    for (const file of report.unusedGoldens) terminal.warn(`no test uses ${file}`);
    for (const { name, write } of reportFiles.filter(({ reporter }) => this.reporters.includes(reporter))) {
      outputs.write(join(report.results, name), write(report));
      terminal.tell(`wrote ${join(report.results, name)}`);
    }
    if (this.reporters.includes('github')) this.tellGithub(report);
    if (!this.asJson && report.tests.some((test) => acceptCommand(test, report.results)))
      terminal.tell(
        `If the actual files are right, "gmrun accept ${shellWord(report.results)}" makes them the goldens.`,
      );
    if (this.asJson) terminal.json(report);
    else terminal.print(summaryOf(report), chalk.bold);
    return exitCodeOf(report);
  }

  private tellGithub(report: Report): void {
    const summaryFile = process.env.GITHUB_STEP_SUMMARY;
    if (!this.asJson) this.terminal.printVerbatim(githubAnnotations(report));
    try {
      if (summaryFile) appendFileSync(summaryFile, githubSummary(report));
    } catch (error) {
      this.terminal.warn(`the step summary ${summaryFile} cannot be written: ${causeOf(error)}`);
    }
  }
}
