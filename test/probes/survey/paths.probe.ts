import { lineProbe } from '../support/lines.ts';

export default lineProbe({
  runners: ['2024.14.1'],
  game: {
    paths: {
      pth_a: {
        points: [
          [10, 10],
          [40, 10, 50],
          [40, 50],
        ],
      },
    },
  },
  setup: `function bent() { var p = path_add(); path_add_point(p, 0, 0, 100); path_add_point(p, 30, 0, 50); path_add_point(p, 30, 40, 20); return p; }
    function points(p) { var a = []; for (var i = 0; i < path_get_number(p); i++) array_push(a, path_get_point_x(p, i), path_get_point_y(p, i), path_get_point_speed(p, i)); return a; }`,
  lines: `
    p = path_add() => path_get_closed(p) | path_get_kind(p) | path_get_precision(p) | path_get_length(p) | path_get_name(p)
    path_get_x(p, 0.5) | path_get_speed(p, 0.5) | path_get_point_x(p, 0)
    path_add_point(p, 3, 4, 50) => path_get_x(p, 0.7) | path_get_length(p) | path_get_speed(p, 0)
    p = bent() => path_get_length(p) | path_get_x(p, 0.75) | path_get_y(p, 0.75) | path_get_speed(p, 0.125)
    path_set_closed(p, false) => path_get_length(p) | path_get_y(p, 1) | path_get_y(p, 1.5) | path_get_x(p, -0.5)
    path_get_point_x(p, 3) | path_get_point_y(p, -1) | path_get_point_speed(p, 1.9)
    path_set_kind(p, 1) => path_get_length(p) | path_get_x(p, 0.5) | path_get_y(p, 0.5) | path_get_speed(p, 0.5)
    path_set_closed(p, true) => path_get_length(p) | path_get_x(p, 0) | path_get_y(p, 0.3)
    path_set_precision(p, 1) => path_get_length(p) | path_get_x(p, 0.4)
    path_set_precision(p, 12) => path_get_precision(p) | path_get_length(p)
    path_set_precision(p, 0) => path_get_precision(p) | path_get_length(p)
    p = bent(); path_set_kind(p, 5) => path_get_kind(p) | path_get_length(p)
    p = bent(); path_delete_point(p, 2); path_set_kind(p, 1); path_set_closed(p, false) => path_get_length(p) | path_get_x(p, 0.3)
    p = bent(); path_insert_point(p, 1, 5, 6, 7); path_insert_point(p, 4, 8, 8, 8) => points(p)
    p = bent(); path_insert_point(p, 9, 5, 6, 7); path_insert_point(p, -1, 5, 6, 7) => points(p)
    p = bent(); path_change_point(p, 0, 0.1, -2, 0); path_change_point(p, 3, 1, 1, 1) => points(p)
    p = bent(); path_delete_point(p, 7); path_delete_point(p, 0) => points(p) | path_get_length(p)
    p = bent(); path_clear_points(p) => path_get_number(p) | path_get_length(p)
    p = bent(); path_reverse(p) => points(p)
    p = bent(); path_mirror(p) => points(p)
    p = bent(); path_flip(p) => points(p)
    p = bent(); path_rotate(p, 90) => points(p)
    p = bent(); path_rotate(p, -33) => points(p)
    p = bent(); path_rescale(p, 2, -0.5) => points(p) | path_get_length(p)
    p = bent(); path_set_kind(p, 1); path_rescale(p, 2, 2) => points(p)
    p = bent(); path_shift(p, 1.5, -7) => points(p)
    p = bent(); path_append(p, pth_a) => points(p) | path_get_number(pth_a)
    p = bent(); path_assign(p, pth_a) => points(p) | path_get_closed(p) | path_get_name(p)
    p = path_duplicate(pth_a); path_shift(p, 1, 1) => points(p) | path_get_name(p) | path_get_point_x(pth_a, 0)
    p = bent(); path_delete(p) => path_exists(p) | path_get_length(p) | path_get_number(p) | bent() == p
    path_exists(-1) | path_exists(undefined) | path_get_name(999) | path_get_x(999, 0) | path_add_point(999, 0, 0, 0)
    path_index | path_position | path_speed | path_scale | path_orientation | path_endaction
    x = 3; y = 4; path_start(pth_a, 2, path_action_stop, true) => x | y | path_index | path_position | path_speed
    x = 3; y = 4; path_start(pth_a, -2, path_action_reverse, false) => x | y | path_position | path_positionprevious | path_endaction
    path_position = 1.7 => path_position | x
    path_position = -1; path_scale = 2; path_orientation = 400 => path_position | path_scale | path_orientation
    path_end() => path_index | path_speed | path_position | speed
    path_start(path_add(), 1, 0, true) => path_index
    g = mp_grid_create(0, 0, 6, 6, 10, 10); mp_grid_add_rectangle(g, 20, 0, 29, 39); p = path_add() => mp_grid_path(g, p, 5, 5, 52, 7, false) | points(p) | path_get_closed(p)
    mp_grid_path(g, p, 5, 5, 52, 7, true) | points(p)
    mp_grid_path(g, p, 5, 5, 25, 5, true) | mp_grid_path(g, p, -5, 5, 5, 5, true) | path_get_number(p)
    mp_grid_path(g, p, 2, 2, 7, 7, true) | points(p)
    mp_grid_get_cell(g, 2, 3) | mp_grid_get_cell(g, 3, 3) | mp_grid_get_cell(g, 6, 0)
    x = 0; y = 0 => mp_linear_path(p, 10, 0, 4, false) | points(p)
    mp_potential_path(p, 0, 9, 4, 3, false) | points(p)
  `,
});
