import { describe, expect, test } from 'vitest';
import { printsEach } from '../support/cases.ts';
import { play, printed } from '../support/play.ts';

describe('files', () => {
  const files = {
    'Data/Notes.txt': '\ufeffone\r\n2.5 x\n',
    'settings.ini': '[a]\r\nk = "v;1" ; note\r\nn=3\r\n',
    'table.csv': 'a,"b,""c"""\n1\n',
  };
  printsEach(
    [
      [
        'f = file_text_open_read(working_directory + "data\\\\notes.TXT"); say(file_text_read_string(f)); file_text_readln(f); say(file_text_read_real(f)); file_text_readln(f); say(file_text_eof(f))',
        'one 2.50 1',
      ],
      [
        'f = file_text_open_write("s/a.txt"); file_text_write_string(f, "hi"); file_text_close(f); say(directory_exists("s")); say(file_find_first("s/*.t?t", 0)); file_delete("s/a.txt"); say(file_exists("s/a.txt"))',
        '1 a.txt 0',
      ],
      [
        'ini_open("settings.ini"); say(ini_read_string("a", "k", "")); ini_write_real("b", "n", ini_read_real("a", "n", 0) + 1); ini_close(); ini_open("settings.ini"); say(ini_read_real("b", "n", 0))',
        'v;1 4',
      ],
      ['g = load_csv("table.csv"); say(g[# 1, 0]); say(ds_grid_height(g))', 'b,"c" 2'],
      ['file_delete("settings.ini"); say(file_exists("settings.ini"))', '1'],
      [
        'say(file_exists("../settings.ini")); say(file_exists("/settings.ini")); say(file_text_open_write("D:\\\\a")); say(file_exists("data/../settings.ini"))',
        '0 0 -1 1',
      ],
      [
        'z = zip_create(); zip_add_file(z, "in/a.csv", "table.csv"); zip_add_file(z, "../../b", "table.csv"); zip_save(z, "z.zip"); say(zip_unzip("z.zip", "out")); say(file_exists("out/in/a.csv"))',
        '1 1',
      ],
    ],
    {},
    { files },
  );
});

test('a game can save a GIF of a surface', () => {
  const create = 'g = gif_open(4, 3); gif_add_surface(g, surface_create(8, 8), 5); gif_save(g, "a.gif")';
  const saved = Buffer.from(play({ objects: { o: { create } } }).run.files.read('a.gif') ?? []);
  expect([saved.toString('latin1', 0, 3), saved.readUInt16LE(6), saved.readUInt16LE(8)]).toEqual(['GIF', 4, 3]);
});

describe('dates', () => {
  printsEach([
    ['say(current_year); say(current_hour); say(current_weekday)', '2020 12 3'],
    [
      'd = date_inc_month(date_create_datetime(2024, 1, 31, 5, 6, 7), 1); say(date_datetime_string(d)); say(date_get_day_of_year(d))',
      '3/2/2024 5:06:07 AM 62',
    ],
    ['say(date_valid_datetime(2023, 2, 29, 0, 0, 0)); say(date_hour_span(40000, 40001.5))', '0 36'],
  ]);
});

test('time sources fire on their frames', () => {
  const create =
    'n = 0; time_source_start(time_source_create(time_source_game, 2, time_source_units_frames, function() { say(n) }, [], 2)); call_later(0.05, time_source_units_seconds, function() { say("later") })';
  expect(play({ objects: { o: { create, beginStep: 'n++' } } }, { frames: 9 }).output).toEqual(['2', 'later', '4']);
});

test('a sound plays for its length, sooner at a higher pitch, and then sends its event', () => {
  const create =
    'n = 0; v = audio_play_sound(audio_create_buffer_sound(buffer_create(8000, buffer_fixed, 1), buffer_u8, 8000, 0, 8000, audio_mono), 0, false); audio_sound_pitch(v, 4)';
  const o = { create, step: 'if (audio_is_playing(v)) n++', other80: 'say(n); say(async_load[? "was_stopped"])' };
  const [frames, stopped] = play({ objects: { o } }, { frames: 30 }).output;
  expect([Math.abs(Number(frames) - 15.5), stopped]).toEqual([0.5, '0']);
});

