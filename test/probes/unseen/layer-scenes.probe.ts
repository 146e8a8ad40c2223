import { sceneProbe } from '../support/scenes.ts';

export default sceneProbe({
  runners: ['2024.14.1'],
  always: {
    create: `far = layer_create(300); mid = layer_create(200); near = layer_create(100);
      back = layer_background_create(far, spr_odd); map = layer_tilemap_create(mid, 8, 8, bg_wide, 10, 8);`,
  },
  scenes: [
    { step: 'layer_x(far, 7); layer_y(far, 20); layer_background_htiled(back, true);' },
    {
      step: 'layer_background_vtiled(back, true); layer_hspeed(far, -3); layer_vspeed(far, 1.25); layer_background_blend(back, c_gray);',
    },
    { step: 'layer_background_xscale(back, 2); layer_background_yscale(back, 3); layer_background_alpha(back, 0.5);' },
    {
      step: 'layer_hspeed(far, 0); layer_vspeed(far, 0); layer_x(far, 0); layer_y(far, 0); layer_background_sprite(back, spr_margin); layer_background_alpha(back, 1);',
    },
    {
      step: 'layer_background_sprite(back, spr); layer_background_htiled(back, false); layer_background_vtiled(back, false); layer_background_stretch(back, true);',
    },
    {
      step: 'layer_background_stretch(back, false); layer_background_change(back, spr_frames); layer_background_htiled(back, true); layer_background_speed(back, 1); layer_y(far, 60);',
    },
    {
      step: 'for (var i = 0; i < 8; i++) for (var j = 0; j < 4; j++) tilemap_set(map, tile_set_rotate(tile_set_flip(tile_set_mirror(j * 2 + 1, i & 1), (i & 2) > 0), (i & 4) > 0), i, j * 2);',
    },
    { step: 'layer_x(mid, 11); layer_vspeed(mid, 2); tilemap_x(map, -13); tilemap_set_at_pixel(map, 2, 60, 40);' },
    {
      step: 'layer_vspeed(mid, 0); tilemap_set_width(map, 5); tilemap_set_height(map, 10); tilemap_set(map, 6, 4, 9);',
      draw: 'draw_tilemap(map, 70, 4); draw_tile(bg_wide, 3 | tile_rotate, 0, 110, 84);',
    },
    {
      step: 'one = layer_sprite_create(near, 70, 30, spr); two = layer_sprite_create(near, 76, 36, spr_frames); layer_sprite_xscale(two, 3); layer_sprite_yscale(two, -2);',
    },
    {
      step: 'layer_sprite_angle(one, 90); layer_sprite_blend(one, c_orange); layer_sprite_alpha(two, 0.5); layer_x(near, 10); layer_y(near, 5);',
    },
    {
      step: 'piece = layer_tile_create(near, 80, 60, spr, 2, 3, 10, 9); layer_tile_xscale(piece, 2); layer_element_move(one, far);',
    },
    {
      step: 'tilemap_clear(map, 5); tilemap_set(map, tile_set_empty(5), 2, 2); layer_depth(mid, 400); layer_sprite_change(two, spr_nine0); layer_sprite_yscale(two, 2);',
    },
    {
      step: 'cam = camera_create_view(21, 13, 64, 48); view_enabled = true; view_visible[0] = true; view_camera[0] = cam; view_wport[0] = 128; view_hport[0] = 96; layer_background_vtiled(back, true); layer_background_xscale(back, 1); layer_background_yscale(back, 1);',
    },
    {
      step: 'camera_set_view_pos(cam, -20, -10); layer_background_sprite(back, -1); layer_background_blend(back, c_purple); layer_background_alpha(back, 0.5);',
    },
  ],
});
