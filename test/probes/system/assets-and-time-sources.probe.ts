import { lineProbe } from '../support/lines.ts';

const helpers = `
  function v(a) { return a; }
  function source(parent) { return time_source_create(parent, 5, time_source_units_frames, function() { }); }
  function channel(kind, xs, ys) { var c = animcurve_channel_new(), p = []; c.type = kind; c.iterations = 8; for (var i = 0; i < array_length(xs); i++) { p[i] = animcurve_point_new(); p[i].posx = xs[i]; p[i].value = ys[i]; } c.points = p; return c; }
  function along(c) { var a = []; for (var i = -1; i <= 11; i++) array_push(a, animcurve_channel_evaluate(c, i / 10)); return a; }`;

const lines = `
  var t = source(time_source_game); => t | time_source_game | time_source_get_state(t) | time_source_get_period(t)
    | time_source_get_units(t) | time_source_get_reps_completed(t) | time_source_get_reps_remaining(t)
    | time_source_get_time_remaining(t) | time_source_get_parent(t) | time_source_get_children(time_source_game)
    | time_source_pause(t) | time_source_get_state(t) | time_source_resume(t) | time_source_get_state(t)
    | time_source_stop(t) | time_source_get_state(t) | time_source_start(t) | time_source_pause(t)
    | time_source_get_state(t) | time_source_reset(t) | time_source_get_state(t) | time_source_destroy(t)
    | time_source_exists(t) | time_source_get_state(t) | time_source_start(t) | time_source_destroy(t)
    | time_source_get_period(t)
  var t = source(time_source_global), c = source(t); => time_source_start(t) | time_source_get_state(c)
    | time_source_start(c) | time_source_pause(t) | time_source_get_state(c) | time_source_stop(t)
    | time_source_get_state(c) | time_source_reset(t) | time_source_get_state(c) | time_source_destroy(t)
    | time_source_exists(t) | time_source_destroy(t, true) | time_source_exists(c)
  time_source_get_state(time_source_global) | time_source_get_state(time_source_game)
    | time_source_get_period(time_source_game) | time_source_get_parent(time_source_game)
    | time_source_exists(time_source_game) | time_source_exists(-1) | time_source_exists(undefined)
    | time_source_stop(time_source_game) | time_source_destroy(time_source_game) | source(999)
    | time_bpm_to_seconds(120) | time_seconds_to_bpm(0) | time_bpm_to_seconds(-1)
  var t = source(time_source_game); => time_source_reconfigure(t, 2.7, time_source_units_frames, v, [], -1)
    | time_source_get_period(t) | time_source_get_reps_remaining(t)
    | time_source_reconfigure(t, 0, time_source_units_seconds, v, [], 0) | time_source_get_period(t)
    | time_source_get_reps_remaining(t) | time_source_reconfigure(t, -1, time_source_units_frames, v)
    | time_source_get_period(t) | time_source_reconfigure(t, 1, 7, v) | time_source_reconfigure(t, 1, 0, undefined)
    | time_source_destroy(time_source_game, true) | time_source_exists(t)
  var t = call_later(5, time_source_units_frames, v); => typeof(t) | time_source_exists(t) | time_source_get_state(t)
    | call_cancel(t) | call_cancel(t) | call_cancel(-1)
  asset_get_index("spr_a") | asset_get_index("SPR_A") | asset_get_index("") | asset_get_index("v")
    | asset_get_index("scr_helpers") | asset_get_index(5) | asset_get_type("spr_a") | asset_get_type("v")
    | asset_get_type("rm") | asset_get_type("pth_a") | asset_get_type("tml_a") | asset_get_type("no")
    | asset_get_type(spr_a) | asset_get_type(0)
  asset_get_ids(asset_object) | asset_get_ids(asset_sound) | asset_get_ids(99)
    | array_length(asset_get_ids(asset_script))
  asset_get_tags("spr_a") | asset_add_tags("spr_a", ["b", "a"]) | asset_add_tags("spr_a", "a")
    | asset_add_tags(obj_child, "a", asset_object) | asset_get_tags(spr_a, asset_sprite)
    | asset_has_tags("spr_a", ["a", "c"]) | asset_has_tags("spr_a", []) | asset_has_tags("spr_a", "A")
    | asset_has_any_tag("spr_a", ["a", "c"]) | tag_get_assets("a") | tag_get_asset_ids(["a"], asset_object)
    | tag_get_assets("no") | asset_remove_tags("spr_a", "c") | asset_remove_tags("spr_a", "a")
    | asset_clear_tags("spr_a") | asset_clear_tags("spr_a") | asset_add_tags("no", "a") | asset_get_tags("no")
  object_exists(-1) | object_exists(99) | object_exists(undefined) | object_exists(id) | object_exists(spr_a)
    | object_get_name(99) | object_get_name(-1) | object_get_parent(obj_probe) | object_get_parent(obj_child)
    | object_get_sprite(obj_child) | object_get_mask(obj_child) | object_is_ancestor(obj_child, obj_probe)
    | object_is_ancestor(obj_probe, obj_probe) | object_get_visible(obj_child) | object_get_persistent(obj_child)
    | object_get_physics(obj_child) | object_set_solid(obj_child, 2) | object_get_solid(obj_child)
    | object_set_visible(99, 0) | object_set_persistent(obj_child, true) | object_set_mask(obj_child, spr_a)
    | object_set_sprite(obj_child, -1) | object_get_sprite(obj_child)
  along(channel(1, [0, 1], [0, 1])) | along(channel(1, [0, 0.3, 0.6, 1], [0, 0.1, 0.9, 1]))
    | along(channel(0, [0.2, 0.8], [1, 2]))
  var c = animcurve_create(), h = channel(0, [0, 1], [0, 1]); h.name = "h"; c.channels = [h]; => animcurve_exists(c)
    | animcurve_get(c) == c | animcurve_get_channel(c, "h").name | animcurve_get_channel(c, 3)
    | animcurve_get_channel(c, "no") | animcurve_get_channel_index(c, "h") | animcurve_get_channel_index(c, "no")
    | animcurve_channel_new().iterations | animcurve_channel_new().type | animcurve_exists(99) | animcurve_exists({})
  os_type | os_browser | os_device | os_get_config() | os_is_paused() | os_check_permission("a")
    | os_powersave_enable(true) | code_is_compiled() | debug_mode | environment_get_variable("NO_SUCH")
    | parameter_string(99) | extension_exists("a") | game_display_name | game_project_name | game_id
  clipboard_set_text("é") | clipboard_has_text() | clipboard_get_text() | clipboard_set_text("") | clipboard_has_text()
    | typeof(debug_get_callstack()) | array_length(debug_get_callstack(1)) | exception_unhandled_handler(v)
    | scheduler_resolution_get() | is_debug_overlay_open()`;

export default lineProbe({
  runners: ['2024.14.1'],
  lines,
  game: {
    scripts: { scr_helpers: helpers },
    sprites: { spr_a: { width: 2, height: 2 } },
    paths: { pth_a: { points: [] } },
    timelines: { tml_a: {} },
    objects: { obj_child: { parent: 'obj_probe', sprite: 'spr_a' } },
  },
});
