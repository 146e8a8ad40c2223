import { sceneProbe } from '../support/scenes.ts';

const aligned = (call: string) =>
  `for (var i = 0; i < 3; i++) { draw_set_halign(i); draw_set_valign(i); var px = 4 + i * 60, py = 2 + i * 46; ${call} }`;

export default sceneProbe({
  runners: ['2.3.2', '2024.14.1'],
  knownDifferences: {
    '2.3.2 frame 18': 'this runner alone draws only the borders of a nine-slice with a negative scale',
    '2.3.2 frame 24': 'this runner alone shifts text that is both turned and tinted',
  },
  always: {
    create:
      'narrow = font_add_sprite_ext(spr_frames, "abcd", true, 1); mono = font_add_sprite(spr_frames, ord("a"), false, 2);',
    draw: 'draw_set_halign(fa_left); draw_set_valign(fa_top); draw_set_font(fnt); draw_set_colour(c_white); draw_set_alpha(1);',
  },
  scenes: [
    {
      draw: 'for (var i = 0; i < 4; i++) draw_sprite_ext(spr_margin, 0, 30 + i * 22, 46, i & 1 ? -2 : 2, i & 2 ? -3 : 1, i * 90, c_white, 1 - i / 8);',
    },
    {
      draw: 'draw_sprite_part(spr_margin, 0, 1, 2, 9, 20, 4, 4); draw_sprite_part_ext(spr_margin, 0, 0, 0, 10, 12, 70, 10, -3, 2, c_yellow, 1); draw_sprite_part_ext(spr, 0, -3, 4, 12.25, 7, 70, 60, 3, 3, c_white, 1);',
    },
    {
      draw: 'draw_sprite_general(spr_margin, 0, 1, 1, 12, 10, 10, 60, 3, 2, 90, c_red, c_lime, c_blue, c_white, 1); draw_sprite_general(spr, 0, 4, 2, 8, 12, 110, 80, 4, 4, 180, c_white, c_white, c_black, c_black, 0.5);',
    },
    {
      draw: 'draw_sprite_tiled_ext(spr_margin, 0, -37, 205, 2, 1, c_white, 1); draw_sprite_tiled(spr_frames, 3, 1, 1);',
    },
    {
      draw: 'draw_sprite_stretched(spr_margin, 0, 2, 2, 48, 32); draw_sprite_stretched_ext(spr, 0, 120, 40, -48, 48, c_aqua, 0.5); draw_sprite_stretched(spr_frames, 5, 6, 50, 40, 24);',
    },
    {
      draw: 'draw_sprite_pos(spr, 0, 20, 4, 52, 4, 36, 52, 4, 52, 1); draw_sprite_pos(spr_margin, 0, 120, 10, 72, 10, 72, 74, 120, 74, 0.75);',
    },
    {
      draw: 'draw_sprite_stretched(spr_nine1, 0, 2, 2, 45, 37); draw_sprite_stretched(spr_nine2, 0, 60, 2, 61, 41); draw_sprite_stretched(spr_nine3, 0, 2, 50, 45, 37); draw_sprite_stretched_ext(spr_nine0, 0, 60, 50, 48, 36, c_orange, 0.5);',
    },
    {
      draw: 'draw_sprite_ext(spr_nine1, 0, 60, 10, -3, 2, 0, c_white, 1); draw_sprite_ext(spr_nine1, 0, 80, 80, 3, 2, 90, c_white, 1); draw_sprite_stretched(spr_nine1, 0, 10, 60, 9, 20);',
    },
    {
      draw: 'draw_sprite(spr, 0, 10.25, 12.75); draw_sprite_ext(spr_margin, 0, 40.3, 40.1, 2, 2, 30, c_white, 1); gpu_set_texfilter(true); draw_sprite_ext(spr_margin, 0, 80, 10, 2, 2, 0, c_white, 1); gpu_set_texfilter(false);',
    },
    { draw: aligned('draw_text(px, py, "score\\nhigh a.b");') },
    { draw: aligned('draw_text_ext(px, py, "the quick well-known  fox jumped", 10, 44);') },
    { draw: `draw_set_font(narrow); ${aligned('draw_text(px, py, "abc dab\\ncd");')}` },
    {
      draw: `draw_set_font(mono); draw_set_colour(c_yellow); ${aligned('draw_text_ext(px, py, "ab cd abz d", -1, 52);')}`,
    },
    {
      draw: 'draw_set_halign(fa_center); draw_set_valign(fa_middle); draw_text_transformed(40, 20, "game\\nover", 2, 2, 0); draw_text_ext_transformed_colour(96, 50, "you win the game", 12, 40, 2, 2, 90, c_red, c_red, c_white, c_white, 1);',
    },
    {
      draw: 'draw_text_colour(4.25, 4.75, "first line\\nsecond", c_red, c_lime, c_blue, c_white, 0.75); draw_set_font(narrow); draw_set_alpha(0.5); draw_text_transformed(120, 40, "abcd", -2, 3, 0); draw_text_colour(4, 76, "abcd ab", c_red, c_lime, c_lime, c_red, 1);',
    },
  ],
});
