// What `surface_copy` takes from the state of drawing. `first` is made before the application surface.

import { checks } from '../support/checks.ts';

const fill = (surface: string, colour: string) =>
  `surface_set_target(${surface}); draw_clear_alpha(${colour}); surface_reset_target();`;

const copy = (state: string, onto = 'later') =>
  [
    `${fill(onto, 'c_red, 1')} ${fill('source', 'c_blue, 0.5')} gpu_push_state(); ${state}`,
    `surface_copy(${onto}, 0, 0, source); surface_copy_part(${onto}, 12, 12, source, 0, 0, 4, 4);`,
    'gpu_pop_state(); draw_set_alpha(1); matrix_set(matrix_world, matrix_build_identity());',
    `=> string(surface_getpixel_ext(${onto}, 3, 3)) + " " + string(surface_getpixel_ext(${onto}, 13, 13))`,
  ].join(' ');

const lines = [
  `plain: ${copy('')}`,
  `first: ${copy('', 'first')}`,
  `add: ${copy('gpu_set_blendmode(bm_add);')}`,
  `unblended: ${copy('gpu_set_blendenable(false);')}`,
  `fog: ${copy('gpu_set_fog(true, c_lime, 0, 0);')}`,
  `alpha: ${copy('draw_set_alpha(0.5);')}`,
  `mask: ${copy('gpu_set_colorwriteenable(true, true, false, true);')}`,
  `alpha-test: ${copy('gpu_set_alphatestenable(true); gpu_set_alphatestref(200);')}`,
  `world: ${copy('matrix_set(matrix_world, matrix_build(8, 8, 0, 0, 0, 0, 1, 1, 1));')}`,
];

export default {
  runners: ['2.3.2', '2024.14.1'],
  game: {
    objects: {
      obj_probe: {
        create: 'first = surface_create(16, 16); later = surface_create(16, 16); source = surface_create(16, 16);',
        draw: checks(lines),
      },
    },
  },
};
