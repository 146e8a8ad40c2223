import { studioProbe } from '../support/studio.ts';

export default studioProbe({
  lines: `
    wipe(); a = put(obj_a, 1.5, 2) => a.sprite_index | a.mask_index | a.image_speed | a.path_index | a.path_position
      | a.path_speed | a.path_scale | a.path_endaction | a.timeline_index | a.timeline_speed | a.timeline_running
      | a.timeline_loop | a.gravity_direction | a.layer | a.persistent | a.image_blend
    a.sprite_index = spr_b; a.image_index = 7.5 => a.image_index | a.image_number
      | variable_instance_set(a, "image_index", -1) | a.image_index | variable_instance_set(a, "sprite_index", 99)
      | a.sprite_index | a.sprite_width | variable_instance_set(a, "x", "5") | a.x
      | variable_instance_set(a, "x", undefined) | variable_instance_set(a, "bbox_left", 5)
      | variable_instance_set(a, "object_index", obj_kid)
    wipe(); a = put(obj_a, 0, 0); a.depth = 1.9; a.friction = -1; a.gravity_direction = -90; a.solid = 2; a.image_blend = 1.9; a.direction = 360; a.mask_index = spr_b
      => a.depth | a.friction | a.gravity_direction | a.solid | a.image_blend | a.direction | a.bbox_right
      | a.sprite_width | a.alarm[12] | a.alarm[-1] | variable_instance_get(a, "alarm")
    instance_exists(-1) | instance_exists(-2) | instance_exists(100000000) | instance_exists(1.9)
      | instance_exists(true) | instance_exists([]) | instance_exists(global) | instance_exists(spr_a)
      | instance_number(self) | instance_number(undefined) | instance_number(spr_a) | instance_find(noone, 0)
      | instance_find(obj_a, 0.9) == a | instance_find(99, 0) | instance_id_get(99) | instance_id_get(-1)
    instance_destroy(noone) | instance_destroy(99) | instance_destroy(undefined) | instance_destroy(123456)
      | instance_destroy("a") | instance_destroy(obj_kid) | instance_activate_object(99)
      | instance_deactivate_object(noone) | instance_activate_layer("none") | instance_nearest(0, 0, a) == a
      | instance_nearest(0, 0, noone) | instance_furthest(0, 0, 99) | instance_count
    instance_create_depth("1", 0, 0, obj_a).x | instance_create_depth(0, 0, 99999, obj_a).depth
      | instance_create_depth(0, 0, 0, obj_a, {depth: 4}).depth | instance_create_layer(0, 0, -1, obj_a)
      | instance_create_depth(0, 0, 0, obj_a, new Point(7)).x
    wipe(); a = put(obj_a, 3, 4); a.hp = 2; with (a) instance_change(obj_kid, true) => a.object_index | a.sprite_index
      | a.hp | global.log | instance_number(obj_kid) | instance_number(obj_a)
    wipe(); a = put(obj_a, 3, 4); put(obj_wall, 3, 4); position_change(4, 5, obj_kid, false)
      => instance_number(obj_kid) | position_destroy(4, 5) | instance_number(obj_a) | global.log
    wipe(); a = put(obj_a, 0, 0); with (a) { event_perform(ev_alarm, 0); event_perform(ev_other, ev_user0); event_perform(99, 0); event_perform(ev_alarm, 99); }
      => global.log | event_user(16) | event_user(-1) | event_type | event_number | event_object | alarm_get(12)
      | alarm_set(0, "3") | alarm_get(0) | alarm_set(0, -1) | event_inherited()
    object_get_name(noone) | object_get_name(1.9) | object_get_parent(obj_kid) | object_get_sprite(obj_bare)
      | object_get_sprite(99) | object_exists(id) | object_exists("obj_a") | object_is_ancestor(obj_a, obj_kid)
      | object_is_ancestor(obj_kid, noone) | object_set_sprite(obj_bare, 99) | object_get_sprite(obj_bare)
      | object_set_sprite(obj_bare, -1) | object_set_visible(obj_bare, 0.4) | object_get_visible(obj_bare)
      | object_get_name(id)
    wipe(); mask_index = spr_b; x = 0; y = 0; w = put(obj_wall, 20, 0); k = put(obj_kid, 24, 4); l = ds_list_create()
      => place_meeting(12, 0, obj_wall) | place_meeting(12.4, 0, obj_wall) | place_meeting(12.6, 0, obj_wall)
      | place_meeting(20, 0, noone) | place_meeting(20, 0, 99) | place_meeting(20, 0, [])
      | place_meeting(20, 0, [noone, w]) | place_meeting(0, 0, id) | place_meeting(0, 0, self)
      | place_meeting(20, 0, "a") | place_empty(20, 0, obj_bare) | place_free(28, 4)
    instance_place_list(20, 0, all, 999, false) | collision_point(28, 0, w, false, false)
      | collision_point(20, 0, w, false, false) == w | collision_point(1, 1, id, false, false) == id
      | collision_point(1, 1, all, false, true) | position_meeting(1, 1, self) | position_empty(1, 1)
      | instance_position(1, 1, all) == id
    collision_circle(18, 4, 2, w, false, false) == w | collision_circle(18, 4, -3, w, false, false) == w
      | collision_circle(21, 1, 0, w, false, false) == w | collision_ellipse(19, 9, 10, -3, w, false, false) == w
      | collision_rectangle(28, 0, 30, 2, w, false, false) == w
      | collision_rectangle(22, 2, 22, 2, w, false, false) == w
      | collision_rectangle(10, 0, 20, 2, w, false, false) == w | collision_line(22, 2, 22, 2, w, false, false) == w
      | collision_line(0, 8, 40, 8, w, false, false) == w
    distance_to_object(self) | distance_to_object(99) | distance_to_point(4, 4)
    function at(px, py) { x = px; y = py; speed = 0; direction = 0; } at(0.25, 0) => move_contact_solid(0, -1) | x
      | at(0, 0) | move_contact_all(0, 5.5) | x | at(21, 0) | move_outside_solid(180, 3) | x | move_outside_all(90, 0)
      | y | at(0, 20) | move_contact_solid(0, 0) | x
    at(5, -7) => move_snap(0, -4) | [x, y] | move_snap(2.5, 3) | [x, y] | place_snapped(2.5, 3) | place_snapped(0, 0)
      | place_snapped(-5, 7) | at(70, -70) | move_wrap(true, false, 0) | [x, y] | move_wrap(false, true, -5) | [x, y]
      | move_towards_point(x, y - 1, -2) | [speed, direction] | motion_add(90, 2) | [speed, direction]
      | motion_set(-90, -1) | [vspeed, direction]
    at(11, 0); hspeed = 3; vspeed = 1 => move_bounce_solid(false) | [hspeed, vspeed] | motion_set(10, 3)
      | move_bounce_all(true) | direction | at(0, 0) | array_length(move_and_collide(20, 0, w)) | [x, y] | at(0, 0)
      | array_length(move_and_collide(20, 0, w, 0)) | [x, y] | at(0, 0)
      | array_length(move_and_collide(5, 5, noone, 1, 0, 0, 2, 0)) | [x, y] | at(20, 0)
      | array_length(move_and_collide(1, 0, w)) | [x, y]
    at(0, 0) => mp_linear_step(40, 0, 13, false) | [x, y] | mp_linear_step(0, 0, 0, true)
      | mp_linear_step(0, 30, -2, false) | [x, y, direction] | at(0, 0) | mp_potential_step(40, 0, 4, true)
      | [x, y, direction] | mp_potential_step_object(40, 0, 0, w) | mp_linear_step_object(x, y, 1, noone) | at(0, 0)
      | mp_potential_step(0, 2, 4, false) | [x, y, direction]
    p = path_add(); at(0, 0) => mp_linear_path(p, 40, 0, 4, false) | path_get_number(p)
      | mp_potential_path_object(p, 40, 0, 4, 3, w) | path_get_number(p) | round(path_get_length(p))
      | mp_linear_path(p, 0, 0, 4, false) | path_get_number(p) | mp_linear_path(p, 0, 9, 0, false)
      | mp_potential_path(p, 0, 9, 1, 0.5, false) | mp_linear_path(99, 0, 9, 1, false)
    g = mp_grid_create(0, 0, 4, 3, 10, 10) => g | mp_grid_add_cell(g, 1, 0) | mp_grid_add_cell(g, 9, 9)
      | mp_grid_get_cell(g, 1.9, 0) | mp_grid_get_cell(g, -1, 0) | mp_grid_add_rectangle(g, 25, 15, 20, 10)
      | mp_grid_path(g, p, 1, 1, 35, 1, true) | path_get_number(p) | path_get_length(p)
      | mp_grid_path(g, p, 1, 1, 2, 2, false) | path_get_number(p) | mp_grid_path(g, p, 1, 1, 15, 1, true)
      | mp_grid_path(g, p, 1, 1, 40, 1, true) | mp_grid_path(g, 99, 1, 1, 2, 2, true)
    d = ds_grid_create(4, 3); mp_grid_clear_all(g); mp_grid_add_instances(g, all, false); mp_grid_to_ds_grid(g, d)
      => cells(d) | mp_grid_clear_rectangle(g, -9, -9, 10, 10)
      | ds_grid_to_mp_grid(grid_of(4, [0, 1, -1, 0.2, 0, 0, 0, 0, 0, 0, 0, 2]), g) | mp_grid_to_ds_grid(g, d)
      | cells(d) | mp_grid_destroy(g) | mp_grid_get_cell(g, 0, 0) | mp_grid_add_cell(g, 0, 0) | mp_grid_destroy(g)
      | mp_grid_path(g, p, 1, 1, 2, 2, true) | mp_grid_create(0, 0, 0, 0, 0, 0) | mp_grid_clear_all(77)
    p = path_add() => p | path_get_name(p) | path_get_closed(p) | path_get_kind(p) | path_get_precision(p)
      | path_get_length(p) | path_get_x(p, 0.5) | path_get_speed(p, 0) | path_get_point_x(p, 0)
      | path_get_point_speed(p, 0) | path_add_point(p, 1, 2, -5) | path_get_y(p, 9) | path_get_speed(p, 0.5)
      | path_set_precision(p, 99) | path_get_precision(p) | path_set_kind(p, 2) | path_get_kind(p)
    path_get_x(pth_a, -1) | path_get_y(pth_a, 2) | path_get_speed(pth_a, 0.3) | path_get_x(pth_b, 0)
      | path_get_y(pth_b, 0.37) | path_get_length(pth_b) | path_get_point_y(pth_a, 3) | path_get_point_y(pth_a, 2.9)
      | path_get_point_x(pth_a, -1) | path_exists(-1) | path_get_length(99) | path_get_name(99) | path_duplicate(pth_a)
    function pts(p) { var a = []; for (var i = 0; i < path_get_number(p); i++) array_push(a, path_get_point_x(p, i), path_get_point_y(p, i)); return a; } p = path_duplicate(pth_b)
      => path_rotate(p, 30) | pts(p) | path_rescale(p, 0.4, -2) | pts(p) | path_mirror(p) | path_flip(p) | pts(p)
      | path_reverse(p) | path_shift(p, 1, 1) | pts(p) | path_get_length(p)
    p = path_duplicate(pth_a) => path_append(p, p) | path_get_number(p) | path_assign(p, p) | path_get_number(p)
      | path_insert_point(p, 99, 1, 1, 1) | path_insert_point(p, -1, 1, 1, 1) | path_delete_point(p, 99)
      | path_change_point(p, 99, 1, 1, 1) | path_get_number(p) | path_clear_points(p) | path_get_length(p)
      | path_delete(p) | path_exists(p) | path_get_number(p) | path_add_point(p, 1, 1, 1) | path_delete(p)
    at(5, 5) => path_start(pth_a, -2, path_action_reverse, false) | [x, y, path_position, path_speed, path_endaction]
      | path_start(pth_b, 2, 9, true) | [x, y, path_position, path_endaction, path_index] | path_end()
      | [path_index, path_speed] | path_start(-1, 1, 0, true) | variable_instance_set(id, "path_position", 3)
      | path_position | variable_instance_set(id, "path_scale", -1) | path_scale
      | variable_instance_set(id, "path_index", pth_a)
    t = timeline_add() => t | timeline_get_name(t) | timeline_size(t) | timeline_max_moment(t)
      | timeline_moment_add_script(t, -2, twice) | timeline_moment_add_script(t, 3.9, twice)
      | timeline_moment_add_script(t, 3, twice) | timeline_size(t) | timeline_max_moment(t)
      | timeline_moment_clear(t, 3) | timeline_size(t) | timeline_clear(t) | timeline_size(t) | timeline_delete(t)
      | timeline_exists(t) | timeline_size(t) | timeline_size(tl_a) | timeline_moment_add_script(tl_a, 1, -1)
    room_next(rm_b) | room_previous(rm_a) | room_next(rm_a) | room_next(99) | room_get_name(99) | room_exists(-1)
      | room_first | room_last | room_speed | room_persistent | room_get_viewport(rm_b, 0) | room_get_viewport(rm_b, 8)
      | room_get_camera(rm_b, 0) | room_get_camera(rm_b, 8)
    r = room_add() => r | room_get_name(r) | room_next(r) | room_previous(r) | room_last | room_set_width(r, -5)
      | room_set_height(r, 9.9) | room_get_viewport(r, 0) | room_get_camera(r, 0)
      | room_set_viewport(r, 9, true, 1, 2, 3, 4) | room_set_view_enabled(r, true)
      | is_handle(room_instance_add(r, 1, 2, obj_a)) | room_instance_add(r, 1, 2, 99) > 0 | room_instance_clear(r)
    r = room_duplicate(rm_b) => r | room_get_name(r) | array_length(room_get_info(r).instances) | room_assign(r, rm_a)
      | room_get_info(r).width | room_get_name(r) | room_duplicate(99) | room_set_persistent(r, true)
      | room_get_info(r).persistent | room_set_camera(r, 0, -1) | room_get_camera(r, 0)
    game_set_speed(0, gamespeed_fps) | game_get_speed(gamespeed_fps) | game_set_speed(-5, gamespeed_fps)
      | game_get_speed(gamespeed_fps) | game_set_speed(33333, gamespeed_microseconds) | game_get_speed(gamespeed_fps)
      | room_speed | game_get_speed(5) | game_set_speed(59.9, 5) | game_get_speed(gamespeed_microseconds)
      | game_set_speed(60, gamespeed_fps)
    asset_get_index("") | asset_get_index("OBJ_A") | asset_get_index("twice") | asset_get_index(5)
      | asset_get_type("ts_a") | asset_get_type("none") | asset_get_type(snd_a) | asset_get_type(1)
      | asset_get_type(id) | asset_get_ids(asset_path)[0] | asset_get_ids(99) | asset_get_index("scr_helpers")
      | handle_parse("ref sprite spr_b") | handle_parse("x")
    asset_add_tags(spr_a, ["b", "a"]) | asset_add_tags("obj_a", "a") | asset_add_tags(spr_a, "a")
      | asset_get_tags(spr_a) | tag_get_assets("a") | tag_get_asset_ids("a", asset_object)
      | asset_has_tags(spr_a, ["a", "z"]) | asset_has_any_tag(spr_a, []) | asset_has_tags(spr_a, "A")
      | asset_remove_tags(spr_a, "z") | asset_get_tags("none") | asset_add_tags("none", "a") | tag_get_assets(5)
    t = time_source_create(time_source_game, 2.7, time_source_units_frames, twice, [1], 3) => t
      | time_source_get_period(t) | time_source_get_state(t) | time_source_get_time_remaining(t) | time_source_pause(t)
      | time_source_get_state(t) | time_source_start(t) | time_source_stop(t) | time_source_get_state(t)
      | time_source_resume(t) | time_source_get_state(t) | time_source_get_reps_remaining(t)
      | time_source_get_parent(t) | time_source_get_children(time_source_game)
    time_source_get_period(time_source_create(t, -1, time_source_units_seconds, twice))
      | time_source_get_period(time_source_create(t, 0, time_source_units_frames, twice))
      | time_source_create(t, 1, 7, twice) | time_source_create(t, 1, 0, 5.5) | time_source_create(t, 1, 0, undefined)
      | time_source_get_reps_remaining(time_source_create(t, 1, 0, twice, [], 0))
      | time_source_get_reps_remaining(time_source_create(t, 1, 0, twice, [], -5)) | time_source_destroy(t)
      | time_source_exists(t) | time_source_destroy(t, true) | time_source_get_state(t) | time_source_start(t)
      | time_source_destroy(time_source_global) | time_source_exists(time_source_global) | time_bpm_to_seconds(0)
      | time_seconds_to_bpm(-2)
    c = animcurve_create(); h = animcurve_channel_new(); h.name = "h"; function pt(px, v) { var p = animcurve_point_new(); p.posx = px; p.value = v; return p; } h.points = [pt(0, 0), pt(0.4, 1), pt(1, 0.5)]; c.channels = [h]
      => animcurve_channel_evaluate(h, 0.2) | animcurve_channel_evaluate(h, -1) | animcurve_channel_evaluate(h, 2)
      | animcurve_get_channel_index(c, "h") | animcurve_get_channel_index(c, "z") | animcurve_get_channel(c, 1)
      | animcurve_get_channel(c, "z") | animcurve_get_channel(c, 0).iterations | animcurve_exists(c)
      | animcurve_exists(h)
    h.type = animcurvetype_catmullrom; h.iterations = 4 => animcurve_channel_evaluate(h, 0.2)
      | animcurve_channel_evaluate(h, 0.7) | c.name | array_length(c.channels) | animcurve_destroy(c)
      | animcurve_exists(c)
    id == self | self == id | is_struct(self) | (self ?? 1) == real(id) | array_contains([id], self)
      | ds_list_find_index(list_of([id]), self) | self.id == id | other == self
    instance_nearest(0, 0, put(obj_bare, 1, 1)) | instance_furthest(0, 0, id) | instance_nearest(0, 0, self)
      | instance_number(id) | instance_find(id, 0) | instance_find(id, 1)
    wipe(); put(obj_wall, 20, 0); l = ds_list_create(); x = 0; y = 0
      => instance_place_list(20, 0, [obj_wall, obj_wall], l, false) | place_meeting(20, 0, [noone])
      | place_meeting(20, 0, [obj_wall, "a"]) | collision_rectangle_list(0, 0, 99, 9, [obj_wall, obj_wall], 0, 0, l, 0)
      | place_meeting(20, 0, [99]) | place_meeting(20, 0, [real(obj_wall)]) | place_meeting(20, 0, [undefined])
    f = font_add_sprite_ext(spr_ring, "a", true, 2); g = font_add_sprite(spr_ring, 97, false, 2); h = font_add_sprite(spr_ring, 32, true, 0)
      => draw_set_font(f) | string_width(" ") | string_width("a a") | string_width("a") | string_width("z")
      | draw_set_font(g) | string_width(" ") | string_width("a a") | draw_set_font(h) | string_width(" ")
      | draw_set_font(-1)
    a = put(obj_bare, 0, 0); a.timeline_index = tl_a; b = put(obj_bare, 0, 0); b.timeline_running = true; c = put(obj_bare, 0, 0); c.timeline_speed = 2; c.timeline_index = tl_a
      => a.timeline_speed | b.timeline_speed | c.timeline_speed | variable_instance_set(a, "timeline_index", -1)
      | a.timeline_speed | put(obj_bare, 0, 0).timeline_position
  `,
});
