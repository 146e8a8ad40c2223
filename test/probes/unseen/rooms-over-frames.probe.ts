import type { TestObject } from '../../support/test-game.ts';
import { turnsProbe } from '../support/scenarios.ts';

const tells = (name: string, events: string): TestObject =>
  Object.fromEntries(events.split(' ').map((event) => [event, `note("${name}.${event}" + string(x));`]));
const life = 'create destroy cleanUp roomStart roomEnd';
const objects = {
  obj_thing: { ...tells('thing', life), sprite: 'spr_box' },
  obj_hero: { ...tells('hero', life), persistent: true },
  obj_busy: tells('busy', 'create cleanUp beginStep step endStep draw alarm0'),
  obj_base: tells('base', 'create step destroy user0'),
  obj_middle: { parent: 'obj_base', create: 'event_inherited(); note("middle.create");' },
  obj_leaf: {
    parent: 'obj_middle',
    create: 'note("leaf.create"); event_inherited();',
    destroy: 'event_inherited(); note("leaf.destroy");',
  },
  obj_quiet: { sprite: 'spr_box' },
  obj_splitter: {
    destroy: 'note(instance_number(obj_splitter)); if (x > 0) repeat (2) spawn(x - 1, 0, obj_splitter);',
  },
  obj_shy: { ...tells('shy', 'destroy cleanUp step'), create: 'instance_destroy(); note("shy.after");' },
  obj_killer: { step: 'note("killer" + string(x)); with (obj_killer) if (id != other.id) instance_destroy();' },
  obj_leaver: { create: 'room_goto(rm_first); note("leaver.create");', roomStart: 'note("leaver.start");' },
  obj_dropper: { roomEnd: 'spawn(9, 0, obj_thing);' },
};
const rooms = {
  rm_first: { instances: ['obj_probe', 'obj_thing@1,0'], creationCode: 'note("first.code");' },
  rm_second: {
    instances: [{ object: 'obj_thing', x: 2, creationCode: 'note("thing.code");' }, 'obj_thing@3,0'],
    creationCode: 'note("second.code");',
  },
  rm_kept: { persistent: true, instances: ['obj_thing@4,0', 'obj_thing@5,0'], creationCode: 'note("kept.code");' },
  rm_home: { instances: ['obj_hero@6,0'] },
  rm_passing: { instances: ['obj_leaver', 'obj_thing@7,0'], creationCode: 'note("passing.code");' },
};
const things = 'instance_number(obj_thing)';

export default turnsProbe(
  { runners: ['2.2.5', '2024.14.1'], game: { sprites: { spr_box: {} }, objects, rooms } },
  `
  next_room: room_goto_next(); note(room_get_name(room)); => room_get_name(room)
  restart: room_restart(); => ${things}
  rest_of_frame: spawn(0, 0, obj_busy); room_goto(rm_kept); => ${things}
  leave_kept: with (obj_thing) { if (x == 4) instance_destroy(); else x = 15; } room_goto(rm_home); => ${things}
  back_to_kept: room_goto(rm_kept); => ${things}
  restart_kept: room_restart(); => ${things}
  hero_comes_home: obj_hero.x = 16; room_goto(rm_home); => instance_number(obj_hero)
  hero_dies_and_restarts: instance_destroy(obj_hero); room_restart(); => instance_number(obj_hero)
  hero_let_go: obj_hero.persistent = false; room = rm_kept; => instance_number(obj_hero)
  asleep_in_kept: instance_deactivate_object(obj_thing); room_goto(rm_second); => ${things}
  wakes_in_kept: room_goto(rm_kept); => ${things}
  kept_no_more: instance_activate_all(); room_persistent = false; room_goto(rm_second); => ${things}
  kept_afresh: room_goto(rm_kept); => [${things}, room_persistent]
  last_goto_wins: room_goto(rm_home); room_goto(rm_second); => room_get_name(room)
  made_after_goto: room_goto(rm_first); with (spawn(8, 0, obj_hero)) x = 18; spawn(8, 0, obj_thing); => instance_number(obj_hero)
  asleep_hero: instance_deactivate_object(obj_hero); instance_deactivate_object(obj_thing); room_goto(rm_second);
  hero_woken: instance_activate_all(); note(instance_number(obj_hero)); instance_destroy(obj_hero);
  goto_in_create: room_goto(rm_passing); => room_get_name(room)
  made_at_room_end: spawn(0, 0, obj_dropper); room_goto(rm_second); => ${things}
  carried: with (obj_thing) if (x == 2) persistent = true; room_restart(); => ${things}
  inherits: spawn(1, 0, obj_leaf); spawn(2, 0, obj_base); spawn(3, 0, obj_middle);
  with_parent: with (obj_base) event_user(0); instance_destroy(obj_base);
  made_in_step: with (spawn(1, 0, obj_busy)) alarm[0] = 1;
  paused: instance_deactivate_all(true); => [instance_number(all), instance_exists(obj_busy)]
  resumed: instance_activate_all(); note(instance_number(obj_busy)); with (obj_busy) note("with");
  destroyed_in_step: with (obj_busy) { instance_destroy(); note(x); } note(instance_exists(obj_busy));
  made_in_with: spawn(1, 0, obj_quiet); spawn(2, 0, obj_quiet); with (obj_quiet) { note(x); spawn(x + 20, 0, obj_quiet); } => instance_number(obj_quiet)
  region: instance_deactivate_region(0, 0, 12, 12, false, true); with (obj_quiet) note(x); instance_activate_region(20, 0, 12, 12, true); with (obj_quiet) note(x); => instance_number(obj_quiet)
  order_after_sleep: instance_deactivate_object(instance_find(obj_quiet, 0)); instance_activate_all(); with (obj_quiet) note(x);
  splits: spawn(2, 0, obj_splitter); with (obj_splitter) instance_destroy(); instance_destroy(obj_splitter); => instance_number(obj_splitter)
  dies_in_create: note(instance_exists(spawn(1, 0, obj_shy)));
  kills_the_rest: spawn(1, 0, obj_killer); spawn(2, 0, obj_killer); spawn(3, 0, obj_killer); => instance_number(obj_killer)
  changes: instance_destroy(obj_killer); with (spawn(1, 0, obj_base)) instance_change(obj_thing, true); => ${things}
  game_restarts: spawn(8, 0, obj_hero); game_restart(); => [${things}, instance_number(obj_hero), room_get_name(room)]
  `,
);
