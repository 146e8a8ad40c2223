import { lineProbe } from '../support/lines.ts';

export default lineProbe({
  runners: ['2024.14.1'],
  lines: `
    [array_create(3), array_create(0), array_create(2.9, "a")]
    array_create(-1)
    var a = array_create(2, [0]); a[0][0] = 5; => a
    array_create_ext(3, function(i) { return i * i; })
    var a = []; a[3] = "x"; => [array_length(a), a]
    [array_length(undefined), array_length(5), array_length("abc")]
    var a = [[1, 2, 3], [4]]; => [array_length_1d(a), array_height_2d(a), array_length_2d(a, 1), array_length_2d(a, 2)]
    var a = [1, 2]; => [array_get(a, 1.9), a[0.5]]
    var a = [1, 2]; => array_get(a, 2)
    var a = [1]; array_set(a, 3, 9); => a
    var a = [1]; array_set(a, -1, 9); => a
    var a = [1]; array_push(a, 2, [3], undefined); => a
    var a = undefined; array_push(a, 1); => a
    var a = [1, 2, 3]; => [array_pop(a), array_shift(a), array_length(a)]
    [array_pop([]), array_shift([]), array_first([]), array_last([])]
    [array_first([4, 5]), array_last([4, 5])]
    var a = [1, 2]; array_insert(a, 1, "a", "b"); array_insert(a, 6, "z"); => a
    var a = [1, 2, 3]; array_insert(a, -1, "a"); => a
    var a = [1, 2, 3, 4]; array_delete(a, 1, 1); array_delete(a, 2, 9); => a
    var a = [1, 2, 3, 4]; array_delete(a, -1, -2); => a
    var a = [1, 2, 3]; array_delete(a, array_get_index(a, 9), 1); => a
    var a = [1, 2, 3]; array_delete(a, 3, 1); => a
    var a = [1, 2, 3]; array_resize(a, 1); array_resize(a, 3); => a
    var a = [1]; array_copy(a, 2, [7, 8, 9], 1, 5); => a
    var a = [1, 2, 3, 4]; array_copy(a, 1, a, 0, 3); => a
    var a = []; array_copy(a, 0, [1, 2, 3], -1, -3); => a
    [array_equals([1, [2]], [1, [2]]), array_equals([{}], [{}]), array_equals([1], [true]), array_equals([], [])]
    array_equals([1], 1)
    [array_contains([1, "2"], 2), array_contains([0.1 + 0.2], 0.3), array_contains([1, 2, 3], 1, 1)]
    [array_contains_ext([1, 2, 3], [3, 9]), array_contains_ext([1, 2, 3], [3, 9], true), array_contains_ext([1], [], true)]
    [array_get_index([5, 6, 5], 5, -1, -infinity), array_get_index([], 1), array_get_index([5, 6], 6, 9)]
    var a = [10, 9, -1, 2.5]; array_sort(a, false); => a
    var a = ["pear", "Fig", "apple", "10", "9"]; array_sort(a, true); => a
    var a = [0.3, 0.1, 0.2]; array_sort(a, function(p, q) { return p - q; }); => a
    var a = [[1, "a"], [0, "b"], [1, "c"], [0, "d"], [1, "e"]]; array_sort(a, function(p, q) { return p[0] - q[0]; }); => a
    var a = [3, 1, 4, 2]; array_sort(a, function(p, q) { return p > q; }); => a
    [array_reverse([1, 2, 3]), array_reverse([1, 2, 3, 4], 1, 2)]
    var a = [1, 2, 3, 4]; => [array_reverse_ext(a, 1), a]
    random_set_seed(5); => array_shuffle([1, 2, 3, 4, 5, 6])
    random_set_seed(5); var a = [1, 2, 3, 4, 5, 6]; array_shuffle_ext(a, 2, 3); => a
    [array_concat([1], [], [[2]]), array_union([1, 1, 2], [3, 2]), array_intersection([3, 1, 3, 2], [2, 3]), array_unique(["a", 1, "a", true])]
    array_concat([1], 2)
    [array_map([1, 2, 3], function(v, i) { return v * i; }), array_filter([1, 2, 3, 4], function(v) { return v mod 2; }, -1, -4)]
    var a = [1, 2, 3, 4]; => [array_filter_ext(a, function(v) { return v > 2; }), array_map_ext(a, function(v) { return -v; }, 2), array_unique_ext(a), a]
    [array_reduce([1, 2, 3], function(s, v) { return s * 10 + v; }), array_reduce([], function(s, v) { return s + v; }, 7)]
    [array_any([], is_string), array_all([], is_string), array_find_index([1, 8, 9], function(v) { return v > 5; }), array_copy_while([1, 2, 9, 1], function(v) { return v < 5; })]
    total = 0; array_foreach([1, 2, 3], function(v, i) { total += v * i; }); => total
    array_map([1], "double")
  `,
});
