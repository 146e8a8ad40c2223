import { lineProbe } from '../support/lines.ts';

const helpers = `
  function v(a) { return a; }
  function five() { return [5, 3, 8, 1, 9]; }
  function seq(n) { var a = []; for (var i = 0; i < n; i++) a[i] = i; return a; }
  function odd(a) { return a mod 2 == 1; }
  function twice(a) { return a * 2; }
  function noted(a, b) { global.log += string(a) + ":" + string(b) + " "; return a - b; }`;

const lines = `
  global.log = ""; var a = [5, 3, 8, 1, 9, 2, 7, 4, 6, 0, 11, 10]; array_sort(a, function(p, q) { return noted(p, q); });
    => a | global.log
  var a = seq(40); array_sort(a, function(p, q) { return p mod 3 - q mod 3; }); => a
  var a = seq(23); array_sort(a, function(p, q) { return 0; }); => a
  var a = five(); array_sort(a, function(p, q) { return p > q; }); => a
  var a = [0.5, 0.2, 0.9, 0.1]; array_sort(a, function(p, q) { return p - q; }); => a
  var a = [2, "b", 1, "a"]; array_sort(a, true); => a
  var a = [2, "b", 1, "a"]; array_sort(a, false); => a
  var a = ["b", "", "B", "a", "10", "9", "é"]; array_sort(a, true); => a
  var a = ["b", "", "B", "a", "10", "9"]; array_sort(a, false); => a
  var a = [3, undefined, 1, true, int64(2), [1]]; array_sort(a, true); => a
  var a = [1.000002, 1.000001, 1.000003, 0.5]; array_sort(a, true); => a
  var a = [3, "2", 1, "10"]; array_sort(a, true); => a
  var a = five(); array_sort(a, noted); => a
  2023.. random_set_seed(1); => array_shuffle(seq(6)) | random(1) | array_shuffle(seq(2)) | array_shuffle(seq(1))
    | array_shuffle([]) | random(1)
  random_set_seed(1); => irandom_range(0,0) | random_set_seed(1) | random(1) | random(1) | random(1) | random(1)
    | random(1) | random(1)
  2023.. random_set_seed(7); var a = seq(9); => array_shuffle_ext(a) | a | array_shuffle_ext(a, 6, -4) | a
    | array_shuffle(seq(9), -2, -5) | random(1)
  array_create(0) | array_create(2) | array_create(2.7, "a") | array_create(-1) | array_create("2")
    | array_create(2, undefined)
  array_length_1d([1]) | array_length_2d([[1, 2]], 0) | array_length_2d([1], 0) | array_length_2d([1], 4)
    | array_height_2d([1, 2]) | array_height_2d(1)
  array_get(five(), 5) | array_get(five(), -1) | array_get(five(), 1.9) | array_get(3, 0) | array_get(five(), "1")
  var a = five(); => array_set(a, 7, 1) | a | array_set(a, -1, 1) | array_set(3, 0, 1)
  var a = five(); => a[5] | a[-1] | a[1.9] | a[v(-0.5)] | a[v("1")] | a[v(undefined)] | a[v(true)]
  var a = five(); => array_resize(a, 7) | a | array_resize(a, 2.9) | a | a | array_resize(4, 1)
  var a = five(); => array_push(a, 1, 2) | a | array_pop(a) | array_pop([]) | array_pop(3) | array_push(3, 1)
  2023.. var a = five(); => array_shift(a) | a | array_shift([]) | array_first([]) | array_last([]) | array_first(a)
    | array_last(a) | array_first(1) | array_last(undefined)
  var a = five(); => array_insert(a, 7, "x") | a | array_insert(a, -1, "y", "z") | a | array_insert(a, -20, "w") | a
  var a = five(); => array_delete(a, 1, 99) | a
  var a = five(); => array_delete(a, -2, 1) | a | array_delete(a, -9, 1) | a | array_delete(a, -9, 7) | a
  var a = five(); => array_delete(a, 2, -2) | a | array_delete(a, 9, -2) | a | array_delete(a, 1, -9) | a
  var a = five(); => array_delete(a, 5, 1) | a | array_delete(a, 9, 1) | a | array_delete(a, 1, 0) | a
    | array_delete(a, 1, infinity) | array_delete([], 0, 1)
  var a = five(); => array_delete(a, -1, -infinity) | a
  var a = seq(3); => array_copy(a, 5, five(), 1, 2) | a | array_copy(a, 0, five(), 3, 9) | a
    | array_copy(a, 0, five(), 9, 2) | a
  var a = seq(4); => array_copy(a, -2, five(), 0, 1) | a | array_copy(a, 0, five(), -1, -3) | a
    | array_copy(a, 1, five(), -2, 2) | a | array_copy(a, -9, five(), 0, 2) | a
  var a = seq(5); => array_copy(a, 1, a, 0, 4) | a | array_copy(a, 0, a, 2, 3) | array_copy(a, 9, a, 0, 0)
    | array_copy(a, 0, 3, 0, 1)
  array_equals([1], [1.000001]) | array_equals([1], ["1"]) | array_equals([[1]], [[1]]) | array_equals([{}], [{}])
    | array_equals([NaN], [NaN]) | array_equals([undefined], [undefined]) | array_equals([], []) | array_equals([1], 1)
    | array_equals(1, 1) | array_equals([true], [1]) | array_equals(["a"], [1])
  2023.. array_contains(five(), "8") | array_contains(["8"], 8) | array_contains(["a", 1], 1)
    | array_contains([[1]], [1]) | array_contains([undefined], undefined) | array_contains(five(), 8.000001)
    | array_contains(five(), 5, 1) | array_contains(five(), 5, -1, -5) | array_contains(five(), 9, 9)
    | array_contains(4, 4)
  2023.. array_get_index(five(), "8") | array_get_index([1, 2, 1], 1, -1, -3) | array_get_index(five(), 9, 9)
    | array_get_index(five(), 5, -9) | array_get_index(five(), 8, 0, 2) | array_get_index([], 1)
    | array_get_index([0], undefined) | array_get_index([NaN], NaN)
  2023.. array_contains_ext(five(), [5, 4]) | array_contains_ext(five(), [5, 4], true)
    | array_contains_ext(five(), [5, 5], true) | array_contains_ext(five(), [], true) | array_contains_ext(five(), [])
    | array_contains_ext(five(), ["5"]) | array_contains_ext(five(), [5], false, 1) | array_contains_ext([], [], true)
  2023.. array_unique([1, "1", true, 1.000001, undefined, undefined, int64(1)]) | array_unique([[1], [1], NaN, NaN])
    | array_unique([1, 2, 1, 3], -1, -4) | array_unique([0, false, -0])
  2023.. var a = [1, 2, 1, 3, 2]; => array_unique_ext(a) | a
  2023.. var a = [1, 2, 1, 3, 2, 2]; => array_unique_ext(a, -1, -5) | a
  2023.. array_union([1, 2, 2], [2, "2", 3, 1.000001, true]) | array_union([1], 2)
    | array_intersection([1, 2, 2, 3], [3, 2, 2]) | array_intersection([1, "2"], [2, true])
    | array_intersection([3, 2, 1], [1, 2, 3], [1, 3])
  2023.. array_concat([1], [], [[2]]) | array_concat([1], 2)
  2023.. array_reverse(five()) | array_reverse(five(), 1, 3) | array_reverse(five(), 3, -3) | array_reverse(five(), 9)
    | array_reverse(five(), -9, 2) | array_reverse(five(), 1, 0)
  2023.. var a = five(); => array_reverse_ext(a, 1, 3) | a | array_reverse_ext(a, -1, -2) | a | array_reverse_ext([])
  2023.. array_map(five(), twice, 9) | array_map(five(), twice, 5) | array_map(five(), twice, 9, -2)
    | array_map(five(), twice, -9, 2) | array_map(five(), twice, -9, -2) | array_map(five(), twice, 1.9, 2.9)
    | array_map(five(), twice, infinity, -infinity) | array_map(five(), twice, -infinity)
    | array_map(five(), twice, -1.5)
  2023.. array_map(five(), function(a, i) { return i; }, -2, -3) | array_map([], twice) | array_map(five(), undefined)
    | array_map(3, twice) | array_map([1], function() { return argument_count; }) | array_map([-1], abs)
  2023.. var a = five(); => array_map_ext(a, twice, 3, -2) | a | array_filter_ext(a, odd, -1, -5) | a
  2023.. var a = five(); => array_filter_ext(a, odd, 1) | a | array_filter(five(), odd, -1, -4)
    | array_filter([1, 2], function(a) { return a / 2; }) | array_filter([1], function(a) { })
  2023.. array_any([], odd) | array_all([], odd) | array_any(five(), odd, 2, 1) | array_all(five(), odd, 3)
    | array_find_index(five(), odd, 2) | array_find_index(five(), odd, 2, -3) | array_find_index([], odd)
    | array_all(five(), odd, 1, 0)
  2023.. array_reduce(five(), function(a, b) { return a + b; }) | array_reduce([], function(a, b) { return a + b; })
    | array_reduce([], twice, 4) | array_reduce([7], twice)
    | array_reduce(five(), function(a, b, i) { return a + string(i); }, "", -1, -3)
    | array_reduce(five(), function(a, b) { return a; }, undefined)
  2023.. array_copy_while(five(), odd) | array_copy_while(five(), odd, -1, -5) | array_copy_while(five(), odd, 2)
    | array_create_ext(3, twice) | array_create_ext(0, twice) | array_create_ext(-1, twice)
  2023.. global.log = ""; => array_foreach(five(), noted, -2, -2) | global.log
  2023.. global.a = five(); => array_map(global.a, function(a, i) { global.a[@ 4] = 0; return a; })
  var a = [1, [2]]; a[@ 1][3] = 4; var b = a; b[0] = 9; => a | b | string(a) | string([])
    | string([[], "a", undefined, true, 1.5])
  var a = 5; a[2] = 1; => a
  var a = [1]; a[0][1] = 1; => a
  var a = []; a[2][1] = 1; => a
  var a = [1]; a[@ -1] = 1; => a
  var a = [1]; a[@ 1] = a; => string(a)`;

export default lineProbe({
  runners: ['2.3.5', '2024.14.1'],
  lines,
  knownDifferences: {
    '2024.14.1 array_unique.1': 'whether an int64 meets an equal real depends on the slots of a hash table',
  },
  game: { scripts: { scr_helpers: helpers } },
});
