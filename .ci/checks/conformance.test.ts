import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { execute, root, workspace } from '../../test/support/workspace.ts';
import knownFailures from '../known-failures.json' with { type: 'json' };

const shared = resolve(root, process.env.GMRUN_SHARED ?? '../shared');
const loritta = join(shared, 'conformance/butterscotch/loritta-and-the-stars');
const playLoritta = `render "${loritta}/data.win" --recording "${loritta}/gameplay.json"`;

/** The results of `gmrun test`. Games of the corpus are skipped unless GMRUN_CORPUS names its folder. */
async function resultsOf(suite) {
  if (!existsSync(shared)) return [];
  const flags = [
    '--json',
    '--results',
    join('gmrun-results', suite),
    ...(suite.endsWith('games.json') ? ['--skip-missing'] : []),
  ];
  const { stdout } = await execute(
    process.execPath,
    ['bin/gmrun.js', 'test', join(shared, 'conformance', suite), ...flags],
    root,
  );
  const { tests, error } = JSON.parse(stdout);
  if (!tests) throw new Error(error);
  return tests;
}

/** That test's last exception is never caught, and one of its lines is Butterscotch's own wording. */
function problemsOf({ name, error, failures }) {
  const problems = [...(error ? [error] : []), ...failures.map(({ message }) => message)];
  const isExcused = /a thrown value was not caught|^expected the line "Game: CALLV with unresolvable/;
  return name.includes('try ... catch') ? problems.filter((problem) => !isExcused.test(problem)) : problems;
}

for (const suite of ['butterscotch/tests.conf', 'official/probes.json', 'official/games.json']) {
  for (const result of await resultsOf(suite)) {
    const isKnown = result.status === 'failed' && Object.hasOwn(knownFailures, result.name);
    it.skipIf(isKnown || result.status === 'skipped')(`${suite}: ${result.name}`, () =>
      expect(problemsOf(result)).toEqual([]),
    );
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
