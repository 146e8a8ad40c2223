import { lineProbe } from '../support/lines.ts';

export default lineProbe({
  runners: ['2024.14.1'],
  setup: `function rounded(m) { var a = []; for (var i = 0; i < array_length(m); i++) a[i] = round(m[i] * 10000) / 10000; return a; }`,
  lines: `
    c = camera_create() => camera_get_view_x(c) | camera_get_view_width(c) | camera_get_view_speed_x(c) | camera_get_view_border_y(c) | camera_get_view_target(c) | camera_get_view_angle(c)
    rounded(camera_get_view_mat(c)) | rounded(camera_get_proj_mat(c))
    c = camera_create_view(10, 20, 100, 50) => camera_get_view_speed_y(c) | camera_get_view_border_x(c) | camera_get_view_target(c)
    rounded(camera_get_view_mat(c)) | rounded(camera_get_proj_mat(c))
    c = camera_create_view(1.5, 2.25, 33.3, 20, 30, obj_probe, 2, 3, 4, 5) => camera_get_view_width(c) | camera_get_view_target(c) | camera_get_view_speed_y(c) | camera_get_view_border_x(c)
    rounded(camera_get_view_mat(c))
    camera_set_view_pos(c, -7.1, 8) => camera_get_view_x(c) | rounded(camera_get_view_mat(c))
    camera_set_view_size(c, -40, 10) => camera_get_view_width(c) | rounded(camera_get_proj_mat(c))
    camera_set_view_angle(c, -450) => camera_get_view_angle(c) | rounded(camera_get_view_mat(c))
    camera_set_view_target(c, id) => camera_get_view_target(c) == id | camera_get_view_target(c)
    camera_set_view_target(c, noone); camera_set_view_speed(c, 0.5, -3); camera_set_view_border(c, 1.5, -2) => camera_get_view_target(c) | camera_get_view_speed_x(c) | camera_get_view_border_y(c)
    c = camera_create(); camera_set_view_mat(c, matrix_build_lookat(50, 40, -10, 50, 40, 0, 0, 1, 0)); camera_set_proj_mat(c, matrix_build_projection_ortho(80, 60, 1, 100)) => camera_get_view_x(c) | camera_get_view_width(c) | rounded(camera_get_view_mat(c))
    d = camera_create(); camera_copy_transforms(d, camera_create_view(1, 2, 3, 4, 5, obj_probe, 6, 7, 8, 9)) => camera_get_view_y(d) | camera_get_view_angle(d) | camera_get_view_speed_x(d) | camera_get_view_target(d)
    camera_get_update_script(d) | camera_get_begin_script(d) | camera_get_end_script(d)
    camera_destroy(d) => camera_get_view_x(d) | camera_get_view_width(d) | camera_create() == d
    camera_get_view_x(-1) | camera_set_view_pos(999, 0, 0) | camera_get_view_mat(999) | camera_get_view_x(undefined)
    view_get_visible(0) | view_get_wport(0) | view_get_surface_id(0) | camera_get_view_width(view_camera[0]) | view_enabled
    view_set_camera(1, c); view_set_xport(1, 3.7); view_set_hport(1, -5) => view_camera[1] == c | view_xport[1] | view_get_hport(1)
    view_get_camera(8) | view_get_xport(-1)
    camera_apply(c) => rounded(matrix_get(matrix_view)) | rounded(matrix_get(matrix_projection)) | camera_get_active() == c
    rounded(matrix_build(1, 2, 3, 0, 0, 90, 2, 3, 4))
    rounded(matrix_build(1, 2, 3, 10, 20, 30, 1, -2, 0.5))
    rounded(matrix_multiply(matrix_build(1, 0, 0, 0, 0, 45, 1, 1, 1), matrix_build(0, 5, 0, 30, 0, 0, 2, 2, 2)))
    var m = matrix_build(1, 2, 3, 0, 0, 0, 2, 2, 2) => matrix_multiply(m, m, m) | m
    var m = [7] => matrix_build(1, 2, 3, 0, 0, 0, 1, 1, 1, m) | m
    matrix_multiply([1, 2], matrix_build_identity()) | matrix_multiply(1, 2)
    rounded(matrix_inverse(matrix_build(1, 2, 3, 0, 40, 0, 2, 2, 2))) | matrix_inverse(array_create(16, 1))
    var m = matrix_build(1, 2, 3, 0, 0, 0, 2, 2, 2) => matrix_transform_vertex(m, 1, 1, 1) | matrix_transform_vertex(m, 1, 1, 1, 0)
    var o = [9, 9, 9, 9, 9] => matrix_transform_vertex(matrix_build_identity(), 1, 2, 3, 1, o) | o
    rounded(matrix_build_lookat(1, 2, 3, 7, -5, 0, 0, 0, 1))
    matrix_build_lookat(0, 0, 0, 0, 0, 0, 0, 0, 1) | matrix_build_lookat(0, 0, 0, 0, 0, 5, 0, 0, 1)
    rounded(matrix_build_projection_ortho(200, -100, 1, 11)) | matrix_build_projection_ortho(0, 1, 1, 1)
    rounded(matrix_build_projection_perspective(4, 3, 2, 10)) | matrix_build_projection_perspective(4, 3, 2, 2)
    rounded(matrix_build_projection_perspective_fov(-60, -1.5, 1, 100)) | matrix_build_projection_perspective_fov(0, 1, 1, 100)
    matrix_set(matrix_world, matrix_build(0.1, 0, 0, 0, 0, 0, 1, 1, 1)) => matrix_get(matrix_world) | matrix_get(7)
    matrix_set(matrix_world, [1, 2, 3]) | matrix_set(9, matrix_build_identity())
    matrix_stack_is_empty() | matrix_stack_top()
    matrix_stack_push(matrix_build(1, 0, 0, 0, 0, 0, 2, 2, 2)); matrix_stack_push(matrix_build(5, 0, 0, 0, 0, 0, 1, 1, 1)) => matrix_stack_top() | matrix_stack_is_empty()
    matrix_stack_set(matrix_build_identity()); matrix_stack_pop() => matrix_stack_top()
    matrix_stack_clear(); matrix_stack_pop() => matrix_stack_is_empty() | matrix_stack_top()
  `,
});
