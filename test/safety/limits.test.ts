import { expect, it } from 'vitest';
import { defaultSettings } from '../../src/runner/settings.ts';
import { printed } from '../support/play.ts';
import { scripted, workspace } from '../support/workspace.ts';

const limits = { stepsPerFrame: 1e6, callDepth: 100, arrayLength: 1e4, stringLength: 1e5, bufferBytes: 1e6 };
const run = (code: string) => printed(code, {}, { limits: { ...defaultSettings.limits, ...limits } });

it.each([
  ['var a = [], i = 0; while (true) a[i++] = 0;', 'arrayLength'],
  ['var a = [0]; while (true) a = array_concat(a, a);', 'arrayLength'],
  ['ds_grid_create(2000000000, 0)', 'arrayLength'],
  ['var s = "a"; while (true) s += s;', 'stringLength'],
  ['var s = "a"; while (true) s = string_concat(s, s);', 'stringLength'],
  ['var s = "aa"; while (true) s = string_replace_all("aaa", "a", s);', 'stringLength'],
  ['buffer_create(1000001, buffer_fixed, 1)', 'bufferBytes'],
  ['function f(n) { if (n > 0) f(n - 1); } f(200);', 'callDepth'],
  ['var a = []; repeat (500) a = [a]; json_stringify(a);', 'callDepth'],
  ['var a = array_create(1000); repeat (1000) array_sort(a, true);', 'stepsPerFrame'],
  ['var a = [1]; repeat (40) a = [a, a]; say(a);', 'stepsPerFrame'],
  ['repeat (10000) { try { throw 1; } catch (error) {} }', 'stepsPerFrame'],
])('%s meets the %s limit', (code, limit) => {
  expect(() => run(code)).toThrow(limit);
});

it('counts steps exactly, across the looks of the watchdog', () => {
  expect(run('repeat (999000) {} say("done");')).toEqual(['done']);
  expect(() => run('repeat (1000002) {}')).toThrow('stepsPerFrame');
});

it('takes no longer over text that is made to make a pattern backtrack', () => {
  expect(run(`say(ds_exists(json_decode(string_repeat("/**/", 200) + "!"), ds_type_map));`)).toEqual(['1']);
  expect(
    run('ini_open_from_string(string_repeat(" ", 99000) + "\\n[a]\\nb=1"); say(ini_read_real("a", "b", 0));'),
  ).toEqual(['1']);
});

const hoard = (item: string) => scripted({ create: 'kept = [];', step: `array_push(kept, ${item});` });

it.each([
  ['array_create(200000, 0.5)', 'valueBytes'],
  ['buffer_create(4000000, buffer_fixed, 1)', 'memoryBytes'],
])('reports a game that hoards %s as out of memory', async (item, limit) => {
  const { code, stderr } = await workspace({ 'data.win': hoard(item) }).gmrun(
    `run --frames 9000 --limit ${limit}=20000000`,
  );
  expect([code, stderr]).toEqual([3, expect.stringMatching(`ran out of memory.*${limit}`)]);
});

it('does not take garbage for memory that is held', async () => {
  const game = scripted({
    step: 'buffer_delete(buffer_create(30000000, buffer_fixed, 1)); big = array_create(200000);',
  });
  expect((await workspace({ 'data.win': game }).gmrun('run --frames 40 --limit memoryBytes=19MiB')).code).toBe(0);
});

it('fails only the test that runs out of memory', async () => {
  const tests = ['greedy', 'modest'].map((name) => ({ name, game: `${name}.win`, frames: [9000] }));
  const space = workspace({
    'greedy.win': hoard('array_create(200000)'),
    'modest.win': hoard('0'),
    'gmrun.config.json': { version: 1, defaults: { limits: { valueBytes: 2e7 } }, tests },
  });
  expect((await space.json('test --workers 1')).tests).toMatchObject([{ status: 'failed' }, { status: 'passed' }]);
});

it('ends a loop whose steps cost far more than they count for', async () => {
  const game = scripted({ create: 'var text = string_repeat("a", 1000000); while (true) string_pos("ab", text);' });
  const { code, stderr } = await workspace({ 'data.win': game }).gmrun('run --frames 1 --limit secondsPerFrame=1');
  expect([code, stderr]).toEqual([3, expect.stringMatching(/secondsPerFrame.*\n.*obj_test_Create/)]);
});
