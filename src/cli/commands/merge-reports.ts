import { dirname, join } from 'node:path';
import { statOf } from '../../io/read-files.ts';
import { Outputs } from '../../io/write-files.ts';
import { defaultResults } from '../../job/job.ts';
import { mergeCoverage, mergeReportFiles } from '../../suite/merge.ts';
import { type ReportFlags, Reporting } from '../reporting.ts';
import type { Terminal } from '../terminal.ts';

export function mergeReports(
  terminal: Terminal,
  paths: readonly string[],
  flags: ReportFlags & { results?: string; coverage?: string },
): number {
  const files = paths.map((path) => (statOf(path)?.isDirectory() ? join(path, 'report.json') : path));
  const report = mergeReportFiles(files, flags.results ?? defaultResults);
  const outputs = new Outputs();
  for (const file of files) outputs.protect(file);
  if (flags.coverage) outputs.write(flags.coverage, mergeCoverage(files.map((file) => dirname(file))));
  const reporting = new Reporting(terminal, flags);
  for (const test of report.tests) reporting.show(test);
  return reporting.finish(report, outputs);
}
