import { lineProbe } from '../support/lines.ts';

export default lineProbe({
  runners: ['2024.14.1'],
  lines: `
    array_create(3) | array_create(2.9, "x") | array_create(0, 1)
    array_create(-1)
    array_create_ext(3, function(i) { return i * i; })
    var a = [1]; a[3] = 7 => a | array_length(a) | array_length(5) | array_length("abc")
    var a = [1, 2] => array_get(a, 1.9) | array_get(a, 2) | array_get(a, -1)
    var a = [1, 2]; array_set(a, 4, "e") => a
    var a = [1, 2, 3]; array_insert(a, 1, "a", "b") => a
    var a = [1, 2, 3]; array_insert(a, 5, "a") => a
    var a = [1, 2, 3]; array_insert(a, -1, "a") => a
    var a = [1, 2, 3]; array_insert(a, -7, "a") => a
    var a = [1, 2, 3, 4, 5]; array_delete(a, 3, 9) => a
    var a = [1, 2, 3, 4, 5]; array_delete(a, -2, -2) => a
    var a = [1, 2, 3]; array_delete(a, 3, 1) => a
    var a = [1, 2, 3]; array_delete(a, 1, -5) => a
    var a = [1, 2] => array_pop(a) | array_shift(a) | array_pop(a) | array_shift(a) | array_first(a) | array_last(a)
    var a = [1, 2, 3]; array_resize(a, 5) => a
    var a = [1, 2, 3]; array_resize(a, -1) => a
    var a = [1, 2]; array_copy(a, 4, [7, 8, 9], 1, 5) => a
    var a = [1, 2, 3, 4, 5]; array_copy(a, 1, a, 0, 3) => a
    var a = [1, 2, 3]; array_copy(a, -1, [7, 8, 9], -1, -2) => a
    array_equals([1, [2]], [1, [2]]) | array_equals([NaN], [NaN]) | array_equals([1], [true]) | array_equals([1], ["1"]) | array_equals([{}], [{}])
    var a = [10, 9, 1.5, -2]; array_sort(a, false) => a
    var a = ["b", "B", "a", "é", "", "10", "9"]; array_sort(a, true) => a
    var a = [0.3, 0.1, 0.2, 0.15]; array_sort(a, function(p, q) { return p - q; }) => a
    var a = [[1, "a"], [0, "b"], [1, "c"], [0, "d"], [1, "e"], [0, "f"], [1, "g"], [0, "h"], [1, "i"], [0, "j"]]; array_sort(a, function(p, q) { return p[0] - q[0]; }) => a
    var a = [3, 1, 4, 1, 5, 9, 2, 6]; array_sort(a, function(p, q) { return p > q; }) => a
    var a = [3, "b", 1, "a"]; array_sort(a, true) => a
    array_reverse([1, 2, 3, 4]) | array_reverse([1, 2, 3, 4], 1, 2) | array_reverse([1, 2, 3, 4], -1, -3)
    var a = [1, 2, 3, 4, 5] => array_reverse_ext(a, 1, 3) | a
    array_contains([1, "2"], 2) | array_contains([1, 2, 3], 1, 1) | array_contains([0.1 + 0.2], 0.3) | array_contains([], undefined)
    array_contains_ext([1, 2, 3], [3, 9]) | array_contains_ext([1, 2, 3], [1, 1], true) | array_contains_ext([1], [], true) | array_contains_ext([1], [])
    array_get_index([5, 6, 5], 5, -1, -infinity) | array_get_index([5, 6, 5], 5, 1) | array_get_index([5, 6, 5], 5, 7) | array_get_index([5], 5, 0, 0)
    array_find_index([1, 4, 6], function(v, i) { return v > 3; }) | array_find_index([1, 4, 6], function(v, i) { return v > 3; }, -1, -3)
    array_any([], function(v) { return true; }) | array_all([], function(v) { return false; }) | array_all([0.4], function(v) { return v; })
    array_map([1, 2, 3], function(v, i) { return v * 10 + i; }, 2, -2) | array_map([1], function(v) {})
    var a = [1, 2, 3, 4] => array_map_ext(a, function(v, i) { return -v; }, 1, 2) | a
    array_filter([1, 2, 3, 4], function(v) { return v mod 2; }, -1, -4)
    var a = [1, 2, 3, 4, 5] => array_filter_ext(a, function(v) { return v > 2; }, 1) | a
    array_reduce([1, 2, 3], function(p, c, i) { return p * 10 + c; }) | array_reduce([1, 2, 3], function(p, c) { return p * 10 + c; }, 9, -1, -2)
    array_reduce([], function(p, c) { return 1; }) | array_reduce([], function(p, c) { return 1; }, 4)
    array_unique([1, "1", 1, true, 2, undefined, undefined]) | array_unique([1, 2, 1, 3], -1, -4)
    var a = [1, 1, 2, 2, 3] => array_unique_ext(a) | a
    array_concat([1], [], [[2]]) | array_union([3, 1, 3], [2, 1]) | array_intersection([3, 1, 3, 2], [2, 3])
    array_concat([1], 2) | array_union([1], 2) | array_first(3)
    random_set_seed(11) => array_shuffle([1, 2, 3, 4, 5, 6]) | irandom(1000)
    array_length_1d([1, 2]) | array_height_2d([[1], [2, 3]]) | array_length_2d([[1], [2, 3]], 1) | array_length_2d([1], 0) | array_length_2d([[1]], 4)
    array_push(5, 1) | array_map([1], "f")
  `,
});
