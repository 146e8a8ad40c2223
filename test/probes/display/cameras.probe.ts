import { lineProbe } from '../support/lines.ts';

const setup = `function numbers(c) { return [camera_get_view_x(c), camera_get_view_y(c), camera_get_view_width(c), camera_get_view_height(c), camera_get_view_angle(c)]; }
  function nop() {}`;

const lines = `
  view_camera[0] | view_camera[7] | camera_get_default() | camera_get_active() | room_get_camera(rm, 0) | room_get_camera(rm_b, 0) | room_get_camera(rm_b, 7) | room_get_camera(rm_c, 2) | room_get_camera(rm_b, 8) | camera_create()
  numbers(0) | numbers(1) | numbers(9) | numbers(view_camera[1]) | numbers(room_get_camera(rm_b, 0)) | camera_get_view_border_x(0) | camera_get_view_speed_x(0) | camera_get_view_target(0)
  var a = camera_create(), b = camera_create(), c = camera_create(); camera_destroy(a); camera_destroy(b) => camera_create() - a | camera_create() - a | camera_create() - a
  var a = camera_create(), b = camera_create(), c = camera_create(); camera_destroy(b); camera_destroy(a) => camera_create() - a | camera_create() - a | camera_create() - a
  var r = room_add() => room_get_camera(r, 0) | room_get_viewport(r, 0) | room_get_name(r) | room_next(r) | room_previous(rm) | room_next(rm_c)
  var c = camera_create(); room_set_camera(rm_b, 1, c) => room_get_camera(rm_b, 1) == c | room_set_camera(rm_b, 2, 999) | room_get_camera(rm_b, 2)
  c = camera_create_view(10, 20, 100, 50) => camera_get_view_mat(c) | camera_get_proj_mat(c)
  camera_set_view_size(c, 40, 20) => camera_get_view_mat(c) | camera_get_proj_mat(c)
  camera_set_view_mat(c, matrix_build_lookat(50, 40, -10, 50, 40, 0, 0, 1, 0)) => numbers(c) | camera_get_proj_mat(c)
  camera_set_proj_mat(c, matrix_build_projection_ortho(80, 60, 1, 100)) => numbers(c) | camera_get_proj_mat(c)
  camera_set_view_speed(c, 1, 1); camera_set_view_border(c, 1, 1) => camera_get_proj_mat(c)
  camera_set_view_pos(c, 1, 1) => camera_get_proj_mat(c) | camera_get_view_mat(c)
  c = camera_create(); camera_set_view_pos(c, 3, 4) => camera_get_view_mat(c) | camera_get_proj_mat(c)
  c = camera_create_view(0, 0, 0, 0) => camera_get_view_mat(c) | camera_get_proj_mat(c)
  camera_set_update_script(c, nop); camera_set_begin_script(c, method(self, nop)) => camera_get_update_script(c) | camera_get_begin_script(c) | camera_set_update_script(c, -1) | camera_get_update_script(c)
  camera_set_view_target(c, obj_probe) => camera_get_view_target(c) | camera_set_view_target(c, self) | camera_get_view_target(c) | camera_set_view_target(c, all) | camera_get_view_target(c)
  camera_set_default(c) => camera_get_default() == c | camera_set_default(999) | camera_get_default() | camera_set_default(0)
  camera_apply(c) => camera_get_active() == c | camera_apply(999) | camera_get_active() == c | camera_destroy(c) | camera_get_active()
  view_set_camera(2, 999) => view_get_camera(2) | view_set_camera(2, -1) | view_camera[2] | view_set_visible(2, 0.6) | view_visible[2] | view_set_wport(2, 2.5) | view_wport[2]
  var s = surface_create(2, 2) => view_set_surface_id(1, s) | view_get_surface_id(1) | view_surface_id[1] | view_set_surface_id(1, -1) | view_surface_id[1] | view_current
  view_set_xport(8, 5) => view_get_xport(0) | view_get_xport(8) | view_xport[8] | view_xport[-1] | view_get_visible(9) | view_get_wport(9)
  view_xport[1] = 2.7; view_visible[1] = 5; view_enabled = 2 => view_xport[1] | view_visible[1] | view_enabled
  window_get_width() | window_get_height() | window_get_caption() | window_get_colour() | window_get_cursor() | window_get_fullscreen() | window_get_showborder() | window_has_focus()
  display_get_width() | display_get_gui_width() | display_get_gui_height() | display_get_dpi_x() | display_get_orientation() | display_get_timing_method() | display_aa
  window_set_caption(12.5); window_set_colour(-1); window_set_cursor(cr_drag) => window_get_caption() | window_get_colour() | window_get_cursor() | window_set_cursor(2.7) | window_get_cursor()
  window_set_size(400.7, 300) => window_get_width() | window_get_height() | display_get_gui_width() | application_get_position() | surface_get_width(application_surface)
  window_set_size(0, -5) => window_get_width() | window_get_height()
  window_set_position(10.6, 20) => window_get_x() | window_get_y() | window_set_rectangle(30, 40, 320, 240) | window_get_x() | window_get_width()
  display_set_gui_size(100.7, 50) => display_get_gui_width() | display_get_gui_height() | display_set_gui_size(-1, 70) | display_get_gui_width() | display_get_gui_height() | display_set_gui_size(0, 0) | display_get_gui_width()
  display_set_gui_maximise(2, 4) => display_get_gui_width() | display_get_gui_height() | display_set_gui_maximise(3, 3, 10, 10) | display_get_gui_width() | display_set_gui_maximise(2) | display_get_gui_height() | display_set_gui_maximise() | display_get_gui_width() | display_set_gui_maximise(-1, -1) | display_get_gui_width()
  display_set_sleep_margin(4.7); display_set_timing_method(tm_sleep) => display_get_sleep_margin() | display_get_timing_method() | display_set_timing_method(9) | display_get_timing_method()
  window_set_showborder(0); window_enable_borderless_fullscreen(2) => window_get_showborder() | window_get_borderless_fullscreen() | window_mouse_get_locked()
  surface_exists(application_surface) | application_surface | surface_get_height(application_surface) | surface_resize(application_surface, 50, 40) | surface_get_width(application_surface) | surface_get_target()
  game_get_speed(gamespeed_fps) | game_get_speed(gamespeed_microseconds) | game_set_speed(45.5, gamespeed_fps) | room_speed | game_set_speed(20000, gamespeed_microseconds) | game_get_speed(0) | game_set_speed(0, 0) | game_get_speed(0) | game_set_speed(60, 0)
  keyboard_check(vk_nokey) | keyboard_check(vk_anykey) | keyboard_check(300) | keyboard_check(-1) | keyboard_check_direct(0) | keyboard_check("A") | keyboard_check(undefined) | keyboard_key | keyboard_lastkey | keyboard_lastchar | keyboard_string
  keyboard_set_map(65, 66) | keyboard_get_map(65) | keyboard_get_map(300) | keyboard_get_map(-1) | keyboard_set_map(300, 1) | keyboard_set_map(67, 300) | keyboard_get_map(67) | keyboard_unset_map() | keyboard_get_map(65) | keyboard_get_numlock()
  keyboard_key_press(65) | keyboard_check(65) | keyboard_check_pressed(65) | keyboard_key_release(65) | keyboard_clear(65) | io_clear() | mouse_clear(mb_left) | keyboard_set_numlock(0)
  keyboard_string = "abc"; keyboard_lastkey = 300; keyboard_lastchar = "xyz"; keyboard_key = 70; mouse_button = 9; mouse_lastbutton = 2 => keyboard_string | keyboard_lastkey | keyboard_lastchar | keyboard_key | mouse_button | mouse_lastbutton
  mouse_check_button(mb_none) | mouse_check_button(mb_any) | mouse_check_button(9) | mouse_check_button_pressed(mb_none) | device_mouse_check_button(0, mb_none) | device_mouse_check_button(3, mb_none) | cursor_sprite
  gamepad_get_device_count() | gamepad_get_description(0) | gamepad_get_description(99) | gamepad_get_axis_deadzone(0) | gamepad_get_axis_deadzone(5) | gamepad_get_button_threshold(0) | gamepad_get_button_threshold(99) | gamepad_get_mapping(0) | gamepad_axis_count(0) | gamepad_button_count(0)
  gamepad_set_axis_deadzone(0, 0.3); gamepad_set_button_threshold(1, 0.2) => gamepad_get_axis_deadzone(0) | gamepad_get_button_threshold(1) | gamepad_axis_value(0, gp_axislh) | gamepad_hat_count(0)
  gesture_get_drag_time() | gesture_get_drag_distance() | gesture_get_flick_speed() | gesture_get_double_tap_time() | gesture_get_pinch_angle_away() | gesture_get_rotate_angle() | gesture_get_tap_count() | gesture_drag_time(0.3) | gesture_get_drag_time()`;

export default lineProbe({
  knownDifferences: {
    'view_set_surface_id.1':
      "gmrun's application surface has the id 0 from the start; the runner numbers it when it first draws",
    'surface_exists.1':
      "gmrun's application surface has the id 0 from the start; the runner numbers it when it first draws",
    'display_get_width.1': 'gmrun offers no anti-aliasing',
    'value.2': 'the runner ignores a mouse button that does not exist',
  },

  runners: ['2024.14.1'],
  setup,
  lines,
  game: { rooms: { rm: { size: [320, 240], instances: ['obj_probe'] }, rm_b: { size: [50, 40] }, rm_c: {} } },
});
