// `keyboard_key` while several keys are down, and the release of a key or button that was cleared.
// From 2024 a cleared mouse button is at times released early as well, so measuring again may give another line.

import { scenarioProbe } from '../support/scenarios.ts';

const strokes =
  `press a, press b, release b, release a, press b, press a, release a, release b, press c, press a, press d,
  release d, release c, release a, press shift, press a, release a, release shift, press a, press shift, release shift, release a,
  press control, press b, press a, release a, release b, release control, press z, press left, press b, release b, release left,
  release z, press e, press mouse_left, release e, release mouse_left, press f, press mouse_right, release f, release mouse_right,
  press mouse_left, press mouse_right, release mouse_right, release mouse_left, press alt, release alt, press rcontrol,
  release rcontrol, press lcontrol, release lcontrol, press a, press b, release a, press a, release a, release b`.split(
    /,\s+/,
  );

export default scenarioProbe(
  {
    runners: ['1.4.9999', '2022.11', '2024.14.1'],
    frames: strokes.length + 3,
    recording: strokes.map((stroke, at) => `${at + 2} ${stroke}\n`).join(''),
  },
  {
    key: { watch: 'keyboard_key' },
    last_key: { watch: 'keyboard_lastkey' },
    held_buttons: { watch: 'mouse_check_button(mb_left) + 2 * mouse_check_button(mb_right)' },
    button: { watch: 'mouse_button' },
    key_cleared: {
      on: { 36: 'keyboard_clear(ord("E"));' },
      step: `if (global.frame > 35 && global.frame < 40) note(keyboard_check_released(ord("E")) + 0);`,
      keyRelease69: 'note("event");',
    },
    button_cleared: { on: { 37: 'mouse_clear(mb_left);' }, watch: 'mouse_check_button_released(mb_left) + 0' },
    all_cleared: {
      on: { 41: 'io_clear();' },
      watch: 'keyboard_check_released(ord("F")) + 2 * mouse_check_button_released(mb_right)',
    },
  },
);
