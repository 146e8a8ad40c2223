import type { Runner } from '../../runner/runner.ts';
import { approximate, type Builtin, builtin, inert, nothing } from '../kit/declare.ts';
import { demand, int, real } from '../kit/parameters.ts';
import { buttonStates } from './input.ts';

const slots = 12;
/** `gp_padu`, `gp_padr`, `gp_padd` and `gp_padl`, in the order of a hat's bits. */
const hatButtons = [32781, 32784, 32782, 32783];

const isPlugged = (run: Runner, slot: number): boolean => slot === 0 && run.settings.machine.hasGamepad;

class GamepadSettings {
  readonly bySlot: { deadZone: number; threshold: number }[];

  constructor(run: Runner) {
    this.bySlot = Array.from({ length: slots }, (_, slot) => ({
      deadZone: isPlugged(run, slot) ? 0.15 : 0,
      threshold: 0.5,
    }));
  }
}

function hatValue(run: Runner, slot: number, hat: number): number {
  if (!isPlugged(run, slot) || hat !== 0) return 0;
  return hatButtons.reduce((bits, button, bit) => bits | (Number(run.input.gamepad.down.has(button)) << bit), 0);
}

function axisValue(run: Runner, slot: number, axis: number): number {
  const value = (slot === 0 && run.input.gamepad.axes.get(axis)) || 0;
  const { deadZone } = run.service(GamepadSettings).bySlot[0];
  return Math.abs(value) <= deadZone ? 0 : (value - Math.sign(value) * deadZone) / (1 - deadZone);
}

export const gamepadBuiltins: readonly Builtin[] = [
  builtin('gamepad_is_supported', [], () => true),
  builtin('gamepad_get_device_count', [], () => slots),
  builtin('gamepad_is_connected', [int], isPlugged),
  builtin('gamepad_get_description', [int], (run, slot) => (isPlugged(run, slot) ? 'XInput STANDARD GAMEPAD' : '')),
  builtin('gamepad_get_guid', [int], (run, slot) =>
    isPlugged(run, slot)
      ? '78696e70757401000000000000000000'
      : slot >= 0 && slot < slots
        ? 'none'
        : 'device index out of range',
  ),
  approximate(
    'gamepad',
    'gamepad_get_mapping',
    [int],
    (_, slot) => (slot >= 0 && slot < slots ? 'no mapping' : 'device index out of range'),
    isPlugged,
  ),
  builtin('gamepad_button_count', [int], (run, slot) => (isPlugged(run, slot) ? 16 : 0)),
  builtin('gamepad_axis_count', [int], (run, slot) => (isPlugged(run, slot) ? 4 : 0)),
  // The directional pad stands for the one hat.
  approximate('gamepad', 'gamepad_hat_count', [int], (run, slot) => Number(isPlugged(run, slot)), isPlugged),
  approximate('gamepad', 'gamepad_hat_value', [int, int], hatValue, isPlugged),
  ...buttonStates.map(([ending, state]) =>
    builtin(
      `gamepad_button_check${ending}`,
      [int, int],
      (run, slot, button) => slot === 0 && run.input.gamepad[state].has(button),
    ),
  ),
  builtin('gamepad_button_value', [int, int], (run, slot, button) =>
    Number(slot === 0 && run.input.gamepad.down.has(button)),
  ),
  builtin('gamepad_axis_value', [int, int], axisValue),
  ...(
    [
      ['axis_deadzone', 'deadZone'],
      ['button_threshold', 'threshold'],
    ] as const
  ).flatMap(([name, key]) => [
    builtin(`gamepad_get_${name}`, [int], (run, slot) => run.service(GamepadSettings).bySlot[slot]?.[key] ?? 0),
    builtin(`gamepad_set_${name}`, [int, real], (run, slot, value) => {
      demand(run, value >= 0 && value <= 1, 'the value must be from 0 to 1');
      const settings = run.service(GamepadSettings).bySlot[slot];
      if (settings) settings[key] = value;
    }),
  ]),
  // On Windows an empty slot refuses every option, and the manual lists none for a gamepad.
  approximate(
    'gamepad',
    'gamepad_set_option gamepad_get_option gamepad_test_mapping gamepad_remove_mapping',
    [int],
    nothing,
    isPlugged,
  ),
  inert('gamepad_set_vibration gamepad_set_colour gamepad_enumerate'),
  // The old joystick functions see no device: a recording drives a gamepad.
  approximate(
    'gamepad',
    'joystick_exists joystick_check_button joystick_has_pov',
    [],
    () => false,
    (run) => isPlugged(run, 0),
  ),
  inert(
    'joystick_axes joystick_buttons joystick_xpos joystick_ypos joystick_zpos joystick_rpos joystick_upos joystick_vpos',
    0,
  ),
  inert('joystick_direction', 101),
  inert('joystick_pov', -1),
  inert('joystick_name', ''),
];
