import { describe } from 'vitest';
import { failsEach, printsEach } from '../support/cases.ts';

describe('maths', () => {
  printsEach([
    ['say(round(0.5)); say(round(1.5)); say(round(-2.5)); say(frac(-1.25)); say(median(9, 1, 4))', '0 2 -2 -0.25 4'],
    ['say(lengthdir_y(4, 90)); say(point_direction(0, 0, 0, 1)); say(angle_difference(10, 350))', '-4 270 20'],
    [
      'random_set_seed(7); a = random(1); randomize(); b = random(1); random_set_seed(7); say(a == random(1) && b == random(1))',
      '1',
    ],
    [
      'low = 9; high = -9; repeat (200) { n = irandom_range(2, -2); low = min(low, n); high = max(high, n) } say(low); say(high)',
      '-2 2',
    ],
    [
      'say(rectangle_in_circle(0, 0, 1, 1, 0, 0, 2)); say(rectangle_in_triangle(0, 0, 4, 4, 3, 3, 9, 3, 3, 9)); say(point_in_triangle(9, 9, 0, 0, 9, 0, 0, 9))',
      '1 2 0',
    ],
    [
      'c = animcurve_channel_new(); c.points = [{ posx: 0, value: 2 }, { posx: 0.5, value: 4 }, { posx: 1, value: 0 }]; say(animcurve_channel_evaluate(c, 0.75)); c.type = animcurvetype_catmullrom; say(animcurve_channel_evaluate(c, 0.5))',
      '2 4',
    ],
  ]);
});

describe('strings count code points', () => {
  printsEach([
    [
      's = "é🙂z"; say(string_length(s)); say(string_byte_length(s)); say(ord(string_char_at(s, 2))); say(string_pos("z", s))',
      '3 7 128578 3',
    ],
    [
      's = "a🙂bc"; say(string_copy(s, 2, 2)); say(string_delete(s, 1, 2)); say(string_insert("-", s, 3))',
      '🙂b bc a🙂-bc',
    ],
    [
      'say(string_split("a,,b,c", ",", true, 1)); say(string_trim("xxaxx", ["x"])); say(string_join("+", 1, "b"))',
      '[ "a",",b,c" ] a 1+b',
    ],
    [
      'say(string_replace_all("a.b.", ".", "$&")); say(string_upper("é i")); say(string("{1}{0}{2}", "a", 1.5))',
      'a$&b$& É I 1.50a{2}',
    ],
    [
      'say("[" + string_format(3.14159, 3, 2) + "]"); say(real("0x10")); say(base64_decode(base64_encode("é")))',
      '[  3.14] 16 é',
    ],
    ['say(md5_string_utf8("a")); say(string_hash_to_newline("a\\\\#b"))', '0cc175b9c0f1b6a831c399e269772661 a#b'],
  ]);
  failsEach([['a = real("12abc")', 'is not a number']]);
});

describe('arrays and structs', () => {
  printsEach([
    [
      'a = [3, 1, 2]; array_sort(a, false); say(a); array_sort(a, function(p, q) { return p - q }); say(a)',
      '[ 3,2,1 ] [ 1,2,3 ]',
    ],
    [
      'a = [1, 2, 3, 4]; say(array_map(a, function(v, i) { return v * i }, -1, -2)); array_delete(a, -1, -2); say(a)',
      '[ 12,6 ] [ 1,2 ]',
    ],
    ['say(array_union([1, 2], [2, 3])); say(array_reduce([1, 2, 3], function(s, v) { return s + v }))', '[ 1,2,3 ] 6'],
    [
      'a = { b: [1] }; c = variable_clone(a); c.b[0] = 2; say(a.b[0]); struct_remove(a, "b"); say(struct_names_count(a))',
      '1 0',
    ],
    [
      'variable_instance_set(id, "x", 3); say(x); say(asset_get_index("obj_test") == object_index); say(asset_get_index("none"))',
      '3 1 -1',
    ],
  ]);
});

