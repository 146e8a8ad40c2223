// What becomes of deactivated and persistent instances, and of kept rooms, as a room or the game ends.

import { turnsProbe } from '../support/scenarios.ts';
import { isFrom } from '../support/world.ts';

const tells = (version: readonly number[]) =>
  Object.fromEntries(
    ['roomStart', 'roomEnd', ...(isFrom(version, 2) ? ['cleanUp'] : [])].map((event) => [
      event,
      `note("${event}" + string(x));`,
    ]),
  );
const game = (version: readonly number[]) => ({
  objects: {
    obj_thing: tells(version),
    obj_hero: { ...tells(version), persistent: true },
    obj_stay: { step: 'note(x);' },
    obj_mark: { persistent: true, step: 'note(x);' },
  },
  rooms: {
    rm_first: { instances: ['obj_probe'] },
    rm_empty: {},
    rm_three: { instances: ['obj_thing@1,0', 'obj_thing@2,0', 'obj_thing@3,0'] },
    rm_kept: { persistent: true, instances: ['obj_thing@4,0', 'obj_thing@5,0'] },
    rm_also_kept: { persistent: true, instances: ['obj_thing@6,0'] },
    rm_marks: { instances: ['obj_mark@1,0', 'obj_mark@2,0', 'obj_mark@3,0'] },
    rm_kept_marks: { persistent: true, instances: ['obj_stay@1,0', 'obj_stay@2,0'] },
  },
});
const five = 'spawn(1, 0, obj_thing); a = spawn(2, 0, obj_thing); b = spawn(3, 0, obj_hero); spawn(4, 0, obj_thing);';
const sleep = 'instance_deactivate_object(a); instance_deactivate_object(b);';
const census = 'instance_activate_all(); with (obj_hero) { note(x); instance_destroy(); }';

export default turnsProbe(
  {
    runners: ['1.4.9999', '2.2.5', '2.3.0', '2022.11', '2024.14.1'],
    game,
    knownDifferences: {
      '1.4.9999 woken_in_kept':
        'in 1.4, those that slept in a kept room are not counted in the event that activates them',
    },
  },
  `
  just_asleep: ${five} ${sleep} room_goto(rm_empty);
  after_just_asleep: ${census}
  falls_asleep: ${five} ${sleep}
  long_asleep: room_goto(rm_empty);
  after_long_asleep: ${census}
  falls_asleep_again: ${five} ${sleep}
  just_woken: instance_activate_all(); room_goto(rm_empty);
  after_just_woken: ${census}
  three: spawn(7, 0, obj_hero); room_goto(rm_three);
  middle_carried: spawn(8, 0, obj_hero); with (obj_thing) if (x == 2) persistent = true; room_restart();
  carried_away: room_goto(rm_empty);
  carried_home: room_goto(rm_three);
  marks: with (obj_thing) instance_destroy(); ${census} spawn(9, 0, obj_mark); room_goto(rm_marks);
  marks_again: with (obj_mark) if (x != 2 && x != 9) instance_destroy(); room_restart();
  also_kept: with (obj_mark) instance_destroy(); room_goto(rm_also_kept);
  kept: room_goto(rm_kept);
  asleep_in_kept: ${five} ${sleep}
  kept_left: room_goto(rm_empty);
  kept_again: room_goto(rm_kept);
  woken_in_kept: instance_activate_all(); note(instance_number(obj_hero)); note(instance_number(obj_thing)); instance_deactivate_object(a);
  before_restart: room_goto(rm_three);
  asleep_before_restart: ${five} ${sleep}
  restart: game_restart();
  kept_anew: room_goto(rm_kept);
  made_plain: room_goto(rm_empty);
  unkept: room_set_persistent(rm_kept, false);
  unkept_entered: room_goto(rm_kept);
  stays: room_goto(rm_kept_marks);
  stays_left: with (spawn(3, 0, obj_stay)) persistent = true; room_goto(rm_empty);
  stays_again: room_goto(rm_kept_marks);
  `,
);
