import { createHash } from 'node:crypto';
import { packageFile } from '../../io/package-files.ts';
import { readBytes, readText } from '../../io/read-files.ts';
import { describeFailure, describeNotice, describeReplay } from '../../job/describe.ts';
import type { Failure } from '../../job/job.ts';
import { type Report, statuses, summaryOf, type TestResult } from '../results.ts';
import { escapeMarkup } from './markup.ts';

/** Failures of one test whose pictures the page holds. */
const mostPictured = 8;

function figure(role: 'expected' | 'actual' | 'diff', file: string | undefined): string {
  if (!file?.endsWith('.png')) return '';
  const source = `data:image/png;base64,${Buffer.from(readBytes(file)).toString('base64')}`;
  return `<figure><figcaption>${role}</figcaption><img class="${role}" alt="${role}" src="${source}"></figure>`;
}

function block(text: string | null | undefined): string {
  return text ? `<pre>${escapeMarkup(text)}</pre>` : '';
}

function failureSection(failure: Failure, index: number): string {
  const roles = index < mostPictured ? (['expected', 'actual', 'diff'] as const) : [];
  const figures = roles.map((role) => figure(role, failure[role])).join('');
  return `<section class="failure">${block(describeFailure(failure))}<div class="figures">${figures}</div></section>`;
}

function testSection(test: TestResult): string {
  const { name, status, seconds } = test;
  return [
    `<details class="test" data-status="${status}"${status === 'failed' ? ' open' : ''}>`,
    `<summary><b>${status}</b> <span class="name">${escapeMarkup(name)}</span> <small>${seconds} s</small></summary>`,
    ...[test.note, test.reason, test.error].map(block),
    ...test.failures.map(failureSection),
    block(test.notices.map((notice) => `warning: ${describeNotice(notice)}`).join('\n')),
    block(describeReplay(test)),
    test.output.length > 0 ? `<details><summary>Last output</summary>${block(test.output.join('\n'))}</details>` : '',
    '</details>',
  ].join('');
}

/** One page that needs no other file. Its policy lets only its own script run. */
export function htmlReport(report: Report): string {
  const [script, style] = ['js', 'css'].map((kind) => readText(packageFile(`dist/pages/report.${kind}`)));
  const hash = createHash('sha256').update(script).digest('base64');
  const policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${hash}'`;
  const tests = report.tests.toSorted((a, b) => Number(b.status === 'failed') - Number(a.status === 'failed'));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>gmrun: ${summaryOf(report)}</title>
<style>${style}</style>
<header>
<h1>${escapeMarkup(report.suite)}: ${summaryOf(report)}</h1>
<input id="filter" type="search" placeholder="Filter by name" aria-label="Filter by name">
<select id="status" aria-label="Filter by status"><option value="">any status</option>${statuses.map((status) => `<option>${status}</option>`).join('')}</select>
</header>
${tests.map(testSection).join('\n')}
${block(report.unusedGoldens.map((file) => `No test uses ${file}`).join('\n'))}
<script type="module">${script}</script>
</html>
`;
}
