import { sceneProbe } from '../support/scenes.ts';

export default sceneProbe({
  runners: ['1.4.9999'],
  always: {
    draw: 'draw_sprite(spr, 0, 30, 30); draw_sprite(spr_margin, 0, 70, 50);',
    drawGui: 'draw_sprite(spr, 0, 7, 9);',
  },
  scenes: [
    {
      step: 'background_index[0] = bg; background_visible[0] = true; background_htiled[0] = true; background_vtiled[0] = false; background_y[0] = 40; background_hspeed[0] = 3;',
    },
    {
      step: 'background_vtiled[0] = true; background_xscale[0] = 2; background_blend[0] = c_gray; background_alpha[0] = 0.5;',
    },
    {
      step: 'background_index[1] = bg_wide; background_visible[1] = true; background_foreground[1] = true; background_htiled[1] = false; background_vtiled[1] = true; background_x[1] = 28;',
      drawEnd: 'draw_sprite(spr, 0, 40, 70);',
    },
    {
      step: 'background_visible[1] = false; one = tile_add(bg_wide, 4, 2, 20, 12, 20, 20, 10); two = tile_add(bg, 0, 0, 16, 16, 66, 44, -10); tile_add(bg, 0, 0, 8, 8, 30, 30, 0);',
    },
    {
      step: 'tile_set_scale(one, -1, 2); tile_set_blend(two, c_red); tile_set_alpha(two, 0.5); tile_layer_shift(10, 30, 5);',
    },
    {
      step: 'tile_layer_hide(-10); tile_layer_depth(10, -5); background_visible[0] = false; background_colour = c_teal;',
    },
    {
      draw: 'draw_background_part_ext(bg_wide, 3, 2, 20, 9, 60, 4, 2, 2, c_white, 1); draw_background_stretched(bg, 4, 60, 48, 32); draw_background_ext(bg, 90, 90, 2, 1, 90, c_yellow, 0.5);',
    },
    {
      draw: 'draw_set_font(fnt); draw_set_halign(fa_center); draw_set_valign(fa_middle); draw_text_ext(64, 48, "one#two three four\\#five", -1, 40);',
    },
    {
      draw: 's = surface_create(128, 96); surface_set_target(s); draw_clear(c_ltgray); draw_set_blend_mode(bm_subtract); draw_sprite_ext(spr_glow, 0, 40, 40, 6, 6, 0, c_white, 1); surface_reset_target(); draw_surface(s, 0, 0); draw_set_blend_mode(bm_normal);',
    },
    {
      draw: 'd3d_set_fog(true, c_white, 0, 0); draw_sprite_ext(spr_glow, 0, 90, 30, 4, 4, 0, c_red, 1); d3d_set_fog(false, 0, 0, 0); d3d_transform_set_rotation_z(90); d3d_transform_add_translation(20, 80, 0); draw_sprite(spr, 0, 0, 0); d3d_transform_set_identity();',
    },
    {
      draw: 'draw_rectangle(4, 60, 40, 90, true); draw_circle_colour(100, 24, 19, c_white, c_red, false); draw_healthbar(50, 76, 120, 86, 40, c_black, c_red, c_lime, 0, true, true);',
    },
    {
      step: 'view_enabled = true; view_visible[0] = true; view_xview[0] = 12.375; view_yview[0] = 14; view_wview[0] = 64; view_hview[0] = 48; view_wport[0] = 128; view_hport[0] = 96;',
    },
    {
      step: 'view_angle[0] = 90; view_visible[1] = true; view_xview[1] = 20; view_yview[1] = 20; view_wview[1] = 32; view_hview[1] = 24; view_xport[1] = 60; view_yport[1] = 40; view_wport[1] = 64; view_hport[1] = 48;',
    },
    {
      step: 'view_angle[0] = 0; view_surface_id[1] = s; display_set_gui_size(64, 48);',
      drawGui: 'draw_surface_part(s, 0, 0, 40, 30, 20, 14);',
    },
    {
      step: 'view_visible[1] = false;',
      draw: 'd3d_set_projection_ortho(0, 0, 128, 96, 0); draw_sprite(spr, 0, 110, 80);',
    },
  ],
});
