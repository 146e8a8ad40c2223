import { describe, expect, test } from 'vitest';
import { printsEach } from '../support/cases.ts';
import { play } from '../support/play.ts';
import { testGame } from '../support/test-game.ts';

const saying = (...names: string[]) => Object.fromEntries(names.map((name) => [name, `say("${name}")`]));
const space = (down: boolean) => [{ kind: 'key', key: 32, down }] as const;

test('a frame runs its events in the official order', () => {
  const order = [
    'animationEnd',
    'beginStep',
    'alarm0',
    'keyboard32',
    'keyPress32',
    'step',
    'outsideRoom',
    'intersectBoundary',
  ];
  const drawing = [
    'endStep',
    'preDraw',
    'drawBegin',
    'draw',
    'drawEnd',
    'postDraw',
    'drawGuiBegin',
    'drawGui',
    'drawGuiEnd',
  ];
  const o = { ...saying(...order, ...drawing), create: 'alarm[0] = 1; x = -50' };
  expect(play({ objects: { o } }, { input: { 1: space(true) } }).output).toEqual([...order, ...drawing]);
});

test('steps go by object, then oldest first, and skip an instance made meanwhile', () => {
  const step = 'say(x); if (x == 1) instance_create_depth(9, 0, 0, b)';
  const { output } = play({
    objects: { a: { step }, b: { step } },
    rooms: { r: { instances: ['b@3,0', 'a@1,0', 'b@4,0', 'a@2,0'] } },
  });
  expect(output).toEqual(['1', '2', '3', '4']);
});

test('a child inherits events and may call its parent', () => {
  const objects = {
    child: { parent: 'base', step: 'say("child"); event_inherited()' },
    base: saying('step', 'endStep'),
  };
  expect(play({ objects }).output).toEqual(['child', 'step', 'endStep']);
});

test('a room change skips the rest of the step, and keeps persistent instances', () => {
  const events = saying('roomStart', 'roomEnd', 'endStep', 'draw', 'cleanUp');
  const objects = {
    keeper: { ...events, persistent: true, step: 'if (room == a) room_goto(b)' },
    local: saying('cleanUp', 'destroy'),
  };
  const { output } = play({ objects, rooms: { a: { instances: ['keeper', 'local'] }, b: {} } }, { frames: 2 });
  expect(output).toEqual(['roomStart', 'roomEnd', 'cleanUp', 'roomStart', 'endStep', 'draw']);
});

test('a persistent room is found as it was left', () => {
  const objects = {
    o: { create: 'n = 0; say("made")', step: 'say(++n); room_goto(b)' },
    back: { step: 'room_goto(a)' },
  };
  const { output } = play(
    { objects, rooms: { a: { persistent: true, instances: ['o'] }, b: { instances: ['back'] } } },
    { frames: 3 },
  );
  expect(output).toEqual(['made', '1', '2']);
});

test('game_restart keeps globals, and game_end stops the run', () => {
  const o = {
    ...saying('gameStart', 'gameEnd'),
    step: 'if (variable_global_exists("g")) game_end(4) else game_restart(); global.g = 1',
  };
  const { output, run } = play({ objects: { o } }, { frames: 9 });
  expect([output, run.ending, run.frame]).toEqual([
    ['gameStart', 'gameEnd', 'gameStart', 'gameEnd'],
    { kind: 'end', code: 4 },
    2,
  ]);
});

test('mouse events need the pointer over the mask', () => {
  const game = {
    sprites: { s: { size: 8 } },
    objects: { o: { sprite: 's', ...saying('mouse4', 'mouse10', 'mouse11', 'mouse53') } },
    rooms: { r: { instances: ['o@20,20'] } },
  };
  const click = { kind: 'mouseButton', button: 1, down: true } as const;
  const input = {
    1: [click],
    2: [{ kind: 'mouseMove', x: 22, y: 22 } as const, click],
    3: [{ kind: 'mouseMove', x: 0, y: 0 } as const],
  };
  expect(play(game, { frames: 3, input }).output).toEqual(['mouse53', 'mouse4', 'mouse53', 'mouse10', 'mouse11']);
});

test('typing fills keyboard_string', () => {
  const input = { 1: [72, 16, 73, 49, 8].map((key) => ({ kind: 'key', key, down: true }) as const) };
  expect(play({ objects: { o: { step: 'say(keyboard_string)' } } }, { input }).output).toEqual(['hI']);
});

