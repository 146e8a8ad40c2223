import { studioProbe } from '../support/studio.ts';

export default studioProbe({
  lines: `
    l = layer_create(1); a = layer_sprite_create(l, 0, 0, spr_a); b = layer_sprite_create(l, 0, 0, spr_a); t = layer_tilemap_create(l, 0, 0, ts_a, 1, 1); layer_sprite_destroy(a); layer_sprite_destroy(b)
      => layer_get_element_type(a) | layer_get_element_type(b) | layer_get_element_type(t) | layer_get_element_type(b)
      | layer_tilemap_destroy(t) | layer_get_element_type(t) | layer_get_element_type(a)
    a = layer_sprite_create(l, 0, 0, spr_a); layer_destroy(l) => layer_get_element_type(a) | layer_get_element_layer(a)
      | layer_sprite_get_x(a) | layer_sprite_get_xscale(a)
    a = put(obj_a, 0, 0); variable_instance_set(obj_a, "q", 1) => variable_instance_exists(a, "q")
      | variable_instance_get(obj_a, "q") | variable_instance_get(obj_a, "x") | variable_instance_exists(obj_a, "x")
      | variable_instance_names_count(obj_a) | variable_instance_set(obj_a, "x", 5) | a.x
      | variable_instance_get(all, "x") | variable_instance_get_names(obj_a)
    a.k = 2 => variable_instance_get(obj_a, "k") | variable_instance_set(obj_a, "k", 3) | a.k | put(obj_a, 1, 1).x
      | variable_instance_set(obj_a, "k", 4) | a.k | variable_instance_get(obj_a, "k")
      | variable_instance_get(obj_wall, "x")
  `,
});
