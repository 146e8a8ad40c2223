import { studioProbe } from '../support/studio.ts';

export default studioProbe({
  knownDifferences: { 'value.1': 'the last bit of a 32-bit sum differs' },
  lines: `
    string_pos("B", "abc") | string_copy("héllo", 2, 3) | string_delete("héllo", 2, 1) | string_insert("-", "ab", 3)
      | string_count("", "abc") | string_repeat("ab", 0)
    string_format(1234.5678, 8, 2) | string_format(-0.5, 1, 0) | string_format(99.999, 2, 2)
      | string(1000000 * 1000000) | string(0.000001) | string(-12.345)
    string_trim("\\t a \\n") | string_split("a b  c", " ") | string_join_ext("-", ["a", 1.5, undefined])
      | string_lettersdigits("é_a1") | string_last_pos("z", "abc")
    real("007") | real("1.50") | int64(2.999) | bool("false") | ptr(16) | is_int64(5 & 3) | typeof(1 / 2)
    floor(-0.1) | ceil(-0.9) | frac(-3.75) | sign(0) | 7 div -2 | -7 mod 3 | power(4, -0.5) | logn(2, 8)
    mean(1, 2) | median(3, 1, 2) | clamp(2, 3, 1) | lerp(5, 1, -1) | dsin(270) | darccos(0)
      | point_direction(1, 1, 0, 2) | angle_difference(10, 350)
    lengthdir_x(5, 123) | lengthdir_y(5, 123) | dot_product_normalised(3, 4, 4, 3) | point_distance(1, 1, 4, 5.5)
      | degtorad(57) | arctan2(-1, 0) | exp(1) | sqr(-1.5)
    d = date_create_datetime(2019, 7, 4, 15, 6, 7) => date_get_hour(date_inc_minute(d, 90)) | date_get_weekday(d)
      | date_get_week(d) | date_month_span(d, date_inc_year(d, 1)) | date_compare_date(d, date_inc_hour(d, 9))
      | date_days_in_month(date_inc_month(d, 7))
    a = [5, 6, 7, 8] => array_filter(a, function(v, i) { return i > 1; }) | array_reverse(a, 1, 2)
      | array_contains_ext(a, [8, 9]) | array_union(a, [8, 9]) | array_intersection(a, [8, 5]) | array_first(a)
      | array_shift(a) | a
    s = new Spot(3) => struct_get_names(s) | variable_clone(s).size() | is_instanceof(s, Spot) | struct_exists(s, "z")
      | struct_get(s, "none") | json_stringify(s) | string(s)
    json_parse("{\\"a\\":{\\"b\\":[1,2,{\\"c\\":null}]},\\"d\\":false}")
      | json_stringify({a: 1.25, b: [true, "x"]}, true) | json_parse("[1,2") | json_stringify([]) | json_stringify(5)
      | json_parse(5)
    m = json_decode("{\\"k\\":[1,[2]],\\"s\\":\\"é\\"}") => ds_map_size(m) | ds_list_size(m[? "k"])
      | ds_list_is_list(m[? "k"], 1) | m[? "s"] | json_encode(m) | ds_map_destroy(m) | ds_exists(m, ds_type_map)
    g = ds_grid_create(4, 4); ds_grid_set_disk(g, 1.5, 1.5, 1.6, 2); ds_grid_add_region(g, 0, 0, 1, 5, 1) => cells(g)
      | ds_grid_get_disk_max(g, 0, 0, 1) | ds_grid_get_mean(g, 0, 0, 3, 3) | ds_grid_value_y(g, 0, 0, 3, 3, 3)
      | ds_grid_get(g, 4, 0) | string_length(ds_grid_write(g))
    p = ds_priority_create(); ds_priority_add(p, 1, 2); ds_priority_add(p, 2, 2); ds_priority_add(p, 3, -1); q = ds_priority_create(); ds_priority_read(q, ds_priority_write(p))
      => ds_priority_delete_max(q) | ds_priority_delete_max(q) | ds_priority_find_priority(q, 3) | ds_priority_empty(q)
      | ds_priority_size(-1)
    b = buffer_create(2, buffer_grow, 2); buffer_write(b, buffer_u8, 1); buffer_write(b, buffer_s16, -2); buffer_write(b, buffer_string, "é"); buffer_write(b, buffer_bool, true)
      => hex(b) | buffer_tell(b) | buffer_get_size(b) | buffer_md5(b, 0, 4) | buffer_base64_encode(b, 0, 5)
      | buffer_crc32(b, 1, 2)
    f = file_text_open_write("n.txt"); file_text_write_real(f, 3); file_text_writeln(f); file_text_write_string(f, "two words"); file_text_close(f); f = file_text_open_read("n.txt")
      => file_text_read_real(f) | file_text_eoln(f) | file_text_readln(f) | file_text_read_string(f) | file_text_eof(f)
      | file_text_close(f) | file_delete("n.txt")
    ini_open("x.ini"); ini_write_real("a", "n", -2.5); ini_write_string("a", "s", " pad "); ini_write_string("b", "h", "x#y;z"); ini_close(); ini_open("x.ini")
      => ini_read_real("a", "n", 0) | ini_read_string("a", "s", "") | ini_read_string("b", "h", "")
      | ini_read_string("a", "n", "") | ini_read_real("a", "s", 9) | ini_close()
    wipe(); a = put(obj_kid, 8, 8); w = put(obj_wall, 24, 8); with (a) { move_contact_solid(0, 100); other.r = [x, place_free(x + 1, y), distance_to_object(obj_wall), instance_place(x + 1, y, obj_wall) == other.w]; }
      => r | collision_line(0, 0, 40, 20, obj_wall, false, false) == w | position_empty(25, 9)
    with (a) { x = 0; y = 0; other.r = move_and_collide(30, 10, obj_wall); } => array_length(r) | a.x | a.y
    with (a) { x = 14.5; y = 3; other.r = move_and_collide(3.3, 2.1, obj_wall, 8); } => array_length(r) | a.x | a.y
    with (a) { x = 0; y = 9; repeat (9) mp_potential_step(50, 9, 3, false); } => a.x | a.y | a.direction
    with (a) { x = 0; y = 0; repeat (3) mp_linear_step(13, 29, 2.5, false); } => a.x | a.y | a.direction
    with (a) { motion_set(33, 2.2); motion_add(200, 1.1); } => a.hspeed | a.vspeed | a.speed | a.direction
    p = path_add(); path_add_point(p, 0, 0, 100); path_add_point(p, 10, 30, 50); path_add_point(p, 40, 5, 10); path_set_kind(p, 1); path_set_closed(p, false); path_rotate(p, 45)
      => path_get_length(p) | path_get_x(p, 0.5) | path_get_y(p, 0.25) | path_get_speed(p, 0.75)
      | path_get_point_x(p, 1) | path_get_point_y(p, 2)
    matrix_inverse(matrix_build(3, 4, 5, 0, 0, 30, 2, 2, 1))
      | matrix_transform_vertex(matrix_build(0, 0, 0, 0, 0, 90, 1, 1, 1), 10, 0, 0)
      | matrix_build(0, 0, 0, 90, 0, 0, 1, 1, 1)
    c = camera_create_view(10, 20, 320, 180) => camera_get_view_mat(c) | camera_get_proj_mat(c)
      | camera_set_view_angle(c, 45) | camera_get_view_mat(c) | camera_get_view_border_x(c)
      | camera_get_view_speed_x(c)
    make_colour_hsv(100, 200, 150) | colour_get_hue(make_colour_rgb(10, 200, 90))
      | colour_get_saturation(make_colour_rgb(10, 200, 90)) | merge_colour(c_aqua, c_maroon, 0.3)
      | colour_get_value(c_teal)
    l = layer_create(3, "T"); t = layer_tilemap_create(l, 0, 0, ts_a, 2, 2); tilemap_set(t, tile_set_mirror(3, true), 1, 0)
      => tile_get_mirror(tilemap_get_at_pixel(t, 5, 1)) | tile_get_index(tilemap_get(t, 1, 0))
      | tilemap_get_tile_height(t) | layer_get_element_type(t) | tileset_get_info(ts_a).tile_count
      | collision_point(5, 1, t, false, false) == t
    sprite_get_info(spr_b).num_subimages | sprite_get_xoffset(spr_a) | sprite_get_bbox_bottom(spr_ring)
      | sprite_get_name(sprite_duplicate(spr_a)) | sprite_exists(noone) | sprite_get_number(spr_b)
      | sprite_get_speed(spr_b)
    v = audio_play_sound(snd_a, 5, true, 0.5, 1, 2) => audio_sound_get_gain(v) | audio_sound_get_pitch(v)
      | audio_sound_get_loop(v) | audio_sound_get_asset(v) | audio_sound_loop_start(v, 0.5)
      | audio_sound_get_loop_start(v) | audio_stop_all()
  `,
});