test('dialogs answer from the recording, then with their defaults', () => {
  const o = {
    step: 'say(get_string("?", "a")); say(get_string("?", "a")); get_integer_async("?", 7)',
    other63: 'say(async_load[? "value"])',
  };
  expect(play({ objects: { o } }, { input: { 1: [{ kind: 'answer', text: 'b' }] } }).output).toEqual(['b', 'a', '7']);
});

test('a request fails as it does with no connection', () => {
  const o = {
    create: 'r = http_get("http://example.invalid")',
    other62: 'say(async_load[? "id"] == r); say(async_load[? "status"])',
  };
  expect(play({ objects: { o } }).output).toEqual(['1', '-1']);
});

test('a saved game brings back instances and globals', () => {
  const step =
    'x++; global.n++; say([x, global.n, hp]); if (current_time == 0) game_save("s"); hp = 0; if (x == 3) game_load("s")';
  const { output } = play({ objects: { o: { create: 'hp = 5; global.n = 10', step } } }, { frames: 4 });
  expect(output.at(-1)).toBe('[ 2,12,5 ]');
});

describe('drag-and-drop actions', () => {
  printsEach(
    [
      [
        'action_move("000001000", 3); say(hspeed); action_set_relative(true); action_set_hspeed(2); action_move_to(4, 0); say(hspeed + x)',
        '3 9',
      ],
      ['action_set_score(5); say(action_if_score(4, 2)); say(action_if_variable("a", "a", 0))', '1 1'],
      ['highscore_add("a", 1); highscore_add("b", 2); say(highscore_name(2)); say(highscore_value(3))', 'a 0'],
    ],
    { version: '1.4.1763' },
  );
});

test('says when a game asks for anti-aliasing or the debug overlay', () => {
  const noticesOf = (create) => play({ objects: { obj: { create } } }).notices;
  expect(noticesOf('display_reset(0, true); show_debug_overlay(false);')).toEqual([]);
  expect(noticesOf('display_reset(4, true); show_debug_overlay(true);')).toEqual([
    'approximate: anti-aliasing, which is left off',
    'approximate: the debug overlay, which is left out',
  ]);
});

test.each([
  ['window_set_min_width(10); window_set_size(100, 100);', []],
  [
    'window_set_min_width(900); window_set_size(100, 100);',
    ['approximate: a window size outside its limits, which is kept'],
  ],
  ['virtual_key_add(0, 0, 9, 9, vk_left);', ['approximate: virtual keys, which a click does not press']],
  ['show_message("boom");', ['warning: the game showed a message: "boom"']],
])('tells the user of %s', (create, notices) => {
  expect(play({ objects: { obj: { create } } }).notices).toEqual(notices);
});

test('a comment ends an INI value, unless it is in quotes', () => {
  const ini = JSON.stringify('[s]\na=one # note\r\nb="t#o" ; note\nc="say "3""\n  ; d=4');
  const reads = [...'abcd'].map((key) => `say(ini_read_string("s", "${key}", "none"));`).join('');
  expect(printed(`ini_open_from_string(${ini}); ${reads}`)).toEqual(['one', 't#o', 'say ', 'none']);
});

test.each([
  ['2.2.5', '100001'],
  ['2024.11', '400001'],
])('in %s the first playing sound is number %s', (version, id) => {
  const sound = 'audio_create_buffer_sound(buffer_create(8, buffer_fixed, 1), buffer_u8, 8000, 0, 8, audio_mono)';
  const create = `say(real(audio_play_sound(${sound}, 0, false)))`;
  expect(play({ version, objects: { obj: { create } } }).output).toEqual([id]);
});
