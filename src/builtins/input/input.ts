import { mouseInGui, mouseInRoom, mouseVariables } from '../../runner/drawing/pointer.ts';
import { holds } from '../../runner/input/keyboard.ts';
import type { Runner } from '../../runner/runner.ts';
import { type Builtin, builtin, globalVariable, inert, type Variable } from '../kit/declare.ts';
import { bool, int, toInt } from '../kit/parameters.ts';
import { Remembered, remembered } from '../kit/remembered.ts';

/** The three states of a key or button, by the endings of the functions that ask for them. */
export const buttonStates = [
  ['', 'down'],
  ['_pressed', 'pressed'],
  ['_released', 'released'],
] as const;

const anyButton = -1;
const noButton = 0;

function buttonHolds(buttons: ReadonlySet<number>, button: number): boolean {
  return button === anyButton ? buttons.size > 0 : button === noButton ? buttons.size === 0 : buttons.has(button);
}

function clearKey({ input: { keyboard } }: Runner, key: number): void {
  if (key === 1) keyboard.clearAll();
  else keyboard.clear(key);
}

const keyboardFunctions: Builtin[] = [
  builtin('keyboard_check_direct', [int], (run, key) => key !== 0 && holds(run.input.keyboard.down, key)),
  builtin('keyboard_check', [int], (run, key) => holds(run.input.keyboard.down, key)),
  builtin('keyboard_check_pressed', [int], (run, key) => holds(run.input.keyboard.pressed, key)),
  builtin('keyboard_check_released', [int], (run, key) => holds(run.input.keyboard.released, key)),
  builtin('keyboard_clear', [int], clearKey),
  builtin('keyboard_key_press', [int], (run, key) => void run.input.simulated.push({ kind: 'key', key, down: true })),
  builtin(
    'keyboard_key_release',
    [int],
    (run, key) => void run.input.simulated.push({ kind: 'key', key, down: false }),
  ),
  builtin('keyboard_set_map', [int, int], (run, from, to) => void run.input.keyboard.mapping.set(from, to)),
  builtin('keyboard_get_map', [int], (run, key) => run.input.keyboard.mapping.get(key) ?? key),
  builtin('keyboard_unset_map', [], (run) => run.input.keyboard.mapping.clear()),
  builtin('io_clear', [], (run) => run.input.clear()),
  ...remembered('keyboard_get_numlock', 'keyboard_set_numlock', () => false, bool),
  ...['show', 'hide'].map((verb) =>
    builtin(
      `keyboard_virtual_${verb}`,
      [],
      (run) => void run.service(Remembered).values.set('virtual keyboard', verb === 'show'),
    ),
  ),
  builtin('keyboard_virtual_status', [], (run) => run.service(Remembered).values.get('virtual keyboard') ?? false),
  inert('keyboard_virtual_height', 0),
];

function movePointer(run: Runner, x: number, y: number): void {
  Object.assign(run.input.mouse, { x, y });
}

const mouseFunctions: Builtin[] = [
  ...buttonStates.flatMap(([ending, state]) => [
    builtin(`mouse_check_button${ending}`, [int], (run, button) => buttonHolds(run.input.mouse[state], button)),
    builtin(`device_mouse_check_button${ending}`, [int, int], (run, device, button) =>
      device === 0 ? buttonHolds(run.input.mouse[state], button) : button === noButton,
    ),
  ]),
  ...(['x', 'y'] as const).flatMap((axis) => [
    builtin(
      `window_mouse_get_${axis} display_mouse_get_${axis} device_mouse_raw_${axis}`,
      [],
      (run) => run.input.mouse[axis],
    ),
    builtin(`device_mouse_${axis} window_views_mouse_get_${axis}`, [], (run) => mouseInRoom(run)[axis]),
    builtin(`window_view_mouse_get_${axis}`, [int], (run, view) => mouseInRoom(run, view)[axis]),
    builtin(`device_mouse_${axis}_to_gui`, [], (run) => mouseInGui(run)[axis]),
    builtin(`window_mouse_get_delta_${axis}`, [], (run) => run.input.mouse[axis === 'x' ? 'deltaX' : 'deltaY']),
  ]),
  builtin('window_mouse_set display_mouse_set', [int, int], movePointer),
  builtin('mouse_wheel_up', [], (run) => run.input.mouse.wheelUp),
  builtin('mouse_wheel_down', [], (run) => run.input.mouse.wheelDown),
  builtin('mouse_clear', [int], ({ input: { mouse } }, button) =>
    button === anyButton ? mouse.clearAll() : mouse.clear(button),
  ),
  inert('device_mouse_dbclick_enable'),
  inert('device_get_tilt_x device_get_tilt_y device_get_tilt_z', 0),
  inert('device_is_keypad_open', false),
];

export const inputBuiltins: readonly Builtin[] = [...keyboardFunctions, ...mouseFunctions];

// biome-ignore format: a table
export const inputVariables: readonly Variable[] = [
  globalVariable('mouse_x', (run) => mouseVariables(run).x),
  globalVariable('mouse_y', (run) => mouseVariables(run).y),
  globalVariable('mouse_button', (run) => run.input.mouse.button, (run, value) => { run.input.mouse.button = toInt(value, run); }),
  globalVariable('mouse_lastbutton', (run) => run.input.mouse.lastButton, (run, value) => { run.input.mouse.lastButton = toInt(value, run); }),
  globalVariable('keyboard_key', (run) => run.input.keyboard.key, (run, value) => { run.input.keyboard.key = toInt(value, run); }),
  globalVariable('keyboard_lastkey', (run) => run.input.keyboard.lastKey, (run, value) => { run.input.keyboard.lastKey = toInt(value, run); }),
  globalVariable('keyboard_lastchar', (run) => run.input.keyboard.lastCharacter, (run, value) => { run.input.keyboard.lastCharacter = [...run.vm.display(value)][0] ?? ''; }),
  globalVariable('keyboard_string', (run) => run.input.keyboard.text, (run, value) => { run.input.keyboard.text = run.vm.display(value); }),
  globalVariable('cursor_sprite', (run) => run.cursorSprite, (run, value) => { run.cursorSprite = toInt(value, run); }),
];
