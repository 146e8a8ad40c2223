import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseXml } from '@rgrove/parse-xml';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { root, scripted, walker, workspace } from '../support/workspace.ts';

function suite(tests, files = {}) {
  const config = { version: 1, defaults: { game: 'data.win', frames: [1] }, tests };
  return workspace({ 'data.win': walker(), 'gmrun.config.json': config, ...files });
}

const statuses = ({ tests }) => tests.map(({ name, status }) => `${name}: ${status}`);

it('starts a suite that passes once its goldens are accepted, and overwrites nothing', async () => {
  const space = workspace({ 'build/data.win': walker() });
  await space.gmrun('init');
  expect(space.text('.github/workflows/gmrun.yml')).toContain('--shard');
  expect((await space.gmrun('test')).code).toBe(1);
  expect((await space.gmrun('test --update')).code).toBe(0);
  expect(space.list('gmrun-results/start')).toEqual([]);
  expect(await space.gmrun('test')).toMatchObject({ code: 0, stdout: expect.stringMatching(/1 passed, 0 failed\n$/) });
  space.write('gmrun.config.json', 'mine');
  await space.gmrun('init');
  expect(space.text('gmrun.config.json')).toBe('mine');
});

it('updates only what differs in its pixels, and warns of goldens that no test uses', async () => {
  const space = suite([{ name: 'a', frames: [1, 2], golden: 'golden/a/%d.png', output: 'a.txt' }]);
  await space.gmrun('test -u');
  const { width, height, data } = space.picture('golden/a/1.png');
  space.write('golden/a/1.png', PNG.sync.write({ width, height, data: Buffer.from(data) }, { colorType: 2 }));
  for (const file of ['a/2.png', 'a/3.png', 'gone/1.png']) space.write(`golden/${file}`, 'damaged');
  const before = statSync(space.path('golden/a/1.png')).ino;
  const report = await space.json('test -u');
  expect([report.tests[0].updated, statSync(space.path('golden/a/1.png')).ino]).toEqual([['golden/a/2.png'], before]);
  expect(report.unusedGoldens).toEqual(['golden/a/3.png', 'golden/gone/1.png']);
});

it('warns when an update writes two pictures to one golden', async () => {
  const shared = { frames: [1], golden: 'golden/%d.png' };
  const space = suite([
    { name: 'a', ...shared },
    { name: 'b', ...shared, hide: 'obj_hero' },
  ]);
  expect((await space.gmrun('test -u --workers 1')).stderr).toContain('golden/1.png is the golden of both "a" and "b"');
  const agreeing = suite([
    { name: 'a', ...shared },
    { name: 'b', ...shared, eager: true },
  ]);
  expect((await agreeing.gmrun('test -u')).stderr).toBe('');
});

it('goes on after a test that crashes, hangs or cannot be read', async () => {
  const hang = { name: 'hang', game: 'loop.win', timeout: 0.5, limits: { stepsPerFrame: 1e15 } };
  const space = suite(
    [{ name: 'crash', game: 'throw.win' }, hang, { name: 'junk', game: 'junk.win' }, { name: 'fine' }],
    {
      'throw.win': scripted({ step: 'throw 1;' }),
      'loop.win': scripted({ step: 'while (true) {}' }),
      'junk.win': 'x',
    },
  );
  const report = await space.json('test --workers 1');
  expect(statuses(report)).toEqual(['crash: failed', 'hang: failed', 'junk: failed', 'fine: passed']);
  expect(report.tests[1].error).toMatch(/timeout/);
});

it('runs known failures, keeps their goldens, and fails one that passes', async () => {
  const space = suite([
    { name: 'still', golden: 'right.png', knownFailure: 'why' },
    { name: 'fixed', knownFailure: 'why' },
  ]);
  expect(statuses(await space.json('test -u'))).toEqual(['still: known-failure', 'fixed: failed']);
  expect([space.has('right.png'), (await space.gmrun('test --grep ^st')).code]).toEqual([false, 0]);
});

it('compares output line by line, however the file was saved', async () => {
  const files = { 'r.txt': '1 tap enter', 'a.txt': '\ufeffleaving\r\n', 'b.txt': 'leaving\nmore\n' };
  const space = suite(
    ['a', 'b'].map((name) => ({ name, recording: 'r.txt', output: `${name}.txt` })),
    files,
  );
  const { tests } = await space.json('test');
  expect([tests[0].status, tests[1].failures[0].message]).toEqual([
    'passed',
    expect.stringMatching(/line 2: expected "more"/),
  ]);
});

it('treats a missing game as an error, or a skip when asked', async () => {
  const space = suite([{ name: 'a', game: '$'.concat('{GMRUN_TEST_GAMES}/data.win') }]);
  expect(await space.gmrun('test')).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/GMRUN_TEST_GAMES is not set/),
  });
  expect(statuses(await space.json('test --skip-missing'))).toEqual(['a: skipped']);
  expect((await space.gmrun('test', { GMRUN_TEST_GAMES: space.path() })).code).toBe(0);
});