test('timelines run each moment once, and may loop', () => {
  const o = { create: 'timeline_index = t; timeline_running = true; timeline_loop = true' };
  const { output } = play({ timelines: { t: { 0: 'say("a")', 2: 'say("b")' } }, objects: { o } }, { frames: 4 });
  expect(output).toEqual(['a', 'b', 'a']);
});

test('an instance follows a path and hears of its end', () => {
  const o = { create: 'x = 5; path_start(p, 4, path_action_stop, false)', endStep: 'say(x)', ...saying('pathEnded') };
  const { output } = play(
    {
      paths: {
        p: {
          closed: false,
          points: [
            [100, 0],
            [110, 0],
          ],
        },
      },
      objects: { o },
    },
    { frames: 3 },
  );
  expect(output).toEqual(['9', '13', 'pathEnded', '15']);
});

test('friction comes before gravity, and both before the move', () => {
  const o = { create: 'gravity = 1; friction = 0.25', endStep: 'say(y)' };
  expect(play({ objects: { o } }, { frames: 3 }).output).toEqual(['1', '2.75', '5.25']);
});

test('the clock gains a frame at a time, and a loop that waits on it ends', () => {
  const o = {
    step: 'say(current_time); if (current_time > 30) { t = current_time; while (current_time < t + 50) {} say("waited") }',
  };
  expect(play({ objects: { o } }, { frames: 3 }).output).toEqual(['0', '16', '33', 'waited']);
});

describe('instances', () => {
  const spawn = 'for (i = 1; i <= n; i++) instance_create_depth(i, 0, 0, a);';
  printsEach(
    [
      [`n = 2; ${spawn} with (a) say(x)`, '1 2'],
      [
        `n = 3; ${spawn} with (a) say(x); say(a.x); say(instance_find(a, 2).x); say(instance_nearest(2.2, 0, a).x)`,
        '3 2 1 1 3 2',
      ],
      [`n = 3; ${spawn} a.y = 7; with (a) say(y)`, '7 7 7'],
      [
        `n = 3; ${spawn} instance_deactivate_region(2, -1, 5, 5, true, true); say(instance_number(a)); instance_activate_all(); say(instance_number(a))`,
        '1 3',
      ],
      [
        `n = 1; ${spawn} with (a) instance_change(b, false); say(instance_number(a)); say(instance_number(b)); say(b.x)`,
        '0 1 1',
      ],
      [
        'i = instance_create_depth(0, 0, 0, a, { hp: 3, x: 4 }); say(i.hp + i.x); instance_destroy(i); say(instance_exists(i))',
        '7 0',
      ],
      [
        'x = 0.1; say(string_format(x, 1, 10)); direction = -90; say(direction); hspeed = 3; vspeed = 4; say(speed)',
        '0.1000000015 270 5',
      ],
    ],
    { objects: { a: {}, b: {} } },
  );
});

test('a quick click is a tap, and a moved one a drag', () => {
  const events = { gesture0: 'say("tap")', gesture2: 'say("drag")', gesture67: 'say(event_data[? "diffX"])' };
  const game = { sprites: { s: { size: 8 } }, objects: { o: { sprite: 's', ...events } } };
  const button = (down: boolean) => [{ kind: 'mouseButton', button: 1, down }] as const;
  const move = (x: number) => [{ kind: 'mouseMove', x, y: 0 }] as const;
  const input = { 1: button(true), 2: button(false), 3: button(true), 4: move(20), 5: move(23) };
  expect(play(game, { frames: 5, input }).output).toEqual(['tap', 'drag', '3']);
});

test('a stretched frame lasts longer, and its message is broadcast', () => {
  const game = testGame({
    sprites: { s: { frames: [0, 1] } },
    objects: {
      o: {
        sprite: 's',
        step: 'show_debug_message(floor(image_index))',
        other76: 'show_debug_message(event_data[? "message"])',
      },
    },
  });
  const key = <Value>(frame: number, length: number, value: Value) => ({
    frame,
    length,
    stretch: false,
    disabled: false,
    channels: [{ channel: 0, value }],
  });
  const track = { keys: { kind: 'index', keyframes: [key(0, 1, 0), key(1, 3, 1)] } };
  Object.assign(game.sprites[0] ?? {}, { sequence: { length: 4, tracks: [track], messages: [key(2, 1, ['hit'])] } });
  expect(play(game, { frames: 4 }).output).toEqual(['1', 'hit', '1', '1', '0']);
});
