import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, it, onTestFinished, vi } from 'vitest';
import { execute, root, scripted, walker, workspace } from '../support/workspace.ts';

const suite = (tests, files = {}) =>
  workspace({ 'data.win': walker(), 'gmrun.config.json': { defaults: { game: 'data.win' }, tests }, ...files });
const counter = (step) => scripted({ create: 'n = 0; global.bag = { coins: [1] };', step: `n++; ${step}` });

it('names the first frame and value that differ from a state golden, and accepts the new ones', async () => {
  const test = { name: 'a', frames: [9], state: 'a.jsonl', watch: ['obj_test.y', 'global.bag'] };
  const space = suite([test], { 'data.win': counter('if (n == 5) y = 97;') });
  expect((await space.gmrun('test --update')).code).toBe(0);
  expect(space.text('a.jsonl').split('\n').slice(1)).toEqual([
    '{"frame":1,"set":{"obj_test.y":0,"global.bag":{"coins":[1]}}}',
    '{"frame":5,"set":{"obj_test.y":97}}',
    '{"frames":9}',
    '',
  ]);
  space.write('data.win', counter('if (n == 5) y = 96;'));
  expect((await space.gmrun('test')).stdout).toContain('obj_test.y first differs on frame 5: 96, was 97');
  expect((await space.gmrun('accept')).stdout).toBe('accepted a.jsonl\n');
  expect((await space.gmrun('test')).code).toBe(0);
});

it('lets no state golden or list of cases pass that checks nothing', async () => {
  const space = suite([
    { name: 'misspelt', frames: [2], state: 'a.jsonl', watch: ['obj_hero.helth'] },
    { name: 'silent', frames: [2], cases: '^(?<status>PASS|FAIL) (?<name>.+)' },
  ]);
  expect((await space.json('test --update')).tests.map(({ status }) => status)).toEqual(['failed', 'failed']);
  expect((await suite([{ name: 'a', frames: [2], watch: ['room'] }]).gmrun('test')).code).toBe(2);
});

it("reports each of a game's own cases, and attaches pictures", async () => {
  const test = { name: 'units', frames: [1], golden: 'a.png', cases: '^(?<status>PASS|FAIL) (?<name>.+)' };
  const game = scripted({ create: 'show_debug_message("PASS adds\\nFAIL <sorts>")' });
  const space = suite([test], { 'data.win': game });
  expect((await space.gmrun('test --reporter junit')).code).toBe(1);
  const junit = space.text('gmrun-results/junit.xml');
  expect(junit).toContain('tests="3" failures="2"');
  expect(junit).toContain('<testcase name="&#60;sorts&#62;" classname="units" time="0"><failure');
  expect(junit).toContain('[[ATTACHMENT|gmrun-results/units/frame-1.actual.png]]');
});

it('makes a test of each combination of a matrix, and checks its values', async () => {
  const matrix = { seed: [1, 2], room: ['rm_title', 'rm_level'] };
  const space = suite([{ name: 'seed {seed}', frames: [2], golden: '{room}-{seed}.png', matrix }]);
  const { tests } = await space.json('test --update');
  expect(tests.map(({ name }) => name).slice(0, 2)).toEqual(['seed 1 (room rm_title)', 'seed 1 (room rm_level)']);
  expect(space.pixel('rm_level-2.png', 60, 60)).toEqual([0, 0, 255, 255]);
  const { stderr } = await suite([{ name: 'a', frames: [1], matrix: { seed: ['one'] } }]).gmrun('test');
  expect(stderr).toContain('tests[0].matrix.seed[0]');
});

it('accepts chosen frames from an archive, and writes nothing but goldens', async () => {
  const space = suite([{ name: 'a', frames: [1, 2], golden: 'g/%d.png' }]);
  await space.gmrun('test');
  const zipped = (change = (text) => text) => {
    const files = space
      .list('gmrun-results/a')
      .map((name) => [`shard/a/${name}`, readFileSync(space.path(`gmrun-results/a/${name}`))]);
    const offer = Buffer.from(change(space.text('gmrun-results/a/accept.json')));
    return zipSync({ ...Object.fromEntries(files), 'shard/a/accept.json': offer });
  };
  space.write(
    'other.zip',
    zipped((text) => text.replace('g/2.png', 'elsewhere.png')),
  );
  expect([(await space.gmrun('accept other.zip')).code, space.has('g')]).toEqual([2, false]);
  space.write('ci.zip', zipped());
  await space.gmrun('accept ci.zip --frame 2');
  expect(space.list('g')).toEqual(['2.png']);
});

it('runs again only the test whose recording changed', async () => {
  const tests = ['one', 'two'].map((name) => ({ name, recording: `${name}.txt` }));
  const space = suite(tests, { 'one.txt': '2 capture a\n', 'two.txt': '2 capture a\n' });
  const child = spawn(process.execPath, [join(root, 'bin/gmrun.js'), 'test', '--watch'], { cwd: space.path() });
  onTestFinished(() => void child.kill());
  let printed = '';
  child.stdout.on('data', (chunk) => (printed += chunk));
  await vi.waitUntil(() => printed.includes('2 passed'), 30_000);
  printed = '';
  space.write('two.txt', '2 assert false\n');
  await vi.waitUntil(() => printed.includes('1 failed'), 30_000);
  expect(printed).toMatch(/^failed +two[\s\S]*0 passed, 1 failed/);
});

it("writes the workflow at the repository's root", async () => {
  const space = workspace({ '.git/HEAD': '', 'games/one/data.win': walker() });
  await execute(process.execPath, [join(root, 'bin/gmrun.js'), 'init'], space.path('games/one'));
  expect(space.text('.github/workflows/gmrun.yml')).toMatch(
    /working-directory: games\/one\n[\s\S]*path: games\/one\/gmrun-results/,
  );
});

it('keeps a good golden from a run that fails, and from results that are stale', async () => {
  const tests = ['one', 'two'].map((name) => ({ name, frames: [3], golden: `${name}.png`, recording: 'r.txt' }));
  const space = suite(tests, { 'r.txt': '2 assert obj_hero.x == 10\n' });
  await space.gmrun('test --update');
  const good = space.picture('two.png');
  space.write('data.win', walker({ x: 20 }));
  expect((await space.gmrun('test --update')).stdout).toContain('two.png stayed as before');
  await space.gmrun('test');
  space.write('data.win', walker());
  await space.gmrun('test --grep one');
  expect([(await space.gmrun('accept')).code, space.picture('two.png')]).toEqual([2, good]);
});
