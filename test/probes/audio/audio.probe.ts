import { lineProbe } from '../support/lines.ts';
import { silence } from '../support/silence.ts';

const helpers = `
  function v(a) { return a; }
  function playing() { audio_stop_all(); return audio_play_sound(snd_long, 1, false); }
  function map_of(m) { var s = {}; for (var k = ds_map_find_first(m); k != undefined; k = ds_map_find_next(m, k)) s[$ k] = m[? k]; return s; }`;

const lines = `
  playing() | audio_play_sound(-1, 1, false) | audio_play_sound(99, 1, false) | audio_play_sound(undefined, 1, false)
    | audio_play_sound(noone, 1, false) | audio_play_sound(obj_probe, 1, false) | audio_play_sound(playing(), 1, false)
    | audio_play_sound_at(snd_long, 0, 0, 0, 1, 2, 1, false, 1) | audio_play_sound_at(-1, 0, 0, 0, 1, 2, 1, false, 1)
    | audio_play_sound_on(99, snd_long, false, 1) | audio_play_sound_on(audio_emitter_create(), -1, false, 1)
  audio_is_playing(-1) | audio_is_playing(99) | audio_is_playing(noone) | audio_is_playing(undefined)
    | audio_is_playing(123456) | audio_is_playing(499999) | audio_is_playing("a") | audio_is_paused(-1)
    | audio_is_paused(undefined) | audio_exists(-1) | audio_exists(undefined) | audio_exists(99)
    | audio_exists(playing()) | audio_exists("a") | audio_exists(obj_probe)
  audio_stop_sound(-1) | audio_stop_sound(99) | audio_stop_sound(undefined) | audio_stop_sound(noone)
    | audio_pause_sound(-1) | audio_pause_sound(99) | audio_resume_sound(-1) | audio_sound_gain(-1, 1, 0)
    | audio_sound_gain(99, 1, 0) | audio_sound_gain(undefined, 1, 0) | audio_sound_pitch(-1, 1)
    | audio_sound_pitch(99, 1) | audio_sound_set_track_position(-1, 1) | audio_sound_gain(123456, 1, 0)
  audio_sound_get_gain(-1) | audio_sound_get_gain(99) | audio_sound_get_gain(123456) | audio_sound_get_pitch(-1)
    | audio_sound_get_pitch(123456) | audio_sound_get_track_position(-1) | audio_sound_get_track_position(123456)
    | audio_sound_length(-1) | audio_sound_length(123456) | audio_get_name(-1) | audio_get_name(99)
    | audio_get_type(-1) | audio_get_type(99) | audio_sound_is_playable(99)
  var p = playing(); audio_stop_sound(p); => audio_is_playing(p) | audio_exists(p) | audio_sound_get_gain(p)
    | audio_sound_get_pitch(p) | audio_sound_get_track_position(p) | audio_sound_length(p) | audio_get_name(p)
    | audio_sound_gain(p, 1, 0) | audio_is_paused(p) | audio_get_type(p) | audio_sound_get_gain(p + 999)
  var p = playing(); => audio_get_name(p) | audio_get_type(p) | audio_get_type(snd_long) | audio_sound_length(p)
    | audio_sound_get_gain(snd_quiet) | audio_sound_get_gain(audio_play_sound(snd_quiet, 1, false))
    | audio_sound_gain(p, 2, 0) | audio_sound_get_gain(p) | audio_sound_gain(p, -1, 0) | audio_sound_get_gain(p)
    | audio_sound_gain(p, 1, 1000) | audio_sound_get_gain(p) | audio_sound_pitch(p, 999) | audio_sound_get_pitch(p)
    | audio_sound_pitch(p, -1) | audio_sound_get_pitch(p) | audio_sound_pitch(snd_quiet, 0)
    | audio_sound_get_pitch(snd_quiet) | audio_sound_is_playable(snd_long) | audio_sound_get_listener_mask(p)
    | audio_sound_set_listener_mask(p, 3) | audio_sound_get_listener_mask(p)
  var p = playing(); => audio_sound_gain(snd_long, 0.25, 0) | audio_sound_get_gain(p)
    | audio_sound_gain(snd_long, 1, 0) | audio_sound_pitch(snd_long, 2) | audio_sound_get_pitch(p)
    | audio_sound_pitch(snd_long, 1) | audio_pause_sound(p) | audio_is_playing(p) | audio_is_paused(snd_long)
    | audio_sound_set_track_position(p, 1) | round(audio_sound_get_track_position(p)) | audio_resume_sound(snd_long)
    | audio_is_paused(p) | audio_sound_set_track_position(snd_quiet, 1.5) | audio_sound_get_track_position(snd_quiet)
    | audio_sound_get_track_position(snd_quiet) | audio_sound_set_track_position(snd_quiet, -1)
    | audio_sound_get_track_position(snd_quiet) | audio_pause_all() | audio_resume_all()
  2023.. audio_stop_all(); var p = audio_play_sound(snd_long, 1, true, 0.5, 1, 2), q = audio_play_sound_ext({sound: snd_long, gain: 0.25});
    => audio_sound_get_gain(p) | audio_sound_get_pitch(p) | round(audio_sound_get_track_position(p))
    | audio_sound_get_loop(p) | audio_sound_get_gain(q) | audio_play_sound_ext({}) | audio_sound_get_asset(p)
    | audio_sound_get_asset(snd_long) | audio_sound_get_audio_group(p) | audio_sound_loop(p, false)
    | audio_sound_get_loop(p) | audio_sound_get_loop(snd_long) | audio_sound_get_loop_end(p)
    | audio_sound_loop_start(p, 1) | audio_sound_loop_end(p, 0.5) | audio_sound_get_loop_end(p)
    | audio_sound_loop_end(p, 9) | audio_sound_get_loop_end(p) | audio_sound_loop_start(p, 9)
    | audio_sound_get_loop_start(p) | audio_group_get_assets(0) | audio_group_get_gain(0)
  var e = audio_emitter_create(); => e | audio_emitter_exists(e) | audio_emitter_get_gain(e)
    | audio_emitter_gain(e, -1) | audio_emitter_pitch(e, -1) | audio_emitter_position(e, 1, 2, 3)
    | audio_emitter_velocity(e, 4, 5, 6)
    | [audio_emitter_get_x(e), audio_emitter_get_y(e), audio_emitter_get_z(e), audio_emitter_get_vx(e), audio_emitter_get_vy(e), audio_emitter_get_vz(e)]
    | audio_emitter_get_listener_mask(e) | audio_emitter_set_listener_mask(e, 2) | audio_emitter_falloff(e, 1, 2, 1)
    | audio_emitter_free(e) | audio_emitter_exists(e) | audio_emitter_position(e, 1, 2, 3) | audio_emitter_free(e)
    | audio_emitter_exists(-1) | audio_emitter_exists(undefined) | audio_emitter_gain(99, 1)
  audio_get_listener_count() | map_of(audio_get_listener_info(0)) | map_of(audio_listener_get_data(0))
    | audio_listener_position(1, 2, 3) | audio_listener_velocity(4, 5, 6)
    | audio_listener_orientation(0, 1, 0, 0, 0, 1) | map_of(audio_listener_get_data(0))
    | audio_listener_set_position(0, 1, 1, 1) | audio_listener_set_velocity(0, 1, 1, 1)
    | audio_listener_set_orientation(5, 1, 1, 1, 0, 0, 1) | audio_listener_get_data(5) | audio_get_listener_info(5)
    | audio_get_listener_mask() | audio_set_listener_mask(3) | audio_get_listener_mask() | audio_set_listener_mask(1)
    | audio_get_master_gain(0) | audio_master_gain(0.5) | audio_get_master_gain(0) | audio_set_master_gain(0, -2)
    | audio_get_master_gain(0) | audio_get_master_gain(3) | audio_falloff_set_model(1) | audio_system_is_available()
  audio_group_is_loaded(0) | audio_group_name(0) | audio_group_load(0) | audio_group_load_progress(0)
    | audio_group_set_gain(0, 0.5, 0) | audio_group_stop_all(0) | audio_group_name(5) | audio_group_load(5)
    | audio_group_load_progress(5)
  2023.. var g = audio_create_sync_group(false); => g | audio_sync_group_is_playing(g)
    | audio_sync_group_get_track_pos(g) | audio_play_in_sync_group(g, snd_long) | audio_pause_sync_group(g)
    | audio_resume_sync_group(g) | audio_stop_sync_group(g) | audio_destroy_sync_group(g)
  audio_channel_num(2); var a = audio_play_sound(snd_long, 5, false), b = audio_play_sound(snd_long, 1, false), c = audio_play_sound(snd_long, 1, false), d = audio_play_sound(snd_long, 0, false);
    => audio_is_playing(a) | audio_is_playing(b) | audio_is_playing(c) | d < 0 | audio_channel_num(128)
  2023.. var b = audio_bus_create(), e = audio_emitter_create(), f = audio_effect_create(AudioEffectType.Gain, {gain: -3});
    => b.gain | b.bypass | audio_emitter_bus(e, b) | audio_emitter_get_bus(e) == b | audio_bus_get_emitters(b)
    | audio_bus_clear_emitters(b) | audio_emitter_get_bus(e) == audio_bus_main | f.type
    | audio_effect_create(AudioEffectType.Delay).time | db_to_lin(-6) | lin_to_db(0.5) | lin_to_db(0)`;

export default lineProbe({
  runners: ['2.3.5', '2024.14.1'],
  lines,
  game: { scripts: { scr_helpers: helpers }, data: { sounds: [silence('snd_long', 4), silence('snd_quiet', 2, 0.5)] } },
});
