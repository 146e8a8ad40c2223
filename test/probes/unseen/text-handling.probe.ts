import { lineProbe } from '../support/lines.ts';

export default lineProbe({
  runners: ['2024.14.1'],
  lines: `
    [string(1 / 3), string(-0.004), string(2.5), string(1000000 * 1000000)]
    string([1, "a", [undefined], { hp: 2.125 }])
    string("{0} of {1}, {0} {2}", 3, "ten")
    string_ext("{1}:{0}", ["a", 0.5])
    [string_length(""), string_length("naïve 日本"), string_byte_length("naïve 日本")]
    string_length(1234.5)
    [string_copy("Game over", 6, 99), string_copy("Game over", 0, 4), string_copy("Game over", 3, -1)]
    string_copy("Typewriter", 1, 3.7)
    string_copy(undefined, 1, 3)
    [string_char_at("héllo", 2), string_char_at("abc", 0), string_char_at("abc", 4)]
    string_char_at("abc", "two")
    [string_ord_at("aé", 2), string_ord_at("aé", 3), string_byte_at("aé", 3)]
    [string_delete("player", 6, 1), string_delete("player", 0, 1), string_delete("", 1, 1)]
    [string_delete("player", -1, 1), string_delete("player", 4, -2)]
    [string_insert("-", "abc", 1), string_insert("-", "abc", 9), string_insert("-", "abc", -2)]
    [string_pos("o", "foo"), string_pos("", "foo"), string_pos("O", "foo")]
    [string_pos_ext(",", "a,b,c", 2), string_pos_ext(",", "a,b,c", 3), string_pos_ext(",", "a,b,c", 9)]
    [string_last_pos(" ", "wrap this text"), string_last_pos_ext(" ", "wrap this text", 9), string_last_pos_ext(" ", "wrap this text", 0)]
    [string_count("aa", "aaaaa"), string_count("x", "")]
    [string_replace("a.b.c", ".", ""), string_replace_all("a.b.c", ".", ".."), string_replace_all("abc", "", "-")]
    string_replace_all(string_format(7, 3, 0), " ", "0")
    string_replace("Score: %", "%", 150)
    [string_format(-3.14159, 6, 3), string_format(0.5, 0, 0), string_format(1234.565, 2, 2)]
    string_format("12", 4, 1)
    [string_upper("straße é1"), string_lower("ÀB_C")]
    [string_digits("-12.5 px"), string_letters("é a_B9"), string_lettersdigits("é a_B9")]
    [string_repeat("ab", 2.9), string_repeat("ab", 0), string_repeat("ab", -1)]
    string_split("a,,b,", ",")
    string_split(" give  sword 3 now", " ", true, 2)
    [string_split("", ","), string_split("abc", "")]
    string_split_ext("a, b;c", [",", ", ", ";"], false)
    string_split_ext("a,b", ",")
    [string_trim(chr(9) + " hi " + chr(10)), string_trim_start("  hi "), string_trim_end("hi!?!", ["!", "?"])]
    [string_starts_with("spr_hero", "spr_"), string_starts_with("a", ""), string_ends_with("a", "ba")]
    [string_join(", ", 1, "b", 2.5), string_concat("x", 1, [2])]
    [string_join_ext("/", [1, 2, 3, 4], -1, -3), string_concat_ext(["a", "b", "c"], 1), string_join_ext("/", [])]
    string_join_ext("/", "abc")
    seen = ""; string_foreach("añb", function(c, i) { seen += c + string(i); }, -1, -infinity); => seen
    string_hash_to_newline("one#two" + chr(92) + "#three")
    [ord("A"), ord(""), ord("€uro"), chr(8364), string_length(chr(0)), ansi_char(65)]
    string_set_byte_at("hello", 1, 72)
    [real("12.50"), real("-.5"), real("1e3"), real(" 7"), real("0x1F")]
    real("12px")
    real("")
    "Lives: " + 3
    [string_width(""), string_height(""), string_width("Start"), string_height("a" + chr(10) + "b")]
    [string_width_ext("press any key to go on", -1, 90), string_height_ext("press any key to go on", 12, 90)]
  `,
});
