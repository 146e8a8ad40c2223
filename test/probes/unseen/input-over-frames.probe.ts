import { type Scenario, scenarioProbe } from '../support/scenarios.ts';

const recording = `2 move 20 20
3 press right
4 tap space
5 press a
6 release right
6 move 104 104
7 press mouse_left
8 release a
8 press shift
9 tap b
9 move 150 104
10 release mouse_left
11 release shift
12 move 102 106
13 tap mouse_right
14 press c
14 press d
15 wheel up
16 press enter
17 click 103 103
18 release c
19 release d
19 release enter
20 move 10 10
`;
const key = (code: string) =>
  `[keyboard_check(${code}), keyboard_check_pressed(${code}), keyboard_check_released(${code})]`;
const button = (code: string) =>
  `[mouse_check_button(${code}), mouse_check_button_pressed(${code}), mouse_check_button_released(${code})]`;
const target = (more: Scenario): Scenario => ({ sprite: 'spr_box', create: 'x = 100; y = 100;', ...more });
const tells = (events: string) => Object.fromEntries(events.split(' ').map((event) => [event, `note("${event}");`]));

export default scenarioProbe(
  { runners: ['2.2.5', '2024.14.1'], frames: 22, recording, game: { sprites: { spr_box: {} } } },
  {
    held: { watch: key('vk_right') },
    tapped: { watch: key('vk_space') },
    any_key: { watch: key('vk_anykey') },
    no_key: { watch: key('vk_nokey') },
    shift: { watch: key('vk_shift') },
    last_key: { watch: '[keyboard_key, keyboard_lastkey]' },
    key_events: tells('keyboard39 keyPress39 keyRelease39'),
    any_key_events: tells('keyPress1 keyRelease1'),
    any_key_held: tells('keyboard1 keyboard0'),
    two_keys: tells('keyPress68 keyPress67 keyPress1 keyboard68 keyboard67'),
    among_events: target({
      create: 'x = 100; y = 100; alarm[0] = 7;',
      ...tells('alarm0 mouse4'),
      keyboard65: 'if (global.frame == 7) note("key");',
      on: { 7: 'note("step");' },
    }),
    walks: { keyboard39: 'x += 2;', keyPress32: 'vspeed = -1;', keyRelease39: 'vspeed = 0;', watch: '[x, y]' },
    cleared: { on: { 16: 'keyboard_clear(vk_enter);' }, watch: key('vk_enter') },
    mapped: { create: 'keyboard_set_map(ord("B"), vk_up);', watch: `[${key('vk_up')}, ${key('ord("B")')}]` },
    inherited_key: {
      parent: '$base',
      keyPress32: 'note("own"); event_inherited();',
      others: { base: tells('keyPress32 keyRelease32') },
    },
    spawned_by_key: { keyPress32: 'spawn(0, 0, $a);', others: { a: tells('keyPress32 keyRelease32 keyboard32') } },
    toggles: { keyPress32: 'instance_change($a, true);', others: { a: tells('create keyPress32 keyRelease32') } },
    pointer: { watch: '[mouse_x, mouse_y, device_mouse_x_to_gui(0), window_mouse_get_x()]' },
    left_button: { watch: button('mb_left') },
    any_button: { watch: button('mb_any') },
    last_button: { watch: '[mouse_button, mouse_lastbutton]' },
    clicked: target(tells('mouse0 mouse4 mouse7 mouse5 mouse8')),
    hovered: target(tells('mouse10 mouse11')),
    no_button: target(tells('mouse3')),
    global_clicks: tells('mouse50 mouse53 mouse56 mouse54'),
    wheel: { ...tells('mouse60 mouse61'), watch: 'mouse_wheel_up()' },
    invisible_button: target({ visible: false, ...tells('mouse4 mouse10') }),
    dragged: target({
      create: 'x = 100; y = 100; held = false;',
      mouse4: 'held = true;',
      mouse56: 'held = false;',
      step: 'if (held) x = mouse_x - 4;',
      ...tells('mouse10 mouse11'),
      watch: 'x',
    }),
    passes_under: target({ create: 'x = 10; y = 16; hspeed = 3;', ...tells('mouse10 mouse11') }),
    button_makes_button: target({
      mouse4: 'spawn(100, 100, $a); instance_destroy();',
      others: { a: { sprite: 'spr_box', ...tells('mouse4 mouse7 mouse10') } },
    }),
  },
);
