import { expect, it } from 'vitest';
import { scripted, walker, workspace } from '../support/workspace.ts';

const run = (events, flags = '') => workspace({ 'data.win': scripted(events) }).gmrun(`run --frames 5 ${flags}`);
const counter = { create: 'n = 0;', step: 'show_debug_message("step " + string(++n));' };

it("lets a game's own lines decide the exit code", async () => {
  expect(await run(counter, '--until "step 2" --expect 1$')).toEqual({
    code: 0,
    stdout: 'step 1\nstep 2\n',
    stderr: '',
  });
  expect((await run(counter, '--expect "step 6"')).code).toBe(1);
  expect((await run(counter, '--fail-on "step 5"')).code).toBe(1);
  expect([(await run({ step: 'game_end();' })).code, (await run({ step: 'game_end(4);' })).code]).toEqual([0, 1]);
});

it('gives an uncaught error to the handler, and reports it with its frame and stack', async () => {
  const create = 'exception_unhandled_handler(function (error) { show_debug_message("got " + error); });';
  const { code, stdout, stderr } = await run({ create, step: 'throw "oh";' });
  expect([code, stdout]).toEqual([3, 'got oh\n']);
  expect(stderr).toMatch(/on frame 1: .*oh\n {2}in gml_Object_obj_test_Step_0/);
});

it.each([
  ['while (true) {}', /endless loop/],
  ['f = function () { f(); }; f();', /endless recursion/],
  ['var s = "ab"; while (true) s += s;', /string/],
])('ends %s as a game error', async (create, message) => {
  expect(await run({ create }, '--limit stepsPerFrame=100000')).toMatchObject({
    code: 3,
    stderr: expect.stringMatching(message),
  });
});

it('reports an unknown function once, and stubs it when asked', async () => {
  const space = workspace({
    'data.win': scripted({ step: 'show_debug_message(steam_is_mine());' }, ['steam_is_mine']),
  });
  expect(await space.json('run --frames 2')).toMatchObject({ ended: 'error', unknownCalled: ['steam_is_mine'] });
  expect((await space.gmrun('run --frames 2 --allow-unknown')).stderr.match(/steam_is_mine/g)).toHaveLength(1);
  expect(await space.gmrun('run --frames 1 --stub steam_*=7')).toEqual({ code: 0, stdout: '7\n', stderr: '' });
  const audit = await space.json('audit');
  expect(audit.games[0].unknown).toEqual([{ name: 'steam_is_mine', calls: 1, from: ['gml_Object_obj_test_Step_0'] }]);
  expect((await space.gmrun('--print-unknown-functions')).code).toBe(1);
  expect((await space.gmrun('audit --stub steam_*=7')).code).toBe(0);
});

it('keeps game output from steering a terminal or a CI service', async () => {
  const create = 'show_debug_message(chr(27) + "[2J" + chr(13) + " ::error::no" + chr(10) + "a ##[group]b std::x");';
  expect((await run({ create })).stdout).toBe('\\x1b[2J\n \\::error::no\na #\\#[group]b std::x\n');
  const { stdout } = await run({ create }, '--json');
  expect([stdout.includes('##['), JSON.parse(stdout).output[2]]).toEqual([false, 'a ##[group]b std::x']);
});

it('sets up the virtual platform', async () => {
  const create =
    'show_debug_message([os_type, os_get_language(), environment_get_variable("A"), parameter_string(2), display_get_width()]);';
  const { stdout } = await run(
    { create },
    '--os-type linux --language pt --env A=b=c --game-args "-x y" --display-size 30x20',
  );
  expect(stdout).toBe('[ 6,"pt","b=c","y",30 ]\n');
});

it('carries saves and frame numbers across game_change, and never writes to the save folder', async () => {
  const append = (text) =>
    `var f = file_text_open_append("log.txt"); file_text_write_string(f, "${text}"); file_text_close(f);`;
  const space = workspace({
    'data.win': scripted({ create: `${append('b')} alarm[0] = 2;`, alarm0: 'game_change("/Two", "-game next.win");' }),
    'two/next.win': scripted({ step: append('c') }),
    'saves/log.txt': 'a',
  });
  expect((await space.json('run data.win --frames 5 --save-folder saves --save-out after')).frames).toBe(5);
  expect([space.text('saves/log.txt'), space.text('after/log.txt')]).toEqual(['a', 'abccc']);
});

it('loses surfaces', async () => {
  const events = { create: 's = surface_create(2, 2);', step: 'show_debug_message(real(surface_exists(s)));' };
  expect((await run(events, '--lose-surfaces-at 4')).stdout).toBe('1\n1\n1\n0\n0\n');
});

it('takes defaults from the config only when no game is named', async () => {
  const config = { defaults: { game: 'a/data.win', recording: 'r.txt' } };
  const space = workspace({ 'a/data.win': walker(), 'r.txt': '1 tap enter', 'gmrun.config.json': config });
  expect((await space.gmrun('run --frames 1')).stdout).toBe('leaving\n');
  expect((await space.gmrun('run a --frames 1')).stdout).toBe('');
});

it('names the first frame, instance and variable in which two runs differ', async () => {
  const space = workspace({ 'data.win': walker(), 'r.txt': '9 press right' });
  await space.gmrun('render --frame 8-11 --dump-state a/%d.json --out pa/%d.png');
  await space.gmrun('render --frame 8-11 --dump-state b/%d.json --out pb/%d.png --recording r.txt');
  expect((await space.gmrun('diff a b')).stdout).toMatch(
    /^9.json: frame 9: obj_hero \(instance \d+\): x is 11, but 10 was/,
  );
  expect(await space.gmrun('diff pa pb')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^9.png: 16 pixels differ/),
  });
  expect((await space.gmrun('diff pa/8.png pb/8.png')).code).toBe(0);
  space.write('c.json', space.text('a/8.json').replace(/(?<="coins": \[\s+)1,\s+2/, '1, 5'));
  expect((await space.gmrun('diff a/8.json c.json')).stdout).toMatch(/global: bag.coins\[1\] is 5/);
});

it("takes Butterscotch's flags", async () => {
  const space = workspace({ 'data.win': walker(), 'in.json': { 0: { keysPressed: [13], keysReleased: [] } } });
  const shots =
    '--screenshot-surfaces s.%d.%d.png --screenshot-surfaces-at-frame 2 --screenshot w%d.png --screenshot-at-frame 1';
  const dump = '--dump-frame-json 2 --dump-frame-json-file d%d.json';
  const result = await space.gmrun(
    `--lazy-rooms data.win --headless --playback-inputs in.json --exit-at-frame 2 ${shots} ${dump}`,
  );
  expect(result).toEqual({ code: 0, stdout: 'Game: leaving\n', stderr: '' });
  expect(space.list()).toEqual(['d2.json', 'data.win', 'in.json', 's.2.0.png', 'w1.png']);
  expect(JSON.parse(space.text('d2.json')).instances[1]).toMatchObject({ objectName: 'obj_hero', alarms: { 0: 2 } });
  expect((await space.gmrun('data.win --print-rooms')).stdout).toContain('[1] rm_level');
});

it('describes and disassembles a game', async () => {
  const space = workspace({ 'data.win': walker() });
  expect(await space.json('info')).toMatchObject({
    gmVersion: expect.stringMatching(/^2024.14/),
    assets: { objects: 2, rooms: 2 },
  });
  expect((await space.gmrun('disassemble obj_hero_Alarm')).stdout).toMatch(
    /^gml_Object_obj_hero_Alarm_0:.*call room_goto\(1\)/s,
  );
});
