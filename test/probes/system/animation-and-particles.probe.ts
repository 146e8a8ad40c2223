import { lineProbe } from '../support/lines.ts';

const setup = `function nop() {}
  function channel(type, list) { var c = animcurve_channel_new(), a = []; c.name = "c"; c.type = type; for (var i = 0; i < array_length(list); i += 2) { var p = animcurve_point_new(); p.posx = list[i]; p.value = list[i + 1]; array_push(a, p); } c.points = a; return c; }
  function at(c) { return [animcurve_channel_evaluate(c, -1), animcurve_channel_evaluate(c, 0.1), animcurve_channel_evaluate(c, 0.5), animcurve_channel_evaluate(c, 0.77), animcurve_channel_evaluate(c, 2)]; }
  function fields(s, names) { var a = []; for (var i = 0; i < array_length(names); i++) { try { a[i] = s[$ names[i]]; } catch (e) { a[i] = "error"; } } return a; }
  function type_of(t) { var p = part_system_create(), e = part_emitter_create(p); part_emitter_stream(p, e, t, 1); var i = part_system_get_info(p).emitters[0].parttype; i.ind = 0; return i; }`;

const lines = `
  var c = animcurve_create() => fields(c, ["name", "graphType", "channels"]) | typeof(c) | animcurve_exists(c) | animcurve_get(c) == c | animcurve_destroy(c) | animcurve_exists(c) | animcurve_exists({channels: []})
  fields(animcurve_channel_new(), ["name", "type", "iterations", "points"]) | fields(animcurve_point_new(), ["posx", "value"]) | instanceof(animcurve_point_new()) | instanceof(animcurve_channel_new()) | string(animcurve_point_new())
  at(channel(animcurvetype_linear, [0, 1, 0.4, 3, 1, -2])) | at(channel(animcurvetype_catmullrom, [0, 1, 0.4, 3, 1, -2]))
  at(channel(0, [0.2, 1, 0.6, 3])) | at(channel(0, [1, 1, 0, 3])) | at(channel(0, [0, 0, 0.5, 1, 0.5, 2, 1, 3]))
  var c = channel(1, [0, 0, 0.5, 1, 1, 0]); c.iterations = 2; var p = animcurve_point_new(); p.posx = 3; p.value = 0.1 => at(c) | p.posx | p.value
  var c = animcurve_create(); c.channels = [channel(0, [0, 0, 1, 1])] => animcurve_get_channel(c, "c").name | animcurve_get_channel(c, "x") | animcurve_get_channel(c, 1) | animcurve_get_channel(c, -1) | animcurve_get_channel_index(c, "c") | animcurve_get_channel_index(c, "C")
  s = sequence_create() => fields(s, ["name", "loopmode", "playbackSpeed", "playbackSpeedType", "length", "volume", "xorigin", "tracks", "messageEventKeyframes", "momentKeyframes"]) | instanceof(s) | sequence_exists(s) | sequence_get(s) == s | sequence_get_objects(s)
  fields(sequence_track_new(seqtracktype_graphic), ["name", "type", "tracks", "visible", "enabled", "keyframes", "interpolation", "traits", "linked"]) | fields(sequence_track_new(seqtracktype_real), ["type", "interpolation"]) | fields(sequence_keyframe_new(seqtracktype_real), ["frame", "length", "stretch", "disabled", "channels"])
  fields(sequence_keyframedata_new(seqtracktype_real), ["channel", "value", "curve"]) | fields(sequence_keyframedata_new(seqtracktype_graphic), ["channel", "spriteIndex"]) | fields(sequence_keyframedata_new(seqtracktype_colour), ["colour"]) | fields(sequence_keyframedata_new(seqtracktype_audio), ["soundIndex", "playbackMode"])
  var a = ""; for (var i = 0; i < 21; i++) { try { sequence_track_new(i); a += "t"; } catch (e) { a += "-"; } try { sequence_keyframe_new(i); a += "k"; } catch (e) { a += "-"; } try { sequence_keyframedata_new(i); a += "d "; } catch (e) { a += "- "; } } => a
  s.length = 10; q = layer_sequence_create("Instances", 1.5, 2, s) => layer_get_element_type(q) | layer_sequence_get_length(q) | layer_sequence_get_headpos(q) | layer_sequence_get_speedscale(q) | layer_sequence_is_paused(q) | layer_sequence_is_finished(q) | layer_sequence_get_sequence(q) == s | fields(layer_sequence_get_instance(q), ["headPosition", "headDirection", "speedScale", "volume", "paused", "finished", "activeTracks"])
  layer_sequence_headpos(q, 25); layer_sequence_headdir(q, -3); layer_sequence_speedscale(q, -0.5); layer_sequence_pause(q) => layer_sequence_get_headpos(q) | layer_sequence_get_headdir(q) | layer_sequence_get_speedscale(q) | layer_sequence_is_paused(q) | layer_sequence_headdir(q, 0) | layer_sequence_get_headdir(q) | layer_sequence_headpos(q, -3) | layer_sequence_get_headpos(q)
  layer_sequence_destroy(q) => layer_sequence_exists("Instances", q) | layer_sequence_get_x(q) | sequence_destroy(s) | sequence_exists(s) | sequence_exists(0) | sequence_exists(undefined)
  type_of(part_type_create())
  var t = part_type_create(); part_type_size(t, 2, 1, 0.1, 3); part_type_life(t, 9.7, 3); part_type_colour2(t, c_red, c_blue); part_type_alpha2(t, 2, -1); part_type_direction(t, 400, -10, 1, 2); part_type_step(t, -2, t); part_type_gravity(t, 0.1, 400); part_type_sprite(t, spr_a, 1, 0, 1); part_type_speed(t, 3, 1, 0.1, 0) => type_of(t)
  var t = part_type_create(), u = part_type_create(), v = part_type_create(); part_type_colour_rgb(t, 1, 2, 3, 4, 5, 6); part_type_colour_mix(u, c_red, c_lime); part_type_colour1(v, c_red); part_type_shape(v, 99) => fields(type_of(t), ["color1", "color2", "color3"]) | fields(type_of(u), ["color1", "color2", "color3"]) | fields(type_of(v), ["color1", "color2", "color3", "shape"])
  var p = part_system_create(), e = part_emitter_create(p); part_emitter_region(p, e, 9, 1, 2.5, 3, 1, 2); part_emitter_delay(p, e, 1, 2, 1); part_system_position(p, 1.5, 2); part_system_colour(p, c_red, 0.5); part_system_angle(p, 400) => part_system_get_info(p)
  var a = part_type_create(), b = part_type_create(); part_type_destroy(a) => part_type_exists(a) | real(part_type_create()) - real(a) | real(part_type_create()) - real(a)
  var a = part_system_create(), b = part_system_create(); part_system_destroy(a) => part_system_exists(a) | real(part_system_create()) - real(a) | part_system_destroy(99) | part_system_get_layer(b) >= 0 | layer_get_depth(part_system_get_layer(b)) | layer_get_name(part_system_get_layer(b)) | part_system_depth(b, 7) | layer_get_depth(part_system_get_layer(b))
  var p = part_system_create(), a = part_emitter_create(p), b = part_emitter_create(p); part_emitter_destroy(p, a) => a | b | part_emitter_exists(p, a) | part_emitter_create(p) | part_emitter_destroy_all(p) | part_emitter_create(p)
  var p = part_system_create(), t = part_type_create(), e = part_emitter_create(p); part_type_life(t, 2, 2); part_emitter_burst(p, e, t, 2.7); part_particles_create(p, 0, 0, t, -1) => part_particles_count(p) | part_emitter_destroy(p, e) | part_emitter_create(p) | part_system_update(p) | part_system_update(p) | part_particles_count(p) | part_emitter_create(p)
  var p = part_system_create_layer("Instances", true) => layer_get_name(part_system_get_layer(p)) | part_system_clear(p) | part_system_get_layer(p) | part_system_create_layer("None", 0) | part_system_layer(p, "None")
  var a = particle_add({emitters: [{number: 3, mode: 1, name: "A"}, {name: "B"}]}), i = particle_get_info(a) => a | i.name | fields(i.emitters[0], ["name", "number", "mode", "ind", "enabled"]) | part_particles_count(part_system_create(a)) | fields(part_system_get_info(part_system_create(a)).emitters[0], ["name", "ind"]) | particle_delete(a) | particle_exists(a)
  t = timeline_add(); timeline_moment_add_script(t, 5, nop); timeline_moment_add_script(t, 5, nop); timeline_moment_add_script(t, -2, nop) => t | timeline_get_name(t) | timeline_size(t) | timeline_max_moment(t) | timeline_moment_clear(t, 5) | timeline_size(t) | timeline_max_moment(t) | timeline_clear(t) | timeline_size(t) | timeline_max_moment(t)
  timeline_delete(t) => timeline_exists(t) | timeline_get_name(t) | timeline_add() - t | timeline_index | timeline_speed | timeline_running | timeline_size(tml_a) | timeline_max_moment(tml_a)
  t = time_source_create(time_source_game, 2.7, time_source_units_frames, nop, [], 3) => t | time_source_get_period(t) | time_source_get_time_remaining(t) | time_source_get_reps_remaining(t) | time_source_get_state(t) | time_source_get_parent(t) | time_source_get_children(time_source_game) | time_source_get_children(t)
  time_source_get_period(time_source_create(time_source_global, 0, 1, nop)) | time_source_get_period(time_source_create(time_source_global, -1, 0, nop)) | time_source_get_reps_remaining(time_source_create(0, 1, 0, nop, [], 0)) | time_source_get_units(time_source_create(0, 1, 5, nop)) | time_source_get_reps_remaining(time_source_create(0, 1, 0, nop, [], -5))
  var c = time_source_create(t, 1, 0, nop); time_source_start(t) => time_source_get_state(c) | time_source_pause(t) | time_source_get_state(t) | time_source_stop(t) | time_source_get_state(t) | time_source_resume(t) | time_source_get_state(t) | time_source_destroy(t) | time_source_exists(t) | time_source_destroy(t, true) | time_source_exists(c)
  var h = call_later(1, 1, nop) => typeof(h) | time_source_exists(h) | call_cancel(h) | call_cancel(h) | time_source_destroy(time_source_game) | time_source_get_state(time_source_game) | time_bpm_to_seconds(0) | time_seconds_to_bpm(-2)
  asset_add_tags(spr_a, ["b", "a"]) | asset_add_tags("spr_a", "a") | asset_get_tags(spr_a) | asset_has_tags(spr_a, "A") | asset_has_tags(spr_a, []) | asset_add_tags(obj_probe, "a", asset_object) | tag_get_assets("a") | tag_get_asset_ids(["a"], asset_sprite) | asset_remove_tags(spr_a, ["a", "z"]) | asset_clear_tags(spr_a) | asset_clear_tags(spr_a) | asset_get_tags(0, asset_object) | asset_add_tags(spr_a, 5) | asset_get_tags("none")
  asset_get_index("SPR_A") | asset_get_index("nop") | asset_get_index("abs") | asset_get_type("tml_a") | asset_get_type(spr_a) | asset_get_type(0) | asset_get_type("nop") | asset_get_ids(asset_timeline) | asset_get_index("") | asset_get_type(ds_list_create())
  spr_a + 1 | spr_a * 2 | -spr_a | 1 + spr_a | spr_a - spr_a | spr_a > -1 | spr_a == obj_probe | spr_a == 0 | ds_list_create() + 1 | id + 1 | room + 1 | obj_probe + 1 | tml_a + 1 | spr_a % 2 | spr_a div 1
  instance_exists(spr_a) | instance_number(spr_a) | instance_find(spr_a, 0) | object_exists(spr_a) | handle_parse("ref sprite spr_a") | handle_parse("ref ds_list 0") | handle_parse("x") | is_handle(noone) | int64(spr_a) | string(noone)
  var i = instance_create_depth(0, 0, 0, obj_a, {v: 1}); instance_destroy(i) => variable_instance_exists(i, "v") | variable_instance_get(i, "v") | variable_instance_get_names(i) | variable_instance_names_count(i) | i.v | variable_instance_set(i, "v", 2) | variable_instance_get(i, "v")
  var i = instance_create_depth(0, 0, 0, obj_a, {v: 1}); instance_deactivate_object(i) => variable_instance_exists(i, "v") | variable_instance_get(i, "v") | variable_instance_get_names(i) | variable_instance_names_count(i) | i.v | variable_instance_set(i, "v", 2) | i.v | instance_destroy(i) | instance_activate_object(i) | instance_exists(i) | variable_instance_exists(obj_a, "v") | variable_instance_get(obj_a, "v")
  with (obj_a) instance_destroy(); var n = [], s = ""; for (var i = 0; i < 5; i++) n[i] = instance_create_depth(i, 0, 0, obj_b); instance_deactivate_object(n[1]); instance_deactivate_object(n[3]); instance_activate_all(); with (obj_b) s += string(x); s += " "; with (all) s += string(x) => s | instance_find(obj_b, 0).x | instance_count | instance_id_get(1) | instance_id[2] | instance_id_get(99)
  highscore_add("a", 5.7); highscore_add(3, 9); highscore_add("z", -1) => highscore_name(1) | highscore_value(2) | highscore_name(3) | highscore_value(11) | highscore_clear() | highscore_name(1) | score | lives | health`;

export default lineProbe({
  knownDifferences: {
    'fields.2': 'the runner hides the fields of its own structs from reflection, and converts what is written to them',
    'fields.3': 'the runner hides the fields of its own structs from reflection, and converts what is written to them',
    'fields.4': 'the runner hides the fields of its own structs from reflection, and converts what is written to them',
    'part_system_exists.1': 'the runner keeps the layer of a system whose depth changes',
    'layer_get_name.1': 'the runner keeps the layer of a system that is cleared',
    'fields.7': 'the runner has a third mode, for an emitter that has none',
    'asset_get_index.1': 'the runner finds builtin functions too',
    'instance_find.1':
      'instance_count and instance_id include those destroyed in this step, which also change the order of with',
  },

  runners: ['2024.14.1'],
  setup,
  lines,
  game: { sprites: { spr_a: {} }, timelines: { tml_a: { 3: '' } }, objects: { obj_a: {}, obj_b: {} } },
});
