import { lineProbe } from '../support/lines.ts';

export default lineProbe({
  runners: ['2024.14.1'],
  game: {
    sprites: { spr_a: { frames: ['#ff0000', '#00ff00'] }, spr_b: {} },
    backgrounds: { ts_a: { size: [16, 8], tileSize: 4 } },
    objects: { obj_a: {} },
  },
  setup: `function names(ids) { var a = []; for (var i = 0; i < array_length(ids); i++) array_push(a, layer_get_name(ids[i])); return a; }
    function kinds(l) { var e = layer_get_all_elements(l), a = []; for (var i = 0; i < array_length(e); i++) array_push(a, layer_get_element_type(e[i])); return a; }`,
  lines: `
    l = layer_create(50, "Mid") => layer_exists("Mid") | layer_exists("mid") | layer_get_id("MID") == l | layer_get_depth(l) | layer_get_visible(l)
    layer_get_id("None") | layer_exists(-1) | layer_get_name(9999) | layer_get_depth("None") | layer_get_x("None") | layer_get_visible("None")
    m = layer_create(50.9, "Twin") => layer_get_depth(m) | names(layer_get_all()) | names(layer_get_id_at_depth(50)) | layer_get_id_at_depth(77)
    string_copy(layer_get_name(layer_create(70)), 1, 7)
    layer_depth(m, -20) => names(layer_get_id_at_depth(-20)) | layer_get_name(layer_get_all()[0])
    layer_x(l, 1.25); layer_y("Mid", -3); layer_hspeed(l, 0.1); layer_vspeed(l, 2) => layer_get_x(l) | layer_get_y(l) | layer_get_hspeed(l) | layer_get_vspeed(l)
    layer_set_visible(l, 0.4) => layer_get_visible(l) | layer_get_shader(l) | layer_get_script_begin(l) | layer_get_fx(l)
    i = instance_create_layer(0, 0, l, obj_a) => i.depth | layer_has_instance(l, i) | layer_has_instance(l, obj_a) | layer_has_instance(m, i) | kinds(l)
    layer_instance_get_instance(layer_get_all_elements(l)[0]) == i | layer_instance_get_instance(9999)
    layer_depth(l, 60) => i.depth
    layer_add_instance(m, i) => i.depth | layer_get_name(i.layer) | kinds(l)
    i.depth = 33 => i.layer | layer_has_instance(m, i)
    i.layer = l => i.depth | layer_has_instance(l, i)
    layer_destroy_instances(l) => instance_exists(i) | layer_exists(l)
    k = layer_create(5, "Gone"); i = instance_create_layer(0, 0, k, obj_a); layer_destroy(k) => instance_exists(i) | layer_exists("Gone")
    s = layer_sprite_create(m, 1.5, 2, spr_a) => layer_sprite_get_x(s) | layer_sprite_get_speed(s) | layer_sprite_get_index(s) | layer_sprite_get_blend(s) | layer_sprite_get_alpha(s) | layer_sprite_get_sprite(s)
    layer_sprite_index(s, 5.5); layer_sprite_angle(s, 400); layer_sprite_alpha(s, 2); layer_sprite_xscale(s, -0.1) => layer_sprite_get_index(s) | layer_sprite_get_angle(s) | layer_sprite_get_alpha(s) | layer_sprite_get_xscale(s)
    layer_sprite_change(s, spr_b); layer_sprite_blend(s, -1) => layer_sprite_get_sprite(s) | layer_sprite_get_index(s) | layer_sprite_get_blend(s)
    layer_element_move(s, l) => layer_sprite_exists(m, s) | layer_sprite_exists("Mid", s) | layer_get_element_layer(s) == l
    layer_sprite_destroy(s) => layer_get_element_type(s) | layer_sprite_get_x(s) | layer_sprite_get_sprite(s) | layer_sprite_get_xscale(s) | layer_get_element_layer(s)
    b = layer_background_create(m, spr_a) => layer_background_get_id(m) == b | layer_background_get_htiled(b) | layer_background_get_stretch(b) | layer_background_get_speed(b) | layer_background_get_visible(b) | layer_background_get_xscale(b)
    layer_background_alpha(b, 0.3); layer_background_blend(b, c_orange); layer_background_index(b, 3) => layer_background_get_alpha(b) | layer_background_get_blend(b) | layer_background_get_index(b)
    layer_background_stretch(b, true); layer_background_sprite(b, -1) => layer_background_get_xscale(b) | layer_background_get_sprite(b)
    layer_background_get_id("Instances") | layer_background_get_blend(layer_background_get_id("Background")) | layer_background_get_alpha(9999) | layer_tilemap_get_id("Instances")
    t = layer_tilemap_create(m, 10, 20, ts_a, 3, 2) => tilemap_get_width(t) | tilemap_get_tile_height(t) | tilemap_get_x(t) | tilemap_get_tileset(t) | tilemap_get_frame(t) | kinds(m)
    tilemap_set(t, 3, 1, 1) | tilemap_set(t, 3, 3, 0) | tilemap_set(t, 3, -1, 0) | tilemap_get(t, 1.9, 1.9) | tilemap_get(t, 3, 0) | tilemap_get(t, -0.5, 0)
    tilemap_set(t, 99, 0, 0) | tilemap_get(t, 0, 0) | tilemap_set(t, -1, 2, 0) | tilemap_get(t, 2, 0)
    tilemap_get_at_pixel(t, 14, 24) | tilemap_get_at_pixel(t, 9.5, 24) | tilemap_get_at_pixel(t, 22, 24) | tilemap_get_at_pixel(t, 17.9, 27.9)
    tilemap_get_cell_x_at_pixel(t, 21.9, 20) | tilemap_get_cell_x_at_pixel(t, 14, 0) | tilemap_get_cell_y_at_pixel(t, 10, 28) | tilemap_get_cell_y_at_pixel(t, 10, 24)
    layer_x(m, 4) => tilemap_get_at_pixel(t, 18, 24) | tilemap_get_cell_x_at_pixel(t, 14, 20) | tilemap_get_x(t)
    tilemap_x(t, -4); tilemap_y(t, 0) => tilemap_set_at_pixel(t, 5, 1, 5) | tilemap_get(t, 0, 1) | tilemap_set_at_pixel(t, 5, 100, 5)
    tilemap_set_width(t, 5); tilemap_set_height(t, 3) => tilemap_get(t, 1, 1) | tilemap_get(t, 4, 2) | tilemap_get_height(t)
    tilemap_clear(t, 2 + tile_flip) => tilemap_get(t, 4, 2) | tile_get_flip(tilemap_get(t, 0, 0))
    tile_set_mirror(3, true) | tile_set_rotate(tile_set_flip(3, 1), 1) | tile_set_index(tile_mirror + 7, 2) | tile_set_empty(tile_mirror + 7)
    tile_get_index(-1) | tile_get_empty(tile_flip) | tile_get_empty(-1) | tile_get_rotate(-1) | tile_set_index(0, 600000) | tile_index_mask
    tilemap_get_mask(t) | tilemap_get_global_mask()
    tilemap_set_mask(t, 1); tilemap_set(t, 7, 0, 0) => tilemap_get_mask(t) | tilemap_get(t, 0, 0)
    var n = tileset_get_info(ts_a) => n.tile_count | n.tile_columns | n.tile_width | n.frame_count | tileset_get_name(ts_a)
    layer_tilemap_destroy(t) => layer_tilemap_exists(m, t) | tilemap_get(t, 0, 0) | tilemap_get_width(t) | tilemap_get_x(t) | tilemap_set(t, 1, 0, 0)
    layer_sprite_create("None", 0, 0, spr_a) | layer_get_all_elements("None") | layer_tilemap_create("None", 0, 0, ts_a, 1, 1)
    layer_force_draw_depth(true, 12.5) => layer_is_draw_depth_forced() | layer_get_forced_depth() | layer_get_target_room()
    layer_get_depth(undefined) | layer_exists(undefined) | tilemap_get(undefined, 0, 0)
  `,
});
