// Whether an instance that is made or activated in the middle of a pass over instances is reached by that pass.

import { turnsProbe } from '../support/scenarios.ts';

const gone = 'with (all) if (object_index != obj_probe) instance_destroy();';
const tells = (name: string) => `note("${name}" + string(x));`;
/** Runs in the event whose name is in `global.wakes`, once. */
const wakes = (
  event: string,
) => `if (global.wakes == "${event}") { global.wakes = ""; instance_activate_all(); note("woke"); }
  if (global.lulls == "${event}") { global.lulls = ""; instance_deactivate_object(instance_find(obj_sleeper, 0)); }`;
const events = ['beginStep', 'alarm0', 'step', 'endStep', 'draw', 'drawEnd'];
const objects = {
  obj_waker: {
    ...Object.fromEntries(events.map((event) => [event, wakes(event)])),
    create: 'global.wakes = ""; global.lulls = ""; late = false;',
    step: `${wakes('step')} if (late && global.lulls == "") { late = false; instance_activate_all(); }`,
  },
  obj_sleeper: {
    ...Object.fromEntries(events.map((event) => [event, tells(event)])),
    create: 'alarm[0] = 1;',
    alarm0: `alarm[0] = 1; ${tells('alarm')}`,
  },
  obj_early: { sprite: 'spr_four', beginStep: 'note(show([image_index, xprevious]));' },
  obj_blast: {
    sprite: 'spr_four',
    create: 'image_index = 3;',
    animationEnd: 'repeat (y) with (spawn(0, 0, obj_early)) x = 5; instance_destroy();',
  },
  obj_mover: { create: 'hspeed = 2;', endStep: tells('mover') },
  obj_walker: { create: 'path_start(pth_short, 20, 0, false);', pathEnded: 'repeat (y) spawn(0, 0, obj_mover);' },
  obj_timed: { create: 'timeline_index = tml_once; timeline_running = true;' },
  obj_idle: {},
  obj_pusher: {
    sprite: 'spr_four',
    create: 'image_index = 3;',
    animationEnd: 'with (all) x += 5;',
    beginStep: 'note(x - xprevious);',
  },
  obj_pushed: { beginStep: 'note(x - xprevious);' },
  obj_runner: { sprite: 'spr_four', create: 'hspeed = 1;', endStep: 'note(show([y, x, xprevious, image_index]));' },
  obj_closer: { gameEnd: `${tells('close')} if (x > 0) repeat (y) spawn(x - 1, y, obj_closer);` },
  obj_opener: { gameStart: `${tells('open')} if (x > 0) repeat (y) spawn(x - 1, y, obj_opener);` },
  obj_rock: { destroy: `${tells('rock')} if (x > 0) repeat (y) spawn(x - 1, y, obj_rock);` },
  obj_pebble: { parent: 'obj_rock' },
  obj_ender: { roomEnd: `${tells('end')} if (x > 0) repeat (y) spawn(x - 1, y, obj_ender);` },
  obj_starter: { roomStart: `${tells('start')} if (x > 0) repeat (y) spawn(x - 1, y, obj_starter);` },
};
const game = {
  sprites: { spr_four: { frames: ['#ffffff', '#ffffff', '#ffffff', '#ffffff'] } },
  paths: {
    pth_short: {
      points: [
        [0, 0],
        [10, 0],
      ],
    },
  },
  timelines: { tml_once: { 0: `${tells('moment')} if (x > 0) repeat (y) spawn(x - 1, y, obj_timed);` } },
  objects,
  rooms: {
    rm_first: { instances: ['obj_opener@2,1', 'obj_probe'] },
    rm_empty: {},
    rm_last: { instances: ['obj_starter@2,1'] },
    rm_followed: { instances: ['obj_starter@2,1', 'obj_idle'] },
  },
};
const woken = events.map(
  (event) => `sleeps_${event}: ${gone} spawn(0, 0, obj_waker); instance_deactivate_object(spawn(1, 0, obj_sleeper));
    woken_in_${event}: global.wakes = "${event}"; obj_waker.alarm[0] = 1;`,
);

