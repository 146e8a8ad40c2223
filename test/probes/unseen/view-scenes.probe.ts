import { sceneProbe } from '../support/scenes.ts';

const port = (view: number, x: number, y: number, w: number, h: number) =>
  `view_visible[${view}] = true; view_xport[${view}] = ${x}; view_yport[${view}] = ${y};
   view_wport[${view}] = ${w}; view_hport[${view}] = ${h};`;
const look = (camera: string, x: number, y: number, w: number, h: number) =>
  `camera_set_view_pos(${camera}, ${x}, ${y}); camera_set_view_size(${camera}, ${w}, ${h});`;

export default sceneProbe({
  runners: ['2024.14.1'],
  roomSize: [256, 192],
  objects: { obj_hero: { sprite: 'spr' } },
  always: {
    create: `a = camera_create_view(0, 0, 128, 96); b = camera_create_view(0, 0, 32, 24);
      view_enabled = true; view_camera[0] = a; view_camera[1] = b; ${port(0, 0, 0, 128, 96)}
      surface_resize(application_surface, 128, 96); hero = instance_create_depth(180, 130, -1, obj_hero); s = -1;`,
    draw: `for (var i = 0; i < 30; i++) draw_sprite(spr, 0, 12 + (i mod 6) * 43, 14 + (i div 6) * 37);
      draw_set_colour(view_current == 0 ? c_orange : c_aqua); draw_rectangle(24, 22, 43, 33, false); draw_set_colour(c_white);`,
    drawGui:
      'draw_sprite(spr_odd, 0, 2, 2); draw_sprite(spr_odd, 0, display_get_gui_width() - 15, display_get_gui_height() - 12);',
  },
  scenes: [
    {},
    { step: 'camera_set_view_pos(a, 20.25, 9.75);' },
    { step: look('a', 10, 8, 64, 48) },
    { step: `${look('a', 10, 8, 128, 96)} camera_set_view_angle(a, 90);` },
    {
      step: `camera_set_view_angle(a, 0); ${port(0, 0, 0, 64, 96)} ${port(1, 64, 0, 64, 96)} ${look('a', 0, 0, 64, 96)} ${look('b', 20, 10, 32, 48)}`,
    },
    {
      step: `${port(0, 0, 0, 128, 96)} ${port(1, 60, 8, 64, 48)} ${look('a', 0, 0, 128, 96)} ${look('b', 20, 10, 32, 24)}`,
    },
    {
      step: 's = surface_create(64, 48); view_surface_id[1] = s;',
      drawGui: 'draw_surface_ext(s, 20, 40, 1, 1, 0, c_yellow, 1);',
    },
    {
      step: 'view_surface_id[1] = -1; view_visible[1] = false; camera_set_view_target(a, hero); camera_set_view_border(a, 40, 30);',
    },
    { step: 'camera_set_view_target(a, noone); display_set_gui_size(64, 48);' },
    { step: `display_set_gui_size(128, 96); surface_resize(application_surface, 64, 48); ${look('a', 0, 0, 64, 48)}` },
    { drawEnd: 'draw_sprite(spr_glow, 0, 40, 40);' },
    {
      step: 'application_surface_draw_enable(false);',
      postDraw: 'draw_clear(c_maroon); draw_surface_ext(application_surface, 10, 20, 1, 1, 0, c_lime, 1);',
    },
    {
      step: 'surface_resize(application_surface, 96, 96);',
      drawGui: 'draw_surface_stretched(application_surface, 0, 0, 128, 96);',
    },
    { step: `application_surface_draw_enable(true); ${look('a', 0, 0, 96, 96)}` },
    { step: 'display_set_gui_maximise(2, 2, 4, 6);' },
    { step: `display_set_gui_maximise(); application_surface_enable(false); ${look('a', 4, 4, 64, 48)}` },
    { drawEnd: 'draw_sprite(spr_glow, 0, 40, 40);' },
  ],
});
