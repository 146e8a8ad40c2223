import { lineProbe } from '../support/lines.ts';

export default lineProbe({
  runners: ['2024.14.1'],
  game: {
    sprites: { spr_a: { size: [8, 6], origin: [2, 1] } },
    objects: {
      obj_base: {
        sprite: 'spr_a',
        create: 'global.log += "c";',
        destroy: 'global.log += "d";',
        cleanUp: 'global.log += "u";',
        user0: 'global.log += "0";',
      },
      obj_kid: { parent: 'obj_base', create: 'event_inherited(); global.log += "k"; seen = x;' },
      obj_other: { sprite: 'spr_a', solid: true, create: 'global.log += "o";' },
    },
  },
  setup: `global.log = "";
    function wipe() { instance_activate_all(); instance_destroy(obj_base); instance_destroy(obj_other); global.log = ""; }
    function put(o, px, py) { return instance_create_depth(px, py, 0, o); }
    function xs(o) { var a = []; with (o) array_push(a, x); return a; }`,
  knownDifferences: {
    'variable_instance_get.1': 'given an object, the runner sets the variable elsewhere than on its one live instance',
  },
  lines: `
    a = put(obj_base, 1, 0); b = put(obj_kid, 2, 0); c = put(obj_base, 3, 0) => global.log | instance_number(obj_base) | instance_number(obj_kid) | instance_number(all)
    xs(obj_base) | xs(all) | xs(noone)
    instance_find(obj_base, 0).x | instance_find(obj_base, 2).x | instance_find(obj_base, 3) | instance_find(obj_base, -1) | instance_find(all, 1).x
    instance_number(a) | instance_number(noone) | instance_number(99) | instance_find(b, 0) == b
    instance_exists(noone) | instance_exists(all) | instance_exists(undefined) | instance_exists(obj_other) | instance_exists(self)
    instance_exists({}) | instance_exists("a")
    instance_nearest(2.5, 0, obj_base).x | instance_furthest(2, 0, obj_base).x | instance_nearest(0, 0, obj_other) | instance_nearest(0, 0, all) == id
    obj_base.x | obj_other.x
    obj_base.y = 9 => a.y | b.y | c.y
    global.log = ""; instance_destroy(a); instance_destroy(a) => global.log | instance_exists(a) | instance_number(obj_base)
    global.log = ""; instance_destroy(b, false) => global.log | b.x
    wipe(); a = instance_create_depth(4, 5, 7.8, obj_kid, { x: 20, hp: 3 }) => a.seen | a.hp | a.depth | a.xstart | a.xprevious
    wipe(); a = instance_create_depth(0, 0, 0, obj_base, { speed: 2, direction: 90, image_xscale: 2 }) => a.vspeed | a.sprite_width | a.bbox_right
    wipe(); a = instance_create_layer(0, 0, "Instances", obj_base) => layer_get_name(a.layer) | a.depth
    instance_create_layer(0, 0, "Nowhere", obj_base)
    instance_create_depth(0, 0, 0, 99) | instance_create_depth(0, 0, 0, noone)
    wipe(); a = put(obj_base, 5, 6); a.hp = [1]; a.alarm[2] = 9; a.speed = 3; with (a) other.b = instance_copy(false) => global.log | b.hp | b.alarm[2] | b.speed | b.xstart | b == a
    wipe(); a = put(obj_kid, 5, 6); with (a) instance_copy(true) => global.log | instance_number(obj_kid)
    wipe(); a = put(obj_base, 1, 1); b = put(obj_kid, 30, 30); instance_deactivate_object(a) => instance_exists(a) | instance_number(obj_base) | a.x | xs(obj_base)
    instance_activate_object(obj_base) => instance_exists(a) | xs(obj_base)
    wipe(); a = put(obj_base, 1, 1); b = put(obj_base, 30, 30); instance_deactivate_region(0, 0, 10, 10, true, true) => xs(obj_base)
    wipe(); a = put(obj_base, 12, 1); b = put(obj_base, 13, 1); instance_deactivate_region(0, 0, 10, 10, false, true) => xs(obj_base)
    wipe(); a = put(obj_base, 1, 1); b = put(obj_base, 30, 30); instance_deactivate_all(true); instance_activate_region(25, 25, 5, 5, true) => xs(all)
    wipe(); a = put(obj_base, 1, 1); instance_deactivate_object(a); instance_destroy(a); instance_activate_object(a) => instance_exists(a) | global.log
    wipe(); a = put(obj_base, 0, 0); a.direction = -450 => a.direction | a.hspeed
    a.hspeed = 3; a.vspeed = -4 => a.speed | a.direction
    a.speed = -2 => a.hspeed | a.vspeed | a.direction
    a.hspeed = 0; a.vspeed = 0 => a.direction | a.speed
    with (a) { motion_set(30, 2); motion_add(120, 2); } => a.speed | a.direction
    with (a) move_towards_point(x, y, 3) => a.speed | a.direction
    a.x = 13; a.y = -12; with (a) move_snap(8, 8) => a.x | a.y
    a.x = -5; a.y = 70; with (a) move_wrap(true, true, 4) => a.x | a.y
    a.x = 10.3; a.y = 10; a.image_xscale = -1.5; a.image_angle = 30 => a.bbox_left | a.bbox_top | a.bbox_right | a.bbox_bottom | a.sprite_width | a.sprite_xoffset
    a.sprite_index = -1 => a.bbox_left | a.bbox_right | a.sprite_width | a.image_number | a.sprite_index
    a.alarm[0] = 2.7; with (a) alarm_set(1, -5) => a.alarm[0] | a.alarm[1] | a.alarm[11]
    a.image_alpha = 3; a.image_blend = -1; a.image_angle = 725; a.visible = 0.4 => a.image_alpha | a.image_blend | a.image_angle | a.visible
    wipe(); a = put(obj_kid, 0, 0); global.log = ""; with (a) { event_user(0); event_user(1); event_perform(ev_destroy, 0); event_perform_object(obj_other, ev_create, 0); } => global.log | instance_exists(a)
    object_is_ancestor(obj_kid, obj_base) | object_is_ancestor(obj_base, obj_base) | object_get_parent(obj_base) | object_get_parent(obj_kid) | object_get_sprite(obj_kid)
    object_get_name(99) | object_exists(-1) | object_get_solid(obj_other) | object_get_mask(obj_base)
    variable_instance_exists(a, "seen") | variable_instance_exists(a, "x") | variable_instance_get(a, "none") | variable_instance_get_names(a) | variable_instance_names_count(a)
    variable_instance_set(a, "x", 4); variable_instance_set(obj_kid, "q", 1) => a.x | a.q | variable_instance_get(noone, "x") | variable_instance_names_count(noone)
    wipe(); put(obj_base, 1, 0); put(obj_base, 2, 0); n = 0; with (obj_base) { other.n++; instance_create_depth(9, 0, 0, obj_base); } => n | xs(obj_base)
    n = 0; with (obj_base) { other.n++; instance_destroy(obj_base); } => n | instance_number(obj_base)
  `,
});
