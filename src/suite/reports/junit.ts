import { countOf, problemsOf, type Report, type TestResult } from '../results.ts';
import { escapeMarkup } from './markup.ts';

function verdictOf(test: TestResult): string {
  if (test.status === 'passed') return '';
  if (test.status !== 'failed') return `<skipped message="${escapeMarkup(`${test.status}: ${test.reason}`)}"/>`;
  const problems = problemsOf(test).join('\n');
  return (
    `<failure message="${escapeMarkup(problems.split('\n')[0])}">${escapeMarkup(problems)}</failure>` +
    `<system-out>${escapeMarkup(test.output.join('\n'))}</system-out>`
  );
}

export function junitReport(report: Report): string {
  const suite = escapeMarkup(report.suite);
  const seconds = report.tests.reduce((sum, test) => sum + test.seconds, 0);
  const skipped = countOf(report, 'skipped') + countOf(report, 'known-failure');
  const counts = `tests="${report.tests.length}" failures="${countOf(report, 'failed')}" errors="0" skipped="${skipped}"`;
  const cases = report.tests.map(
    (test) =>
      `    <testcase name="${escapeMarkup(test.name)}" classname="${suite}" time="${test.seconds}">${verdictOf(test)}</testcase>`,
  );
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${counts}>`,
    `  <testsuite name="${suite}" ${counts} time="${seconds.toFixed(3)}">`,
    ...cases,
    '  </testsuite>',
    '</testsuites>\n',
  ].join('\n');
}
