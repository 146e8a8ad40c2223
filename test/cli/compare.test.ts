import { describe, expect, it } from 'vitest';
import { stateVariables } from '../../src/inspect/builtin-state.ts';
import { Outputs } from '../../src/io/write-files.ts';
import { compareRuns } from '../../src/job/compare-runs.ts';
import { Playback } from '../../src/playback/index.ts';
import { instance, object, room, yyp } from '../project/projects.ts';
import { dataFile, scripted, workspace } from '../support/workspace.ts';

const sprites = { spr_a: { size: 4, colour: '#ff0000' }, spr_b: { size: 4, colour: '#00ff00' } };

/** Two heroes, the second of which runs `change` on frame 3. */
function heroes(create, change, more = {}) {
  const step = `age++; if (age == 3 && x > 10) { ${change} }`;
  const objects = { ...more.objects, obj_hero: { sprite: 'spr_a', create: `age = 0; ${create}`, step }, obj_shot: {} };
  return dataFile({ sprites, rooms: { rm: { instances: ['obj_hero@2,2', 'obj_hero@20,2'] } }, ...more, objects });
}

function compared(first, second, selection = {}, options = {}) {
  const space = workspace({ 'a.win': first, 'b.win': second });
  const jobs = ['a.win', 'b.win'].map((name) => ({
    game: space.path(name),
    results: space.path('results'),
    ...options,
  }));
  return compareRuns(jobs, 6, selection, { outputs: new Outputs() });
}

describe('a difference in state is named by its path', () => {
  it.each([
    ['hp = 1', 'hp = 2', 'obj_hero#2.hp'],
    ['', 'fresh = undefined', 'obj_hero#2.fresh'],
    ['bag = { coins: [1, [2]] }', 'bag.coins[1][0] = 3', 'obj_hero#2.bag.coins[1][0]'],
    ['bag = [1]', 'array_push(bag, 1)', 'obj_hero#2.bag[1]'],
    ['inventory = ds_map_create()', 'inventory[? "key"] = 1', 'obj_hero#2.inventory[? "key"]'],
    ['list = ds_list_create(); ds_list_add(list, 1)', 'list[| 0] = 2', 'obj_hero#2.list[| 0]'],
    ['grid = ds_grid_create(3, 3)', 'grid[# 1, 2] = 2', 'obj_hero#2.grid[# 1, 2]'],
    ['queue = ds_queue_create(); ds_queue_enqueue(queue, 1, 2)', 'ds_queue_dequeue(queue)', 'obj_hero#2.queue[0]'],
    ['data = buffer_create(8, buffer_fixed, 1)', 'buffer_poke(data, 5, buffer_u8, 1)', 'obj_hero#2.data[byte 5]'],
    ['', 'ds_stack_create()', 'ds_stack 0'],
    ['global.level = 1', 'global.level = 2', 'global.level'],
    ['', 'lives = 7', 'lives'],
    ['', 'random(1)', 'the random stream'],
    ['', 'instance_create_depth(0, 0, 0, obj_shot)', 'instance_number(obj_shot)'],
    ['', 'hspeed = 1', 'obj_hero#2.hspeed'],
    ['a = 0; b = 0', 'b = 1; a = b', 'obj_hero#2.b'],
    ['me = { loop: 0 }; me.loop = me', 'me.more = 1', 'obj_hero#2.me.more'],
    ['f = function() {}', 'f = abs', 'obj_hero#2.f'],
    ['', 'var f = file_text_open_write("s.txt"); file_text_close(f)', 'the file s.txt'],
  ])('%s; %s', async (create, change, path) => {
    const { firstDifference, exitCode } = await compared(heroes(create, ''), heroes(create, change));
    const writers = [null, { entry: 'gml_Object_obj_hero_Step_0' }];
    expect([firstDifference, exitCode]).toMatchObject([{ frame: 3, kind: 'state', path, writers }, 1]);
  });

  it('for a static', async () => {
    const scripts = { counting: 'function count() { static calls = 0; calls++; }' };
    const result = await compared(heroes('count()', '', { scripts }), heroes('count()', 'count()', { scripts }));
    expect(result.firstDifference).toMatchObject({ path: 'count.calls', values: ['2', '3'] });
  });

  it('for every builtin variable of an instance', async () => {
    const playback = await Playback.open(workspace({ 'a.win': heroes('', '') }).path('a.win'), {});
    playback.start();
    const names = stateVariables(playback).filter(
      ({ name, variable }) => variable.perInstance && !/^(phy_|layer|path_index|.previous)/.test(name),
    );
    expect(names.length).toBeGreaterThan(30);
    for (const { name, array } of names) {
      const place = array ? `${name}[3]` : name;
      const set = (value) =>
        heroes(
          `${place} = 0`,
          `${place} = ${value}; say = function() { return ${place} }; show_debug_message(say()); say = 0`,
        );
      const { firstDifference } = await compared(set(0), set(1));
      if (firstDifference) expect(firstDifference.kind, name).toBe('state');
    }
  });
});

