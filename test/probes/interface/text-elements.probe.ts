const letters = `
  var s = surface_create(24, 5); surface_set_target(s); draw_clear_alpha(c_black, 0);
  var colours = [c_red, c_lime, c_aqua];
  for (var i = 0; i < 3; i++) { draw_set_colour(colours[i]); draw_rectangle(i * 4, 0, i * 4 + 2, 3, false); }
  surface_reset_target(); draw_set_colour(c_white);
  var sprite = sprite_create_from_surface(s, 0, 0, 4, 5, false, false, 0, 0);
  for (var i = 1; i < 4; i++) sprite_add_from_surface(sprite, s, i * 4, 0, 4, 5, false, false);
  var font = font_add_sprite_ext(sprite, "abM ", false, 0), on = layer_create(-1), e;`;
const framed = 'layer_text_wrap(e, true); layer_text_framew(e, 30); layer_text_frameh(e, 30);';
const settings = [
  '',
  'layer_text_halign(e, 1); layer_text_valign(e, 2);',
  'layer_text_halign(e, 2); layer_text_framew(e, 50); layer_text_frameh(e, 30); layer_text_valign(e, 1);',
  'layer_text_charspacing(e, 2); layer_text_linespacing(e, 3); layer_text_paragraphspacing(e, 4);',
  framed,
  `${framed} layer_text_wrapmode(e, 1);`,
  `${framed} layer_text_halign(e, 3);`,
  `${framed} layer_text_halign(e, 2); layer_text_valign(e, 2); layer_text_paragraphspacing(e, 4);`,
  `${framed} layer_text_origin(e, 4);`,
  'layer_text_origin(e, 8); layer_text_xorigin(e, -20); layer_text_yorigin(e, 2);',
];
const create = `${letters}
  ${settings.map((it, at) => `e = layer_text_create(on, ${20 + (at % 4) * 76}, ${20 + Math.floor(at / 4) * 50}, font, "ab a bMab ab\\nMab"); ${it}`).join('\n')}
  say(show([layer_text_get_origin(e), layer_text_get_wrapmode(e), layer_text_get_paragraphspacing(e), layer_text_get_framew(e)]));`;

export default {
  runners: ['2024.14.1'],
  pictures: [2],
  game: { objects: { obj_probe: { create } }, rooms: { rm: { size: [340, 170], instances: ['obj_probe'] } } },
};
