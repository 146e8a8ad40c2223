import { lineProbe } from '../support/lines.ts';

export default lineProbe({
  runners: ['2024.14.1'],
  setup: `
    listed = function(a) { var l = ds_list_create(); for (var i = 0; i < array_length(a); i++) ds_list_add(l, a[i]); return l; };
    items = function(l) { var a = []; for (var i = 0; i < ds_list_size(l); i++) a[i] = ds_list_find_value(l, i); return a; };
    stats = function() { var m = ds_map_create(); ds_map_add(m, "hp", 10); ds_map_add(m, "name", "Ada"); ds_map_add(m, 3, 0.5); return m; };
  `,
  lines: `
    var l = ds_list_create(); ds_list_add(l, 1, "two", [3]); => [items(l), ds_list_empty(l)]
    var l = listed([1, 2]); => [ds_list_find_value(l, 2), ds_list_find_value(l, -1), ds_list_find_value(l, 0.9)]
    ds_list_find_value(listed([1]), undefined)
    var l = listed([1, "1", 0.3, undefined]); => [ds_list_find_index(l, "1"), ds_list_find_index(l, 0.1 + 0.2), ds_list_find_index(l, undefined), ds_list_find_index(l, 9)]
    var a = [1], l = listed([[1], a, id]); => [ds_list_find_index(l, a), ds_list_find_index(l, real(id))]
    var l = listed([1, 2, 3]); ds_list_delete(l, 0); ds_list_delete(l, -1); ds_list_delete(l, 2); => items(l)
    var l = listed([1, 2]); ds_list_insert(l, 2, "end"); ds_list_insert(l, 0, "top"); ds_list_insert(l, 9, "far"); => items(l)
    var l = listed([1, 2]); ds_list_replace(l, 1, "b"); ds_list_replace(l, 2, "c"); => items(l)
    var l = listed([1]); ds_list_set(l, 3, "d"); => items(l)
    var l = listed([1]); ds_list_set(l, -1, "d"); => items(l)
    var l = listed([1, 2]); l[|1] += 5; l[|0]++; => items(l)
    var l = listed([3, -1, 10, 2.5]); ds_list_sort(l, false); => items(l)
    var l = listed(["b", "A", "a", "B", ""]); ds_list_sort(l, true); => items(l)
    var l = listed(["b", 2, "a", 1]); ds_list_sort(l, true); => items(l)
    random_set_seed(11); var l = listed([1, 2, 3, 4, 5, 6, 7]); ds_list_shuffle(l); => items(l)
    var l = listed([9, 9, 9]), k = listed([1]); ds_list_copy(l, k); ds_list_clear(k); => [items(l), ds_list_size(k)]
    var l = listed([1, 2]); ds_list_copy(l, l); => items(l)
    ds_list_write(listed([1.5, "hi", true, undefined]))
    var l = listed([9]); ds_list_read(l, ds_list_write(listed([1, "é", [2, 3]]))); => items(l)
    var l = listed([9]); ds_list_read(l, ""); => items(l)
    var k = listed([1]), l = listed([k, 2]); ds_list_mark_as_list(l, 0); var r = [ds_list_is_list(l, 0), ds_list_is_map(l, 0), ds_list_is_list(l, 1)]; ds_list_destroy(l); => [r, ds_exists(k, ds_type_list)]
    var m = stats(), l = listed([m]); ds_list_mark_as_map(l, 0); ds_list_delete(l, 0); => ds_exists(m, ds_type_map)
    var l = listed([1]); ds_list_destroy(l); => ds_list_size(l)
    var l = listed([1]); ds_list_destroy(l); ds_list_destroy(l); => 1
    ds_list_size(stats())
    [ds_exists(-1, ds_type_list), ds_exists(noone, ds_type_map)]
    ds_exists(undefined, ds_type_list)
    var m = stats(); => [ds_map_add(m, "hp", 99), ds_map_find_value(m, "hp"), ds_map_size(m)]
    var m = stats(); => [ds_map_find_value(m, "HP"), ds_map_find_value(m, "3"), ds_map_find_value(m, int64(3))]
    var m = stats(); ds_map_set(m, "none", undefined); => [ds_map_exists(m, "none"), ds_map_exists(m, "")]
    var m = stats(); ds_map_replace(m, "hp", 1); ds_map_replace(m, "mp", 2); => [m[? "hp"], m[? "mp"]]
    var m = stats(); m[? "gold"] += 1; => m[? "gold"]
    var m = stats(); m[? id] = "me"; => [m[? id], m[? real(id)]]
    var m = stats(); ds_map_delete(m, "hp"); ds_map_delete(m, "nothing"); => [ds_map_size(m), ds_map_empty(m)]
    var m = stats(), a = []; for (var k = ds_map_find_first(m); !is_undefined(k); k = ds_map_find_next(m, k)) array_push(a, k); => a
    var m = stats(); => [ds_map_find_last(m), ds_map_find_previous(m, ds_map_find_last(m)), ds_map_find_next(m, "nothing")]
    var m = stats(); ds_map_clear(m); => [ds_map_find_first(m), ds_map_keys_to_array(m)]
    var m = stats(); => [ds_map_keys_to_array(m), ds_map_values_to_array(m, ["old"])]
    var m = ds_map_create(); m[? "old"] = 1; ds_map_copy(m, stats()); => [ds_map_size(m), m[? "old"]]
    var m = ds_map_create(), k = ds_map_create(); k[? "on"] = true; ds_map_add_list(m, "bag", listed([1, "a"])); ds_map_add_map(m, "flags", k); => json_encode(m)
    var m = stats(), l = listed([1]); ds_map_add_list(m, "bag", l); ds_map_replace_list(m, "bag", listed([2])); => [ds_exists(l, ds_type_list), ds_map_is_list(m, "bag"), ds_map_is_map(m, "bag")]
    var m = stats(), k = stats(); ds_map_replace_map(m, "pet", k); ds_map_clear(m); => ds_exists(k, ds_type_map)
    ds_map_write(stats())
    var m = ds_map_create(); ds_map_read(m, ds_map_write(stats())); => [m[? "name"], m[? 3]]
    ds_map_secure_save(stats(), "stats.sav"); var m = ds_map_secure_load("stats.sav"); => [m[? "hp"], m[? "3"], m[? 3]]
    ds_map_secure_load("absent.sav") == -1
    ds_map_find_value(undefined, "hp")
  `,
});
