import { request } from 'node:http';
import { expect, it } from 'vitest';
import { instance, room, yyp } from '../project/projects.ts';
import { scripted, walker, workspace } from '../support/workspace.ts';

/** As the page would ask. */
async function ask(address, body) {
  const response = await fetch(`${address}game`, { method: 'POST', body: JSON.stringify(body) });
  const text = Buffer.from(await response.arrayBuffer()).toString('latin1');
  return response.ok ? JSON.parse(text.split('\n')[0]) : text;
}

const play = (address, frames, ...input) => ask(address, { action: 'play', frames, input });

it('writes a recording anchored at each room, and a test that passes', async () => {
  const config = '{\n  // Mine.\n  "defaults": { "game": "other.win", "hide": "obj_hero" },\n  "tests": []\n}\n';
  const space = workspace({ 'data.win': walker(), 'gmrun.config.json': config });
  const { address, exited } = await space.record('data.win --out recordings/walk.txt');
  await play(address, 1, 'press key13', 'release key13');
  await play(address, 5, 'press key39');
  expect(await ask(address, { action: 'mark', name: '../up' })).toMatch(/A name may hold/);
  expect(await ask(address, { action: 'mark', name: '' })).toMatchObject({ frame: 7, marks: ['rm_level-1'] });
  const recording = '2 press enter\n+0 release enter\n+1 press right\n\nwait room rm_level\n+2 capture rm_level-1\n';
  expect(space.text('recordings/walk.txt')).toBe(recording);
  await ask(address, { action: 'finish' });
  expect(await exited).toBe(0);
  expect(space.text('gmrun.config.json')).toContain('// Mine.');
  expect((await space.json('test')).tests).toMatchObject([
    { name: 'walk', status: 'passed', captures: [{ frame: 7 }] },
  ]);
  expect((await space.gmrun('record data.win --out recordings/walk.txt')).stderr).toMatch(/exists already/);
});

it('fast-forwards an old recording, lets go of its keys, and saves on Ctrl-C', async () => {
  const space = workspace({
    'data.win': walker(),
    'old.txt': '1 press right\n2 capture early\n4 type "a"\n9 tap enter',
  });
  const { address, exited, child } = await space.record('--recording old.txt --from 4 --out new.txt');
  await play(address, 6);
  child.kill('SIGINT');
  expect(await exited).toBe(0);
  expect(space.text('new.txt')).toBe('1 press right\n+1 capture early\n+2 type "a"\n+1 release right\n');
  expect((await space.gmrun('test')).code).toBe(0);
});

it('answers only to its own host, origin and token', async () => {
  const { address } = await workspace({ 'data.win': walker() }).record('--out a.txt');
  const status = (url, headers = {}) =>
    new Promise((resolve) => request(url, { headers }, (response) => resolve(response.resume().statusCode)).end());
  const { origin, hostname } = new URL(address);
  expect([hostname, await status(address, { origin })]).toEqual(['127.0.0.1', 200]);
  expect(await status(`${origin}/`)).toBe(403);
  expect(await status(`${origin}/${'0'.repeat(32)}/`)).toBe(403);
  expect(await status(address, { host: 'other.test' })).toBe(403);
  expect(await status(address, { origin: 'http://other.test' })).toBe(403);
});

async function finish({ address, exited }) {
  await ask(address, { action: 'finish' });
  return exited;
}

const dice = () =>
  scripted({ create: 'shade = irandom(255); n = 0', step: 'n++', draw: 'draw_clear(shade + n * 256)' });

it('continues a file below its own lines, with the seed of its test, and keeps its goldens', async () => {
  const space = workspace({ 'data.win': dice() });
  const first = await space.record('--seed 7 --out a.txt');
  await play(first.address, 2);
  await finish(first);
  const old = `${space.text('a.txt')}# Mine.\nwait gml obj_test.n == 5\n+1 tap a\n+0 assert obj_test.n == 6`;
  expect(old).toContain('# gmrun record options: {"seed":7}\n3 capture end\n');
  space.write('a.txt', old);
  space.write('gmrun.config.json', space.text('gmrun.config.json').replace('"seed"', '"note": "Mine", "seed"'));
  const suite = space.text('gmrun.config.json');
  const second = await space.record('--recording a.txt --out a.txt');
  await play(second.address, 2, 'press key66');
  await ask(second.address, { action: 'rewind', frame: 7 });
  await ask(second.address, { action: 'mark', name: 'later' });
  expect(await finish(second)).toBe(0);
  expect(space.text('a.txt')).toBe(`${old}\n+1 release a\n+0 press b\n+0 capture later\n`);
  expect([space.text('gmrun.config.json'), space.has('a.txt.old')]).toEqual([suite, false]);
  expect((await space.json('test')).tests).toMatchObject([
    { status: 'passed', captures: [{ frame: 3 }, { frame: 7 }] },
  ]);

  space.write('golden/a/end.png', 'not renewed');
  const before = space.text('a.txt');
  await finish(await space.record('--recording a.txt --from end --out a.txt'));
  expect(space.text('a.txt')).toMatch(/3 capture end\n$/);
  expect([space.text('a.txt.old'), space.text('golden/a/end.png')]).toEqual([before, 'not renewed']);
});

