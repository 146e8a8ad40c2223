import { describe, expect, it } from 'vitest';
import { encodePng } from '../../src/media/index.ts';
import { dataFile, scripted, walker, workspace } from '../support/workspace.ts';

const suiteOf = (...tests) => ({ defaults: { game: 'data.win' }, tests });

/** 16 by 16 and white, with a row of another colour. */
function lined(colour: number[]) {
  const data = new Uint8Array(16 * 16 * 4).fill(255);
  for (let x = 0; x < 16; x++) data.set(colour, (Math.floor(x / 3 + 4) * 16 + x) * 4);
  return encodePng({ width: 16, height: 16, data });
}

it('fails when no line matches --until', async () => {
  const space = workspace({ 'data.win': scripted({ step: 'show_debug_message("idle");' }) });
  const never = await space.gmrun('run --frames 5 --until "Tests: done"');
  expect(never).toMatchObject({ code: 1, stderr: expect.stringContaining('no line of output matches /Tests: done/') });
  expect((await space.gmrun('run --frames 5 --until done --until idle')).code).toBe(0);
});

describe('a wait that never comes true', () => {
  const recording = '2 capture early\nwait room rm_level within 20';

  it('fails after the last capture', async () => {
    const space = workspace({ 'data.win': walker(), 'r.txt': recording, 'ok.txt': `1 tap enter\n${recording}` });
    expect(await space.json('render --recording r.txt')).toMatchObject({ exitCode: 3, frames: 22 });
    expect(await space.json('render --recording ok.txt')).toMatchObject({ exitCode: 0, frames: 4 });
    expect(await space.json('run --recording r.txt')).toMatchObject({ exitCode: 3, frames: 22 });
  });

  it('is decided past the last frame of a test, and its repro, while a command says that it stopped', async () => {
    const space = workspace({
      'data.win': walker(),
      'r.txt': recording,
      'late.txt': 'wait room rm_level\n9 tap enter',
      'none.txt': '',
      'gmrun.config.json': suiteOf(
        { name: 'never', recording: 'r.txt', frames: [5] },
        { name: 'late', recording: 'late.txt', frames: [5], output: 'none.txt' },
      ),
    });
    expect((await space.json('test')).tests).toMatchObject([
      { status: 'failed', exitCode: 3, error: expect.stringContaining('r.txt, line 2') },
      { status: 'passed', frames: 12 },
    ]);
    expect((await space.gmrun('run --repro gmrun-results/never/repro.json')).code).toBe(3);
    const { exitCode, notices } = await space.json('run data.win --recording r.txt --frames 5');
    expect([exitCode, notices]).toMatchObject([0, [{ id: 'pending-wait' }]]);
  });

  it('fails when the game ends', async () => {
    const space = workspace({ 'data.win': scripted({ step: 'game_end();' }), 'r.txt': 'wait output "won"' });
    const { exitCode, error } = await space.json('run --frames 9 --recording r.txt');
    expect([exitCode, error]).toEqual([3, expect.stringContaining('it ended before wait output won')]);
  });
});

