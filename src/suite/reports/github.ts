import { problemsOf, type Report, summaryOf } from '../results.ts';
import { safeText } from '../safe-text.ts';

function percentEncoded(text: string, special: RegExp): string {
  return safeText(text).replace(special, (character) => encodeURIComponent(character));
}

function annotation(level: string, file: string, title: string, message: string): string {
  const property = (text: string): string => percentEncoded(text, /[%\n:,]/g);
  return `::${level} file=${property(file)},title=${property(title)}::${percentEncoded(message, /[%\n]/g)}\n`;
}

/** Workflow commands, one a line. */
export function githubAnnotations({ suite, tests, unusedGoldens }: Report): string {
  const failed = tests.filter(({ status }) => status === 'failed');
  return [
    ...failed.map((test) => annotation('error', suite, test.name, problemsOf(test).join('\n'))),
    ...unusedGoldens.map((file) => annotation('warning', file, 'Unused golden', 'No test uses this picture.')),
  ].join('');
}

/** Text for a cell of a table, with nothing in it that Markdown would act on. */
function cell(text: string): string {
  return safeText(text)
    .replace(/[&<>|\\`*_~[\]!#@:$]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replaceAll('\n', '<br>');
}

export function githubSummary(report: Report): string {
  const rows = report.tests
    .filter(({ status }) => status !== 'passed')
    .map((test) => {
      const details = test.status === 'failed' ? problemsOf(test).join('\n') : (test.reason ?? '');
      return `| ${cell(test.name)} | ${test.status} | ${cell(details)} |\n`;
    });
  const table = rows.length > 0 ? `| Test | Status | Details |\n|---|---|---|\n${rows.join('')}\n` : '';
  return `### gmrun: ${summaryOf(report)}\n\n${table}`;
}
