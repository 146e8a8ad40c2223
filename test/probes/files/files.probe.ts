import { strToU8, zipSync } from 'fflate';
import { lineProbe } from '../support/lines.ts';

const helpers = String.raw`
  function v(a) { return a; }
  function put(name, text) { var f = file_text_open_write(name); file_text_write_string(f, text); file_text_close(f); return name; }
  function content(name) { var b = buffer_load(name); if (b < 0) return -1; buffer_resize(b, buffer_get_size(b) + 1); buffer_poke(b, buffer_get_size(b) - 1, buffer_u8, 0); return buffer_read(b, buffer_string); }
  function written(n) { var f = file_text_open_write("n.txt"); file_text_write_real(f, n); file_text_close(f); return content("n.txt"); }
  function ini(text, key) { ini_open_from_string(text); var r = ini_read_string("a", key, "?"); ini_close(); return r; }
  function ini_real(text) { ini_open_from_string("[a]\nk=" + text + "\n"); var r = ini_read_real("a", "k", -7); ini_close(); return r; }
  function csv(text) { var g = load_csv(put("t.csv", text)), a = [ds_grid_width(g)]; for (var j = 0; j < ds_grid_height(g); j++) for (var i = 0; i < ds_grid_width(g); i++) array_push(a, g[# i, j]); return a; }
  function found(mask, kind) { var a = []; for (var n = file_find_first(mask, kind); n != ""; n = file_find_next()) array_push(a, n); file_find_close(); return a; }
  function decoded(text) { var m = json_decode(text); return m < 0 ? m : json_encode(m); }
  function Item() constructor { static kind = 1; static f = function() { }; }`;

