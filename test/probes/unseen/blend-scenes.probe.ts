import { sceneProbe } from '../support/scenes.ts';

const onto = (surface: string, code: string) => `surface_set_target(${surface}); ${code} surface_reset_target();`;
const glows =
  'draw_sprite_ext(spr_glow, 0, 40, 40, 6, 6, 0, c_white, 1); draw_sprite_ext(spr_glow, 0, 70, 50, 5, 5, 0, c_aqua, 0.6);';
const normal = 'gpu_set_blendmode(bm_normal);';
const shown = 'draw_surface(s, 0, 0);';

export default sceneProbe({
  runners: ['2024.14.1'],
  always: {
    create: 's = surface_create(128, 96); t = surface_create(32, 32);',
    draw: 'draw_sprite_tiled_ext(spr_odd, 0, 0, 0, 4, 4, c_silver, 1);',
  },
  scenes: [
    {
      draw: `${onto('s', `draw_clear_alpha(c_black, 0.8); gpu_set_blendmode(bm_subtract); ${glows} ${normal}`)} ${shown}`,
    },
    {
      draw: `${onto('s', `draw_clear(c_navy); gpu_set_blendmode(bm_add); ${glows}`)} gpu_set_blendmode_ext(bm_dest_colour, bm_zero); ${shown} ${normal}`,
    },
    { draw: `${onto('s', `draw_clear(c_ltgray); gpu_set_blendmode(bm_subtract); ${glows}`)} ${shown} ${normal}` },
    { draw: `${onto('s', `draw_clear_alpha(c_white, 0); ${glows}`)} ${shown}` },
    {
      draw: `${onto('s', `draw_clear_alpha(0, 0); gpu_set_blendmode_ext_sepalpha(bm_src_alpha, bm_inv_src_alpha, bm_one, bm_inv_src_alpha); ${glows}`)} gpu_set_blendmode_ext(bm_one, bm_inv_src_alpha); ${shown} ${normal}`,
    },
    {
      draw: `gpu_set_blendenable(false); gpu_set_colorwriteenable(false, false, false, true); draw_set_alpha(0); draw_rectangle(0, 0, 99, 79, false);
        draw_set_alpha(1); draw_sprite_ext(spr_glow, 0, 40, 40, 6, 6, 0, c_white, 1); gpu_set_blendenable(true); gpu_set_colorwriteenable(true, true, true, true);
        gpu_set_blendmode_ext(bm_dest_alpha, bm_inv_dest_alpha); gpu_set_alphatestenable(true); draw_sprite_stretched(spr, 0, 8, 8, 64, 64); gpu_set_alphatestenable(false); ${normal}`,
    },
    {
      draw: `gpu_set_alphatestenable(true); gpu_set_alphatestref(128); ${glows} gpu_set_alphatestenable(false); gpu_set_alphatestref(0);`,
    },
    {
      draw: `gpu_set_fog(true, c_red, 0, 0); ${glows} gpu_set_fog(true, c_white, 0, 1); draw_sprite(spr_margin, 0, 100, 10); draw_rectangle_colour(100, 60, 120, 80, 255, 255, 255, 255, false); gpu_set_fog(false, 0, 0, 0);`,
    },
    {
      draw: `gpu_set_blendmode(bm_max); ${glows} gpu_set_blendmode_ext(bm_inv_dest_colour, bm_zero); draw_rectangle(80, 4, 120, 60, false); ${normal}`,
    },
    {
      draw: `${onto('t', 'draw_clear_alpha(c_green, 0.5); draw_sprite(spr, 0, 12, 12);')} surface_copy(s, 90, 4, t); surface_copy_part(s, 4, 60, t, 4, 4, 20, 12); ${shown}`,
    },
    {
      draw: `${onto('s', `draw_clear(c_teal); ${onto('t', 'draw_sprite(spr_glow, 0, 26, 26);')} draw_surface_tiled(t, 5, 7);`)} draw_surface_part_ext(s, 10, 10, 40, 30, 110, 10, -2, 2, c_white, 0.75);`,
    },
    {
      drawGui: `${onto('s', 'draw_surface(application_surface, 0, 0);')} draw_surface_general(s, 20, 20, 40, 30, 10, 90, 1, 2, 90, c_red, c_white, c_blue, c_white, 1);`,
    },
    {
      draw: `made = sprite_create_from_surface(t, 2, 2, 24, 24, true, false, 4, 4); draw_sprite_ext(made, 0, 20, 20, 2, 2, 0, c_white, 1); surface_resize(t, 16, 16); ${onto('t', 'draw_clear(c_olive);')} draw_surface(t, 90, 10);`,
    },
    {
      from: '2024.6',
      draw: `var old = gpu_get_scissor(); gpu_set_scissor(30, 20, 50, 36); ${glows} gpu_set_scissor(old); draw_sprite(spr, 0, 10, 80);`,
    },
    {
      from: '2024.6',
      draw: `gpu_set_stencil_enable(true); draw_clear_stencil(0); gpu_set_stencil_func(cmpfunc_always); gpu_set_stencil_pass(stencilop_replace); gpu_set_stencil_ref(1);
        gpu_set_alphatestenable(true); ${glows} gpu_set_alphatestenable(false); gpu_set_stencil_func(cmpfunc_notequal); gpu_set_stencil_pass(stencilop_keep);
        draw_rectangle_colour(10, 10, 110, 80, 0, 0, 0, 0, false); gpu_set_stencil_enable(false);`,
    },
    {
      from: '2024.6',
      draw: `gpu_set_blendmode(bm_min); ${glows} gpu_set_blendmode(bm_reverse_subtract); draw_sprite_ext(spr_glow, 0, 104, 24, 4, 4, 0, c_white, 1); ${normal}`,
    },
  ],
});
