import { lineProbe } from '../support/lines.ts';

const helpers = `
  function v(a) { return a; }
  function seq(n) { var a = []; for (var i = 0; i < n; i++) a[i] = i; return a; }
  function made(n) { var s = {}; for (var i = 0; i < n; i++) s[$ "k" + string(i)] = i; return s; }
  function order(s) { var n = variable_struct_get_names(s), r = ""; for (var i = 0; i < array_length(n); i++) r += n[i] + " "; return r; }
  function Item() constructor { static kind = 1; static zed = 2; n = 2; }
  function Sub() : Item() constructor { static sub = 1; static kind = 3; m = 2; }
  function cells(n) { var g = ds_grid_create(n, 1), a = []; for (var i = 0; i < n; i++) g[# i, 0] = i; ds_grid_shuffle(g); for (var i = 0; i < n; i++) a[i] = g[# i, 0]; return a; }
  function used() { var r = random(1); random_set_seed(1); for (var i = 0; i < 999; i++) if (abs(random(1) - r) * 1000 == 0) return i; }`;

const lines = String.raw`
  order({aa: 1, bb: 2, cc: 3}) | order({cc: 1, bb: 2, aa: 3, dd: 1, ee: 1, ff: 2}) | order(made(3)) | order(made(4))
    | order(made(5)) | order(made(6)) | order(made(9)) | order(made(10)) | order(made(12)) | order(made(30))
    | string(made(6)) | json_stringify(made(6))
    | json_stringify(json_parse("{\"k0\":0,\"k1\":0,\"k2\":0,\"k3\":0,\"k4\":0,\"k5\":0}"))
    | order({x: 1, y: 2, id: 3, speed: 4, aa: 1}) | string(new Sub()) | json_stringify(new Sub()) | order(new Sub())
  i1 = 1; i2 = 2; i3 = 3; i4 = 1; i5 = 1; global.g1 = 1; global.g2 = 1; global.g3 = 1; => order(self)
  2023.. variable_get_hash("aa") | variable_get_hash("bb") | variable_get_hash("ff") | variable_get_hash("k0")
    | variable_get_hash("k29") | variable_get_hash("x") | variable_get_hash("y") | variable_get_hash("id")
    | variable_get_hash("speed") | variable_get_hash("kind") | variable_get_hash("zed") | variable_get_hash("n")
    | variable_get_hash("sub") | variable_get_hash("m") | variable_get_hash("i1") | variable_get_hash("g1")
    | variable_get_hash("v") | variable_get_hash("toString") | variable_get_hash("message")
    | variable_get_hash("_line") | variable_get_hash("prototype") | variable_get_hash("_shown")
    | variable_get_hash("a") | variable_get_hash("name") | variable_get_hash("length")
    | variable_get_hash("value")| variable_get_hash("direction") | variable_get_hash("room")
  random_set_seed(1); => cells(2) | used()
  random_set_seed(1); => cells(6) | used()
  2023.. random_set_seed(1); => array_shuffle(seq(2)) | used()
  2023.. random_set_seed(1); => array_shuffle(seq(6)) | used()
  2023.. random_set_seed(1); => array_shuffle(seq(12)) | used()
  2023.. random_set_seed(1); var a = seq(6); array_shuffle_ext(a); => a | used()
  2023.. random_set_seed(1); => array_shuffle(seq(9), 2, 6) | used()
  2023.. random_set_seed(1); => array_shuffle(seq(9), 7, -6) | used()
  2023.. random_set_seed(1); var a = seq(9); array_shuffle_ext(a, 7, -6); => a | used()`;

export default lineProbe({ runners: ['2.3.5', '2024.14.1'], lines, game: { scripts: { scr_helpers: helpers } } });
