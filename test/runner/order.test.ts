import { expect, test } from 'vitest';
import { play } from '../support/play.ts';

const post = 'event_perform_async(70, ds_map_create());';
const beep = {
  name: 'beep',
  fileName: '',
  volume: 1,
  pitch: 1,
  audioGroup: 0,
  duration: 0.001,
  bytes: () => undefined,
};

test.each([
  ['time sources first', (uses: string[]) => uses],
  ['time sources last', (uses: string[]) => uses.toReversed()],
])('the systems take their official places in a step, with %s', (_, arrange) => {
  const uses = [
    'call_later(2, time_source_units_frames, function() { say("source"); });',
    'gesture_drag_time(1);',
    'n = async_load;',
  ];
  const o = {
    sprite: 's',
    create: `${arrange(uses).join(' ')} x = -1; alarm[0] = 2; timeline_index = t; timeline_running = true;`,
    beginStep: 'say("begin")',
    alarm0: 'say("alarm")',
    keyPress32: 'say("key")',
    gesture64: 'say("tap")',
    mouse56: 'say("mouse")',
    step: `say("step"); ${post}`,
    intersectBoundary: 'say("edge")',
    other70: 'say("async")',
    collision: { wall: 'say("collision")' },
    endStep: 'say("end")',
  };
  const button = (down: boolean) => ({ kind: 'mouseButton', button: 1, down }) as const;
  const { output } = play(
    {
      sprites: { s: { width: 8, height: 8 } },
      objects: { o, wall: { sprite: 's' } },
      timelines: { t: { 1: 'say("timeline")' } },
      rooms: { r: { instances: ['o@0,0', 'wall@0,0'] } },
    },
    { frames: 2, input: { 1: [button(true)], 2: [button(false), { kind: 'key', key: 32, down: true }] } },
  );
  expect(output.slice(output.lastIndexOf('begin')).join(' ')).toBe(
    'begin timeline source alarm key tap mouse step edge async collision end',
  );
});

test.each(['', 'n = async_load;'])('a sound ends on the same frame after "%s"', (first) => {
  const o = {
    create: `${first} frame = 0; audio_play_sound(beep, 0, false)`,
    beginStep: 'frame++',
    other80: 'say(frame)',
  };
  expect(play({ objects: { o }, data: { sounds: [beep] } }, { frames: 4 }).output).toEqual(['2']);
});

test('an async event waits out a step that changes room', () => {
  const o = {
    persistent: true,
    create: 'frame = 0',
    step: `if (++frame == 1) { ${post} room_goto_next(); }`,
    other70: 'say(frame); say(room == second)',
  };
  const rooms = { first: { instances: ['o@0,0'] }, second: {} };
  expect(play({ objects: { o }, rooms }, { frames: 3 }).output).toEqual(['2', '1']);
});

test('an async event may perform another in the same step, but a retried request waits', () => {
  const o = {
    create: `frame = 0; n = 0; ${post} http_get("a")`,
    beginStep: 'frame++',
    other70: `say("performed " + string(frame)); if (++n < 2) ${post}`,
    other62: 'say("failed " + string(frame)); http_get("a")',
  };
  expect(play({ objects: { o } }, { frames: 2 }).output).toEqual([
    'performed 1',
    'failed 1',
    'performed 1',
    'failed 2',
  ]);
});
