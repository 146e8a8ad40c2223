import { lineProbe } from '../support/lines.ts';

export default lineProbe({
  runners: ['2024.14.1'],
  knownDifferences: {
    'ord.1': 'the runner ends a string constant at a zero byte',
  },
  lines: `
    string_copy("lantern", 3, 3) | string_copy("lantern", 0, 2) | string_copy("lantern", 6, 40)
    string_copy("lantern", -3, 5) | string_copy("lantern", 2, -1) | string_copy("lantern", 8, 1)
    string_copy("lantern", 2.7, 2.7) | string_copy(123456, 2, 3)
    string_char_at("naïve", 3) | string_char_at("naïve", 0) | string_char_at("naïve", 6) | string_char_at("naïve", -2)
    string_ord_at("a€b", 2) | string_ord_at("a€b", 4) | string_ord_at("a€b", 0) | string_ord_at("", 1)
    string_byte_at("a€b", 2) | string_byte_at("a€b", 5) | string_byte_at("a€b", 0)
    string_length("a😀b") | string_byte_length("a😀b") | string_pos("b", "a😀b") | string_length(12.5)
    string_delete("lantern", 2, 3) | string_delete("lantern", 0, 2) | string_delete("lantern", 7, 5)
    string_delete("lantern", -2, 1) | string_delete("lantern", 4, -2) | string_delete("lantern", -1, -3)
    string_insert("--", "lantern", 3) | string_insert("--", "lantern", 0) | string_insert("--", "lantern", 50)
    string_insert("--", "lantern", -2) | string_insert(5, "ab", 2)
    string_pos("an", "banana") | string_pos("", "banana") | string_pos("x", "")
    string_pos_ext("an", "banana", 2) | string_pos_ext("an", "banana", 3) | string_pos_ext("b", "banana", 0) | string_pos_ext("a", "banana", 7)
    string_last_pos("an", "banana") | string_last_pos("", "banana") | string_last_pos("banana!", "banana")
    string_last_pos_ext("an", "banana", 4) | string_last_pos_ext("an", "banana", 3) | string_last_pos_ext("b", "banana", 0) | string_last_pos_ext("a", "banana", 99)
    string_count("aa", "aaaaa") | string_count("é", "été") | string_count("x", "")
    string_replace("a.b.c", ".", "$&") | string_replace("abc", "", "x") | string_replace_all("aaa", "a", "aa")
    string_replace_all("abc", "", "x") | string_replace_all(1010, 1, 7)
    string_upper("straße é ÿ") | string_lower("ÀÉ İ Q")
    string_letters("a1 é_Z") | string_digits("-1.5e3 ٣") | string_lettersdigits("a1 é_Z")
    string_repeat("ab", 2.9) | string_repeat("ab", 0) | string_repeat("ab", -1)
    string_format(3.14159, 5, 2) | string_format(-3.14159, 1, 0) | string_format(1234.5, 2, 0)
    string_format(0.005, 0, 2) | string_format(-0.001, 3, 1) | string_format(2.5, -3, -1)
    string_format(1 / 3, 1, 20) | string_format(int64(77), 4, 1) | string_format(infinity, 6, 2)
    string_format("12", 4, 1)
    string(1.005) | string(0.999) | string(-0.001) | string(123456789012.5) | string(power(10, 21))
    string("{0} and {1} and {0}", "x", 2.5) | string("{2} {a} {}", 1) | string("{{0}}", 4)
    string([1, "a", [2.5, undefined]]) | string({ k: [] }) | string([])
    string_ext("{1}-{0}", ["a", "b"]) | string_ext("{0}", []) | string_ext("{0}", 5)
    string_split("a,,b,", ",") | string_split("a,,b,", ",", true) | string_split("", ",")
    string_split("a,,b,c,d", ",", true, 2) | string_split("a,b", ",", false, 0) | string_split("abc", "")
    string_split_ext("a, b;c", [",", ", ", ";"]) | string_split_ext("a;;b", [";"], true, 1) | string_split_ext("ab", [])
    string_trim("  a b  ") | string_trim("xyaxy", ["x", "y"]) | string_trim("abab", ["ab"]) | string_trim(" a ", [])
    string_trim_start("..-a-", [".", "-"]) | string_trim_end("a" + chr(160) + chr(9)) | string_trim_end("aé", ["é"])
    string_starts_with("abc", "") | string_starts_with("ab", "abc") | string_ends_with("abc", "bc") | string_ends_with("", "")
    string_join(", ", 1, "b", [3]) | string_join("-", 1) | string_concat(1.5, undefined, "z")
    string_join_ext("-", [1, 2, 3, 4], 1, 2) | string_join_ext("-", [1, 2, 3, 4], -1, -3) | string_join_ext("-", [])
    string_concat_ext([1, 2, 3, 4], -2) | string_concat_ext([1, 2, 3, 4], 9, 2) | string_concat_ext([1, 2, 3, 4], 2, -infinity)
    acc = []; string_foreach("aéc", function(c, p) { array_push(acc, c, p); }) => acc
    acc = []; string_foreach("abcde", function(c, p) { array_push(acc, c, p); }, -2, -3) => acc
    string_set_byte_at("abc", 2, 88) | string_set_byte_at("abc", 4, 88) | string_set_byte_at("abc", 0, 88)
    string_hash_to_newline("a#b" + chr(92) + "#c")
    real("12.5") | real(" 7") | real("1e3") | real("0x1F") | real("-.5")
    real("12abc") | real("") | real("abc")
    ord("é") | ord("") | chr(8364) | string_length(chr(0)) | ansi_char(65)
    string_length(undefined) | string_upper([1]) | string_char_at("abc", "2")
  `,
});
