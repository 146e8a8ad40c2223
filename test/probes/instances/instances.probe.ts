import { checks } from '../support/checks.ts';

const scripts = `
  function note(text) { global.log += text + " "; }
  function add(object, px) { return instance_create_depth(px, 0, 0, object); }
  function reset() { instance_activate_all(); instance_destroy(obj_parent); instance_destroy(obj_other); global.log = ""; }
  function places(object) { var r = ""; with (object) r += string(x); r += "/"; for (var i = 0; i < instance_number(object); i++) r += string(instance_find(object, i).x); return r; }
  function four() { reset(); return [add(obj_parent, 4), add(obj_parent, 3), add(obj_child, 2), add(obj_parent, 1)]; }`;

const lines = `
  order: four(); => [places(obj_parent), obj_parent.x, instance_count - instance_number(all)]
  layer: reset(); instance_create_layer(1, 0, layer_create(9, "L"), obj_parent); instance_deactivate_layer("L"); var n = instance_number(obj_parent); instance_activate_layer("L"); => [n, instance_number(obj_parent)]
  region: four(); instance_deactivate_region(0, 0, 2, 9, false, true); => places(obj_parent)
  regionInside: four(); instance_deactivate_region(10, 0, 2, 9, true, true); => places(obj_parent)
  inactiveRead: reset(); var i = add(obj_parent, 5); instance_deactivate_object(i); => [i.x, i.made, real(real(instance_exists(i)))]
  inactiveWrite: reset(); var i = add(obj_parent, 5); instance_deactivate_object(i); i.x = 6; with (i) x = 7; instance_activate_all(); => i.x
  inactiveDestroy: reset(); var i = add(obj_parent, 5); instance_deactivate_object(i); instance_destroy(i); instance_activate_all(); => [global.log, real(instance_exists(i))]
  deadBuiltin: reset(); var i = add(obj_parent, 5); instance_destroy(i); => i.x
  deadVariable: reset(); var i = add(obj_parent, 5); instance_destroy(i); => i.made
  deadSelf: reset(); with (add(obj_parent, 5)) { instance_destroy(); note(string(x + made)); note(string(id.made)); } => global.log
  destroyOrder: four(); global.log = ""; instance_destroy(obj_parent); => global.log
  destroyQuietly: reset(); instance_destroy(add(obj_parent, 1), false); => global.log
  find: four(); => [instance_find(obj_parent, -1) == noone, instance_find(obj_parent, 4) == noone, instance_find(obj_parent, 1.7).x, instance_find(all, 0) == id, instance_id_get(0) == id]
  nearest: four(); => [instance_nearest(2.5, 0, obj_parent).x, instance_furthest(2.5, 0, obj_parent).x, instance_nearest(0, 0, obj_other) == noone, instance_nearest(0, 0, all) == id]
  number: var a = four(); => [instance_number(a[0]), instance_number(noone), instance_number(99), real(instance_exists(all)), real(instance_exists(self)), real(instance_exists(99))]
  existsText: => instance_exists("obj_probe")
  existsUndefined: => real(instance_exists(undefined))
  meetsUndefined: => place_meeting(0, 0, undefined)
  copy: reset(); var c; with (add(obj_parent, 4)) { list = [1]; speed = 2; c = instance_copy(true); note(string(c.list == list)); } => [global.log, c.x, c.speed, c.list]
  blend: image_blend = -1; => image_blend
  blendLarge: image_blend = $1234567; => image_blend
  index: sprite_index = spr_frames; image_index = 7.5; var a = image_index; image_index = -1.5; => [a, image_index, image_number, sprite_width, sprite_xoffset]
  gravityDirection: gravity_direction = -30; var a = gravity_direction; gravity_direction = 400; => [a, gravity_direction]
  alarms: alarm_set(1, 2.7); alarm[2] = -5; => [alarm_get(1), alarm[2]]
  alarmRange: => alarm_get(12)
  events: reset(); with (add(obj_child, 1)) { event_user(0); event_user(16); event_perform(ev_other, ev_user0); event_perform_object(obj_other, ev_create, 0); } => global.log
  objects: => [real(object_exists(obj_child)), real(object_exists(99)), object_get_name(obj_child), real(object_get_parent(obj_child)), real(object_get_parent(obj_other)), real(object_get_sprite(obj_other)), real(object_get_mask(obj_other)), real(object_is_ancestor(obj_child, obj_parent)), real(object_is_ancestor(obj_child, obj_child))]
  flags: => [real(object_get_solid(obj_other)), real(object_get_visible(obj_other)), real(object_get_persistent(obj_other)), real(object_get_physics(obj_other))]
  setters: reset(); object_set_sprite(obj_other, spr_frames); object_set_mask(obj_other, spr_frames); object_set_solid(obj_other, true); object_set_visible(obj_other, false); object_set_persistent(obj_other, true); var i = add(obj_other, 0); => [i.sprite_width, real(i.solid), real(i.visible), real(i.persistent), real(i.mask_index)]
  noSuchObject: => add(99, 0)
  noSuchLayer: => instance_create_layer(0, 0, "None", obj_other)
  fractionalDepth: => instance_create_depth(0, 0, 2.7, obj_other).depth`;

export default {
  runners: ['2022.9', '2024.14.1'],
  game: {
    scripts: { scripts },
    sprites: { spr_frames: { frames: [1, 2, 3] } },
    objects: {
      obj_probe: { create: 'global.log = "";', step: checks(lines) },
      obj_parent: {
        sprite: 'spr_frames',
        create: 'made = 1; note("create");',
        destroy: 'note("destroy" + string(x));',
        cleanUp: 'note("clean");',
        user0: 'note(string(event_type) + "." + string(event_number) + "." + object_get_name(event_object));',
      },
      obj_child: { parent: 'obj_parent', sprite: 'spr_frames', user0: 'event_inherited();' },
      obj_other: { create: 'note("other");' },
    },
  },
};
