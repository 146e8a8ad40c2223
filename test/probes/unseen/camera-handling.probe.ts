import { lineProbe } from '../support/lines.ts';

export default lineProbe({
  runners: ['2024.14.1'],
  setup: `
    fresh = function() { return camera_create_view(10, 20, 320, 180); };
    place = function(c) { return [camera_get_view_x(c), camera_get_view_y(c), camera_get_view_width(c), camera_get_view_height(c)]; };
    follow = function() {};
  `,
  lines: `
    place(fresh())
    place(camera_create())
    place(camera_create_view(-0.5, 0.1, 426.67, 0))
    var c = fresh(); => [camera_get_view_angle(c), camera_get_view_speed_x(c), camera_get_view_speed_y(c), camera_get_view_border_x(c), camera_get_view_border_y(c)]
    var c = camera_create(); => [camera_get_view_angle(c), camera_get_view_speed_x(c), camera_get_view_border_y(c), camera_get_view_target(c) == -1]
    var c = camera_create_view(0, 0, 64, 48, 15, obj_probe, 2, 3, 16, 12); => [camera_get_view_angle(c), camera_get_view_target(c) == obj_probe, camera_get_view_speed_y(c), camera_get_view_border_x(c)]
    place(camera_create_view(0, 0, "wide", 48))
    var c = fresh(); camera_set_view_pos(c, 100.7, -33.3); => place(c)
    var c = fresh(); repeat (30) camera_set_view_pos(c, lerp(camera_get_view_x(c), 500, 0.1), 0); => camera_get_view_x(c)
    var c = fresh(); camera_set_view_pos(c, undefined, 0); => place(c)
    var c = fresh(); camera_set_view_size(c, 320 * 1.1, -180); => place(c)
    var c = fresh(); camera_set_view_angle(c, -400.5); => camera_get_view_angle(c)
    var c = fresh(); camera_set_view_speed(c, 2.5, -1); => [camera_get_view_speed_x(c), camera_get_view_speed_y(c)]
    var c = fresh(); camera_set_view_border(c, 999.5, -4); => [camera_get_view_border_x(c), camera_get_view_border_y(c)]
    var c = fresh(); camera_set_view_target(c, id); => camera_get_view_target(c) == id
    var c = fresh(); camera_set_view_target(c, noone); => camera_get_view_target(c) == noone
    camera_get_view_mat(fresh())
    camera_get_proj_mat(fresh())
    camera_get_view_mat(camera_create())
    var c = fresh(); camera_set_view_pos(c, 50, 60); => camera_get_view_mat(c)
    var c = fresh(); camera_set_view_size(c, 100, 50); => camera_get_proj_mat(c)
    var c = fresh(); camera_set_view_angle(c, 30); => camera_get_view_mat(c)
    var c = camera_create(); camera_set_view_mat(c, matrix_build_lookat(200, 100, -10, 200, 100, 0, 0, 1, 0)); camera_set_proj_mat(c, matrix_build_projection_ortho(320, 180, 1, 10000)); => place(c)
    var c = fresh(); camera_set_proj_mat(c, matrix_build_projection_perspective_fov(60, 16 / 9, 1, 1000)); => camera_get_proj_mat(c)
    var c = camera_create(); camera_copy_transforms(c, camera_create_view(1, 2, 3, 4, 5, -1, 6, 7, 8, 9)); => [place(c), camera_get_view_angle(c), camera_get_view_speed_x(c), camera_get_view_border_x(c)]
    var c = fresh(); => [camera_get_update_script(c), camera_get_begin_script(c), camera_get_end_script(c)]
    var c = fresh(); camera_set_update_script(c, follow); => camera_get_update_script(c) == follow
    var c = fresh(); camera_set_begin_script(c, follow); camera_set_end_script(c, follow); camera_set_begin_script(c, -1); => [camera_get_begin_script(c) == -1, is_callable(camera_get_end_script(c))]
    var c = fresh(); camera_destroy(c); => camera_get_view_x(c)
    camera_get_view_width(-1)
    camera_set_view_pos(9999, 1, 1); => 1
    camera_destroy(9999); => 1
    var c = fresh(); view_set_camera(1, c); => [view_get_camera(1) == c, view_camera[1] == c]
    view_camera[2] = fresh(); => place(view_get_camera(2))
    view_set_camera(3, -1); => view_get_camera(3)
    view_get_camera(8)
    view_set_visible(1, true); => [view_get_visible(1), view_visible[1], view_get_visible(7)]
    view_set_xport(1, 10.6); view_set_yport(1, -5); => [view_get_xport(1), view_yport[1]]
    view_set_wport(1, 640.5); view_hport[1] = 0; => [view_get_wport(1), view_get_hport(1)]
    var s = surface_create(8, 8); view_set_surface_id(4, s); => [view_get_surface_id(4) == s, view_get_surface_id(5) == -1]
    var old = camera_get_default(), c = fresh(); camera_set_default(c); var r = camera_get_default() == c; camera_set_default(old); => r
    var s = surface_create(8, 8), c = fresh(); surface_set_target(s); camera_apply(c); var r = [camera_get_active() == c, matrix_get(matrix_view)[12]]; surface_reset_target(); => r
    var s = surface_create(8, 8); surface_set_target(s); camera_apply(fresh()); var r = [sphere_is_visible(100, 100, 0, 5), sphere_is_visible(400, 100, 0, 5)]; surface_reset_target(); => r
    display_set_gui_size(480.5, 270); => [display_get_gui_width(), display_get_gui_height()]
  `,
});
