import { request } from 'node:http';
import { expect, it } from 'vitest';
import { walker, workspace } from '../support/workspace.ts';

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
