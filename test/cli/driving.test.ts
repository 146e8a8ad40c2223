import { describe, expect, it } from 'vitest';
import { openGame } from '../../src/index.ts';
import { instance, object, room, yyp } from '../project/projects.ts';
import { dataFile, scripted, walker, workspace } from '../support/workspace.ts';

describe('GML from outside', () => {
  it.each(['2.3.7', '2024.14', '1.4.9999'])('names the assets and scripts of a %s data file', async (version) => {
    const twice = version.startsWith('1') ? 'return argument0 * 2' : 'function twice(n) { return n * 2; }';
    const space = workspace({
      'data.win': dataFile({
        version,
        scripts: { twice },
        objects: { obj_hero: { create: 'hp = 3', step: 'show_debug_message(hp)' } },
      }),
    });
    expect(
      (await space.gmrun('run --frames 1 --eval "obj_hero.hp = twice(4)" --eval "with (obj_hero) hp++"')).stdout,
    ).toBe('9\n');
  });

  it("knows a project's macros and enums", async () => {
    const space = workspace(
      yyp({
        obj_hero: object('#macro BONUS 5\nenum Mode { walk, fly }'),
        rm: room([instance('inst_me', 'obj_hero', { x: 7 })]),
      }),
    );
    const game = await openGame(space.path());
    expect(game.eval('return [BONUS, Mode.fly, inst_me.x];')).toEqual([5, 1n, 7]);
    expect(game.eval('return array_map([1, 2], function(n) { return { n: n * BONUS }; });')).toEqual([
      { n: 5 },
      { n: 10 },
    ]);
  });

  it('is refused before the game plays if it does not compile', async () => {
    const space = workspace({
      'data.win': scripted({ create: 'show_debug_message("started")' }),
      'r.txt': '1 tap a\n50 do x = (;',
    });
    expect(await space.gmrun('run --recording r.txt')).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('r.txt:2:'),
    });
  });

  it('does before a step, asserts after it, and waits', async () => {
    const recording = `1 press right\nwait gml obj_hero.x >= 15 within 9\n+0 assert obj_hero.x == 15 // there
      +1 do obj_hero.x = 30; global.grid = ds_grid_create(2, 2); global.grid[# 1, 1] = 4;
      +0 assert obj_hero.x == 31 && global.grid[# 1, 1] == 4\n+1 do room_goto(rm_level)\n+0 assert obj_hero.x == 21`;
    const space = workspace({
      'data.win': walker(),
      'r.txt': recording,
      'bad.txt': '1 tap a\n3 assert obj_hero.x == 11',
    });
    expect(await space.json('run --recording r.txt')).toMatchObject({ exitCode: 0, frames: 7 });
    expect(await space.gmrun('run --recording bad.txt')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('frame 3: assert obj_hero.x == 11 (bad.txt, line 2) is false'),
    });
    await expect(
      openGame(space.path('data.win'), { recording: space.path('bad.txt') }).then((game) => game.step(5)),
    ).rejects.toThrow('is false');
  });

  it('lets no assert go unchecked', async () => {
    const tests = [{ name: 'short', game: 'data.win', recording: 'r.txt', frames: [2] }];
    const space = workspace({ 'data.win': walker(), 'r.txt': '9 assert false', 'gmrun.config.json': { tests } });
    expect((await space.json('run data.win --recording r.txt --frames 2')).notices).toMatchObject([
      { id: 'pending-wait' },
    ]);
    expect((await space.gmrun('test')).code).toBe(1);
    expect((await space.gmrun('run data.win --recording r.txt --eval game_end()')).code).toBe(3);
  });

  it('answers a dialog while the game starts', async () => {
    const space = workspace({
      'data.win': scripted({ create: 'show_debug_message(get_string("Name?", "nobody"))' }),
      'r.txt': '0 answer "Ada"',
    });
    expect((await space.gmrun('run --recording r.txt --frames 1')).stdout).toBe('Ada\n');
  });
});

describe('include and repeat', () => {
  it('write lines out, with paths from the including file', async () => {
    const space = workspace({
      'data.win': walker(),
      'tests/r.txt': 'repeat 2\n  include ../common/walk.txt\nend\n+1 assert obj_hero.x == 16',
      'common/walk.txt': 'repeat 3\n+2 tap right\nend',
    });
    expect(await space.json('run data.win --recording tests/r.txt')).toMatchObject({ exitCode: 0, frames: 13 });
  });

  it.each([
    ['include r.txt', 'r.txt, line 1: r.txt includes itself'],
    ['\ninclude none.txt', 'r.txt, line 2: there is no file none.txt'],
    ['include bad.txt', 'bad.txt, line 2: expected a key'],
    ['repeat 2\n5 tap a\nend', 'line 2: a line inside a repeat needs +N'],
    ['repeat 2\n+1 tap a', 'line 1: this repeat has no end'],
    ['repeat 99999\nrepeat 99999\n+1 tap a\nend\nend', 'more than 2000000 lines'],
  ])('refuse %j', async (text, message) => {
    const space = workspace({ 'data.win': walker(), 'r.txt': text, 'bad.txt': '\n1 tap nothing' });
    expect(await space.gmrun('run --recording r.txt')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
  });
});

describe('the library', () => {
  it('waits, and gives a recording that plays the same', async () => {
    const space = workspace({ 'data.win': walker() });
    const game = await openGame(space.path('data.win'));
    game.input('tap enter', 'wait room rm_level');
    game.eval('// a comment\nobj_hero.y = 3;');
    game.input('press right', 'wait gml obj_hero.x == 25');
    expect([game.frame, game.instances('all').length]).toEqual([9, 1]);
    expect(() => game.input('wait room rm_title within 0')).toThrow('did not come true');
    space.write('r.txt', game.recording());
    const again = await openGame(space.path('data.win'), { recording: space.path('r.txt') });
    again.step(9);
    expect(again.eval('return [obj_hero.x, obj_hero.y]')).toEqual([25, 3]);
  });

  it.each([
    ['2.3.7', 'ds_map'],
    ['2024.14', true],
  ])('shows the contents of a structure in %s', async (version, contents) => {
    const create =
      'global.bag = ds_map_create(); var keys = ds_list_create(); ds_list_add(keys, "red"); ds_map_add_list(global.bag, "keys", keys);';
    const game = await openGame(
      workspace({ 'data.win': dataFile({ version, objects: { o: { create } } }) }).path('data.win'),
    );
    expect([game.global('bag'), game.global('bag', { contents })]).toEqual([0, { keys: ['red'] }]);
    expect(() => game.global('bag', { contents: 'ds_grid' })).toThrow('no ds_grid');
  });
});

it('lets GML from outside read and write builtin globals in a game of 2.3.0', async () => {
  const game = dataFile({ version: '2.3.0', objects: { obj: { step: 'show_debug_message(lives)' } } });
  const { stdout } = await workspace({ 'data.win': game }).gmrun('run --frames 1 --eval "lives = view_xport[0] + 9"');
  expect(stdout).toBe('9\n');
});