it.each([
  ...[
    'golden',
    'out',
    'recording',
    'expect',
    'until',
    'dump-state',
    'save-folder',
    'sheet',
    'gm-version',
    'config',
  ].map((name) => [`render --frame 1 --${name} ""`, `--${name} has an empty value`]),
  ['render --frame 1 --golden=', '--golden has an empty value'],
  ['render "" --frame 1', 'an argument is empty'],
  ['render --frame 1 --out --json', '--out has no value, as --json follows it'],
  ['run --frames 1 --fail-on --allow-unknown', '--fail-on has no value'],
  ['data.win --exit-at-frame 1 --playback-inputs ""', '--playback-inputs has an empty value'],
  ['render --frame 1 --tolerance 2', '--tolerance is an option of a comparison, so it needs --golden'],
  ['render --frame 1 --golden g.png -u --tolerance 255', 'lets every picture pass'],
  ['render --frame 1 --golden g.png -u --threshold 1', 'lets every picture pass'],
  ['render --frame 1 --golden g.png -u --ignore 0,0,999,30 --ignore 0,30,999,999', 'cover all of it'],
  ['diff a.png b.png --max-diff-pixels 256', 'cannot fail: 256 pixels may differ, of 256 compared'],
  ['diff a.png b.png --max-diff-pixels 16 --ignore 0,1,16,15', 'cannot fail'],
  ['run --frames 1 --allow shaderr:a', 'is not the id of a notice'],
])('refuses %s', async (command, cause) => {
  const space = workspace({ 'data.win': walker(), 'a.png': lined([0, 0, 0]), 'b.png': lined([255, 0, 0]) });
  expect(await space.gmrun(command)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  expect(space.list()).toEqual(['a.png', 'b.png', 'data.win']);
});

it.each([
  [{ expect: '' }, 'tests[0].expect: an empty regular expression'],
  [{ tolerance: 2 }, 'tests[0].tolerance: the test has no golden'],
  [{ tolerance: 255, golden: 'g.png' }, 'lets every picture pass'],
  [{ knownFailure: 'why', recording: 'misspelt.txt' }, 'misspelt.txt cannot be read'],
])('refuses a test with %j', async (fields, cause) => {
  const space = workspace({ 'data.win': walker(), 'gmrun.config.json': suiteOf({ name: 't', frames: 1, ...fields }) });
  const { code, stdout, stderr } = await space.gmrun('test');
  expect([code, stdout + stderr]).toEqual([2, expect.stringContaining(cause)]);
});

it('counts a thin line under a threshold, unless told not to', async () => {
  const space = workspace({ 'a.png': lined([0, 0, 0]), 'b.png': lined([255, 0, 0]) });
  const step = (colour: number[]) => {
    const data = new Uint8Array(16 * 16 * 4).fill(255);
    for (let at = 0; at < 16 * 9; at++) data.set(at < 16 * 8 ? [0, 0, 0] : colour, at * 4);
    return encodePng({ width: 16, height: 16, data });
  };
  space.write('grey.png', step([128, 128, 128]));
  space.write('red.png', step([255, 0, 0]));
  expect((await space.gmrun('diff a.png b.png --threshold 0.1')).code).toBe(1);
  expect((await space.gmrun('diff grey.png red.png --threshold 0.1')).code).toBe(1);
  expect((await space.gmrun('diff grey.png red.png --threshold 0.1 --ignore-antialiasing')).code).toBe(0);
});

it('compares the subfolders of two folders', async () => {
  const [black, red] = [lined([0, 0, 0]), lined([255, 0, 0])];
  const space = workspace({ 'a/1.png': black, 'b/1.png': black, 'a/x/y/2.png': black, 'b/x/y/2.png': red });
  expect(await space.json('diff a b')).toMatchObject({ compared: 2, differences: [{ file: 'x/y/2.png' }] });
});

it.each([
  ['m = ds_map_create(); m[? "k"] = N;', 'data structures: ds_map.0."k" is 2, but 1 was expected'],
  ['l = ds_list_create(); ds_list_add(l, { a: N });', 'data structures: ds_list.0[0].a is 2'],
  ['g = ds_grid_create(2, 2); g[# 1, 1] = N;', 'ds_grid.0.cells[3] is 2'],
  ['b = buffer_create(999, buffer_fixed, 1); buffer_poke(b, 500, buffer_u8, N);', 'buffers: 0.content'],
  ['function count() { static n = N; } count();', 'statics: count'],
  ['friction = N;', '(instance 100001): friction is 2'],
  ['lives = N;', 'lives is 2'],
  ['repeat (N) random(1);', 'random: state'],
  ['f = method({ a: N }, function () {});', 'methods: [0].self.a is 2'],
  ['v = N; instance_deactivate_object(id);', 'v is 2'],
  ['s = {}; s[$ "?"] = N;', 's.? is 2'],
  ['camera_set_view_pos(camera_create(), N, 0);', 'cameras:'],
])('tells apart the state of games that run %s', async (code, difference) => {
  const [a, b] = ['1', '2'].map((value) => scripted({ create: code.replace('N', value) }));
  const space = workspace({ 'a.win': a, 'b.win': b });
  await Promise.all(['a', 'b'].map((name) => space.gmrun(`run ${name}.win --frames 1 --dump-state ${name}.json`)));
  expect(await space.gmrun('diff a.json b.json')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining(difference),
  });
});

