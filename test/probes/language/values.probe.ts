import { lineProbe } from '../support/lines.ts';

const helpers = `
  function v(a) { return a; }
  function Point(a, b) constructor { px = a; py = b; static kind = 1; static sum = function() { return px + py; }; }
  function Child() : Point(1, 2) constructor { static more = 2; own = 3; }
  function add(a, b) { return a + b; }
  function count() { return argument_count; }
  function named(a, b, c) { return argument_count; }
  function nth(i) { return argument[i]; }
  function third() { return argument2; }
  function defaults(a, b = 2, c = a) { return [a, b, c, argument_count]; }
  function tag_of() { return tag; }
  function other_tag() { return other.tag; }
  function counter() { static n = 0; return ++n; }
  function kinds(f) { var all_kinds = [1.5, "2", "a", true, int64(3), undefined, [1], {}, ptr(4), NaN], r = ""; for (var i = 0; i < 10; i++) { try { r += show(f(all_kinds[i])) + " "; } catch (e) { r += "E "; } } return r; }`;

const setup = `
  tag = "inst"; i32 = buffer_create(4, buffer_fixed, 1); buffer_poke(i32, 0, buffer_s32, 7); i32 = buffer_peek(i32, 0, buffer_s32);`;

const lines = `
  kinds(function(a) { return a + v(2); }) | kinds(function(a) { return v(2) + a; })
    | kinds(function(a) { return a + v("5"); }) | kinds(function(a) { return v("5") + a; })
  kinds(function(a) { return a + 2; }) | kinds(function(a) { return 2 + a; }) | kinds(function(a) { return a + "5"; })
    | kinds(function(a) { return a + v(int64(2)); })
  kinds(function(a) { return a - v(2); }) | kinds(function(a) { return v(2) - a; })
    | kinds(function(a) { return a - v("5"); })
  kinds(function(a) { return a * v(2); }) | kinds(function(a) { return v(2) * a; })
    | kinds(function(a) { return a * 2; })
  kinds(function(a) { return a / v(2); }) | kinds(function(a) { return v(6) / a; })
    | kinds(function(a) { return a / 2; }) | kinds(function(a) { return a / v(int64(2)); })
  kinds(function(a) { return a mod v(2); }) | kinds(function(a) { return v(7) mod a; })
    | kinds(function(a) { return a mod 2; })
  2023.. kinds(function(a) { return !a; }) | kinds(function(a) { return a ? 1 : 0; })
    | kinds(function(a) { return a && true; }) | kinds(function(a) { return a ^^ true; })
  kinds(function(a) { a++; return a; })
  kinds(function(a) { return a == v(2); }) | kinds(function(a) { return a == "3"; })
    | kinds(function(a) { return a == v("3"); }) | kinds(function(a) { return a == a; })
    | kinds(function(a) { return a == undefined; })
  kinds(function(a) { return a < v(2.5); }) | kinds(function(a) { return a <= v(2.5); })
  kinds(function(a) { return v(2.5) >= a; }) | kinds(function(a) { return a <= a; })
    | kinds(function(a) { return a < undefined; })
  kinds(function(a) { switch (a) { case 2: return 1; case "3": return 2; case 1: return 3; case undefined: return 4; } return 0; })
  kinds(typeof) | kinds(is_real) | kinds(is_numeric) | kinds(is_bool) | kinds(is_string) | kinds(is_int64)
    | kinds(is_int32) | kinds(is_ptr) | kinds(is_array) | kinds(is_struct) | kinds(is_method) | kinds(is_undefined)
  kinds(is_infinity) | is_infinity(v("inf")) | is_infinity(-infinity)
  2023.. kinds(is_callable) | kinds(is_handle) | is_callable(add) | is_callable(abs) | is_callable(-1)
    | is_callable(99999) | is_callable(id) | is_callable(100) | is_callable(object_index)
  v(1) / v(0) | v(0) / v(0) | v(1) mod v(0) | v(1) div v(0) | v(1) div v(0.5) | int64(1) / v(int64(0))
    | v(int64(1)) / 0 | v(-7) div v(2) | v(7.5) mod v(-2) | v(int64(7)) / v(2) | power(2, 40) div v(3)
    | v(5.5) div v(2.5)
  v(1) << v(63) | v(1) << v(64) | v(1) << v(-1) | v(-8) >> v(1) | v(-8) >> v(70) | v(8) >> v(-1) | v(2.7) & v(3)
    | v(-2.7)|v(0) | ~v(5)
  typeof(i32) | typeof(i32 + i32) | typeof(i32 + 1) | typeof(i32 + v(1)) | i32 / 2 | i32 / i32 | typeof(i32 & i32)
    | typeof(-i32) | typeof(i32 * i32) | typeof(v(true) + v(true)) | typeof(v(1) == v(1)) | typeof(i32 div 2)
    | typeof(~i32) | typeof(v(true) & v(true))
  typeof(id) | typeof(self) | typeof(global) | typeof(add) | typeof(abs) | typeof(object_index) | typeof(room)
    | typeof(noone) | typeof(all) | typeof(v(true)) | typeof(method(self, add)) | typeof(pointer_null)
    | is_struct(self) | is_struct(global) | is_struct(method(self, add)) | is_numeric(id) | is_real(id)
    | is_real(object_index)
  count() | count(1, undefined) | named(1) | named(1, 2, 3, 4) | nth(0) | third(1) | defaults(1)
    | defaults(1, undefined, 3)
  var a = method(self, add), b = method(self, add); => a == b | a == a | a == add | method_get_index(a) == add
    | method_get_self(a) == id | typeof(method_get_self(a)) | method_get_self(method(undefined, add))
    | method_get_self(add) | method_get_index(add) == add | method_get_index(5.5) | method_get_index("a")
    | method_get_self(5)
  var m = method({tag: "bound"}, tag_of); => m() | method(undefined, m)() | method({tag: "again"}, m)()
    | method({tag: "b"}, other_tag)() | method(id, tag_of)() | method(object_index, tag_of)()
  2023.. var m = method({tag: "bound"}, tag_of); => method_call(m) | method_call(m, [])
    | method_call(add, [1, 2, 3], 1) | method_call(method(self, count), [1, 2, 3], -1, -2)
    | method_call(method(self, count), [1, 2, 3], 9) | method_call(m, 4)
  script_execute(add, 1, 2) | script_execute(abs, -2) | script_execute_ext(add, [1, 2, 3], 1, 2)
    | script_execute_ext(count, [1, 2, 3], 1) | script_execute_ext(count, [1, 2, 3], 1, 9)
    | script_execute_ext(count, [1, 2, 3], 9) | script_execute_ext(count, [1, 2, 3], -1) | script_execute_ext(count)
    | script_execute(-1) | script_execute(undefined) | script_execute(999999) | script_execute("a")
  script_exists(add) | script_exists(abs) | script_exists(-1) | script_get_name(add)
    | script_get_name(method(self, add)) | script_get_name(abs) | script_get_name(999999)
  method(self, 5.5) | method(self, undefined) | method(self, "a") | method("a", add) | method(noone, add)
    | method([1], add)
  var s = {tag: "s", f: function() { return other.tag; }, g: tag_of, h: method(undefined, other_tag)}; => s.f() | s.g()
    | s.h() | s[$ "g"]() | s[$ "f"]()
  var s = {tag: "s", f: function() { return other.tag; }}; var f = s.f; var a = [f]; => f() | a[0]()
  var s = {tag: "s"}; with (s) { var r = [tag, other.tag, other_tag(), method(self, other_tag)()]; } => r
  new add(1, 2)
  var s = {}; with (s) script_execute(Point, 1, 2); => s
  var c = new Child(); => instanceof(c) | instanceof({}) | instanceof(self) | instanceof(id) | instanceof(5)
    | instanceof(method(self, add)) | instanceof([]) | instanceof(global) | instanceof(weak_ref_create(c)) | c.sum()
    | c.kind
  2023.. var c = new Child(); => is_instanceof(c, Point) | is_instanceof(c, Child)
    | is_instanceof(new Point(1, 2), Child) | is_instanceof({}, Point) | is_instanceof(5, Point)
    | is_instanceof(c, add) | is_instanceof(c, undefined) | is_instanceof(c, method(undefined, Point))
    | is_instanceof(undefined, Point)
  2023.. var c = new Child(); => static_get(c) == static_get(Child) | static_get(static_get(c)) == static_get(Point)
    | static_get(static_get(static_get(Point))) | static_get(static_get({})) | static_get({}) == static_get({})
    | static_get({}) == static_get(static_get(Point)) | static_get(add) | static_get(undefined) | static_get("a")
    | static_get(method(undefined, Point)) == static_get(Point) | instanceof(static_get(Point))
    | static_get({a: 1}) == static_get({})
  2023.. var s = {px: 1, py: 5}; => static_set(s, static_get(Point)) | s.sum() | instanceof(s)
    | static_set(s, undefined) | instanceof(s) | static_set(5, {}) | static_set(s, {q: 1}) | s.q | instanceof(s)
  2023.. counter(); => counter.n | Point.kind | Child.kind
  var c = new Child(); => variable_struct_exists(c, "kind") | variable_struct_get(c, "kind")
    | variable_struct_names_count(c) | variable_struct_remove(c, "kind") | c.kind | variable_struct_set(c, "kind", 5)
    | new Child().kind | variable_instance_exists(c, "more")
  var c = new Point(1, 2); c.kind += 1; => c.kind | new Point(1, 2).kind
    | string(new Point(1, 1)) == string({px: 1, py: 1}) | string_length(string(new Point(1, 1)))
  2023.. kinds(function(a) { return variable_struct_get(a, "q"); })
    | kinds(function(a) { return variable_struct_exists(a, "q"); })
    | kinds(function(a) { return variable_struct_set(a, "q", 1); })
    | kinds(function(a) { return variable_struct_remove(a, "q"); })
  kinds(function(a) { return variable_instance_get(a, "q"); })
    | kinds(function(a) { return variable_instance_exists(a, "q"); })
    | kinds(function(a) { return variable_instance_set(a, "q", 1); })
  var s = {}; => variable_struct_set(s, "", 1) | variable_struct_set(s, 5, 1) | variable_struct_set(s, 1.5, 1)
    | variable_struct_set(s, "x", 2) | variable_struct_set(s, "a b", 2) | variable_struct_get(s, "id")
    | variable_struct_exists(s, "y") | variable_struct_get(s, "room") | variable_struct_exists(s, "fps")
  variable_instance_exists(id, "x") | variable_instance_get(id, "x") | variable_instance_exists(id, "room")
    | variable_instance_get(id, "room_width") | variable_instance_get(id, "alarm") | variable_instance_set(id, "id", 4)
    | variable_instance_exists(noone, "x") | variable_instance_get(noone, "x")
    | variable_instance_get(object_index, "tag") | variable_instance_get(all, "tag")
    | variable_instance_names_count(noone) | variable_instance_get_names(noone) | variable_struct_get(id, "tag")
    | variable_instance_exists(123456, "x")
  variable_global_set("g1", 4) | variable_global_get("g1") | variable_global_exists("g1") | variable_global_get("none")
    | variable_global_exists("none") | variable_global_exists("score") | variable_global_get("room_width")
    | variable_global_exists("add") | typeof(variable_global_get("add")) | variable_instance_get(global, "g1")
    | variable_struct_remove(global, "g1") | variable_global_exists("g1") | variable_global_exists(5) | global.never
  2023.. var s = {a: undefined}; => struct_exists(s, "a") | struct_names_count(s) | struct_get(s, "b") | s.b
    | struct_set(s, "b", 1) | struct_remove(s, "a") | struct_get_names(s) | struct_remove(s, "zz")
  2023.. var s = {a: 1}, h = variable_get_hash("a"); => struct_get_from_hash(s, h)
    | struct_set_from_hash(s, variable_get_hash("fresh"), 2) | struct_exists_from_hash(s, h)
    | struct_remove_from_hash(s, h) | s | struct_get_from_hash(s, 999999) | struct_exists_from_hash(s, 999999)
    | typeof(h) | struct_get_from_hash({x: 3}, variable_get_hash("x"))
  2023.. global.log = ""; => struct_foreach({a: 1}, function(k, w) { global.log += k + string(w); })
    | struct_foreach(new Point(1, 1), function(k, w) { global.log += string(w); }) | global.log
    | struct_foreach(5, add) | struct_foreach(undefined, add)
  2023.. var s = {a: [1, {b: 2}], f: function() { return self; }}; var c = variable_clone(s), d = variable_clone(s, 0), g = variable_clone(s, 1);
    => c.a == s.a | c.f() == c | d.a == s.a | d == s | d.f() == d | g.a == s.a | g.a[1] == s.a[1] | variable_clone(5)
    | variable_clone(self) == self | instanceof(variable_clone(new Child())) | variable_clone(s.f) == s.f
    | variable_clone(s, -1) == s
  2023.. var a = [1], s = {p: a, q: a}; s.me = s; var c = variable_clone(s); => c.p == c.q | c.me == c | c.me == s
  var s = {}, w = weak_ref_create(s); => weak_ref_alive(w) | w.ref == s | weak_ref_alive(s) | weak_ref_alive(5)
    | weak_ref_any_alive([w]) | weak_ref_any_alive([]) | weak_ref_any_alive([w], 1, 1) | weak_ref_any_alive([5])
    | weak_ref_create(5) | is_struct(weak_ref_create(self)) | weak_ref_create([1]) | variable_struct_get_names(w)
  try { var q = v(undefined).a; } catch (e) { var n = variable_struct_get_names(e); array_sort(n, true); } => n
    | typeof(e.stacktrace) | typeof(e.line)
  try { throw 5; } catch (e) { var r = e; } try { show_error("boo", true); } catch (e) { var q = e; } => r
    | is_struct(q) ? q.message : q
  if (v(false)) var never = 1; => never
  2023.. var s = {a: 1}; delete s; => s | v(undefined) ?? 3 | pointer_null ?? 3 | v(0) ?? 3
  2023.. var n = 0; with (noone) n++; with (123456) n++; with ({}) n++; with (global) n += 10; => n
  v(noone).x | v(123456).x | v(123456).tag | v(object_index).tag | v(all).tag | v(-5).add == undefined
  v(noone).q = 1; => 1
  v(123456).q = 1; => 1
  2023.. handle_parse("ref sprite -1") | handle_parse("ref object obj_probe") | handle_parse("ref object none")
    | handle_parse("nothing") | handle_parse("ref instance 100000") | handle_parse("ref script add") | handle_parse(5)
    | handle_parse("ref object 0")
  2023.. sprite_index | mask_index | path_index | timeline_index | instance_place(0, 0, obj_probe)
    | instance_find(obj_probe, 5) | object_get_parent(obj_probe) | object_get_sprite(obj_probe) | asset_get_index("no")
    | async_load | event_data | room_next(room) | draw_get_font() | buffer_load("none") | layer_get_id("none")
    | instance_nearest(0, 0, noone) | collision_point(0, 0, all, 0, 0) | object_get_mask(obj_probe) | shader_current()
    | view_surface_id[0] | camera_get_view_target(view_camera[0]) | noone
  gc_is_enabled() | gc_enable(false) | gc_is_enabled() | gc_enable(true) | gc_get_target_frame_time()
    | gc_target_frame_time(250.5) | gc_get_target_frame_time() | gc_collect()
    | variable_struct_names_count(gc_get_stats())`;

export default lineProbe({
  runners: ['2.3.5', '2024.14.1'],
  setup,
  lines,
  game: { scripts: { scr_helpers: helpers } },
});