it('takes the options of a recording that has no test, and names its captures after a wrong --from', async () => {
  const space = workspace({
    'data.win': dice(),
    'a.txt': '# gmrun record options: {"seed":7}\n2 capture two\n9 tap a',
  });
  await finish(await space.record('--recording a.txt --from two --out b.txt'));
  expect(JSON.parse(space.text('gmrun.config.json')).tests).toMatchObject([{ name: 'b', seed: 7 }]);
  const { code, stderr } = await space.gmrun('record data.win --recording a.txt --from one --out c.txt');
  expect([code, stderr]).toEqual([2, expect.stringContaining('nor a capture of a.txt (two)')]);
});

it('rewinds into an old recording and forward again, and drops what follows only on playing on', async () => {
  const space = workspace({
    'data.win': walker(),
    'old.txt': '1 press right\n3 capture three\n6 tap enter\n7 capture seven',
  });
  const recorder = await space.record('--recording old.txt --out new.txt');
  const rewind = (frame) => ask(recorder.address, { action: 'rewind', frame });
  await play(recorder.address, 5);
  expect(await rewind(13)).toBe('Choose a frame from 1 to 12.');
  expect(await rewind(2)).toMatchObject({ frame: 2, lastFrame: 12, room: 'rm_title' });
  expect(await rewind(12)).toMatchObject({ room: 'rm_level', marks: ['three', 'seven'] });
  await rewind(4);
  await play(recorder.address, 6);
  expect(await rewind(10)).toMatchObject({ lastFrame: 10, room: 'rm_title', marks: ['three'] });
  await finish(recorder);
  expect([space.text('new.txt'), space.list('golden/new')]).toEqual([
    '1 press right\n+2 capture three\n+2 release right\n',
    ['three.png'],
  ]);
});

it('does not start with a suite that cannot be run', async () => {
  const space = workspace({ 'data.win': walker(), 'gmrun.config.json': { tests: [{ name: 'empty' }] } });
  const { code, stderr } = await space.gmrun('record data.win --out a.txt');
  expect([code, stderr]).toEqual([2, expect.stringContaining('tests[0].game')]);
});

it('keeps what a rewind has passed when its terminal closes', async () => {
  const space = workspace({ 'data.win': walker() });
  const { address, exited, child } = await space.record('--out a.txt');
  await play(address, 3);
  await play(address, 1, 'press key65');
  await ask(address, { action: 'rewind', frame: 2 });
  child.kill('SIGHUP');
  expect([await exited, space.text('a.txt')]).toEqual([0, '5 press a\n+0 capture end\n']);
});

it('leaves an older recording alone when it is stopped before anything is played', async () => {
  const space = workspace({ 'data.win': walker(), 'a.txt': '9 tap enter\n' });
  const { exited, child, told } = await space.record('--out a.txt --force');
  child.kill('SIGINT');
  await exited;
  expect([space.text('a.txt'), space.list()]).toEqual(['9 tap enter\n', ['a.txt', 'data.win']]);
  expect(told()).toContain('nothing was saved');
});

it('loses no golden of the part of a recording that it cuts off', async () => {
  const space = workspace({ 'data.win': dice() });
  const first = await space.record('--out a.txt');
  for (const _ of [1, 2]) {
    await play(first.address, 2);
    await ask(first.address, { action: 'mark', name: '' });
  }
  await finish(first);
  const [one, two] = space.list('golden/a').map((file) => file.slice(0, -4));
  const old = space.text(`golden/a/${two}.png`);
  const second = await space.record(`--recording a.txt --out a.txt --from ${one}`);
  await play(second.address, 6);
  expect((await ask(second.address, { action: 'mark', name: '' })).marks).toEqual([one, two.replace(/2$/, '3')]);
  await ask(second.address, { action: 'mark', name: two });
  expect(space.text(`golden/a/${two}.png`)).not.toBe(old);
  expect(space.text(`golden/a/${two}.png.old`)).toBe(old);
  await ask(second.address, { action: 'remove', name: two });
  expect(space.text(`golden/a/${two}.png`)).toBe(old);
});

it('writes goldens that can name the line of a draw that has gone', async () => {
  const events = { eventList: [{ eventType: 8, eventNum: 0 }], files: { 'Draw_0.gml': '\ndraw_circle(9, 9, 4, 0)' } };
  const space = workspace(yyp({ o: { resourceType: 'GMObject', ...events }, rm: room([instance('i', 'o')]) }));
  const recorder = await space.record('--out a.txt');
  await play(recorder.address, 2);
  await finish(recorder);
  space.write('assets/o/Draw_0.gml', 'x = 0');
  expect((await space.gmrun('test')).stdout).toMatch(/no longer drawn by o .* at assets\/o\/Draw_0.gml:2/);
});
