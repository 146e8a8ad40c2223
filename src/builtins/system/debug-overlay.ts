import type { Runner } from '../../runner/runner.ts';
import { Pointer, type Value } from '../../vm/values.ts';
import { always, approximate, type Builtin, builtin, inert } from '../kit/declare.ts';
import { anything, bool, optional } from '../kit/parameters.ts';

const kinds = ['view', 'section', 'control'] as const;
type Kind = (typeof kinds)[number];

/** The overlay is left out of every frame. What a game puts in it is kept only so that it can ask about it. */
class Overlay {
  isOpen = false;
  references = 0;
  private made = 0n;
  private readonly parts = new Map<bigint, Kind>();

  /** Adding anything opens the overlay. */
  add(kind: Kind): Pointer {
    this.isOpen = true;
    this.parts.set(++this.made, kind);
    return new Pointer(this.made);
  }

  has(kind: Kind, part: Value): part is Pointer {
    return part instanceof Pointer && this.parts.get(part.address) === kind;
  }

  delete(kind: Kind, part: Value): boolean {
    return this.has(kind, part) && this.parts.delete(part.address);
  }
}

const overlayOf = (run: Runner): Overlay => run.service(Overlay);

function adding(kind: Kind, names: string): Builtin {
  return approximate('debug-overlay', names, [], (run) => overlayOf(run).add(kind), always);
}

export const debugOverlayBuiltins: readonly Builtin[] = [
  approximate(
    'debug-overlay',
    'show_debug_overlay show_debug_log',
    [optional(bool, true)],
    (run, isShown) => {
      overlayOf(run).isOpen = isShown;
    },
    (_, isShown) => isShown,
  ),
  builtin.free('is_debug_overlay_open', [], (run) => overlayOf(run).isOpen),
  adding('view', 'dbg_view'),
  adding('section', 'dbg_section'),
  adding(
    'control',
    `dbg_button dbg_sprite_button dbg_checkbox dbg_colour dbg_drop_down dbg_same_line dbg_slider dbg_slider_int
    dbg_sprite dbg_text dbg_text_input dbg_text_separator dbg_watch`,
  ),
  ...kinds.flatMap((kind) => [
    builtin(`dbg_${kind}_exists`, [anything], (run, part) => overlayOf(run).has(kind, part)),
    approximate('debug-overlay', `dbg_${kind}_delete`, [anything], (run, part) => overlayOf(run).delete(kind, part)),
  ]),
  // Only the overlay's controls read or write through a reference.
  builtin.moderate('ref_create', [], (run) => run.vm.typedHandle('dbgref', overlayOf(run).references++)),
  inert('dbg_add_font_glyphs dbg_set_view dbg_set_section'),
  inert('dbg_get_gamepad_input', -1),
  inert.free('is_keyboard_used_debug_overlay is_mouse_over_debug_overlay', false),
];
