import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { execute, root, workspace } from '../../test/support/workspace.ts';
import knownFailures from '../known-failures.json' with { type: 'json' };

const shared = resolve(root, process.env.GMRUN_SHARED ?? '../shared');
const loritta = join(shared, 'conformance/butterscotch/loritta-and-the-stars');
const playLoritta = `render "${loritta}/data.win" --recording "${loritta}/gameplay.json"`;

const suites = [
  'butterscotch/tests.conf',
  'official/probes.json',
  'official/games.json',
  'official/library.json',
  'official/play.json',
];

/** The results of `gmrun test`. Only the games of the corpus may be missing, and only when GMRUN_CORPUS is not set. */
async function resultsOf(suite) {
  const file = join(shared, 'conformance', suite);
  const maySkip = !process.env.GMRUN_CORPUS && readFileSync(file, 'utf8').includes('GMRUN_CORPUS');
  const flags = ['--json', '--results', join('gmrun-results', suite), ...(maySkip ? ['--skip-missing'] : [])];
  const { stdout } = await execute(process.execPath, ['bin/gmrun.js', 'test', file, ...flags], root);
  const { tests, error } = JSON.parse(stdout);
  if (!tests) throw new Error(error);
  return tests;
}

for (const suite of suites) {
  const known = knownFailures[suite] ?? {};
  if (!existsSync(shared)) {
    it.skip(`${suite}, for want of the shared folder`);
    continue;
  }
  const results = await resultsOf(suite);
  it(`${suite} has each test that is listed as a known failure`, () =>
    expect(results.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(known))));
  for (const { name, status, exitCode, error, failures } of results) {
    it.skipIf(status === 'skipped')(`${suite}: ${name}`, ({ skip }) => {
      if (!Object.hasOwn(known, name)) return expect({ error, failures }).toEqual({ error: null, failures: [] });
      // A known failure must fail just as far as it is known to. It has run, but is not counted as passed.
      const { why, ...outcome } = known[name];
      expect({ exitCode, failures: failures.length }, 'update .ci/known-failures.json').toEqual(outcome);
      skip(`known failure: ${why}`);
    });
  }
}

describe.skipIf(!existsSync(shared))('Loritta and the Stars', () => {
  const lastFrame = `--frame 9000 --golden "${loritta}/expected.%d.0.png"`;

  it.each([
    ['frame 9000', lastFrame],
    ['the frames on the way', `--frame 20,60,400,1000-8000:1000 --surface 0 --golden "${loritta}/more-frames/%d.png"`],
    ['frame 1000, eagerly', `--frame 1000 --eager --golden "${loritta}/more-frames/%d.png"`],
    ['frame 9000 on canvas', `${lastFrame} --backend canvas --tolerance 2 --max-diff-pixels 614`],
  ])('draws %s', async (_, flags) => {
    expect(await workspace().gmrun(`${playLoritta} ${flags}`)).toMatchObject({ code: 0 });
  });

  it('passes the audit, unless a function is renamed', async () => {
    const bytes = readFileSync(join(loritta, 'data.win'));
    bytes.write('room_gota\0', bytes.indexOf('room_goto\0'));
    const space = workspace({ 'data.win': bytes });
    expect((await space.gmrun(`audit "${loritta}"`)).code).toBe(0);
    expect(await space.gmrun('audit')).toMatchObject({ code: 1, stdout: expect.stringContaining('room_gota') });
  });

  it('gets a working suite from init', async () => {
    const space = workspace({ 'data.win': readFileSync(join(loritta, 'data.win')) });
    for (const command of ['init', 'test --update', 'test'])
      expect(await space.gmrun(command)).toMatchObject({ code: 0 });
  });
});