it.each([
  [{ tolerance: 'two' }, /gmrun.config.json, tests\[0\].tolerance: expected number/],
  [{ frame: [1] }, /tests\[0\]: unknown field "frame" \(expected "frames"\)/],
  [{ frames: [0] }, /tests\[0\].frames: "0" is not a frame/],
  [{ frames: {} }, /tests\[0\].frames: expected a list of frames/],
  [{ windowSize: 'big' }, /tests\[0\].windowSize: "big" is not a size/],
  [{ frames: [1, 2], golden: 'a.png' }, /tests\[0\]: a.png is one file/],
  [{ game: null }, /tests\[0\].game: expected a game/],
])('names the mistake in %j', async (fields, message) => {
  expect(await suite([{ name: 'a', ...fields }]).gmrun('test')).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  });
});

it('gives the same results from three merged shards as from one run', async () => {
  const tests = [...'abcdefg'].map((name, at) => ({ name, frames: [at + 1], golden: at % 3 ? null : 'none.png' }));
  const space = suite(tests);
  const shards = await Promise.all(
    [1, 2, 3].map((part) => space.json(`test --shard ${part}/3 --results s${part} --reporter json`)),
  );
  expect(shards.map((shard) => shard.tests.length).sort()).toEqual([2, 2, 3]);
  const essence = (report) => report.tests.map(({ name, status, captures }) => ({ name, status, captures }));
  const merged = await space.json('merge-reports s3/report.json s1/report.json s2 --reporter html');
  expect(essence(merged)).toEqual(essence(await space.json('test')));
  expect(space.text('gmrun-results/report.html').match(/data:image\/png/g)).toHaveLength(3);
  expect((await space.gmrun('merge-reports s1 s3')).stderr).toMatch(/shard 2\/3 .* is missing/);
  await space.gmrun('test --shard 2/3 --grep a --results s2 --reporter json');
  expect((await space.gmrun('merge-reports s1 s2 s3')).stderr).toMatch(/from a run of other tests/);
});

it('keeps names and game text as text in every report, and inside the results folder', async () => {
  const name = '../../<script>x</script> | a,b\n::warning::c \u001b "&';
  const space = suite([{ name, golden: 'none.png' }]);
  const reporters = ['junit', 'html', 'github'].map((reporter) => `--reporter ${reporter}`).join(' ');
  const { stdout } = await space.gmrun(`test ${reporters}`, { GITHUB_STEP_SUMMARY: space.path('summary') });
  expect(stdout.match(/^\s*::.*/gm)).toEqual([
    expect.stringMatching(/^::error file=gmrun.config.json,title=[^:,]+::frame 1/),
  ]);
  const [testcase] = parseXml(space.text('gmrun-results/junit.xml')).root.children[1].children.filter(
    (node) => node.name,
  );
  expect(testcase.attributes.name).toContain('<script>x</script>');
  for (const file of ['gmrun-results/report.html', 'summary']) expect(space.text(file)).not.toContain('<script>x');
  expect(space.list('gmrun-results')).toContainEqual(expect.stringMatching(/^script-x-script-a-b-warning-c-\w{8}$/));
});

it("runs a suite of Butterscotch's", async () => {
  const conf = (line) => `{ name = "${line}" # why
    butterscotchArgs = ["data.win", "--playback-inputs", "r.txt", "--exit-at-frame", "1",
      "--screenshot-surfaces-at-frame", "1", "--screenshot-surfaces", "actual.%d.%d.png"]
    expectedStdoutOutput = [ [ "Game: ${line}" ], ]
    expectedScreenshots = [ { expected = "e.png", actual = "actual.1.0.png" } ] }`;
  const absent = '{ name: sold, commercialGame = true, butterscotchArgs = ["sold/data.win"] }';
  const space = suite([], {
    'r.txt': '1 tap enter',
    'tests.conf': `tests = [\n${conf('leaving')}\n${conf('staying')}, ${absent} ]`,
  });
  await space.gmrun('render --frame 1 --out e.png');
  expect(statuses(await space.json('test tests.conf'))).toEqual([
    'leaving: passed',
    'staying: failed',
    'sold: skipped',
  ]);
  expect(space.has('actual.1.0.png')).toBe(false);
});

it('ships a JSON Schema with a field for every option of a run', async () => {
  const { properties } = JSON.parse(readFileSync(join(root, 'dist/suite.schema.json'), 'utf8')).properties.defaults;
  const help = (await workspace().gmrun('run --help')).stdout;
  const fields = help
    .match(/(?<=^ {2}--)[\w-]+/gm)
    .map((flag) => flag.replace(/-(.)/g, (_, letter) => letter.toUpperCase()));
  expect(fields.filter((field) => !(field in properties))).toEqual([
    'runner',
    'demo',
    'limit',
    'repro',
    'json',
    'traceOut',
    'coverage',
    'profile',
    'printUnknownFunctions',
  ]);
  expect(properties).toHaveProperty('limits');
});