describe('data structures', () => {
  const roundTrip = (kind: string, fill: string, size = '') =>
    `a = ds_${kind}_create(${size}); ${fill}; b = ds_${kind}_create(${size}); ds_${kind}_read(b, ds_${kind}_write(a));`;
  printsEach([
    [
      `${roundTrip('list', 'ds_list_add(a, 1.5, "é", [2], int64(3))')} say([b[| 0], b[| 1], b[| 2], typeof(b[| 3])])`,
      '[ 1.50,"é",[ 2 ],"int64" ]',
    ],
    [`${roundTrip('map', 'a[? "k"] = 1; a[? 2] = "v"')} say(b[? "k"]); say(b[? int64(2)])`, '1 v'],
    [
      `${roundTrip('grid', 'a[# 1, 0] = 5', '2, 3')} say(b[# 1, 0]); say(ds_grid_get_sum(b, 0, 0, 9, 9)); say(ds_grid_value_x(b, 0, 0, 1, 2, 5))`,
      '5 5 1',
    ],
    [
      `${roundTrip('queue', 'ds_queue_enqueue(a, 1, 2, 3); ds_queue_dequeue(a)')} say(ds_queue_head(b)); say(ds_queue_size(b))`,
      '2 2',
    ],
    [`${roundTrip('stack', 'ds_stack_push(a, 1, 2)')} say(ds_stack_pop(b))`, '2'],
    [
      `${roundTrip('priority', 'ds_priority_add(a, "p", 2); ds_priority_add(a, "q", 1)')} say(ds_priority_delete_min(b))`,
      'q',
    ],
    ['l = ds_list_create(); ds_list_add(l, 1); ds_list_read(l, "2F01000009"); say(l[| 0])', '1'],
    [
      'a = ds_list_create(); ds_list_create(); ds_list_destroy(a); say(ds_exists(a, ds_type_list)); say(ds_list_create())',
      '0 ref ds_list 0',
    ],
    [
      'm = ds_map_create(); for (i = 0; i < 50; i++) m[? i] = 0; n = 0; for (k = ds_map_find_first(m); k != undefined; k = ds_map_find_next(m, k)) n += k; say(n)',
      '1225',
    ],
  ]);
  failsEach([['ds_list_size(3)', 'ds_list 3 does not exist']]);
});

describe('JSON', () => {
  printsEach([
    ['say(json_stringify({ a: [1, "b", true, undefined], c: 0.5 }))', '{"a":[1.0,"b",true,null],"c":0.5}'],
    [`s = json_parse(@'{ "a": [1, {"__proto__": "\\u00e9"},], }'); say(s.a[1].__proto__)`, 'é'],
    [
      `m = json_decode(@'{"l": [{"n": 4}]}'); l = m[? "l"]; say(l[| 0][? "n"]); say(json_encode(m)); ds_map_destroy(m); say(ds_exists(l, ds_type_list))`,
      '4 {"l":[{"n":4.0}]} 0',
    ],
    [
      'say(json_parse(json_stringify([infinity, int64("9007199254740993"), obj_test])))',
      '[ inf,9007199254740993,ref object obj_test ]',
    ],
  ]);
  failsEach([
    ['json_parse("{")', 'JSON parse error'],
    ['json_parse(string_repeat("[", 100000))', 'JSON parse error'],
  ]);
});

describe('buffers', () => {
  printsEach([
    [
      'b = buffer_create(4, buffer_grow, 4); buffer_write(b, buffer_u8, 257); buffer_write(b, buffer_f16, -1.5); say(buffer_tell(b)); buffer_seek(b, buffer_seek_start, 0); say(buffer_read(b, buffer_u8)); say(buffer_read(b, buffer_f16))',
      '6 1 -1.50',
    ],
    [
      'b = buffer_create(8, buffer_fixed, 1); buffer_write(b, buffer_string, "é🙂"); say(buffer_tell(b)); say(buffer_peek(b, 2, buffer_u8)); say(buffer_write(b, buffer_u16, 0))',
      '7 240 -2',
    ],
    [
      'b = buffer_create(4, buffer_wrap, 1); buffer_poke(b, 3, buffer_u16, 513); say(buffer_peek(b, 0, buffer_u8))',
      '2',
    ],
    [
      'b = buffer_create(99, buffer_fixed, 1); buffer_fill(b, 0, buffer_u8, 7, 99); c = buffer_decompress(buffer_compress(b, 0, 99)); say(buffer_peek(c, 98, buffer_u8)); say(buffer_decompress(b))',
      '7 ref buffer -1',
    ],
  ]);
  failsEach([
    ['buffer_read(buffer_create(1, buffer_fixed, 1), buffer_u16)', 'outside the buffer'],
    ['buffer_create(2000000000, buffer_fixed, 1)', 'the limit is'],
  ]);
});
