import { lineProbe } from '../support/lines.ts';

export default lineProbe({
  runners: ['2024.14.1'],
  game: {
    objects: {
      obj_foe: { create: 'hp = 3; global.log += "foe ";', destroy: 'global.log += "gone ";' },
      obj_bat: { parent: 'obj_foe', create: 'event_inherited(); global.log += "bat ";' },
      obj_coin: {},
    },
  },
  setup: `
    global.log = "";
    spawn = function(px, py, obj) { return instance_create_depth(px, py, 0, obj); };
    fresh = function() { instance_activate_all(); instance_destroy(obj_foe); instance_destroy(obj_coin); global.log = ""; };
    layer_create(50, "Actors");
  `,
  lines: `
    var a = instance_create_depth(10.5, -4, 7, obj_foe); => [a.x, a.y, a.xstart, a.yprevious, a.depth, a.hp]
    fresh(); var a = instance_create_depth(0, 0, -3.7, obj_foe); => a.depth
    fresh(); var a = instance_create_layer(1, 2, "Actors", obj_bat); => [layer_get_name(a.layer), a.depth, global.log]
    fresh(); var a = instance_create_layer(1, 2, layer_get_id("Actors"), obj_coin, { worth: 5, speed: 2, direction: 90 }); => [a.worth, a.vspeed]
    fresh(); var a = instance_create_depth(1, 2, 0, obj_foe, { hp: 99, x: 40 }); => [a.hp, a.x, a.xstart]
    fresh(); var a = instance_create_depth(1, 2, 0, obj_coin, { tag: 3, read: function() { return tag; } }); a.tag = 4; => a.read()
    fresh(); => instance_exists(instance_create_layer(0, 0, "Nowhere", obj_coin))
    fresh(); => instance_exists(instance_create_depth(0, 0, 0, 9999))
    fresh(); => instance_exists(instance_create_depth("left", 0, 0, obj_coin))
    fresh(); spawn(0, 0, obj_foe); spawn(0, 0, obj_bat); => [instance_number(obj_foe), instance_number(obj_bat), instance_number(all)]
    fresh(); => [instance_number(noone), instance_number(obj_coin)]
    fresh(); var a = spawn(0, 0, obj_coin); => instance_number(a)
    fresh(); var a = spawn(0, 0, obj_bat); instance_destroy(a); => [instance_exists(a), global.log]
    fresh(); var a = spawn(0, 0, obj_foe); instance_destroy(a, false); => [instance_exists(obj_foe), global.log]
    fresh(); var a = spawn(0, 0, obj_foe); instance_destroy(a); instance_destroy(a); => global.log
    fresh(); var a = spawn(6, 0, obj_foe), r = 0; with (a) { instance_destroy(); r = x + hp; } => r
    fresh(); instance_destroy(noone); => instance_exists(id)
    [instance_exists(noone), instance_exists(self), instance_exists(all)]
    instance_exists(undefined)
    instance_exists("obj_foe")
    fresh(); spawn(1, 0, obj_foe); spawn(2, 0, obj_bat); spawn(3, 0, obj_foe); => [instance_find(obj_foe, 0).x, instance_find(obj_foe, 1).x, instance_find(obj_foe, 2).x]
    [instance_find(obj_foe, 3) == noone, instance_find(obj_foe, -1) == noone]
    [instance_nearest(2.4, 9, obj_foe).x, instance_furthest(2.4, 9, obj_foe).x]
    instance_nearest(1.5, 0, obj_foe).x
    [instance_nearest(0, 0, obj_coin) == noone, instance_furthest(0, 0, obj_coin) == noone]
    var r = 0; with (obj_bat) r = instance_nearest(x, y, obj_foe) == id; => r
    instance_exists(instance_id_get(0))
    fresh(); var a = spawn(5, 6, obj_foe), b; a.hp = 8; a.alarm[1] = 4; with (a) b = instance_copy(false); => [b.x, b.hp, b.alarm[1], global.log]
    fresh(); var a = spawn(5, 6, obj_foe), b; a.hp = 8; with (a) b = instance_copy(true); => [b.hp, a.hp, global.log]
    fresh(); var a = spawn(5, 6, obj_foe); a.hp = 8; with (a) instance_change(obj_coin, false); => [object_get_name(a.object_index), a.hp, global.log]
    fresh(); var a = spawn(5, 6, obj_foe); with (a) instance_change(obj_bat, true); => [instance_number(obj_bat), global.log]
    alarm_set(3, 12); => [alarm_get(3), alarm[3], alarm_get(4)]
    alarm_set(11, 2.7); => alarm_get(11)
    alarm_set(12, 5); => alarm_get(12)
    fresh(); var a = spawn(0, 0, obj_bat); instance_deactivate_object(obj_foe); => [instance_exists(a), instance_number(obj_foe)]
    fresh(); var a = spawn(7, 0, obj_coin); instance_deactivate_object(a); => a.x
    fresh(); spawn(0, 0, obj_coin); spawn(0, 0, obj_foe); instance_deactivate_all(true); instance_activate_object(obj_coin); => [instance_exists(obj_coin), instance_exists(obj_foe)]
    fresh(); spawn(5, 5, obj_coin); spawn(50, 50, obj_coin); instance_deactivate_region(0, 0, 20, 20, false, true); => [instance_number(obj_coin), obj_coin.x]
    instance_activate_region(40, 40, 10, 10, true); => instance_number(obj_coin)
    fresh(); var a = instance_create_layer(0, 0, "Actors", obj_coin); instance_deactivate_layer("Actors"); var r = instance_exists(a); instance_activate_layer("Actors"); => [r, instance_exists(a)]
    fresh(); var a = spawn(0, 0, obj_foe); instance_deactivate_object(a); instance_destroy(a); instance_activate_all(); => [instance_exists(a), global.log]
    fresh(); var a = spawn(0, 0, obj_bat); with (a) event_perform(ev_create, 0); => global.log
    fresh(); var a = spawn(0, 0, obj_bat); with (a) event_user(0); => global.log
    fresh(); var a = spawn(0, 0, obj_coin); with (a) event_perform_object(obj_foe, ev_create, 0); => a.hp
    fresh(); => obj_foe.hp
    fresh(); var a = spawn(0, 0, obj_foe), b = spawn(0, 0, obj_bat); obj_foe.hp = 1; => [a.hp, b.hp]
  `,
});
