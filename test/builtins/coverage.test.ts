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

/** Why each function that is absent is so. */
const reasons = [
  [/^physics_.*debug/, "They draw Box2D's own shapes in the runner's colours, which are not measured"],
  [/^debug_input/, 'Their file format is not documented; recordings do the same job'],
  [/^surface_create_ext|^sprite_get_tpe/, 'They serve only in HTML5'],
  [/^texture/, 'They change how texture pages are loaded, which gmrun does not model'],
  [/^font_/, "A font file's glyphs are on no texture page here"],
];

function absences(names: string[]) {
  const reasonOf = (name) => reasons.find(([pattern]) => pattern.test(name))?.[1];
  expect(names.filter((name) => !reasonOf(name))).toEqual([]);
  return [...new Set(names.map(reasonOf))].map(
    (reason) => `- ${reason}: ${names.flatMap((name) => (reasonOf(name) === reason ? `\`${name}\`` : [])).join(', ')}`,
  );
}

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
  const absent = counted.flatMap(({ name, status }) => (status === 'absent' ? name : []));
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
      ...(heading === 'Absent' ? absences(absent) : listed(heading.toLowerCase())),
    ]),
    '',
  ].join('\n');
}

test('the coverage page is up to date; `npm run coverage` rewrites it', async () => {
  await expect(coveragePage()).toMatchFileSnapshot('../../docs/coverage.md');
});
