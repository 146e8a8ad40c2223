/** A step is about 20 ns. A builtin whose work grows with its data charges that too, through `vm.spend`. */
const usualCost = 8;

/** The first pattern that a name matches gives its cost. Those of 0 are quick whatever their arguments. */
const costs: readonly (readonly [steps: number, names: RegExp])[] = [
  [0, /^(abs|sign|round|floor|ceil|frac|sqrt?|min|max|clamp|lerp|d?(sin|cos)|degtorad|radtodeg|is_\w+|chr)$/],
  [0, /^(point_(distance|direction)|lengthdir_.|i?random(_range)?|choose|array_(length.*|get|pop|last))$/],
  [0, /^(ds_list_(size|find_value)|ds_grid_(get|set|width|height)|buffer_(tell|get_size))$/],
  [2000, /^(zip_|buffer_(de)?compress|debug_get_callstack|game_(save|load)|(screen|surface|sprite)_save)/],
  [200, /^(show_debug_message|effect_create|mp_\w+_path|json_|ini_(open|close))/],
  [200, /^(ds_\w+_(read|write)$|file_\w+_open|buffer_(load|save)|md5_|sha1_|draw_(circle|ellipse|roundrect|text))/],
  [100, /^instance_(create|copy|change)/],
  [8, /^array_create$/],
  [30, /^(draw_(?![gs]et_)|action_|surface_|file_(?!text|bin)|directory_|collision_|move_|mp_)|_create(_|$)/],
  [2, /^(array_(push|set)|ds_|buffer_(read|write|peek|poke|seek)|string_(length|char_at|ord_at)|ord$)/],
];

/** The steps that a call of a builtin counts for, so that an endless loop ends about as soon whatever it calls. */
export function costOf(name: string): number {
  return costs.find(([, names]) => names.test(name))?.[0] ?? usualCost;
}
