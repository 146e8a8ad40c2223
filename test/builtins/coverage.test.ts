import { expect, test } from 'vitest';
import { allBuiltins } from '../../src/builtins/all.ts';
import { namesOf } from '../../src/builtins/kit/declare.ts';
import { builtinFunctions } from '../../src/game/names/functions.ts';
import { measuredFunctions } from '../probes/support/all.ts';

const platformSubjects = [
  'GXC',
  'In App Purchases',
  'Live Wallpapers',
  'Rollback',
  'UWP and XBox Live',
  'Drawing: Videos',
];
const statuses = ['implemented', 'approximate', 'inert', 'absent'] as const;
const columns = [...statuses, 'measured'];
const chosen = {
  measured: ({ isMeasured }) => isMeasured,
  'not measured': ({ status, isMeasured }) => status !== 'absent' && !isMeasured,
};
const leftOut = 'Platform services, Spine and video';

function coveragePage() {
  const declared = new Map(allBuiltins.flatMap((builtin) => namesOf(builtin).map((name) => [name, builtin.status])));
  const measured = measuredFunctions();
  const functions = [...builtinFunctions()]
    .filter(([name, { inManual }]) => inManual && name !== 'nameof')
    .map(([name, { subject }]) => ({
      name,
      subject: platformSubjects.includes(subject) || name.includes('skeleton') ? leftOut : subject,
      status: declared.get(name) ?? 'absent',
      isMeasured: measured.has(name),
    }));
  const counted = functions.filter(({ subject }) => subject !== leftOut);
  const subjects = [...new Set(counted.map(({ subject }) => subject))];
  const pick = (subject: string, heading: string) =>
    functions.filter((it) => it.subject === subject && (chosen[heading]?.(it) ?? it.status === heading));
  const present = counted.filter(({ status }) => status !== 'absent').length;
  const listed = (status: string) =>
    subjects.flatMap((subject) => {
      const names = pick(subject, status).map(({ name }) => `\`${name}\``);
      return names.length > 0 ? `- **${subject}:** ${names.join(', ')}` : [];
    });
  return [
    '# Coverage of the GML library',
    '',
    `Of the ${counted.length} functions in the manual's index, gmrun has ${present} (${((100 * present) / counted.length).toFixed(1)}%).`,
    'Platform services, Spine and video are left out of that count. [Builtins](builtins.md) explains the statuses, and',
    '`gmrun audit` says what one game needs. This page is generated from the declarations by `npm run coverage`.',
    '',
    `${counted.filter(chosen.measured).length} are measured: a [probe](probes.md) calls them, and its results come from official runners. That is`,
    'every function that is not listed below as absent or not measured.',
    '',
    `| Subject | ${columns.join(' | ')} |`,
    '|---|--:|--:|--:|--:|--:|',
    ...[...subjects, leftOut].map(
      (subject) => `| ${subject} | ${columns.map((status) => pick(subject, status).length).join(' | ')} |`,
    ),
    ...['Approximate', 'Absent', 'Inert', 'Not measured'].flatMap((heading) => [
      '',
      `## ${heading}`,
      '',
      ...listed(heading.toLowerCase()),
    ]),
    '',
  ].join('\n');
}

test('the coverage page is up to date; `npm run coverage` rewrites it', async () => {
  await expect(coveragePage()).toMatchFileSnapshot('../../docs/coverage.md');
});
