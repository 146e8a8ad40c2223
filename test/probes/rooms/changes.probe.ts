import { isFrom, make, row, scriptsOf } from '../support/world.ts';

const noted = (name: string): string => `note("${name}" + string(x));`;
const withs = 'with (obj_thing) note("with" + string(x)); with (all) note("all" + string(x));';

/** By step. */
const plan = (version: readonly number[]): Record<number, string> => ({
  2: 'room_goto_next(); with (obj_thing) if (x == 1) instance_destroy();',
  4: `${make(version, 'obj_thing', 9)}; room_goto(rm_plain); ${make(version, 'obj_thing', 8)}; event_user(0); event_perform(ev_alarm, 0); event_perform(ev_step, ev_step_end);`,
  6: 'room_goto_previous();',
  8: 'room_restart();',
  10: 'room_goto(rm_plain);',
  11: 'room_set_persistent(rm_kept, false); room = rm_kept;',
  13: 'room_persistent = false; room_restart();',
  15: `score = 5; lives = 3; health = 7; draw_set_colour(c_red); draw_set_alpha(0.5); random_set_seed(7);
    room_set_width(rm_first, 50); global.system = part_system_create(); global.path = path_add(); global.list = ds_list_create(); game_restart();`,
  17: `note(${row('score; lives; health; draw_get_colour(); draw_get_alpha(); random(1); room_width; part_system_exists(global.system); path_exists(global.path); ds_exists(global.list, ds_type_list); keyboard_check(65); mouse_check_button(mb_left); keyboard_lastkey; string_length(keyboard_string); id')});`,
});

export default {
  runners: ['1.4.9999', '2.2.5', '2022.9', '2024.14.1'],
  frames: 18,
  recording: '3 press A\n3 press mouse_left\n',
  game: (version: readonly number[]) => {
    const cleanUp = isFrom(version, 2)
      ? { cleanUp: `${noted('clean')} note(string(instance_number(obj_thing)));` }
      : {};
    const events = {
      create: noted('create'),
      destroy: noted('destroy'),
      roomStart: noted('start'),
      roomEnd: noted('end'),
    };
    return {
      scripts: scriptsOf(version, {
        note: 'say("step" + string(global.step) + "." + string(++global.notes) + ": " + argument0);',
      }),
      objects: {
        obj_probe: {
          persistent: true,
          create: `if (!variable_global_exists("step")) { global.step = 0; global.notes = 0; } ${withs}
            with (obj_thing) given = 1; obj_thing.y = 7; note(string(instance_number(obj_thing)) + string(obj_thing.x));`,
          roomStart: `note(room_get_name(room) + string(real(room_persistent))); ${withs}`,
          gameStart: 'note("game start");',
          gameEnd: 'note("game end");',
          alarm0: 'note("alarm");',
          endStep: 'if (global.step == 4) note("end step");',
          roomEnd: `if (global.step == 6) with (${make(version, 'obj_thing', 11)}) instance_destroy();`,
          user0: 'note("user");',
          step: `global.step++; global.notes = 0; ${Object.entries(plan(version))
            .map(([step, code]) => `if (global.step == ${step}) { ${code} }`)
            .join('\n')}`,
        },
        obj_thing: { ...events, ...cleanUp, create: `${noted('create')} note(string(y));` },
        obj_pet: { ...events, ...cleanUp, persistent: true },
      },
      rooms: {
        rm_first: { instances: ['obj_probe', 'obj_thing@1,0', 'obj_thing@2,0'] },
        rm_kept: { persistent: true, instances: ['obj_thing@3,0', 'obj_thing@4,0', 'obj_thing@5,0'] },
        rm_plain: { instances: ['obj_thing@6,0', 'obj_pet@7,0'] },
      },
    };
  },
};
