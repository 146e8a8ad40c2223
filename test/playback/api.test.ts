import { expect, it } from 'vitest';
import * as gmrun from '../../src/index.ts';
import { scripted, walker, workspace } from '../support/workspace.ts';

const { openGame, GameError, InputError, writePicture } = gmrun;

it('exports only what is promised', () => {
  expect(Object.keys(gmrun).sort()).toEqual([
    'GameError',
    'InputError',
    'comparePictures',
    'openGame',
    'readPicture',
    'writePicture',
  ]);
});

it('takes input, steps and reads variables, apart from another open game', async () => {
  const file = workspace({ 'data.win': walker() }).path('data.win');
  const [game, idle] = [await openGame(file), await openGame(file)];
  game.input('press right');
  game.step(5);
  idle.step(5);
  expect([game.variable('obj_hero', 'x'), idle.variable('obj_hero', 'x')]).toEqual([15, 10]);
  expect(game.variable(game.instances('obj_hero')[0], 'health_points')).toBe(3);
  expect([game.global('bag'), game.global('room_width'), game.global('nothing')]).toEqual([
    { coins: [1, 2] },
    64,
    undefined,
  ]);
  game.input('tap enter');
  game.step(5);
  expect([game.room, game.frame, game.output, idle.room]).toEqual(['rm_level', 10, ['leaving'], 'rm_title']);
  expect(() => game.input('tap entre')).toThrow(InputError);
});

it('captures and compares', async () => {
  const space = workspace({ 'data.win': walker() });
  const game = await openGame(space.path());
  game.step();
  writePicture(space.path('golden.png'), game.capture());
  expect((await game.compare(space.path('golden.png'))).matches).toBe(true);
  game.input('press right');
  game.step();
  expect(await game.compare(space.path('golden.png'))).toMatchObject({ matches: false, differentPixels: 16 });
  expect((await game.compare(space.path('golden.png'), { maxDiffPixels: 16 })).matches).toBe(true);
});

it('stays stopped after an error', async () => {
  const game = await openGame(workspace({ 'data.win': scripted({ step: 'throw "oh";' }) }).path());
  expect(() => game.step(3)).toThrow(GameError);
  expect([game.ended, game.frame]).toEqual(['error', 1]);
  expect(() => game.step()).toThrow(InputError);
});

it('refuses options, tolerances and pictures that it would misread', async () => {
  const space = workspace({ 'data.win': walker() });
  const open = (options) => openGame(space.path(), options);
  await expect(open({ sede: 1 })).rejects.toThrow('unknown field "sede"');
  for (const options of [{ seed: 'x' }, { backend: 'gl' }, { windowSize: { width: 9 } }, { golden: 'a.png' }]) {
    await expect(open(options)).rejects.toThrow(InputError);
  }
  const picture = (await open({ seed: undefined, gamepad: true, windowSize: [9, 9] })).capture();
  await expect(gmrun.comparePictures(picture, picture, { ignore: [0, 0, 1, 1] })).rejects.toThrow('ignore[0]');
  await expect(gmrun.comparePictures('a.png', picture)).rejects.toThrow('expected a picture');
  expect(() => writePicture(space.path('a.png'), { ...picture, width: 99 })).toThrow(InputError);
});