it('follows data of any depth', async () => {
  const chain = 'last = { next: 0 }; head = last; repeat (20000) head = { next: head }; global.ends[x] = 0;';
  const change = 'var it = head; while (is_struct(it.next)) it = it.next; it.next = 1; last = 0';
  const result = await compared(heroes(chain, 'last = 0'), heroes(chain, change));
  expect(result.firstDifference).toMatchObject({ frame: 3, values: ['0', '1'] });
});

it.each(['2.3.7', '2024.14'])('a new asset makes nothing differ in %s', async (version) => {
  const create = 'look = spr_b; friend = instance_find(obj_hero, 0); kind = obj_shot; act = function() {};';
  const grown = {
    version,
    sprites: { spr_new: { size: 2, colour: '#0000ff' }, ...sprites },
    objects: { obj_new: {} },
    scripts: { more: 'function more() {}' },
  };
  const shoot = 'shot = instance_create_depth(0, 0, 0, obj_shot)';
  expect(await compared(heroes(create, shoot, { version }), heroes(create, shoot, grown))).toMatchObject({
    firstDifference: null,
    exitCode: 0,
  });
  const wrong = await compared(heroes(create, '', { version }), heroes(create, 'sprite_index = spr_new', grown));
  expect(wrong.firstDifference).toMatchObject({ frame: 3, path: 'obj_hero#2.sprite_index' });
});

describe('pictures', () => {
  const drawing = (code) =>
    dataFile({ sprites, objects: { o: { create: 'age = 0; s = surface_create(8, 8)', step: 'age++', draw: code } } });
  const onSurface = (code) =>
    `if (age == 2) { surface_set_target(s); ${code}; surface_reset_target(); } if (age > 3) draw_surface(s, 0, 0)`;

  it.each([
    ['draw_sprite(spr_a, 0, 1, 1)', 'draw_sprite(age < 4 ? spr_a : spr_b, 0, 1, 1)'],
    ['draw_sprite(spr_a, 0, 1, 1)', 'draw_sprite(spr_a, 0, 1, age < 4 ? 1 : 2)'],
    ['draw_text(0, 0, "a")', 'draw_text(0, 0, age < 4 ? "a" : "b")'],
    [
      'draw_sprite(spr_a, 0, 1, 1)',
      'gpu_set_colourwriteenable(age < 4, 1, 1, 1); draw_sprite(spr_a, 0, 1, 1); gpu_set_colourwriteenable(1, 1, 1, 1)',
    ],
    [onSurface('draw_clear(c_red)'), onSurface('draw_clear(c_blue)')],
  ])('%s differs from %s', async (first, second) => {
    for (const noShortcuts of [false, true]) {
      const { firstDifference } = await compared(drawing(first), drawing(second), {}, { noShortcuts });
      expect(firstDifference).toMatchObject({
        frame: 4,
        kind: 'picture',
        culprits: expect.arrayContaining([expect.objectContaining({ object: 'o' })]),
      });
    }
  });

  it('are equal when other commands give the same pixels', async () => {
    const twice = 'draw_sprite(spr_b, 0, 1, 1); draw_sprite(spr_a, 0, 1, 1)';
    expect((await compared(drawing('draw_sprite(spr_a, 0, 1, 1)'), drawing(twice))).firstDifference).toBeNull();
  });
});

