import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { encodePng } from '../../src/media/index.ts';
import { instance, object, room, yyp } from '../project/projects.ts';
import { dataFile, root, scripted, walker, workspace } from '../support/workspace.ts';

const drawing = (code, create = '') =>
  object('', {
    eventList: [0, 8].map((eventType) => ({ eventType, eventNum: 0 })),
    files: { 'Create_0.gml': create, 'Draw_0.gml': code },
  });
const box = (x, colour) => `draw_rectangle_colour(${x}, 2, ${x + 2}, 4, ${Array(4).fill(colour)}, false);`;

/** The window is four times the room. */
function project({ hero = box(2, 'c_red'), start = '' } = {}) {
  const back = drawing(`draw_clear(c_gray);\n${box(3, 'c_blue')}`, 'depth = 5; window_set_size(64, 32);');
  const instances = [instance('a', 'back'), instance('b', 'hero')];
  return yyp({ back, hero: drawing(`${box(12, 'c_lime')}\n${hero}`, start), rm: room(instances) });
}

describe('the first culprit', () => {
  const failed = async (change, keep = (space) => space) => {
    const space = workspace(project());
    await space.gmrun('render --frame 3 --golden a.png --update');
    for (const [path, content] of Object.entries(project(change))) space.write(path, content);
    keep(space);
    return (await space.json('render --frame 3 --golden a.png')).failures[0].culprits[0];
  };
  const hero = { object: 'hero', event: 'Draw', file: 'assets/hero/Draw_0.gml', line: 2 };

  it.each([
    ['moved', { hero: box(1, 'c_red') }, 2],
    ['vanished', { start: 'visible = false' }, 1],
    ['changed its colour', { hero: box(2, 'c_yellow') }, 2],
    ['went behind', { start: 'depth = 9' }, 1],
  ])('is what %s', async (_, change, line) => {
    expect(await failed(change)).toMatchObject({ ...hero, line });
  });

  it('has the line that called a helper', async () => {
    const culprit = await failed({ hero: `function mark() { ${box(1, 'c_red')} }\n\nmark();` });
    expect(culprit).toMatchObject({ ...hero, callers: [`${hero.file}:4`] });
  });

  it('has its line, and its place in the window, also with a golden that is only a picture', async () => {
    const culprit = await failed({ hero: box(2, 'c_yellow') }, (space) =>
      space.write('a.png', encodePng(space.picture('a.png'))),
    );
    expect(culprit).toMatchObject({ ...hero, bounds: { width: 12, height: 12 } });
  });
});

it('explains the colour after each draw, and why one left no mark', async () => {
  const fill = (colour) => `draw_rectangle_colour(0, 0, 9, 9, ${Array(4).fill(colour)}, false);`;
  const draw = `${fill('c_red')} draw_set_alpha(0.2); ${fill('c_blue')}
    gpu_set_alphatestenable(true); gpu_set_alphatestref(128); ${fill('c_lime')} gpu_set_alphatestenable(false);
    draw_set_alpha(1); var was = gpu_get_scissor(); gpu_set_scissor(8, 8, 2, 2); ${fill('c_lime')} gpu_set_scissor(was);
    gpu_set_ztestenable(true); gpu_set_zfunc(cmpfunc_never); ${fill('c_lime')} gpu_set_ztestenable(false);`;
  const space = workspace({ 'data.win': dataFile({ version: '2024.14', objects: { obj: { draw } } }) });
  const { stdout } = await space.gmrun('explain --frame 1 --pixel 3,3');
  expect(stdout.match(/(?<=obj .*; ).*/g)).toEqual([
    'then rgba(255, 0, 0, 255)',
    'then rgba(204, 0, 51, 214)',
    'no mark, because of the alpha test',
    'no mark, because of the scissor',
    'no mark, because of the depth test',
  ]);
});

describe('coverage', () => {
  const create =
    'var n = 0;\nrepeat (3)\n  n++;\nif (random_get_seed() == 2) {\n  n = 9;\n}\nfunction idle() {\n  n = 1;\n}';
  const files = yyp({ o: object(create), rm: room([instance('i', 'o')]) });

  it('counts lines, and sums them over tests and shards', async () => {
    const tests = [{ name: 'a', frames: [1], matrix: { seed: [1, 2] } }];
    const space = workspace({ ...files, 'gmrun.config.json': { defaults: { game: 'game.yyp' }, tests } });
    const counts = (file) =>
      space
        .text(file)
        .match(/(?<=^DA:).*/gm)
        .join(' ');
    await space.gmrun('run --frames 1 --coverage one.info');
    expect(space.text('one.info')).toContain('SF:assets/o/Create_0.gml\n');
    expect(counts('one.info')).toBe('1,1 2,1 3,3 4,1 5,0 7,1 8,0');
    await Promise.all(
      [1, 2].map((it) => space.gmrun(`test --shard ${it}/2 --results r${it} --reporter json --coverage c${it}.info`)),
    );
    await space.gmrun('merge-reports r1 r2 --coverage all.info');
    expect(counts('all.info')).toBe('1,2 2,2 3,6 4,2 5,1 7,2 8,0');
  });
});

