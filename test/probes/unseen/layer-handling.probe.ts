import { lineProbe } from '../support/lines.ts';

export default lineProbe({
  runners: ['2024.14.1'],
  game: { objects: { obj_prop: {} } },
  setup: `
    var canvas = surface_create(8, 8);
    art = sprite_create_from_surface(canvas, 0, 0, 8, 8, false, false, 0, 0);
    sky = layer_create(300, "Sky");
    actors = layer_create(100, "Actors");
    hook = function() {};
  `,
  lines: `
    [layer_exists("Sky"), layer_exists(sky), layer_exists("sky"), layer_exists("Sea"), layer_exists(-1)]
    [layer_get_id("Sky") == sky, layer_get_id("Sea") == -1]
    layer_get_id(undefined) == -1
    [layer_get_name(sky), layer_get_depth("Sky"), layer_get_visible(sky)]
    layer_get_depth(layer_create(-12.7))
    string_copy(layer_get_name(layer_create(5)), 1, 7)
    layer_create(1, "Twin"); layer_create(2, "Twin"); => layer_get_depth("Twin")
    layer_get_depth("Sea")
    layer_get_name(99999)
    layer_set_visible("Sky", false); => layer_get_visible(sky)
    layer_set_visible("Sea", false); => 1
    layer_x(sky, 10.3); layer_y("Sky", -4); => [layer_get_x("Sky"), layer_get_y(sky)]
    layer_hspeed(sky, -0.25); layer_vspeed(sky, 2); => [layer_get_hspeed(sky), layer_get_vspeed(sky), layer_get_hspeed(actors)]
    layer_x(sky, "left"); => layer_get_x(sky)
    layer_get_x(layer_get_id("Sea"))
    [layer_get_id_at_depth(300)[0] == sky, layer_get_id_at_depth(301)]
    var n = array_length(layer_get_all()); layer_create(9); => array_length(layer_get_all()) - n
    var a = instance_create_layer(0, 0, actors, obj_prop); layer_depth(actors, 150); => [layer_get_depth(actors), a.depth]
    var a = instance_create_layer(0, 0, actors, obj_prop); => [layer_has_instance(actors, a), layer_has_instance(sky, a), layer_has_instance("Actors", obj_prop)]
    var a = instance_create_depth(0, 0, 7, obj_prop); layer_add_instance(sky, a); => [a.depth, a.layer == sky]
    var a = instance_create_layer(0, 0, actors, obj_prop); a.depth = 20; => [a.layer == -1, layer_has_instance(actors, a)]
    var a = instance_create_layer(0, 0, actors, obj_prop); a.layer = sky; => a.depth
    var l = layer_create(40), a = instance_create_layer(0, 0, l, obj_prop), e = layer_get_all_elements(l); => [array_length(e), layer_get_element_type(e[0]) == layerelementtype_instance, layer_instance_get_instance(e[0]) == a]
    var l = layer_create(41), a = instance_create_layer(0, 0, l, obj_prop); layer_destroy_instances(l); => [instance_exists(a), layer_exists(l)]
    var l = layer_create(42), a = instance_create_layer(0, 0, l, obj_prop); layer_destroy(l); => [instance_exists(a), layer_exists(l)]
    [layer_get_all_elements(layer_create(43)), layer_get_element_type(99999)]
    [layer_get_script_begin(sky) == -1, layer_get_script_end(sky) == -1, layer_get_shader(sky) == -1]
    layer_script_begin(sky, hook); layer_script_end("Sky", hook); => [is_callable(layer_get_script_begin(sky)), layer_get_script_end(sky) == hook]
    layer_force_draw_depth(true, 12.5); var r = [layer_is_draw_depth_forced(), layer_get_forced_depth()]; layer_force_draw_depth(false, 0); => r
    layer_set_target_room(room); var r = layer_get_target_room() == room; layer_reset_target_room(); => [r, layer_get_target_room() == room]
    back = layer_background_create(sky, art); => [layer_background_get_id("Sky") == back, layer_background_exists(sky, back), layer_background_exists(actors, back), layer_background_get_id(actors) == -1]
    [layer_background_get_alpha(back), layer_background_get_blend(back), layer_background_get_speed(back), layer_background_get_index(back), layer_background_get_xscale(back)]
    [layer_background_get_visible(back), layer_background_get_htiled(back), layer_background_get_vtiled(back), layer_background_get_stretch(back)]
    layer_background_blend(back, c_orange); layer_background_alpha(back, 1.5); => [layer_background_get_blend(back), layer_background_get_alpha(back)]
    layer_background_htiled(back, true); layer_background_vtiled(back, 0.4); layer_background_visible(back, false); => [layer_background_get_htiled(back), layer_background_get_vtiled(back), layer_background_get_visible(back)]
    layer_background_xscale(back, -2); layer_background_yscale(back, 0.5); layer_background_stretch(back, true); => [layer_background_get_xscale(back), layer_background_get_yscale(back), layer_background_get_stretch(back)]
    layer_background_index(back, 3.5); layer_background_speed(back, 0.2); => [layer_background_get_index(back), layer_background_get_speed(back)]
    layer_background_sprite(back, -1); => layer_background_get_sprite(back) == -1
    layer_background_destroy(back); => [layer_background_exists(sky, back), layer_background_get_alpha(back)]
    decal = layer_sprite_create("Actors", 3.5, -2, art); => [layer_sprite_get_x(decal), layer_sprite_get_y(decal), layer_sprite_get_speed(decal), layer_sprite_get_blend(decal), layer_sprite_get_sprite(decal) == art]
    layer_sprite_x(decal, 0.1); layer_sprite_y(decal, 9); layer_sprite_angle(decal, -450); layer_sprite_xscale(decal, -1); layer_sprite_yscale(decal, 0); => [layer_sprite_get_x(decal), layer_sprite_get_angle(decal), layer_sprite_get_xscale(decal), layer_sprite_get_yscale(decal)]
    layer_sprite_alpha(decal, -1); layer_sprite_blend(decal, c_red); layer_sprite_index(decal, 2.5); layer_sprite_speed(decal, 0); layer_sprite_change(decal, art); => [layer_sprite_get_alpha(decal), layer_sprite_get_blend(decal), layer_sprite_get_index(decal)]
    layer_element_move(decal, sky); => [layer_get_element_layer(decal) == sky, layer_sprite_exists(actors, decal), layer_sprite_get_id(sky, "none") == -1]
    layer_sprite_destroy(decal); => [layer_sprite_exists(sky, decal), layer_sprite_get_x(decal)]
    layer_sprite_create("Sea", 0, 0, art) == -1
  `,
});
