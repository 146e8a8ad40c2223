// A dialog lets go of the keys and buttons that are held.

import { row } from '../support/world.ts';

const held = row('keyboard_check(65); keyboard_check_pressed(65); mouse_check_button(mb_left); keyboard_lastkey');

export default {
  runners: ['1.4.9999', '2024.14.1'],
  frames: 5,
  recording: '3 press A\n3 press mouse_left',
  game: {
    objects: {
      obj_probe: {
        create: 'age = 0;',
        step: `if (++age == 4) show_message("Game over"); say("step" + string(age) + ": " + ${held} + keyboard_string);`,
      },
    },
  },
};