it.each(['step', 'roomStart'])('fails when a persistent instance overrides --room in its %s event', async (event) => {
  const game = dataFile({
    objects: { obj_boot: { persistent: true, [event]: 'if (room != rm_menu) room_goto(rm_menu);' } },
    rooms: { rm_boot: { instances: ['obj_boot'] }, rm_menu: {}, rm_cave: {} },
  });
  const { exitCode, error } = await workspace({ 'data.win': game }).json('render --frame 5 --room rm_cave');
  expect([exitCode, error]).toEqual([3, expect.stringContaining('went to rm_menu before it drew the room rm_cave')]);
});

it("fails when a screenshot of Butterscotch's flags is never taken", async () => {
  const space = workspace({ 'data.win': scripted({ step: 'game_end();' }) });
  expect((await space.gmrun('data.win --screenshot a.png --screenshot-at-frame 5 --exit-at-frame 5')).code).toBe(3);
});

describe('a frame with unsupported drawing', () => {
  const effects = 'for (var i = 0; i < 2; i++) layer_set_fx(layer_create(i), fx_create("_filter_" + string(i)));';
  const game = () => scripted({ create: effects });

  it('is not accepted by --update, nor by --allow-unknown, but by the id of each notice', async () => {
    const space = workspace({
      'data.win': game(),
      'gmrun.config.json': suiteOf({ name: 't', frames: 1, golden: 'g.png', allow: 'layer-effect:_filter_0' }),
    });
    const { tests } = await space.json('test --update --allow-unknown');
    const message = expect.stringMatching(/g.png was not written.*give --allow layer-effect:_filter_1$/);
    expect([tests, space.has('g.png')]).toMatchObject([[{ status: 'failed', failures: [{ message }] }], false]);
    expect((await space.gmrun('test --update --allow layer-effect:_filter_1')).code).toBe(0);
    expect((await space.gmrun('test --allow layer-effect:*')).code).toBe(0);
    expect((await space.gmrun('test --allow-unknown')).code).toBe(1);
  });

  it('gets from init just the allowances and stubs that it needs', async () => {
    const space = workspace({
      'data.win': scripted({ create: `${effects} x = dll_a() + 1; dll_b();` }, ['dll_a', 'dll_b', 'dll_c']),
    });
    await space.gmrun('init');
    expect(JSON.parse(space.text('gmrun.config.json')).defaults).toEqual({
      game: 'data.win',
      stub: { dll_a: 0, dll_b: 0 },
      allow: ['layer-effect:_filter_0', 'layer-effect:_filter_1'],
    });
    for (const command of ['test --update', 'test']) expect((await space.gmrun(command)).code).toBe(0);
  });
});

it('doubts the pictures of a game that caught the error of a native function', async () => {
  const space = workspace({ 'data.win': scripted({ create: 'try { dll_a(); } catch (e) {}' }, ['dll_a']) });
  expect((await space.gmrun('render --frame 1 --golden g.png --update')).code).toBe(1);
  expect((await space.gmrun('render --frame 1 --golden g.png --update --allow dll_*')).code).toBe(0);
});

it('passes an audit whose findings are all allowed', async () => {
  const space = workspace({ 'data.win': scripted({ create: 'dll_a(); other_b();' }, ['dll_a', 'other_b']) });
  expect(await space.gmrun('audit --allow dll_*')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('Ids for --allow: unknown:other_b\n'),
  });
  expect((await space.gmrun('audit --allow dll_* --allow unknown:other_b')).code).toBe(0);
});
