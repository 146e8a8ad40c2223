import { createHash } from 'node:crypto';
import { cpSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { encodePng } from '../../src/media/index.ts';
import { dataFile, scripted, walker, workspace } from '../support/workspace.ts';

const [red, grey, blue] = [
  [255, 0, 0, 255],
  [128, 128, 128, 255],
  [0, 0, 255, 255],
];

it('writes each listed frame of the only game in the folder', async () => {
  const space = workspace({ 'data.win': walker(), 'r.txt': '2 press right' });
  const result = await space.json('render --recording r.txt --frame 1 --frame 5-7:2');
  const sha256 = createHash('sha256').update(space.picture('frame-1.png').data).digest('hex');
  expect(result).toMatchObject({ frames: 7, ended: 'frames', error: null, output: [], unknownCalled: [] });
  expect(result.captures).toMatchObject([{ frame: 1, file: 'frame-1.png', sha256 }, { frame: 5 }, { frame: 7 }]);
  expect([space.pixel('frame-5.png', 13, 10), space.pixel('frame-5.png', 14, 10)]).toEqual([grey, red]);
});

it('fails on one step in one channel, leaves the evidence, and replays from it', async () => {
  const space = workspace({ 'data.win': walker() });
  await space.gmrun('render --frame 2 --out g.png');
  const golden = space.picture('g.png');
  golden.data[4 * (64 * 12 + 12) + 1] = 1;
  space.write('g.png', encodePng(golden));
  const { code, stderr } = await space.gmrun('render --frame 2 --golden g.png');
  expect([code, stderr]).toEqual([1, expect.stringMatching(/1 pixel differs, by up to 1, within 1x1 at 12,12/)]);
  expect(space.pixel('gmrun-results/frame-2.diff.png', 12, 12)).toEqual(red);
  expect(space.list('gmrun-results')).toEqual(expect.arrayContaining(['frame-2.actual.png', 'frame-2.state.json']));
  cpSync(space.path('gmrun-results'), space.path('downloads/from/ci'), { recursive: true });
  expect((await space.gmrun('render --repro downloads/from/ci/repro.json')).stderr).toMatch(/1 pixel differs/);
  for (const allowance of ['--tolerance 1', '--max-diff-pixels 1', '--ignore 12,12,1,1', '--threshold 0.1']) {
    expect((await space.gmrun(`render --repro gmrun-results/repro.json ${allowance}`)).code).toBe(0);
  }
});

it('fails on a missing golden until --update writes it, and then names the object that moved', async () => {
  const space = workspace({ 'data.win': walker(), 'moved/data.win': walker({ x: 11 }) });
  expect((await space.gmrun('render data.win --frame 1 --golden g/%d.png')).code).toBe(1);
  expect(space.has('g')).toBe(false);
  expect((await space.gmrun('render data.win --frame 1 --golden g/%d.png --update')).code).toBe(0);
  const { failures } = await space.json('render moved --frame 1 --golden g/%d.png');
  expect(failures[0].culprits[0]).toMatchObject({ object: 'obj_hero', what: 'spr_hero', bounds: { x: 11, y: 10 } });
});

it('keeps a named capture when a fade before it grows', async () => {
  const recording = '3 tap enter\nwait room rm_level\n+1 press right\n+4 capture level';
  const space = workspace({ 'a.win': walker(), 'b.win': walker({ fade: 30 }), 'r.txt': recording });
  await space.gmrun('render a.win --recording r.txt --out %s.png');
  expect([space.pixel('level.png', 24, 20), space.pixel('level.png', 25, 20)]).toEqual([blue, red]);
  expect((await space.gmrun('render b.win --recording r.txt --golden %s.png')).code).toBe(0);
});

it('goes to a room, hides an object, and fixes the size of the window', async () => {
  const space = workspace({ 'data.win': walker() });
  await space.gmrun('render --frame 1 --room rm_level --hide obj_hero --window-size 128x128 --out a.png');
  expect([space.picture('a.png').width, space.pixel('a.png', 44, 44)]).toEqual([128, blue]);
});

it('never lets unsupported drawing pass in silence', async () => {
  const game = dataFile({ objects: { obj: { create: 'sprite_add("hero.json", 1, false, false, 0, 0);' } } });
  const space = workspace({ 'data.win': game, 'hero.json': '{}' });
  expect((await space.gmrun('render --frame 1 --out g.png')).stderr).toMatch(/g.png may be wrong: .* spine/);
  expect((await space.gmrun('render --frame 1 --golden g.png')).code).toBe(1);
  expect((await space.gmrun('render --frame 1 --golden g.png --allow *')).code).toBe(0);
});

it('fails a frame drawn after catching the lack of a function of the manual', async () => {
  const space = workspace({ 'data.win': scripted({ create: 'try { rollback_create_game(2); } catch (error) {}' }) });
  await space.gmrun('render --frame 1 --out g.png');
  expect((await space.gmrun('render --frame 1 --golden g.png')).code).toBe(1);
  expect((await space.gmrun('render --frame 1 --golden g.png --allow *')).code).toBe(0);
});

it('makes an animation and a contact sheet', async () => {
  const space = workspace({ 'data.win': walker(), 'r.txt': '1 press right' });
  await space.gmrun('render --recording r.txt --frame 1-4 --out a.gif --sheet s.png');
  const gif = readFileSync(space.path('a.gif'), 'latin1');
  expect([gif.slice(0, 6), gif.split('\x21\xf9\x04').length - 1]).toEqual(['GIF89a', 4]);
  expect([space.pixel('s.png', 8 + 11, 8 + 10), space.pixel('s.png', 80 + 11, 8 + 10)]).toEqual([red, grey]);
});

it('exits 3 when the game ends before a frame, or misses a wait', async () => {
  const space = workspace({
    'a.win': scripted({ step: 'game_end();' }),
    'b.win': walker(),
    'r.txt': 'wait room rm_level within 9',
  });
  expect(await space.gmrun('render a.win --frame 5')).toMatchObject({
    code: 3,
    stderr: expect.stringMatching(/before frame 5/),
  });
  expect((await space.json('render b.win --frame 50 --recording r.txt')).error).toMatch(/frame 9: wait room rm_level/);
});

it.each([
  ['render notes.txt --frame 1', /notes.txt/],
  ['render cut.win --frame 1', /cut.win/],
  ['render data.win --frame 1 --recording notes.txt', /notes.txt, line 1/],
  ['render data.win --frame 1 --golden notes.txt', /notes.txt is not a PNG/],
  ['render data.win --frame 1,2 --out a.png', /put %d/],
  ['render data.win --frame 1 --out ./data.win', /is an input/],
  ['render data.win --frame 1 --save-folder saves --save-out saves', /is an input/],
  ['render data.win --frame 1 --room rm_none', /no room named rm_none/],
  ['render data.win --frame 1 --expect (', /regular expression/],
  ['render data.win --frame 1 --limit steps=1', /stepsPerFrame/],
  ['render data.win', /no frame/],
  ['rendre data.win', /Did you mean render/],
])('refuses "%s" and writes nothing', async (command, message) => {
  const space = workspace({
    'data.win': walker(),
    'cut.win': walker().slice(0, 900),
    'notes.txt': 'hello',
    'saves/a': '',
  });
  const before = space.list();
  expect(await space.gmrun(command)).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
  expect(space.list()).toEqual(before);
});

it('writes into a folder that is also the save folder', async () => {
  const space = workspace({ 'data.win': walker() });
  expect([(await space.gmrun('render --frame 1 --save-folder .')).code, space.has('frame-1.png')]).toEqual([0, true]);
});

it('explains a pixel', async () => {
  const { stdout } = await workspace({ 'data.win': walker() }).gmrun('explain --frame 1 --pixel 12,12');
  expect(stdout).toMatch(/rgba\(255, 0, 0, 255\).*obj_floor .*Draw event.*obj_hero .*spr_hero, 8x8 at 10,10/s);
});

it('does not write a PNG under the name of another format', async () => {
  const space = workspace({ 'data.win': walker() });
  for (const flags of ['--out a.JPG', '--sheet a.gif', '--golden a.bmp --update']) {
    const { code, stderr } = await space.gmrun(`render --frame 1 ${flags}`);
    expect([code, stderr]).toEqual([2, expect.stringContaining('would hold a PNG')]);
  }
  expect(space.list()).toEqual(['data.win']);
});
