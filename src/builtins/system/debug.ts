import { GameFault } from '../../game/errors.ts';
import type { Runner } from '../../runner/runner.ts';
import { FatalFault } from '../../vm/errors.ts';
import type { Value } from '../../vm/values.ts';
import { approximate, type Builtin, builtin, inert } from '../kit/declare.ts';
import { anything, array, bool, int, optional, rest, text } from '../kit/parameters.ts';
import { fillTemplate } from '../strings/strings.ts';

function print(run: Runner, template: string, values: readonly Value[]): void {
  const message = fillTemplate(run, template, values);
  run.vm.spend(message.length);
  run.host.print(message);
}

export const debugBuiltins: readonly Builtin[] = [
  builtin('show_debug_message', [text, rest(anything)], (run, message, values) => print(run, message, values)),
  builtin('show_debug_message_ext', [text, array], (run, message, values) => print(run, message, values)),
  builtin('show_error', [text], (run, message) => {
    throw run.quirks.structs ? new GameFault(message) : new FatalFault(message);
  }),
  builtin('debug_get_callstack', [optional(int, Infinity)], (run, depth) => {
    const frames = run.vm.stacks.current().slice(0, depth);
    return [...frames.map(({ code, line }) => (line === undefined ? code : `${code}:${line}`)), 0];
  }),
  builtin('exception_unhandled_handler', [anything], (run, handler) => {
    const previous = run.unhandledExceptionHandler;
    run.unhandledExceptionHandler = handler;
    return previous;
  }),
  approximate('show_debug_overlay show_debug_log', [optional(bool, true)], (run, isShown) => {
    if (isShown) run.notice('debug-overlay');
  }),
  inert('debug_event gml_pragma gml_release_mode'),
  inert('gc_collect gc_enable gc_target_frame_time'),
  builtin('gc_get_stats', [], (run) => {
    const counts = [
      'objects_touched',
      'objects_collected',
      'traversal_time',
      'collection_time',
      'gc_frame',
      'generation_collected',
    ];
    return run.vm.variables.createStruct([
      ...counts.map((name) => [name, 0] as const),
      ['num_generations', 1],
      ['num_objects_in_generation', [0]],
    ]);
  }),
  // These fill the debug overlay, which gmrun leaves out of every frame.
  inert(`dbg_view dbg_section dbg_button dbg_sprite_button dbg_checkbox dbg_colour dbg_drop_down dbg_same_line dbg_slider dbg_slider_int
    dbg_sprite dbg_text dbg_text_input dbg_text_separator dbg_watch dbg_add_font_glyphs dbg_set_view dbg_set_section ref_create`),
  inert(
    'dbg_view_exists dbg_section_exists dbg_control_exists dbg_view_delete dbg_section_delete dbg_control_delete',
    false,
  ),
  inert('dbg_get_gamepad_input', -1),
  inert('gc_is_enabled', true),
  inert('gc_get_target_frame_time', 100),
  inert('code_is_compiled is_debug_overlay_open is_keyboard_used_debug_overlay is_mouse_over_debug_overlay', false),
];
