import { lineProbe } from '../support/lines.ts';

const helpers = `
  function v(a) { return a; }
  function list() { var l = ds_list_create(); for (var i = 0; i < argument_count; i++) ds_list_add(l, argument[i]); return l; }
  function items(l) { var a = []; for (var i = 0; i < ds_list_size(l); i++) a[i] = l[|i]; return a; }
  function keys(m) { var a = [], k = ds_map_find_first(m); repeat (ds_map_size(m)) { array_push(a, k); k = ds_map_find_next(m, k); } return a; }
  function grid() { var g = ds_grid_create(4, 3); for (var i = 0; i < 12; i++) g[# i mod 4, i div 4] = i; return g; }
  function cells(g) { var a = []; for (var j = 0; j < ds_grid_height(g); j++) for (var i = 0; i < ds_grid_width(g); i++) array_push(a, g[# i, j]); return a; }
  function ranked(n, kinds, up) { var g = ds_grid_create(2, n), a = []; for (var i = 0; i < n; i++) { g[# 0, i] = i * 7 mod kinds; g[# 1, i] = i; } ds_grid_sort(g, 0, up); for (var i = 0; i < n; i++) a[i] = g[# 1, i]; return a; }`;

const lines = `
  var l = list(1, 2, 3); => ds_list_delete(l, 9) | ds_list_delete(l, -1) | ds_list_delete(l, 3)
    | ds_list_replace(l, 9, 0) | ds_list_replace(l, -1, 0) | ds_list_replace(l, 3, 0) | ds_list_replace(l, 1.9, 7)
    | ds_list_insert(l, 9, 0) | ds_list_insert(l, -1, 0) | ds_list_insert(l, 3, 4) | items(l)
  var l = list(1); => ds_list_set(l, 3, 5) | ds_list_set(l, -1, 5) | items(l) | l[|9] | l[|-1] | l[|0.9] | l[|v("0")]
    | l[|v(undefined)] | ds_list_add(l, 1) | ds_list_clear(l) | ds_list_empty(l) | ds_list_destroy(l)
    | ds_list_destroy(l) | ds_list_size(l)
  var l = list(5, "b", 2.5, undefined, true, "7", NaN); => ds_list_find_index(l, 2.500001)
    | ds_list_find_index(l, 2.50000001) | ds_list_find_index(l, "5") | ds_list_find_index(l, 7)
    | ds_list_find_index(l, undefined) | ds_list_find_index(l, 1) | ds_list_find_index(l, "B")
    | ds_list_find_index(l, NaN) | ds_list_find_index(l, [1]) | ds_list_find_index(l, 0)
    | ds_list_find_index(l, int64(5))
  var l = list(2.5); ds_set_precision(0.1); var r = ds_list_find_index(l, 2.55); ds_set_precision(0.0000001); => r
  var l = list(3, "b", 1, "a", 2, "", "10"); => ds_list_sort(l, true) | items(l) | ds_list_sort(l, false) | items(l)
  var l = list(3, undefined, 1, int64(3), true, int64(1), 2, 3, int64(2), 1, 0); => ds_list_sort(l, true) | items(l)
    | ds_list_sort(l, false) | items(l)
  var l = list(1, 2), k = list(3); => ds_list_copy(l, l) | items(l) | ds_list_copy(k, l) | items(k)
    | ds_list_shuffle(list()) | ds_list_copy(k, 999)
  var l = list(), k = list(1), m = ds_map_create(); ds_list_add(l, k, m, 5);
    => real(ds_list_mark_as_list(l, 0)) == real(k) | typeof(ds_list_mark_as_map(l, 1)) | ds_list_mark_as_list(l, 9)
    | ds_list_is_list(l, 0) | ds_list_is_map(l, 0) | ds_list_is_map(l, 9) | typeof(l[|0]) | ds_list_delete(l, 0)
    | ds_exists(k, ds_type_list) | ds_list_clear(l) | ds_exists(m, ds_type_map)
  var l = list(list(1)), c = list(); ds_list_mark_as_list(l, 0); ds_list_copy(c, l); => ds_list_is_list(c, 0)
    | ds_list_replace(l, 0, list()) | ds_list_is_list(l, 0)
  ds_list_write(list(1, "a", true, undefined, int64(2), [1, "b"])) | ds_list_write(list())
    | ds_list_write(list({a: 1})) | ds_list_write(list(obj_probe)) | ds_list_write(list(ptr(5)))
  var l = list(9); => ds_list_read(l, "") | items(l) | ds_list_read(l, "zz") | items(l)
    | ds_list_read(l, ds_list_write(list(1, "é", [2], true, obj_probe))) | items(l)
    | ds_list_read(l, ds_map_write(ds_map_create())) | items(l)
  var l = list(), m = ds_map_create(); => ds_exists(m, ds_type_list) | ds_exists(-1, ds_type_list)
    | ds_exists(999, ds_type_map) | ds_exists(undefined, ds_type_list) | ds_exists("a", ds_type_list) | ds_exists(l, 0)
    | ds_exists(l, 7) | ds_exists([], ds_type_list) | ds_exists(noone, ds_type_grid) | ds_exists({}, ds_type_map)
    | ds_exists(obj_probe, ds_type_list) | ds_exists("0", ds_type_list)
  var m = ds_map_create(); => ds_list_size(m) | ds_list_size(undefined) | ds_list_size(-1) | ds_list_size("0")
    | ds_list_size(obj_probe) | ds_list_destroy(999) | ds_list_destroy(-1) | ds_list_destroy(undefined)
    | ds_list_destroy(m) | ds_list_find_value(999, 0) | ds_list_add(999, 0) | ds_list_empty(999) | ds_list_clear(999)
  ds_map_destroy(999) | ds_map_destroy(-1) | ds_map_destroy(undefined) | ds_grid_destroy(999) | ds_stack_destroy(999)
    | ds_queue_destroy(999) | ds_priority_destroy(999) | ds_map_find_value(999, 0) | ds_map_find_value(-1, 0)
    | ds_map_find_value(undefined, 0) | ds_map_exists(999, 0) | ds_map_exists(undefined, 0) | ds_map_size(999)
    | ds_grid_get(999, 0, 0) | ds_grid_width(-1) | ds_map_set(999, 1, 1) | ds_map_delete(999, 1)
  var m = ds_map_create(); => ds_map_add(m, 1, "a") | ds_map_add(m, 1, "b") | ds_map_add(m, "1", "c") | m[? 1]
    | m[? true] | m[? int64(1)] | m[? 1.000001] | ds_map_replace(m, 2, 0) | ds_map_replace(m, 2, 1)
    | ds_map_set(m, 3, 0) | ds_map_delete(m, 9) | ds_map_exists(m, 2) | keys(m) | ds_map_size(m) | ds_map_empty(m)
    | ds_map_clear(m) | ds_map_find_first(m) | ds_map_find_last(m) | ds_map_find_next(m, 1)
    | ds_map_find_previous(m, 1)
  var m = ds_map_create(), a = [1], s = {}; m[? undefined] = 1; m[? a] = 2; m[? s] = 3; m[? NaN] = 4; m[? 0] = 5;
    => m[? undefined] | m[? a] | m[? [1]] | m[? s] | m[? {}] | m[? obj_probe] | ds_map_size(m)
  var m = ds_map_create(); for (var i = 0; i < 6; i++) m[? int64(i)] = 1; m[? true] = 1; m[? "k"] = 1; m[? 2.5] = 1;
    => keys(m) | ds_map_find_last(m) | ds_map_find_previous(m, "k") | ds_map_find_next(m, "none")
    | ds_map_find_previous(m, "none") | ds_map_find_next(m, ds_map_find_last(m))
  var m = ds_map_create(); m[? "a"] = 1; m[? "b"] = 2; m[? "c"] = 3; m[? 4] = 4; var c = ds_map_create(); c[? "z"] = 0;
    => ds_map_keys_to_array(m) | ds_map_values_to_array(m, [0]) | ds_map_copy(c, m) | keys(c) | ds_map_copy(m, m)
    | ds_map_size(m) | ds_map_write(c) | ds_map_read(m, ds_map_write(c)) | keys(m) | ds_map_read(m, "")
    | ds_map_keys_to_array(m, 5)
  var m = ds_map_create(), l = list(), k = list(), n = ds_map_create(), c = ds_map_create();
    => ds_map_add_list(m, "l", l) | ds_map_add_map(m, "n", n) | ds_map_is_list(m, "l") | ds_map_is_map(m, "l")
    | ds_map_is_map(m, "no") | typeof(m[? "l"]) | ds_map_copy(c, m) | ds_map_is_list(c, "l")
    | ds_map_replace_list(m, "l", k) | ds_exists(l, ds_type_list) | ds_map_replace_map(m, "o", ds_map_create())
    | ds_map_delete(m, "n") | ds_exists(n, ds_type_map) | ds_map_clear(m) | ds_exists(k, ds_type_list)
  var m = ds_map_create(), c = buffer_create(4, buffer_grow, 1); m[? "a"] = 1;
    => ds_map_find_value(ds_map_secure_load("s.dat"), "a") | ds_map_secure_load("none")
    | is_string(typeof(ds_map_secure_save_buffer(m, c))) | buffer_seek(c, 0, 0)
    | ds_map_find_value(ds_map_secure_load_buffer(c), "a")
  var s = ds_stack_create(), c = ds_stack_create(); => ds_stack_pop(s) | ds_stack_top(s) | ds_stack_push(s, 1, "b")
    | ds_stack_write(s) | ds_stack_copy(c, s) | ds_stack_pop(c) | ds_stack_size(c)
    | ds_stack_read(c, ds_stack_write(s)) | ds_stack_top(c) | ds_stack_clear(c) | ds_stack_empty(c)
    | ds_stack_read(s, "") | ds_stack_size(s) | ds_stack_destroy(s)
  var s = ds_queue_create(), c = ds_queue_create(); => ds_queue_write(s) | ds_queue_dequeue(s) | ds_queue_head(s)
    | ds_queue_tail(s) | ds_queue_enqueue(s, 1, "b", 3) | ds_queue_dequeue(s) | ds_queue_copy(c, s) | ds_queue_head(c)
    | ds_queue_size(c) | ds_queue_read(c, ds_queue_write(s)) | ds_queue_tail(c) | ds_queue_clear(c) | ds_queue_empty(c)
    | ds_queue_destroy(s)
  var s = ds_priority_create(), c = ds_priority_create(); => ds_priority_delete_min(s) | ds_priority_delete_max(s)
    | ds_priority_find_min(s) | ds_priority_find_max(s) | ds_priority_find_priority(s, 1) | ds_priority_add(s, "a", 2)
    | ds_priority_add(s, "b", 2) | ds_priority_add(s, 3, 1) | ds_priority_add(s, "d", 1) | ds_priority_find_max(s)
    | ds_priority_find_min(s) | ds_priority_change_priority(s, "a", 2) | ds_priority_write(s) | ds_priority_find_max(s)
    | ds_priority_change_priority(s, "no", 2) | ds_priority_find_priority(s, "3") | ds_priority_delete_value(s, 3)
    | ds_priority_copy(c, s) | ds_priority_size(c) | ds_priority_read(c, ds_priority_write(s))
    | ds_priority_delete_max(c) | ds_priority_clear(c) | ds_priority_empty(c) | ds_priority_destroy(c)
  var s = ds_priority_create(); ds_priority_add(s, 1, "b"); ds_priority_add(s, 2, 5); ds_priority_add(s, 3, "a"); var t = ds_priority_create(); ds_priority_add(t, 1, 1.00000002); ds_priority_add(t, 2, 1);
    => ds_priority_find_min(s) | ds_priority_find_max(s) | ds_priority_find_min(t)
  var g = grid(); => g[# 4, 0] | g[# -1, 0] | g[# 1.9, 1.9] | g[# -0.5, 0] | ds_grid_set(g, 9, 0, 1)
    | ds_grid_add(g, 9, 0, 1) | ds_grid_multiply(g, 9, 0, 1) | ds_grid_resize(g, 5, 2) | cells(g)
    | ds_grid_resize(g, 0, 0) | ds_grid_width(g) | ds_grid_height(ds_grid_create(0, 2.9))
  var g = ds_grid_create(6, 1); g[# 0, 0] = "a"; g[# 1, 0] = "a"; g[# 2, 0] = 2; g[# 3, 0] = undefined; g[# 4, 0] = "3"; g[# 5, 0] = int64(2);
    => ds_grid_add(g, 0, 0, "b") | ds_grid_add(g, 1, 0, 1) | ds_grid_add(g, 2, 0, "c") | ds_grid_add(g, 3, 0, 1)
    | ds_grid_multiply(g, 4, 0, 2) | ds_grid_add(g, 5, 0, 1) | cells(g) | ds_grid_multiply(g, 1, 0, "2")
    | ds_grid_multiply_region(g, 0, 0, 5, 0, 2) | cells(g) | ds_grid_add_region(g, 0, 0, 5, 0, "x") | cells(g)
  var g = grid(); => ds_grid_get_sum(g, 9, 9, 12, 12) | ds_grid_get_max(g, 9, 9, 12, 12)
    | ds_grid_get_min(g, 9, 9, 12, 12) | ds_grid_get_mean(g, -5, -5, -2, -2) | ds_grid_get_sum(g, 2, 2, -1, -1)
    | ds_grid_get_mean(g, 0.9, 0.9, 1.9, 9) | ds_grid_get_disk_max(g, 20, 20, 1) | ds_grid_get_disk_min(g, 20, 20, 1)
    | ds_grid_get_disk_mean(g, 20, 20, 1) | ds_grid_get_disk_sum(g, 1.5, 1, 1.2) | ds_grid_get_disk_sum(g, 1, 1, 0)
    | ds_grid_get_disk_sum(g, 1, 1, -1) | ds_grid_get_disk_mean(g, 0, 0, 2) | ds_grid_get_disk_min(g, 3, 2, 1.5)
  var g = grid(); g[# 1, 0] = "s"; g[# 2, 0] = "7"; => ds_grid_get_sum(g, 0, 0, 3, 0) | ds_grid_get_max(g, 0, 0, 3, 0)
    | ds_grid_get_min(g, 0, 0, 3, 0) | ds_grid_get_min(g, 1, 0, 3, 0) | ds_grid_get_max(g, 1, 0, 2, 0)
    | ds_grid_value_x(g, 0, 0, 3, 2, 7) | ds_grid_value_x(g, 0, 0, 3, 2, "3")
  var g = grid(); g[# 0, 2] = 1; => ds_grid_value_x(g, 0, 0, 3, 2, 1) | ds_grid_value_y(g, 3, 2, 0, 0, 1)
    | ds_grid_value_x(g, 0, 0, 3, 2, 99) | ds_grid_value_y(g, 0, 0, 3, 2, 99)
    | ds_grid_value_exists(g, 0, 0, 3, 2, 2.000001) | ds_grid_value_disk_exists(g, 1, 1, 1, 0)
    | ds_grid_value_disk_x(g, 1, 1, 2, 1) | ds_grid_value_disk_y(g, 1, 1, 2, 1) | ds_grid_value_disk_x(g, 1, 1, 2, 99)
    | ds_grid_value_disk_y(g, 1, 1, 2, 99)
  var g = grid(); => ds_grid_set_region(g, 3, 1, 9, -4, 20) | ds_grid_add_disk(g, 0.5, 0.5, 1, 100)
    | ds_grid_multiply_disk(g, 2, 2, 1, 2) | ds_grid_set_disk(g, -1, 2, 1, -1) | cells(g) | ds_grid_clear(g, "a")
    | g[# 0, 0]
  var g = grid(), h = grid(); => ds_grid_set_grid_region(g, h, -1, -1, 1, 1, 2, 1) | cells(g)
    | ds_grid_add_grid_region(g, h, 2, 2, 0, 0, -1, -1) | cells(g)
    | ds_grid_multiply_grid_region(g, h, 2, 1, 9, 9, 0, 0) | cells(g)
  var g = grid(), h = grid(); => ds_grid_set_grid_region(g, g, 0, 0, 2, 1, 1, 1) | cells(g)
    | ds_grid_add_grid_region(h, h, 0, 0, 2, 2, 1, 0) | cells(h) | ds_grid_set_grid_region(h, h, 1, 0, 3, 2, 0, 0)
    | cells(h)
  var g = grid(), h = ds_grid_create(1, 1); random_set_seed(2); => ds_grid_copy(h, g) | ds_grid_width(h)
    | ds_grid_shuffle(g) | cells(g) | random(1) | ds_grid_write(ds_grid_create(2, 1))
    | ds_grid_read(h, ds_grid_write(g)) | h[# 1, 0] == g[# 1, 0] | ds_grid_read(h, "") | ds_grid_width(h)
    | ds_grid_sort(g, 9, true) | ds_grid_sort(g, -1, true) | ds_grid_destroy(h)
  ranked(7, 2, true) | ranked(7, 2, false) | ranked(12, 3, true) | ranked(12, 3, false) | ranked(30, 4, true)
    | ranked(30, 4, false) | ranked(5, 1, true) | ranked(5, 1, false) | ranked(12, 1, true)
  var g = ds_grid_create(1, 5); g[# 0, 0] = "b"; g[# 0, 1] = 3; g[# 0, 2] = "a"; g[# 0, 3] = 1; g[# 0, 4] = "B";
    => ds_grid_sort(g, 0, true) | cells(g) | ds_grid_sort(g, 0, false) | cells(g)`;

export default lineProbe({ runners: ['2.3.5', '2024.14.1'], lines, game: { scripts: { scr_helpers: helpers } } });