it('finds a difference in output, and in how the games end', async () => {
  const against = async (change) =>
    (await compared(heroes('', ''), heroes('', change), { skip: ['state'] })).firstDifference;
  expect(await against('show_debug_message("hi")')).toMatchObject({
    frame: 3,
    kind: 'output',
    message: expect.stringContaining('"hi"'),
  });
  expect(await against('throw "no"')).toMatchObject({ frame: 3, message: expect.stringContaining('The second fails') });
  expect(await against('game_end()')).toMatchObject({ frame: 3, message: expect.stringContaining('ends with') });
  expect(await compared(heroes('', 'throw "no"'), heroes('', 'throw "no"'))).toMatchObject({
    firstDifference: null,
    exitCode: 3,
  });
});

it('leaves out kinds and names', async () => {
  const games = [heroes('', ''), heroes('', 'debug_time = random(1)')];
  expect((await compared(...games, { skip: ['random'] })).firstDifference.path).toBe('obj_hero#2.debug_time');
  expect((await compared(...games, { skip: ['random'], skipName: 'debug_*' })).exitCode).toBe(0);
  await expect(compared(...games, { skip: ['state', 'output', 'picture'] })).rejects.toThrow('nothing to compare');
});

it('gives the file and the line in a project', async () => {
  const files = (folder, hp) =>
    Object.entries(
      yyp({ obj_hero: object(`a = 1;\nhp = ${hp};\nb = hp;`), rm: room([instance('i', 'obj_hero')]) }),
    ).map(([path, content]) => [`${folder}/${path}`, content]);
  const space = workspace(Object.fromEntries([...files('old', 3), ...files('new', 4)]));
  expect(await space.gmrun('compare old new --frames 5')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(
      /^frame 0: obj_hero.hp differs\n.*3, written at assets\/obj_hero\/Create_0.gml:2\n.*4, written/,
    ),
  });
  expect(await space.json('compare old --frames 5')).toMatchObject({ frames: 5, firstDifference: null, exitCode: 0 });
  expect(await space.gmrun('diff old new')).toMatchObject({
    code: 1,
    stdout: 'changed code gml_Object_obj_hero_Create_0\n',
  });
});

it('diff lists what differs between two games, by name', async () => {
  const scripts = (body) => ({
    s: `function a() { ${body} }\nfunction b() { try { return { look: spr_b }; } catch (e) {} }`,
  });
  const later = {
    sprites: { spr_new: sprites.spr_a, spr_a: { size: 4, colour: '#ff0001' }, spr_b: sprites.spr_b },
    scripts: scripts('x = { y: 1 }.y'),
  };
  const space = workspace({
    'a.win': heroes('', '', { scripts: scripts('') }),
    'b.win': heroes('', '', { ...later, rooms: { rm: { instances: ['obj_hero@3,2', 'obj_hero@20,2'] } } }),
  });
  const { differences } = await space.json('diff a.win b.win');
  expect(
    differences
      .filter(({ name }) => !name.includes('struct'))
      .map(({ change, name, fields }) => `${change} ${name} ${fields ?? ''}`),
  ).toEqual(['changed spr_a frames', 'added spr_new ', 'changed rm instances', 'changed a instructions']);
  expect((await space.gmrun('diff a.win a.win')).code).toBe(0);
});

it('says when it compared less than was asked, and sees a layer or a camera that only one game has', async () => {
  const games = { plain: '', layer: 'layer_create(5, "extra")', camera: 'camera_create()' };
  const files = Object.entries(games).map(([name, create]) => [
    `${name}.win`,
    scripted({ create, step: 'if (x) game_end(y)' }),
  ]);
  const space = workspace({ ...Object.fromEntries(files), 'never.txt': 'wait gml false\n' });
  const [layer, camera, ended, failed, waiting] = await Promise.all(
    ['layer.win', 'camera.win', '--eval obj_test.x=1', '--eval obj_test.x=1;obj_test.y=1', '--recording never.txt'].map(
      (more) => space.json(`compare plain.win --frames 5 ${more}`),
    ),
  );
  expect(layer.firstDifference.message).toContain('layer "extra"');
  expect(camera.firstDifference.message).toContain('camera');
  expect([ended.notices, failed.exitCode, waiting.notices]).toMatchObject([
    [{ id: 'ended-early' }],
    1,
    [{ id: 'pending-wait' }],
  ]);
});
