import { row } from '../support/world.ts';

const events = (names: string): Record<string, string> =>
  Object.fromEntries(names.split(' ').map((name) => [name, `global.log += " ${name}";`]));

const keys = ['keyboard', 'keyPress', 'keyRelease'].flatMap((kind) => [0, 1, 16, 65, 66].map((key) => kind + key));
const buttons = [0, 1, 3, 4, 5, 7, 8, 10, 11, 50, 51, 53, 54, 56, 57, 60, 61].map((event) => `mouse${event}`);
const checked = (call: string, values: string): string =>
  ['', '_pressed', '_released']
    .flatMap((ending) => values.split(' ').map((it) => `${call}${ending}(${it})`))
    .join('; ');

const plan: Record<number, string> = {
  12: 'keyboard_clear(65); mouse_clear(mb_left);',
  15: 'keyboard_set_map(67, 66); global.log += string(keyboard_get_map(67)) + string(keyboard_get_map(68));',
  19: 'keyboard_unset_map(); io_clear();',
};

export default {
  runners: ['1.4.9999', '2.2.5', '2024.14.1'],
  frames: 26,
  recording: [
    ...['2 move 40 40', '3 press B', '4 press A', '4 release B', '5 release A', '5 move 3 3', '6 press mouse_left'],
    ...['7 release mouse_left', '7 press mouse_right', '8 release mouse_right', '8 wheel up', '11 press shift'],
    ...['10 press A', '10 press mouse_left', '13 release A', '13 release mouse_left', '14 release shift'],
    ...['18 press B', '19 release B', '22 move 30 30', '22 tap space', '24 tap backspace'],
  ].join('\n'),
  game: {
    sprites: { spr: {} },
    objects: {
      obj_probe: {
        sprite: 'spr',
        ...events([...keys, ...buttons].join(' ')),
        create: 'age = 0; global.log = "";',
        step: `if (++age > 3) {
            say("events" + string(age) + ":" + global.log);
            say("keys" + string(age) + ": " + ${row(`${checked('keyboard_check', '0 1 16 65 66')}; keyboard_key; keyboard_lastkey; ord(keyboard_lastchar)`)} + keyboard_string);
            say("mouse" + string(age) + ": " + ${row(`${checked('mouse_check_button', 'mb_left mb_any mb_none')}; ${checked('device_mouse_check_button', '0,mb_right')}; mouse_button; mouse_lastbutton; mouse_wheel_up(); mouse_wheel_down()`)});
          }
          global.log = "";
          ${Object.entries(plan)
            .map(([age, code]) => `if (age == ${age}) { ${code} }`)
            .join('\n')}`,
      },
    },
  },
};