const lines = String.raw`
  written(1) | written(-2.5) | written(1234567) | written(1234567.891) | written(0.00001234) | written(1 / 3)
    | written(100000) | written(power(10, 20)) | written(0.0001) | written(true) | written("7") | written(infinity)
  var f = file_text_open_read(put("a.txt", "12 3.5e1x\r\nb\nc\rd\r\n\r\n-4")); => f | file_text_read_real(f)
    | file_text_read_real(f) | file_text_eoln(f) | file_text_read_real(f) | file_text_read_string(f)
    | file_text_eoln(f) | file_text_readln(f) | file_text_readln(f) | file_text_read_string(f) | file_text_readln(f)
    | file_text_readln(f) | file_text_read_real(f) | file_text_eof(f) | file_text_read_string(f)
  var f = file_text_open_from_string("a\n 5\n"); => f | file_text_readln(f) | file_text_read_real(f) | file_text_eof(f)
    | file_text_readln(f) | file_text_eof(f) | file_text_write_string(f, "a") | file_text_close(f) | file_text_close(f)
    | file_text_eof(f) | file_text_close(-1) | file_text_read_string(-1)
  var f = file_text_open_read(put("a.txt", "")); => file_text_close(f) | file_text_open_read("none")
    | buffer_load("a.txt") < 0
  var f = file_text_open_read(put("a.txt", chr(65279) + "é")); => string_byte_length(file_text_read_string(f))
    | file_text_close(f)
  var f = file_text_open_append(put("a.txt", "a")); => file_text_writeln(f) | file_text_write_string(f, 5)
    | file_text_write_string(f, "b\nc") | file_text_read_string(f) | file_text_eof(f) | file_text_close(f)
    | content("a.txt")
  var f = file_bin_open("c.bin", 1); => f | file_bin_write_byte(f, 65) | file_bin_write_byte(f, 322) | file_bin_size(f)
    | file_bin_position(f) | file_bin_seek(f, 0) | file_bin_write_byte(f, 67) | file_bin_close(f) | content("c.bin")
  var f = file_bin_open(put("d.bin", "abc"), 0); => file_bin_size(f) | file_bin_seek(f, 2) | file_bin_read_byte(f)
    | file_bin_position(f) | file_bin_read_byte(f) | file_bin_position(f) | file_bin_seek(f, 9) | file_bin_position(f)
    | file_bin_write_byte(f, 1) | file_bin_close(f) | file_bin_close(f) | file_bin_open("none.bin", 0)
    | file_exists("none.bin")
  var f = file_bin_open(put("e.bin", "abc"), 2); => file_bin_size(f) | file_bin_position(f) | file_bin_read_byte(f)
    | file_bin_seek(f, 1) | file_bin_write_byte(f, 90) | file_bin_close(f)
  var f = file_bin_open(put("f.bin", "abc"), 2); => file_bin_rewrite(f) | file_bin_size(f) | file_bin_write_byte(f, 90)
    | file_bin_close(f) | content("f.bin")
  put("g.txt", "g"); put("h.txt", "h"); => file_copy("none", "i.txt") | file_copy("g.txt", "h.txt") | content("h.txt")
    | file_rename("g.txt", "h.txt") | file_exists("g.txt") | file_rename("h.txt", "j.txt") | file_exists("J.TXT")
    | file_delete("j.txt") | file_delete("j.txt") | file_exists("") | file_copy("g.txt", "new/g.txt")
    | file_exists("new/g.txt") | file_exists(5)
  directory_exists("dir") | directory_create("dir/sub") | directory_exists("dir/") | file_exists("dir")
    | directory_exists(put("dir/z2.sav", "1")) | put("dir/Z1.sav", "1") | put("dir/b", "1") | found("dir/*", 0)
    | found("dir/*", fa_directory) | found("dir/*.*", 0) | found("dir/z?.SAV", 0) | found("dir/", 0) | found("no/*", 0)
    | file_find_next() | file_attributes("dir/b", fa_archive) | directory_destroy("dir") | directory_exists("dir")
    | directory_destroy("dir") | directory_exists("")
  filename_name("a/b\\c.d.txt") | filename_name("a/") | filename_name("C:x") | filename_ext("a.b/c")
    | filename_ext("a") | filename_ext(".a") | filename_ext("a.") | filename_change_ext("a.b/c", ".x")
    | filename_change_ext("a.b", "") | filename_change_ext("a.b", "x") | filename_path("D:/a/b.c")
    | filename_dir("D:\\a\\b.c") | filename_drive("D:\\a") | filename_dir("D:\\a") | filename_path("")
    | filename_dir("") | filename_drive("") | filename_path("/a/b") | filename_drive("/a/b")
  md5_file(put("r.txt", "abc")) | sha1_file("r.txt") | sha1_file(game_save_id + "r.txt") | md5_file("none")
    | sha1_file("none") | sha1_file("in.txt") | file_delete("in.txt") | file_exists("in.txt")
  csv("a,b\r\n1,2,3\r\n4\r\n") | csv("a, b ,\n\n1,2,3") | csv("a\n\n") | csv("a;b") | csv("a,b\r1,2")
    | load_csv("none") | csv(",\n,")
  ini("[a]\nk=1\n", "k") | ini("[a]\nk=1", "k") | ini("; c\n[a]\nk=1\n", "k") | ini("[a]\n# d\nk=1\n", "k")
    | ini("[a]\n; d\nk=1\n", "k") | ini("[a]\nk=1 ; e\n", "k") | ini("[a]\nk=a#b\n", "k") | ini("[a]\nk='s'\n", "k")
    | ini("[a]\nk=a=b\n", "k") | ini("[a]\n  k  =  a b  \n", "k") | ini("[a]\nk=\" a;#b \"x\n", "k")
    | ini("[a]\nk=\nj=2\n", "k") | ini("[a]\nk=\nj=2\n", "j") | ini("[a]\nk=1\nk=2\n", "k") | ini("[A]\nk=1\n", "k")
    | ini("[a]\nK=1\n", "k")
  ini("[a]\nk=1\n[b]\n[a]\nj=2\n", "k") | ini("[a]\nk=1\n[b]\n[a]\nj=2\n", "j") | ini("[ a ]\nk=1\n", "k")
    | ini("k=1\n[a]\n", "k") | ini("[a]\nbare\nk=1\n", "k") | ini("[a]\nk=\"a\nb\"\n", "k")
    | ini("[a]\nk=\"a'b\"\n", "k") | ini("[a]\nk=a\"b\"\n", "k") | ini("[a] k=1\n", "k") | ini("[a]\nk j=1\n", "k j")
    | ini("[a]\nk=\"a\\\"b\"\n", "k") | ini("[a]\nk=1 ; e\nj=2\n", "j") | ini("[a]\r\n\r\nk=é\r\n", "k")
    | ini("[a]\nk=\"\"\nj=2\n", "k") | ini("[a]\nk=[1]\n", "k") | ini("[a]\nk=a\\nb\n", "k")
  ini("; c\n[a]\n# d\nk=1 ; e\nj=a#b\nm='s'\nn=a=b\n", "k") | ini("; c\n[a]\n# d\nk=1 ; e\nj=a#b\nm='s'\nn=a=b\n", "n")
    | ini("[a]\n;k=2\n", "k") | ini("[a]\n;k=2\n", ";k") | ini(";[a]\nk=2\n", "k") | ini("[a]\nk=1\n;c\nj=2\n", "j")
    | ini("[a]\nk=\"a\" ;c\nj=2\n", "j") | ini("[a]\nk=\"a\" j=2\n", "j") | ini("[a]\nk=\"abc", "k")
  ini_real("1.5x") | ini_real("x") | ini_real("\"2\"") | ini_real("0x10") | ini_real("1e2") | ini_real("true")
    | ini_real("0.1") * 100000000 | ini_real("16777217") | ini_real("\"\"")
  ini_open("w.ini"); => ini_write_real("s", "n", 2.5) | ini_write_string("s", "t", "x")
    | ini_write_string("b", "q", "say \"hi\"") | ini_write_real("s", "big", 123456789012)
    | ini_write_real("s", "n", 1 / 3) | ini_write_string("c", "k", 5) | ini_key_exists("s", "N")
    | ini_section_exists("b") | ini_key_delete("c", "k") | ini_section_exists("c") | ini_read_string("s", "no", 5)
    | ini_read_real("s", "no", "d") | ini_read_real("s", "no", undefined) | ini_read_string("s", "no", undefined)
    | ini_read_real("s", "no", true) | ini_close() | content("w.ini")
  ini_open("w.ini"); => ini_read_string("b", "q", "") | ini_write_string("s", "new", "1") | ini_section_delete("b")
    | ini_section_delete("no") | ini_close() | ini_close() | ini_read_real("a", "b", 1) | ini_write_real("a", "b", 1)
    | ini_key_exists("a", "b")
  ini_open_from_string("[a]\nk=1\nj=2\n[b]\nm=3\n"); => ini_close() | ini_open("unused.ini") | ini_close()
    | file_exists("unused.ini") | ini_open("o1.ini") | ini_write_real("a", "b", 1) | ini_open("o2.ini") | ini_close()
    | file_exists("o1.ini")
  json_stringify([0.1, 1 / 3, 0.000001, 0.0001, 123456.789, power(10, 15), power(10, 17), power(10, 21), -power(10, -9), v(0) * -1, 2.5])
    | json_stringify([int64(5), int64("5000000000"), int64("9007199254740993"), int64("-5000000000")])
    | json_stringify(5) | json_stringify(undefined) | json_stringify([[], {}]) | json_stringify({a: [1, {b: 2}]})
  json_stringify([obj_probe, room, ds_list_create(), id]) | json_stringify([v, method(self, v)])
    | json_stringify({f: function() { }}) | json_stringify(new Item()) | json_stringify(method(self, v))
  var s = {}; s.a = s; var a = [1]; => json_stringify(s) | json_stringify([a, a])
  2023.. json_stringify([[], {}, {a: [1]}], true) | json_stringify([], true) | json_stringify(1, true)
    | json_stringify({a: [1, 2]}, false, function(k, w) { return is_real(w) ? k + string(w) : w; })
    | json_stringify([1], false, function(k, w) { return typeof(k); })
    | json_stringify({a: 1}, false, function(k, w) { return k == "a" ? undefined : w; })
  json_parse("[1, true, null, 1.5, \"a\", 1e2, -0, 3000000000, 9007199254740993]") | typeof(json_parse("[1]")[0])
    | json_parse("5") | json_parse("\"a\"") | json_parse("true") | json_parse("") | json_parse("a")
    | json_parse("[1] x") | json_parse("[1] ") | json_parse("[1,]") | json_parse("{\"a\":1,}")
    | json_parse("{'a':'b'}") | json_parse("{a:1}") | json_parse("[1/*c*/,2]") | json_parse("[1")
    | json_parse("{\"a\":1,\"a\":2}")
  json_parse("[01]") | json_parse("[+1]") | json_parse("[.5]") | json_parse("[1.]") | json_parse("[0x10]")
    | json_parse("[TRUE]") | json_parse("[1 2]") | json_parse("[\"\\q\"]") | json_parse("[\"a\nb\"]")
    | json_parse("[\"a\\u0000b\"]")
    | json_parse("[\"@i64@10$i64$\", \"@@nan$$\", \"@@infinity$$\", \"@ref object(obj_probe)\", \"ref object 0\"]")
  2023.. global.log = "";
    => json_parse("{\"a\":[7,{\"b\":8},9]}", function(k, w) { global.log += typeof(k) + string(k) + " "; return w; })
    | global.log | json_parse("[1,2]", function(k, w) { return is_array(w) ? w : undefined; })
    | json_parse("[\"@@nan$$\"]", undefined, true)
  decoded("hello") | decoded("{") | decoded("") | decoded("5") | decoded("[1,[2],{}]")
    | decoded("{\"t\":true,\"n\":null,\"i\":3000000000,\"f\":0.1}") | decoded("{\"a\":1,}") | decoded("{'a':1}")
    | decoded("null") | decoded("true") | decoded("{\"a\":9007199254740993}")
  var m = json_decode("{\"t\":true,\"n\":null,\"l\":[{\"a\":1}],\"i\":1,\"s\":\"@@nan$$\"}"); => typeof(m[? "t"])
    | typeof(m[? "n"]) | typeof(m[? "l"]) | typeof(m[? "i"]) | typeof(m[? "s"]) | ds_list_is_map(m[? "l"], 0)
    | typeof(m)
  var m = ds_map_create(); m[? 1.5] = true; m[? "a"] = [1, {b: 2}]; m[? "i"] = int64(7); m[? "n"] = NaN; m[? "p"] = 0.000001; m[? "e"] = power(10, 21); m[? "h"] = obj_probe;
    => json_encode(m) | json_encode(999) | json_encode(ds_map_create())
  2023.. json_encode(json_decode("{\"a\":[1,{}]}"), true)
  zip_unzip("none.zip", "out") | zip_unzip(put("bad.zip", "x"), "out") | zip_unzip("in.zip", "out")
    | content("out/d/b.txt") | zip_unzip("in.zip", game_save_id + "o2/") | file_exists("o2/a.txt")`;

export default lineProbe({
  runners: ['2.3.5', '2024.14.1'],
  lines,
  files: {
    'in.txt': 'abc',
    'in.zip': zipSync({ 'a.txt': strToU8('a'), d: { 'b.txt': strToU8('b') } }, { mtime: '2020-01-01T12:00' }),
  },
  game: { scripts: { scr_helpers: helpers } },
});
