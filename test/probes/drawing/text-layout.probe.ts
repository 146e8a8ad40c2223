import { checks, generated, type Picker } from '../support/checks.ts';
import { pictureGame } from '../support/pictures.ts';

const words = (pick: Picker) =>
  Array.from({ length: pick.whole(1, 7) }, () =>
    pick.among('a', 'bc', 'abcd', 'dcbadcba', ' ', ' ', ' ', '  ', '-', '|'),
  ).join('');

const lines = [
  ...generated('wrapped', 60, (pick) => {
    const block = `s, ${pick.among(-1, 0, 9)}, ${pick.among(-1, 7, 12, 20, 31)}`;
    return `draw_set_font(fnt); var s = string_replace_all("${words(pick)}", "|", chr(10)); => string(string_width_ext(${block})) + " " + string(string_height_ext(${block}))`;
  }),
  'line-feed: => string_height_ext("a" + chr(10) + "a", -1, 99)',
  'hash: => string_height_ext("a#a##a", -1, 99)',
  'return: => string_height_ext("a" + chr(13) + "a", -1, 99)',
  'built-in: draw_set_font(-1); var all_widths = ""; for (var i = 31; i < 140; i++) all_widths += string(string_width(chr(i))) + " "; => all_widths',
  'built-in-breaks: => string(string_width_ext("a" + chr(10) + "a", -1, 99)) + " " + string(string_width_ext("a" + chr(13) + "a", -1, 99))',
  'built-in-height: => string_height("A" + chr(10) + "B")',
  'sprite-font: draw_set_font(font_add_sprite_ext(spr_frames, "abc", true, 1)); => string_width("a bzc")',
];

const trailing = 'a run of spaces at the end of a line';

export default {
  knownDifferences: {
    '2024.14.1 wrapped.29': trailing,
  },
  runners: ['1.4.1763', '2.2.5', '2.3.0', '2024.14.1'],
  game: (version) => pictureGame(version, { create: checks(lines, { catching: false }) }),
};