const drawnLate = 'gmrun draws an instance that a draw event activates from the next kind of draw event on';
const knownDifferences = {
  woken_in_draw: drawnLate,
  '2.2.5 woken_in_drawEnd': drawnLate,
  '2024.13 woken_in_drawEnd': drawnLate,
  '2024.14.1 woken_in_drawEnd': drawnLate,
};

export default turnsProbe(
  { runners: ['1.4.9999', '2.2.5', '2024.13', '2024.14.1'], game, knownDifferences },
  `
  animation_last: spawn(0, 1, obj_blast);
  animation_last_two: ${gone} spawn(0, 2, obj_blast);
  animation_followed: ${gone} spawn(0, 2, obj_blast); spawn(0, 0, obj_idle);
  path_last: ${gone} spawn(0, 1, obj_walker);
  path_followed: ${gone} spawn(0, 2, obj_walker); spawn(0, 0, obj_idle);
  moment_last: ${gone} spawn(2, 1, obj_timed);
  moment_followed: ${gone} spawn(2, 1, obj_timed); spawn(0, 0, obj_idle);
  destroy_alone: ${gone} spawn(2, 1, obj_rock); instance_destroy(obj_rock); => instance_number(obj_rock)
  destroy_two: with (obj_rock) y = 0; ${gone} spawn(2, 1, obj_rock); spawn(3, 1, obj_rock); instance_destroy(obj_rock); => instance_number(obj_rock)
  destroy_family: with (obj_rock) y = 0; ${gone} spawn(1, 2, obj_pebble); spawn(0, 0, obj_rock); spawn(2, 1, obj_pebble); instance_destroy(obj_rock); => instance_number(obj_rock)
  destroy_by_id: with (obj_rock) y = 0; ${gone} instance_destroy(spawn(1, 2, obj_rock)); => instance_number(obj_rock)
  destroy_all: with (obj_rock) y = 0; ${gone} spawn(2, 1, obj_rock); spawn(1, 1, obj_rock); instance_deactivate_object(id); instance_destroy(all); instance_activate_all(); => instance_number(obj_rock)
  end_last: with (obj_rock) y = 0; ${gone} spawn(2, 1, obj_ender); room_goto(rm_empty);
  end_followed: spawn(2, 1, obj_ender); spawn(0, 0, obj_idle); room_goto(rm_empty);
  start_last: room_goto(rm_last);
  start_followed: room_goto(rm_followed);
  ${woken.join('\n')}
  napped: instance_deactivate_object(obj_sleeper); instance_activate_all();
  one_of_two_sleeps: spawn(2, 0, obj_sleeper); instance_deactivate_object(instance_find(obj_sleeper, 0));
  one_of_two_woken: instance_activate_all();
  one_of_two_naps: instance_deactivate_object(instance_find(obj_sleeper, 0)); instance_activate_all();
  naps_until_end_step: instance_deactivate_object(instance_find(obj_sleeper, 0)); global.wakes = "endStep";
  naps_until_alarm: global.lulls = "beginStep"; global.wakes = "alarm0"; obj_waker.alarm[0] = 1;
  naps_until_step: global.lulls = "alarm0"; obj_waker.alarm[0] = 1; with (obj_waker) late = true;
  runner_sleeps: ${gone} spawn(0, 0, obj_waker); instance_deactivate_object(spawn(0, 1, obj_runner)); spawn(0, 2, obj_runner);
  runner_woken: instance_activate_all();
  runner_sleeps_again: instance_deactivate_object(instance_find(obj_runner, 0));
  runner_woken_early: global.wakes = "beginStep";
  pushed: ${gone} spawn(0, 0, obj_pushed); spawn(0, 0, obj_pusher); spawn(0, 0, obj_pushed);
  restart: ${gone} spawn(2, 1, obj_closer); spawn(0, 0, obj_idle); game_restart();
  `,
);
