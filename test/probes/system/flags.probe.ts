// Which of the builtin flags are booleans, and which are reals.

import { checks } from '../support/checks.ts';
import type { Probe } from '../support/probe.ts';

const flags = `visible solid persistent timeline_running timeline_loop room_persistent view_enabled view_visible[0]
  keyboard_check(32) keyboard_check_pressed(32) keyboard_check_released(32) keyboard_check_direct(32) keyboard_check(0)
  keyboard_check(1) mouse_check_button(1) instance_exists(id) place_meeting(0,0,all)`.split(/\s+/);

export default {
  runners: ['2.3.2', '2024.14.1'],
  game: { objects: { obj_probe: { create: checks(flags.map((flag) => `${flag}: => ${flag}`)) } } },
} satisfies Probe;
