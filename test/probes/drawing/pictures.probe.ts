import { cellGame } from '../support/pictures.ts';

const tint = 'c_red, c_lime, c_blue, c_white';
const forms = (call: string, picture: string) => [
  `${call}(${picture}, x + 6.5, y + 8.5); ${call}_ext(${picture}, x + 28, y + 26, 1.5, -0.75, 0, c_yellow, 0.8);`,
  `${call}_stretched(${picture}, x, y, 24, 20); ${call}_stretched_ext(${picture}, x + 20, y + 22, 20, 12, c_red, 1); ${call}_stretched(${picture}, x + 9, y + 25, -8, 8);`,
  `${call}_part(${picture}, -2, 4, 9, 9, x, y); ${call}_part_ext(${picture}, 2, 2, 6, 6, x + 14, y, 3, 2, c_aqua, 1); ${call}_general(${picture}, 1, 1, 9, 8, x, y + 18, 2, 2, 0, ${tint}, 1);`,
];
const tiled = (call: string) =>
  `var s = surface_create(40, 40); surface_set_target(s); draw_clear(c_navy); ${call}; surface_reset_target(); draw_surface(s, x, y); surface_free(s);`;
const create = 'letters = font_add_sprite_ext(spr_frames, "abc", true, 1);';
const centred = 'draw_set_halign(fa_center); draw_set_valign(fa_middle);';

const lines = [
  `sheet = surface_create(16, 16); surface_set_target(sheet); draw_clear(c_navy); draw_sprite(spr_margin, 0, 2, 1); surface_reset_target(); ${tiled('draw_surface_tiled(sheet, 3, 5)')}`,
  ...forms('draw_sprite', 'spr_margin, 0'),
  ...forms('draw_surface', 'sheet'),
  tiled('draw_sprite_tiled(spr, 0, 3, 5)'),
  tiled('draw_sprite_tiled_ext(spr_margin, 0, 3, 5, 2, 1, c_lime, 1)'),
  'draw_sprite_ext(spr, 0, x + 18, y + 20, 1.5, 2, 33, c_white, 1);',
  'draw_sprite_pos(spr, 0, x + 3.1, y, x + 33.2, y + 4.1, x + 38.3, y + 36.2, x, y + 30.1, 1);',
  'draw_set_font(letters); draw_text(x + 2, y + 4, "abzc a");',
  `draw_set_font(fnt); ${centred} draw_text(x + 20, y + 20, "abc" + chr(10) + "de");`,
  `draw_set_font(fnt); ${centred} draw_text_ext(x + 20, y + 20, "ab cd ef", 14, 22);`,
  `draw_set_font(fnt); ${centred} draw_text_transformed(x + 20, y + 20, "ab", 3, 3, 0);`,
  'draw_set_font(fnt); draw_text_ext_transformed(x, y + 40, "ab cd", 9, 12, 2, 2, 90);',
  `draw_set_font(fnt); draw_text_colour(x, y, "abcd", ${tint}, 1); draw_text_ext_colour(x, y + 14, "ab cd", 11, 12, ${tint}, 1);`,
  `draw_set_font(fnt); draw_text_transformed_colour(x, y, "ab", 2, 2, 0, ${tint}, 1); draw_text_ext_transformed_colour(x, y + 22, "cd", 9, 99, 2, 2, 0, ${tint}, 1);`,
];

export default {
  runners: ['1.4.9999', '2.2.5', '2.3.5', '2024.14.1'],
  pictures: [2],
  tolerance: 2,
  game: (version) => cellGame(version, lines, create),
};
