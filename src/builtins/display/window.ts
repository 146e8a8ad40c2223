import { white } from '../../graphics/colour.ts';
import type { Runner } from '../../runner/runner.ts';
import type { Size } from '../../runner/settings.ts';
import { Pointer, type Value } from '../../vm/values.ts';
import {
  always,
  approximate,
  type Builtin,
  builtin,
  globalVariable,
  inert,
  nothing,
  type Variable,
} from '../kit/declare.ts';
import { bool, int, optional, parameter, real, text, toInt } from '../kit/parameters.ts';
import { Remembered, remembered } from '../kit/remembered.ts';

/** Whether the system holds the game's own sizes to these limits depends on the window's style. */
function checkSizeLimits(run: Runner): void {
  const { values } = run.service(Remembered);
  for (const side of ['width', 'height'] as const) {
    const [least, most] = [Number(values.get(`min_${side}`)), Number(values.get(`max_${side}`))];
    const size = run.screen.windowedSize[side];
    if (size < least || (most > 0 && size > most)) run.notice('window-limits');
  }
}

function resize(run: Runner, width: number, height: number): void {
  if (!(width > 0 && height > 0) || run.screen.fullscreen) return;
  run.screen.windowedSize = { width, height };
  checkSizeLimits(run);
}

function place(run: Runner, x: Value, y: Value): void {
  run.service(Remembered).values.set('x', x).set('y', y);
}

function position(run: Runner, axis: 'x' | 'y', side: keyof Size): Value {
  const centred = (run.settings.machine.displaySize[side] - run.screen.window[side]) >> 1;
  return run.screen.fullscreen ? 0 : (run.service(Remembered).values.get(axis) ?? centred);
}

function maximiseGui({ screen, quirks }: Runner, across: number, down: number, x: number, y: number): void {
  const [scaleX, scaleY] = [across, down].map((scale) => (scale === -1 && quirks.guiScaleDefaultsToOne ? 1 : scale));
  screen.guiSize = { width: -1, height: -1 };
  screen.guiMaximise = scaleX > 0 && scaleY > 0 ? { scaleX, scaleY, x, y } : undefined;
}

/** Any other number than a `tm_*` constant means `tm_sleep`. */
const timingMethod = parameter((value, run) => [0, 1, 2, 3][toInt(value, run)] ?? 0);

export const windowBuiltins: readonly Builtin[] = [
  ...(['width', 'height'] as const).flatMap((side) => [
    builtin(
      `window_get_${side}`,
      [],
      ({ screen, quirks }) => (quirks.windowSizeShowsAtOnce ? screen.wantedSize : screen.window)[side],
    ),
    builtin(`display_get_${side}`, [], (run) => run.settings.machine.displaySize[side]),
    builtin(`display_get_gui_${side}`, [], (run) =>
      run.screen.guiSize[side] === 0 ? 0 : Math.trunc(run.screen.toldGuiSize[side]),
    ),
  ]),
  builtin('window_get_x', [], (run) => position(run, 'x', 'width')),
  builtin('window_get_y', [], (run) => position(run, 'y', 'height')),
  builtin('window_set_position', [int, int], place),
  builtin('window_center', [], (run) => place(run, undefined, undefined)),
  builtin('window_set_size', [int, int], resize),
  builtin('window_set_rectangle', [int, int, int, int], (run, x, y, width, height) => {
    place(run, x, y);
    resize(run, width, height);
  }),
  builtin('window_get_fullscreen', [], (run) => run.screen.fullscreen),
  builtin('window_set_fullscreen', [bool], (run, fullscreen) => {
    run.screen.fullscreen = fullscreen;
  }),
  builtin('window_get_colour', [], (run) => run.screen.colour),
  builtin('window_set_colour', [int], (run, colour) => {
    run.screen.colour = colour & white;
  }),
  builtin('window_has_focus', [], () => true),
  builtin('window_get_visible_rects', [real, real, real, real], (run, x1, y1, x2, y2) => {
    const { width, height } = run.settings.machine.displaySize;
    const [left, top, right, bottom] = [Math.max(0, x1), Math.max(0, y1), Math.min(width, x2), Math.min(height, y2)];
    return [
      ...(left <= width && top <= height && right > 0 && bottom > 0 ? [left, top, right, bottom] : [0, 0, 0, 0]),
      0,
      0,
      width,
      height,
    ];
  }),
  ...remembered('window_get_caption', 'window_set_caption', (run) => run.game.general.displayName, text),
  ...remembered('window_get_cursor', 'window_set_cursor', () => -1, int),
  ...remembered('window_get_showborder', 'window_set_showborder', () => true, bool),
  ...remembered('window_get_borderless_fullscreen', 'window_enable_borderless_fullscreen', () => false, bool),
  ...remembered('window_mouse_get_locked', 'window_mouse_set_locked', () => false, bool),
  ...remembered('display_get_sleep_margin', 'display_set_sleep_margin', () => 10, int),
  ...remembered('display_get_timing_method', 'display_set_timing_method', () => 1, timingMethod),
  ...['min_width', 'max_width', 'min_height', 'max_height'].map((limit) =>
    approximate('window-limits', `window_set_${limit}`, [int], (run, size) => {
      run.service(Remembered).values.set(limit, size);
      checkSizeLimits(run);
    }),
  ),
  approximate('minimised-window', 'window_minimise window_minimize', [], nothing, always),
  inert('window_restore'),
  approximate(
    'anti-aliasing',
    'display_reset',
    [optional(int, 0)],
    () => 0,
    (_, samples) => samples > 0,
  ),
  inert('display_set_ui_visibility display_set_windows_vertex_buffer_method display_set_windows_alternate_sync', 0),
  inert('window_handle window_device', new Pointer(0n)),
  inert('display_get_orientation', 0),
  inert('display_get_dpi_x display_get_dpi_y', 96),
  inert('display_get_frequency', 60),

  builtin('display_set_gui_size', [int, int], ({ screen }, width, height) => {
    screen.guiSize = { width, height };
    screen.guiMaximise = undefined;
  }),
  builtin(
    'display_set_gui_maximise display_set_gui_maximize',
    [optional(real, 1), optional(real, 1), optional(real, 0), optional(real, 0)],
    maximiseGui,
  ),
  builtin('application_surface_is_enabled', [], (run) => run.screen.usesApplicationSurface),
  builtin('application_surface_enable', [bool], (run, enabled) => {
    run.screen.usesApplicationSurface = enabled;
  }),
  builtin('application_surface_is_draw_enabled', [], (run) => run.screen.drawsApplicationSurface),
  builtin('application_surface_draw_enable', [bool], (run, enabled) => {
    run.screen.drawsApplicationSurface = enabled;
  }),
  builtin('application_get_position', [], ({ screen }) => {
    const { left, top, right, bottom } = screen.stageArea;
    const [x, y, width, height] = [left, top, right - left, bottom - top].map((it) => screen.wholePixels(it));
    return [x, y, x + width, y + height];
  }),
  builtin.moderate('draw_enable_drawevent', [bool], (run, enabled) => {
    run.drawsFrames = enabled;
  }),
];

export const windowVariables: readonly Variable[] = [
  globalVariable('application_surface', (run) => run.vm.handle('surface', run.screen.applicationSurface.id)),
  globalVariable('browser_width', (run) => run.screen.window.width),
  globalVariable('browser_height', (run) => run.screen.window.height),
  globalVariable('display_aa', () => 0),
  globalVariable('webgl_enabled', () => true),
];
