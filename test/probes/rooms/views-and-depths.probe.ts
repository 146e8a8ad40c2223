// When an instance that is given a depth leaves its layer; and a stretched background through a camera made of matrices.

import { lineProbe } from '../support/lines.ts';

const onLayer = (when: string): string =>
  `say("${when}." + string(global.steps) + ": " + show(layer_get_name(global.late.layer) == "Deep"));`;

const stretched = {
  kind: 'background',
  visible: true,
  foreground: false,
  sprite: 0,
  tileX: false,
  tileY: false,
  stretch: true,
  colour: 0xffffff,
  alpha: 1,
  frame: 0,
  speed: 0,
  speedType: 'framesPerSecond',
} as const;

export default lineProbe({
  runners: ['2.3.5', '2024.14.1'],
  frames: 2,
  pictures: [2],
  game: {
    sprites: { spr_square: { rows: ['rg', 'by'] }, spr_wide: { rows: ['cmyw'] } },
    rooms: {
      rm_a: { instances: ['obj_probe', 'obj_later'], layers: [{ name: 'Sky', depth: 900, content: stretched }] },
    },
    objects: {
      obj_probe: {
        beginStep: `global.steps += 1; ${onLayer('before')} global.late.layer = deep; global.late.depth = 33; ${onLayer('after')}`,
        step: onLayer('step'),
        draw: 'draw_sprite_ext(spr_square, 0, 70, 20, 4, 4, 0, c_white, 1);',
      },
      obj_later: { create: onLayer('laterCreate'), beginStep: onLayer('laterBeginStep') },
      obj_a: {},
    },
  },
  setup: 'global.steps = 0; deep = layer_create(7, "Deep"); global.late = instance_create_layer(0, 0, deep, obj_a);',
  lines: `
    global.late.depth = 33 => global.late.layer == deep | instance_create_layer(0, 0, global.late.layer, obj_a).depth
    c = camera_create(); view_camera[0] = c; view_enabled = true; view_visible[0] = true
      => camera_set_view_mat(c, matrix_build_lookat(50, 40, -10, 50, 40, 0, 0, 1, 0))
      | camera_set_proj_mat(c, matrix_build_projection_ortho(128, 128, 1, 32000)) | camera_get_view_x(c) | camera_get_view_width(c)
    c = camera_create_view(0, 0, 8, 8, 0, obj_a) => camera_get_view_target(c) == obj_a | instance_exists(camera_get_view_target(c))
    2024.. b = layer_background_get_id("Sky"); layer_background_sprite(b, spr_wide); layer_background_xscale(b, 3)
      => layer_background_get_xscale(b) | layer_background_get_yscale(b)
  `,
});