it('profiles GML by function', async () => {
  const space = workspace({ 'data.win': scripted({ step: 'repeat (20000) s = string(random(1));' }) });
  await space.gmrun('run --frames 10 --profile p.cpuprofile');
  const { nodes, samples } = JSON.parse(space.text('p.cpuprofile'));
  const step = nodes.find(({ callFrame }) => callFrame.functionName === 'gml_Object_obj_test_Step_0');
  expect([nodes[0].children, samples]).toEqual([expect.arrayContaining([step.id]), expect.arrayContaining([step.id])]);
});

describe('explore', () => {
  const keys = '[ord("Q"), vk_up, ord("7"), vk_f2]';
  const locks = {
    'one key after another': `if (keyboard_check_pressed(code[n])) n++; else if (keyboard_check_pressed(vk_anykey)) n = 0;`,
    'all keys at once': `for (var i = 0; i < 4; i++) if (keyboard_check_pressed(code[i])) { if (n == i) n++; else n = 0; }
      for (var key = 65; key < 80; key++) if (keyboard_check_pressed(key)) n = 0;`,
  };

  it.each(Object.entries(locks))('finds a crash in a game that asks for %s, and shrinks it', async (_, lock) => {
    const space = workspace({
      'data.win': scripted({ create: `n = 0; code = ${keys};`, step: `${lock} if (n == 4) x = nothing;` }),
    });
    const { errors } = await space.json('explore --runs 300 --frames 120 --out found');
    expect(errors).toMatchObject([{ message: expect.stringContaining('nothing'), recording: 'found/error-1.txt' }]);
    expect(space.text('found/error-1.txt').match(/press/g)).toHaveLength(4);
    expect((await space.gmrun('run --recording found/error-1.txt')).code).toBe(3);
  });

  it('connects a gamepad, and presses the buttons that the game asks for', async () => {
    const step = 'if (gamepad_is_connected(0) && gamepad_button_check_pressed(0, gp_start)) x = nothing;';
    const space = workspace({ 'data.win': scripted({ step }) });
    await space.gmrun('explore --runs 8 --frames 30 --out found');
    expect(space.text('found/error-1.txt')).toContain('press gp_start');
    expect((await space.gmrun('run --recording found/error-1.txt')).code).toBe(3);
  });

  it('says how to replay an error, and with --force removes only its own earlier findings', async () => {
    const space = workspace({ 'data.win': scripted({ step: 'if (random_get_seed() == 3) x = nothing' }) });
    const { stdout } = await space.gmrun('explore --runs 1 --seed 3 --no-cache --out found');
    const [, command] = /To replay it: gmrun (.*)/.exec(stdout);
    expect([(await space.gmrun(command)).code, space.text('found/error-1.txt')]).toEqual([
      3,
      expect.stringContaining(command),
    ]);
    space.write('found/mine.txt', '1 tap a');
    await space.gmrun('explore --runs 1 --frames 5 --out found --force');
    expect([space.has('found/error-1.txt'), space.has('found/mine.txt')]).toEqual([false, true]);
  });

  it('writes what it has found when it is stopped, and does not pass', async () => {
    const space = workspace({ 'data.win': walker() });
    const words = [join(root, 'bin/gmrun.js'), 'explore', '--runs', '1000000', '--frames', '30'];
    const child = spawn(process.execPath, words, { cwd: space.path() });
    for await (const text of child.stderr.iterator({ destroyOnReturn: false }))
      if (String(text).includes('rm_level')) break;
    child.kill('SIGINT');
    expect([(await once(child, 'exit'))[0], space.list('gmrun-explored')]).toEqual([
      130,
      ['rm_level.txt', 'rm_title.txt'],
    ]);
  });

  it('clicks its way to a room, the same way each time', async () => {
    const game = dataFile({
      sprites: { spr: { size: 2 } },
      objects: {
        obj_button: { sprite: 'spr', mouse4: 'room_goto(rm_cave)' },
        obj_cave: { create: 'show_debug_message("cave")' },
      },
      rooms: {
        rm_title: { size: 400, instances: ['obj_button@300,17'] },
        rm_cave: { colour: '#0000ff', instances: ['obj_cave'] },
      },
    });
    const space = workspace({ 'data.win': game });
    const [{ rooms }] = await Promise.all(
      ['a', 'b'].map((out) => space.json(`explore --runs 3 --frames 60 --out ${out}`)),
    );
    expect(rooms.map(({ name }) => name)).toEqual(['rm_title', 'rm_cave']);
    expect(space.text('a/rm_cave.txt').replace('a/rm_cave', 'b/rm_cave')).toBe(space.text('b/rm_cave.txt'));
    await space.gmrun('render --recording a/rm_cave.txt --out cave.png');
    expect(space.pixel('cave.png', 0, 0)).toEqual([0, 0, 255, 255]);
    expect((await space.gmrun('run --recording a/rm_cave.txt')).stdout).toBe('cave\n');
  });
});
