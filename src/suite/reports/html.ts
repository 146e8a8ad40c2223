import { createHash } from 'node:crypto';
import { packageFile } from '../../io/package-files.ts';
import { readBytes, readText, statOf } from '../../io/read-files.ts';
import { describeFailure, describeNotice, replayCommand } from '../../job/describe.ts';
import type { Failure } from '../../job/job.ts';
import { acceptCommand, type Report, statuses, summaryOf, type TestResult } from '../results.ts';
import { escapeMarkup } from './markup.ts';

/** The page holds its pictures, and a browser is slow to open a larger one. */
const mostPictureBytes = 48 * 2 ** 20;
const roles = ['expected', 'actual', 'diff'] as const;

function figure(role: (typeof roles)[number], file: string | undefined): string {
  if (!file?.endsWith('.png')) return '';
  const source = `data:image/png;base64,${Buffer.from(readBytes(file)).toString('base64')}`;
  const picture = `<div class="frame"><img class="${role}" alt="${role}" src="${source}"></div>`;
  return `<figure><figcaption>${role}</figcaption>${picture}</figure>`;
}

function block(text: string | null | undefined): string {
  return text ? `<pre>${escapeMarkup(text)}</pre>` : '';
}

/** The failures whose pictures fit: each test's first, then each test's second, and so on. */
function picturedFailures(tests: readonly TestResult[]): Set<Failure> {
  const ranked = tests.flatMap(({ failures }) => failures.map((failure, rank) => ({ failure, rank })));
  let room = mostPictureBytes;
  const fits = (failure: Failure): boolean => {
    room -= roles.reduce((sum, role) => sum + (statOf(failure[role] ?? '')?.size ?? 0), 0);
    return room >= 0;
  };
  return new Set(ranked.sort((a, b) => a.rank - b.rank).flatMap(({ failure }) => (fits(failure) ? failure : [])));
}

function failureSection(failure: Failure, isPictured: boolean): string {
  const files = roles.flatMap((role) => failure[role] ?? []).join(', ');
  const why = `The pictures are left out, since a report holds at most ${mostPictureBytes / 2 ** 20} MB of them. See ${files}`;
  const figures = `<div class="figures">${isPictured ? roles.map((role) => figure(role, failure[role])).join('') : ''}</div>`;
  return `<section class="failure">${block(describeFailure(failure))}${isPictured || !files ? figures : block(why)}</section>`;
}

function commandLine(label: string, command: string | undefined): string {
  const button = `<button type="button" class="copy">Copy the ${label} command</button>`;
  return command ? `<p class="command"><code>${escapeMarkup(command)}</code>${button}</p>` : '';
}

function testSection(test: TestResult, results: string, pictured: ReadonlySet<Failure>): string {
  const { name, status, seconds } = test;
  return [
    `<details class="test" data-status="${status}"${status === 'failed' ? ' open' : ''}>`,
    `<summary><b>${status}</b> <span class="name">${escapeMarkup(name)}</span> <small>${seconds} s</small></summary>`,
    ...[test.note, test.reason, test.error].map(block),
    ...test.failures.map((failure) => failureSection(failure, pictured.has(failure))),
    block(test.notices.map((notice) => `warning: ${describeNotice(notice)}`).join('\n')),
    commandLine('replay', replayCommand(test)),
    commandLine('accept', acceptCommand(test, results)),
    block(test.cases?.map(({ name, status }) => `${status} ${name}`).join('\n')),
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
  const pictured = picturedFailures(tests);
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
<span id="shown" role="status"></span>
</header>
<main>
${tests.map((test) => testSection(test, report.results, pictured)).join('\n')}
${block(report.unusedGoldens.map((file) => `No test uses ${file}`).join('\n'))}
</main>
<script type="module">${script}</script>
</html>
`;
}
