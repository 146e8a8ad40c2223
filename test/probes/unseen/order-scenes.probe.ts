import { sceneProbe } from '../support/scenes.ts';

export default sceneProbe({
  runners: ['2024.14.1'],
  scripts: {
    scr_layers: `function add_on() { if (event_type == ev_draw && event_number == 0) gpu_set_blendmode(bm_add); }
      function add_off() { if (event_type == ev_draw && event_number == 0) gpu_set_blendmode(bm_normal); }
      function mark() { draw_sprite(spr_odd, 0, 4 + global.marks * 14, 80); global.marks++; }
      function card(n, d) { var it = instance_create_depth(20 + n * 9, 16 + n * 5, d, obj_card); it.image_blend = make_colour_rgb(250 - n * 30, n * 97 mod 256, n * 31); return it; }`,
  },
  objects: {
    obj_card: {
      create: 'job = 0;',
      drawBegin: 'draw_sprite_ext(spr_odd, 0, x - 6, y + 24, 1, 1, 0, image_blend, 1);',
      draw: `draw_rectangle_colour(x, y, x + 39, y + 29, image_blend, image_blend, image_blend, image_blend, false);
        if (job == 1) depth = -50; if (job == 2) depth = 500; if (job == 3) instance_destroy(); job = 0;`,
      drawEnd: 'draw_sprite_ext(spr_odd, 0, x + 34, y - 8, 1, 1, 0, image_blend, 1);',
      drawGui: 'draw_sprite_ext(spr_odd, 0, x - 18, 2, 1, 1, 0, image_blend, 1);',
    },
    obj_plain: { sprite: 'spr' },
  },
  always: {
    create: 'c = [card(0, 30), card(1, 10), card(2, 20), card(3, 10), card(4, 10)];',
    step: 'global.marks = 0;',
  },
  scenes: [
    {},
    { step: 'with (obj_card) depth = -y;' },
    { step: 'with (obj_card) depth = 40;' },
    { step: 'c[1].job = 1; c[3].job = 2;' },
    {},
    { drawBegin: 'c[0].depth = -60; c[2].visible = false;' },
    { step: 'c[2].visible = true;', draw: 'card(5, -80); card(6, 300);' },
    {
      step: 'top = layer_create(-100); layer_add_instance(top, c[2]); c[4].layer = top; instance_create_layer(60, 44, top, obj_plain);',
    },
    { step: 'layer_script_begin(top, add_on); layer_script_end(top, add_off);' },
    { step: 'layer_script_begin(top, mark); layer_depth(top, 100);' },
    { step: 'layer_set_visible(top, false); instance_deactivate_object(c[0]);' },
    { step: 'layer_set_visible(top, true); layer_script_begin(top, -1); instance_activate_all(); c[1].job = 3;' },
    {
      step: 'c[0].depth = 40.75; c[3].depth = 40.25; layer_x(top, 9);',
      draw: 'with (obj_plain) { x += 20; draw_self(); }',
    },
    {
      preDraw: 'draw_sprite(spr, 0, 110, 80);',
      postDraw: 'draw_sprite(spr, 0, 10, 60);',
      drawGuiEnd: 'draw_sprite(spr_glow, 0, 20, 8);',
    },
    { step: 'layer_set_visible("Background", false); with (obj_card) x += 6;' },
    { step: 'layer_set_visible("Background", true); layer_destroy(top);' },
  ],
});
