import { studioProbe } from '../support/studio.ts';

export default studioProbe({
  lines: `
    function tr(size, al, types) { var b = buffer_create(size, buffer_grow, al), r = []; for (var i = 0; i < array_length(types); i++) { buffer_write(b, types[i], i + 1); array_push(r, string(buffer_tell(b)) + "/" + string(buffer_get_size(b))); } array_push(r, hex(b)); return r; }
      => tr(2, 4, [1, 1, 1]) | tr(4, 4, [1, 1, 1]) | tr(3, 4, [1, 3, 5]) | tr(1, 2, [1, 1, 3, 1]) | tr(1, 8, [5, 1, 5])
      | tr(16, 4, [1, 1, 3, 9]) | tr(0, 4, [1, 1]) | tr(5, 4, [1, 1, 1])
    buffer_get_alignment(buffer_create(1, buffer_grow, 4)) | buffer_get_alignment(buffer_create(1, buffer_fixed, 1025))
    b = buffer_create(6, buffer_fixed, 1); s = buffer_base64_decode("AQIDBAUG") => buffer_fill(b, -1, buffer_u8, 7, 4)
      | hex(b) | buffer_copy(s, -2, 3, b, 0) | hex(b) | buffer_fill(b, 0, 1, 0, 6) | buffer_copy(s, 0, 3, b, -1)
      | hex(b) | buffer_copy(s, 1, -1, b, 0) | hex(b) | buffer_resize(b, -1) | buffer_get_size(b)
      | buffer_peek(s, 6, buffer_string) | buffer_peek(s, 9, buffer_string) | buffer_peek(s, -1, buffer_string)
    a = [1]; array_resize(a, 3); b = []; array_resize(b, 2); c = [1, 2, 3]; array_resize(c, 0); array_resize(c, 2); d = [1, 2, 3]; array_resize(d, 1); array_resize(d, 3); e = [1, 2]; array_resize(e, -1)
      => a | b | c | d | e
    a = [1, 2, 3]; array_pop(a); array_pop(a); a[2] = 5; b = [1, 2, 3]; array_delete(b, 0, 3); array_resize(b, 2); c = [1, 2, 3]; array_resize(c, 1); c[2] = 7
      => b | c
    b = [3, 1, 2] => array_sort(b, 1) | b | array_sort(b, 0) | b | array_sort(b, -1) | b | array_sort(b, 0.4) | b
    array_unique([undefined]) | array_unique([undefined, 1, undefined]) | array_unique([0, undefined])
      | array_unique([1, int64(1)]) | array_unique([1, true]) | array_unique([int64(1), 1, int64(1)])
      | array_unique([NaN, NaN]) | array_union([undefined], [1]) | array_unique([obj_a, 1, obj_a])
      | array_intersection([1, undefined], [int64(1), undefined]) | array_unique([0, false, "0", ""])
    n = function() { }; a = [1] => array_all(a, n) | array_find_index(a, n) | array_filter(a, n)
      | array_copy_while(a, n) | array_filter_ext(a, n) | array_any(a, function() { return "1"; })
      | array_shuffle([1, 2], 2) | array_shuffle([1, 2], -5) | array_shuffle([1, 2], 0, 0)
      | array_reduce([1, 2], n, 0, -9) | array_reduce([1, 2], n, 0, 2) | array_reduce([1, 2], n, 7, 0, 0)
    m = ds_map_create(); m[? "a"] = 1; l = list_of([1]); s = ds_stack_create(); ds_stack_push(s, 1); q = ds_queue_create(); ds_queue_enqueue(q, 1); p = ds_priority_create(); ds_priority_add(p, 1, 1); g = grid_of(1, [1])
      => ds_map_secure_save(m, "m.dat") | ds_list_read(l, "zz") | ds_list_size(l) | ds_stack_read(s, "")
      | ds_stack_size(s) | ds_queue_read(q, "") | ds_queue_size(q) | ds_priority_read(p, "") | ds_priority_size(p)
      | ds_grid_read(g, "") | ds_grid_width(g) | ds_map_read(m, "") | ds_map_size(m)
    function sorted(a, up) { var l = list_of(a); ds_list_sort(l, up); return items(l); }
      => sorted([2, undefined, 1], true) | sorted([undefined, 2, 1], true) | sorted([2, 1, undefined], true)
      | sorted([2, undefined, 1], false) | sorted(["b", 2, "a", 1], true) | sorted(["b", 2, "a", 1], false)
      | sorted([2, "b", 1, "a"], false)
    variable_struct_exists({}, "toString") | instanceof(static_get({})) | struct_get_names(static_get(twice))
      | script_exists(method(self, twice)) | script_get_name(method(self, twice)) | method(obj_probe, twice)(1)
      | method(obj_a, twice) | method(123456, twice) | method_get_self(method(id, twice))
      | method_get_self(method(self, twice)) == self | method_get_self(method(self, twice)) == id
    clamp(NaN, 2, 1) | clamp(5, NaN, 9) | clamp(5, 0, NaN) | point_in_triangle(2, 1.9999999, 0, 0, 4, 0, 0, 4)
      | rectangle_in_rectangle(9, 9, 0, 0, 2, 2, 3, 3) | rectangle_in_rectangle(0, 0, 4.9999999, 5, 5, 5, 9, 9)
      | rectangle_in_circle(9, 1, -9, -1, 0, 0, 3) | rectangle_in_circle(9, 9, 2, 2, 0, 0, 3)
      | rectangle_in_triangle(9, 0, 12, 3, 0, 0, 9, 0, 0, 9) | rectangle_in_triangle(4, 4, 9, 9, 0, 0, 9, 0, 0, 9)
      | rectangle_in_triangle(2, -5, 4, 0, 0, 0, 9, 0, 0, 9) | date_get_year(date_create_datetime(3001, 6, 1, 0, 0, 0))
      | date_create_datetime(3002, 1, 1, 0, 0, 0) | date_create_datetime(3001, 1, 19, 0, 0, 0)
    function reads(t) { var f = file_text_open_read(file_of("r.txt", t)), r = []; repeat (3) { array_push(r, file_text_eof(f), file_text_eoln(f), file_text_read_string(f), file_text_eof(f), file_text_eoln(f), string_byte_length(file_text_readln(f))); } file_text_close(f); return r; }
      => reads("") | reads("a") | reads("a\\n") | reads("a\\r\\n\\r\\n") | reads("\\n")
    function lines(t, disk) { var f = disk ? file_text_open_read(file_of("r.txt", t)) : file_text_open_from_string(t), r = []; repeat (3) { var s = file_text_readln(f); array_push(r, string_byte_length(s), string_byte_at(s, string_byte_length(s)), file_text_eof(f)); } file_text_close(f); return r; }
      => lines("", 1) | lines("a", 1) | lines("a\\n", 1) | lines("", 0) | lines("a", 0) | lines("a\\n", 0)
      | lines("a\\rb", 1)
    f = file_text_open_write("w.txt"); file_text_write_string(f, "a"); file_of("old.txt", "old"); g = file_text_open_write("old.txt"); h = file_bin_open("w.bin", 1)
      => file_exists("w.txt") | text_of("old.txt") | file_exists("w.bin") | file_text_close(f) | file_text_close(g)
      | file_bin_close(h) | text_of("old.txt") | file_copy("w.txt", "no/w.txt") | file_exists("no/w.txt")
      | filename_change_ext("a.b", "x") | filename_change_ext("a.b", "x.y") | filename_change_ext("a", "")
  `,
});
