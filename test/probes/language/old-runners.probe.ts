import { lineProbe } from '../support/lines.ts';

const setup = `
  s = "Hello, world"; e = ""; b = buffer_create(16, buffer_fixed, 1); l = ds_list_create(); m = ds_map_create(); two = "2"; d = date_create_datetime(2020, 1, 31, 13, 45, 30);`;

const lines = `
  is_real(buffer_peek(b, 0, buffer_u8)) | is_int32(buffer_peek(b, 0, buffer_u8))
    | is_int32(buffer_peek(b, 0, buffer_s32)) | is_int64(buffer_peek(b, 0, buffer_u32))
    | is_int32(buffer_read(b, buffer_u16)) | is_int32(buffer_peek(b, 0, buffer_bool)) | buffer_seek(b, 0, 99)
  buffer_seek(b, 0, 0); buffer_write(b, buffer_u16, 1); buffer_save(b, "b.bin");
    => buffer_get_size(buffer_load("b.bin"))
  string_count("aa", "aaaaa") | string_count(e, s) | string_pos(e, s) | string_upper("aéz") | string_ord_at(s, 13)
    | string_hash_to_newline("a#b") | string_format(two, 3, 1) | string_char_at(s, 0) | string_char_at(s, 13)
    | string_copy(s, 0, 3) | string_delete(s, 0, 2) | string_insert("X", s, 0) | string_length(12.5)
  d | date_get_day(date_inc_month(d, 1)) | date_get_year(0) | date_datetime_string(d) | date_get_week(d)
    | date_time_of(d) | date_date_of(d) | date_inc_second(d, 1)
  m[? "a"] = 1; m[? "b"] = 0.1; m[? "c"] = "/"; => json_encode(m) | json_encode(json_decode("hello"))
    | json_decode("{") < 0 | json_encode(json_decode("5"))
  ini_open("a.ini"); ini_write_real("s", "n", 2.5); ini_write_string("s", "t", "x"); ini_write_string("u", "t", "x");
    => ini_close()
  var f = file_text_open_write("n.txt"); file_text_write_real(f, 1234.5678); file_text_write_string(f, "a" + chr(10) + "b"); file_text_close(f); f = file_text_open_read("n.txt");
    => file_text_readln(f)
  var g = ds_grid_create(2, 12), r = ""; for (var i = 0; i < 12; i++) { g[# 0, i] = i mod 3; g[# 1, i] = i; } ds_grid_sort(g, 0, true); for (i = 0; i < 12; i++) r += string(g[# 1, i]) + " ";
    => r
  var g = ds_grid_create(3, 2), r = ""; for (var i = 0; i < 6; i++) g[# i mod 3, i div 3] = i; random_set_seed(1); ds_grid_shuffle(g); for (i = 0; i < 6; i++) r += string(g[# i mod 3, i div 3]);
    => r | random(1)
  var q = ds_queue_create(); => ds_queue_dequeue(q) | ds_queue_head(q) | ds_stack_pop(ds_stack_create())
    | ds_stack_top(ds_stack_create()) | ds_priority_find_min(ds_priority_create()) | ds_map_find_first(ds_map_create())
    | ds_list_find_value(l, 99) | ds_grid_get(ds_grid_create(1, 1), 5, 5)
  point_in_triangle(2, 2, 0, 0, 4, 0, 0, 4) | string_format(cos(real(two)), 0, 12)
    | string_format(dsin(real(two)), 0, 12) | string_format(angle_difference(10.1, real(two)), 0, 12) | max(1, two)
    | audio_play_sound(-1, 1, false) | audio_is_playing(-1)`;

export default lineProbe({ runners: ['1.4.9999', '2.2.5'], setup, lines });
