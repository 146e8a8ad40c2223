import { lineProbe } from '../support/lines.ts';

export default lineProbe({
  runners: ['2024.14.1'],
  knownDifferences: {
    'file_exists.7':
      'Given a missing file just after a copy, the runner copies the last source again; gmrun copies nothing',
  },
  setup: `
    nl = chr(13) + chr(10);
    quote = chr(34);
    put = function(name, text) { var f = file_text_open_write(name); file_text_write_string(f, text); file_text_close(f); };
    whole = function(name) { var f = file_text_open_read(name), s = ""; while (!file_text_eof(f)) s += file_text_readln(f); file_text_close(f); return s; };
  `,
  lines: `
    ini_open("a.ini"); ini_write_real("game", "score", 1250); ini_write_string("game", "name", "Ada L"); ini_write_real("audio", "volume", 0.35); => ini_close()
    whole("a.ini")
    ini_open("a.ini"); => [ini_read_real("game", "score", 0), ini_read_string("game", "score", ""), ini_read_real("game", "name", -1)]
    [ini_read_real("game", "lives", 3), ini_read_string("video", "mode", "full"), ini_read_real("GAME", "Score", -1)]
    ini_read_string("game", "lives", 3)
    ini_read_real("game", "lives", undefined)
    [ini_key_exists("game", "name"), ini_key_exists("audio", "name"), ini_section_exists("audio"), ini_section_exists("")]
    ini_key_delete("audio", "volume"); ini_key_delete("none", "none"); => ini_section_exists("audio")
    ini_section_delete("game"); => ini_close()
    ini_read_real("game", "score", 0)
    ini_close()
    ini_open("untouched.ini"); ini_read_real("a", "b", 0); ini_close(); => file_exists("untouched.ini")
    ini_open("b.ini"); ini_write_real("s", "on", true); ini_write_real("s", "tiny", 0.00000012); ini_write_real("s", "big", 12345678901234); => ini_close()
    ini_open("c.ini"); ini_write_string("s", "text", " a=b; #c "); ini_close(); ini_open("c.ini"); var r = ini_read_string("s", "text", ""); ini_close(); => r
    ini_open("d.ini"); ini_write_string("s", "text", "say " + quote + "hi" + quote); ini_close(); ini_open("d.ini"); var r = ini_read_string("s", "text", ""); ini_close(); => r
    ini_open("e.ini"); ini_write_real("slots", 1, 5); ini_write_string("slots", "2", 6); => ini_close()
    ini_open("f.ini"); ini_write_real("s", "k", 1); ini_open("g.ini"); ini_close(); => file_exists("f.ini")
    ini_open_from_string("; note" + nl + "[keys]" + nl + " jump = 32 ; space" + nl + "left=A" + nl + "left=B"); var r = [ini_read_real("keys", "jump", 0), ini_read_string("keys", "jump", ""), ini_read_string("keys", "left", "")]; ini_close(); => r
    var f = file_text_open_write("a.txt"); file_text_write_real(f, 12); file_text_write_real(f, -0.125); file_text_writeln(f); file_text_write_string(f, "héro"); file_text_close(f); => whole("a.txt")
    var f = file_text_open_read("a.txt"), r = []; r[0] = file_text_read_real(f); r[1] = file_text_read_real(f); r[2] = file_text_eoln(f); file_text_readln(f); r[3] = file_text_read_string(f); r[4] = file_text_eof(f); file_text_close(f); => r
    var f = file_text_open_append("a.txt"); file_text_write_string(f, "!"); file_text_close(f); => whole("a.txt")
    file_text_close(file_text_open_append("new.txt")); => file_exists("new.txt")
    put("empty.txt", ""); var f = file_text_open_read("empty.txt"), r = [file_text_eof(f), file_text_read_string(f), file_text_readln(f)]; file_text_close(f); => r
    put("word.txt", "abc"); var f = file_text_open_read("word.txt"), r = file_text_read_real(f); file_text_close(f); => r
    put("number.txt", 3.14159); => whole("number.txt")
    var f = file_text_open_from_string("one" + chr(10) + chr(10) + "three"), r = []; while (!file_text_eof(f)) { array_push(r, file_text_read_string(f)); file_text_readln(f); } file_text_close(f); => r
    var f = file_text_open_from_string("same" + nl + "next"); file_text_read_string(f); var r = file_text_read_string(f); file_text_close(f); => r
    file_text_open_read("absent.txt") == -1
    file_text_read_string(-1)
    file_text_close(-1); => 1
    var f = file_text_open_read("word.txt"); file_text_write_string(f, "x"); file_text_close(f); => whole("word.txt")
    put("saves/slot1/data.txt", "x"); => [file_exists("saves/slot1/data.txt"), directory_exists("saves"), file_exists("saves")]
    [file_exists("WORD.TXT"), file_exists(""), file_exists(working_directory + "word.txt"), file_exists(game_save_id + "word.txt")]
    file_exists(undefined)
    put("old.txt", "x"); => [file_delete("old.txt"), file_exists("empty.txt")]
    file_delete("absent.txt")
    put("from.txt", "new"); put("to.txt", "old"); file_copy("from.txt", "to.txt"); => whole("to.txt")
    file_copy("absent.txt", "copy.txt"); => file_exists("copy.txt")
    file_rename("from.txt", "moved.txt"); => [file_exists("from.txt"), whole("moved.txt")]
    put("p.txt", "p"); put("q.txt", "q"); file_rename("p.txt", "q.txt"); => [file_exists("p.txt"), whole("q.txt")]
    put("s2.slot", ""); put("S1.slot", ""); put("s10.slot", ""); var r = []; for (var n = file_find_first("*.slot", fa_none); n != ""; n = file_find_next()) array_push(r, n); file_find_close(); => r
    var r = [file_find_first("*.none", fa_none), file_find_next()]; file_find_close(); => r
    directory_create("shots"); var r = directory_exists("shots/"); directory_destroy("saves"); => [r, file_exists("saves/slot1/data.txt")]
    [filename_name("saves/slot.1.sav"), filename_ext("saves/slot.1.sav"), filename_dir("saves/slot.1.sav"), filename_path("saves/slot.1.sav")]
    [filename_change_ext("map.json", ".bak"), filename_change_ext("map", ".bak"), filename_ext("v1.2/map"), filename_drive("map.json")]
  `,
});
