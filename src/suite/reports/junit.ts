import { problemsOf, type Report, type TestResult } from '../results.ts';
import { escapeMarkup } from './markup.ts';

function verdictOf(test: TestResult): string {
  if (test.status === 'passed') return '';
  if (test.status !== 'failed') return `<skipped message="${escapeMarkup(`${test.status}: ${test.reason}`)}"/>`;
  const problems = problemsOf(test).join('\n');
  const files = test.failures.flatMap(({ expected, actual, diff }) => [expected, actual, diff]);
  const attachments = files.flatMap((file) => (file ? `[[ATTACHMENT|${file}]]` : []));
  return (
    `<failure message="${escapeMarkup(problems.split('\n')[0])}">${escapeMarkup(problems)}</failure>` +
    `<system-out>${escapeMarkup([...test.output, ...attachments].join('\n'))}</system-out>`
  );
}

function casesOf({ name: test, status: whole, cases = [] }: TestResult): string[] {
  return cases.map(({ name, status, line }) => {
    const failure = whole === 'failed' ? `<failure message="${escapeMarkup(line)}"/>` : '<skipped/>';
    const verdict = status === 'passed' ? '' : status === 'failed' ? failure : '<skipped/>';
    return `    <testcase name="${escapeMarkup(name)}" classname="${escapeMarkup(test)}" time="0">${verdict}</testcase>`;
  });
}

export function junitReport(report: Report): string {
  const suite = escapeMarkup(report.suite);
  const seconds = report.tests.reduce((sum, test) => sum + test.seconds, 0);
  const cases = report.tests.flatMap((test) => [
    `    <testcase name="${escapeMarkup(test.name)}" classname="${suite}" time="${test.seconds}">${verdictOf(test)}</testcase>`,
    ...casesOf(test),
  ]);
  const count = (tag: string): number => cases.filter((element) => element.includes(`<${tag}`)).length;
  const counts = `tests="${cases.length}" failures="${count('failure')}" errors="0" skipped="${count('skipped')}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${counts}>`,
    `  <testsuite name="${suite}" ${counts} time="${seconds.toFixed(3)}">`,
    ...cases,
    '  </testsuite>',
    '</testsuites>\n',
  ].join('\n');
}
