import { lineProbe } from '../support/lines.ts';

export default lineProbe({
  runners: ['2024.14.1'],
  game: {
    sprites: {
      spr_box: { size: 8 },
      spr_ring: {
        rows: ['..####..', '.#....#.', '#......#', '#......#', '#......#', '#......#', '.#....#.', '..####..'],
        origin: [4, 4],
        precise: true,
      },
    },
    backgrounds: { ts_a: { size: 16, tileSize: 8 } },
    objects: { obj_wall: { sprite: 'spr_box', solid: true }, obj_ring: { sprite: 'spr_ring' }, obj_bare: {} },
  },
  setup: `sprite_index = spr_box; l = ds_list_create();
    w = instance_create_depth(20, 20, 0, obj_wall); w2 = instance_create_depth(30, 20, 0, obj_wall);
    r = instance_create_depth(50, 50, 0, obj_ring); instance_create_depth(5, 50, 0, obj_bare);
    function at(i) { return i == noone ? -4 : i.x; }
    function listed() { var a = []; for (var i = 0; i < ds_list_size(l); i++) array_push(a, ds_list_find_value(l, i).x); ds_list_clear(l); return a; }`,
  knownDifferences: {
    'array_length.2': 'the last bit of a 32-bit sum differs',
  },
  lines: `
    place_meeting(12, 20, obj_wall) | place_meeting(12.4, 20, obj_wall) | place_meeting(12.5, 20, obj_wall) | place_meeting(12.6, 20, obj_wall)
    place_meeting(20, 27.4, w) | place_meeting(20, 27.5, w) | place_meeting(20, 27.9, w) | place_meeting(20, 28, w)
    place_meeting(0, 0, obj_probe) | place_meeting(20, 20, all) | place_meeting(20, 20, noone) | place_meeting(2, 47, obj_bare)
    place_meeting(20, 20, [obj_ring, w]) | place_meeting(20, 20, []) | place_meeting(20, 20, 99)
    place_meeting(20, 20, undefined) | place_meeting("20", 20, w)
    place_free(20, 20) | place_free(45, 45) | place_empty(45, 45) | place_empty(45, 45, obj_wall)
    at(instance_place(25, 20, obj_wall)) | at(instance_place(25, 20, [w2, w])) | at(instance_place(25, 20, all))
    instance_place_list(26, 20, obj_wall, l, true) | listed() | instance_place_list(24, 20, obj_wall, l, false) | listed()
    ds_list_add(l, r) => instance_place_list(26, 20, [obj_wall, w], l, true) | listed()
    position_meeting(20, 20, w) | position_meeting(19.9, 20, w) | position_meeting(27.9, 20, w) | position_meeting(28, 20, w)
    position_meeting(1, 1, id) | position_empty(1, 1) | at(instance_position(50, 50, obj_ring)) | at(instance_position(46, 50, obj_ring))
    instance_position_list(21, 21, all, l, false) | listed()
    at(collision_point(50, 50, r, false, false)) | at(collision_point(50, 50, r, true, false)) | at(collision_point(53.9, 50, r, true, false))
    at(collision_point(1, 1, all, false, true)) | at(collision_point(1, 1, all, false, false))
    at(collision_rectangle(10, 10, 20, 20, w, false, true)) | at(collision_rectangle(10, 10, 19.6, 25, w, false, true)) | at(collision_rectangle(28, 20, 29, 25, w, false, true))
    at(collision_rectangle(40, 30, 22, 22, obj_wall, false, true)) | at(collision_rectangle(22, 22, 22, 22, w, false, true))
    at(collision_rectangle(48, 48, 51, 51, r, true, true)) | at(collision_rectangle(47, 47, 51, 51, r, true, true)) | at(collision_rectangle(48, 48, 53, 51, r, true, true))
    collision_rectangle_list(0, 0, 64, 64, all, false, true, l, true) | listed()
    at(collision_circle(15, 24, 5, w, false, true)) | at(collision_circle(15, 24, 4.9, w, false, true)) | at(collision_circle(33, 24, 5, w, false, true))
    at(collision_circle(17, 17, 4, w, false, true)) | at(collision_circle(17, 17, 4.5, w, false, true)) | at(collision_circle(24, 24, 0, w, false, true)) | at(collision_circle(15, 24, -7, w, false, true))
    at(collision_circle(50, 50, 2, r, true, true)) | at(collision_circle(50, 50, 3, r, true, true)) | at(collision_circle(50, 50, 4, r, true, true))
    collision_circle_list(36, 30, 30, all, false, true, l, true) | listed()
    at(collision_ellipse(0, 10, 21, 21, w, false, true)) | at(collision_ellipse(0, 20, 21, 26, w, false, true)) | at(collision_ellipse(48, 40, 51, 60, r, true, true))
    collision_ellipse_list(45, 15, 15, 30, obj_wall, true, true, l, true) | listed()
    at(collision_line(0, 24, 64, 24, obj_wall, false, true)) | at(collision_line(64, 24, 0, 24, obj_wall, false, true))
    at(collision_line(0, 20, 64, 20, w, false, true)) | at(collision_line(0, 28, 64, 28, w, false, true)) | at(collision_line(0, 27.5, 64, 27.5, w, false, true)) | at(collision_line(10, 30, 30, 10, w, false, true))
    at(collision_line(49, 49, 51, 51, r, true, true)) | at(collision_line(50, 50, 60, 51, r, true, true)) | at(collision_line(50, 50, 60, 60, r, true, true)) | at(collision_line(22, 22, 22, 22, w, true, true))
    collision_line_list(64, 24, 0, 24, obj_wall, false, true, l, true) | listed() | collision_point_list(31, 21, obj_wall, true, true, l, true) | listed()
    distance_to_object(w) | distance_to_object(obj_ring) | distance_to_object(obj_bare) | distance_to_object(id) | distance_to_object(noone)
    distance_to_point(4, 4) | distance_to_point(11, 12) | distance_to_point(-3, 4)
    r.image_xscale = 3; r.image_yscale = 3 => place_meeting(46, 46, r) | place_meeting(52, 46, r) | place_meeting(31, 31, r)
    r.image_angle = 45; r.image_yscale = 1 => place_meeting(40, 40, r) | place_meeting(38, 36, r) | place_meeting(56, 36, r) | r.bbox_left
    w2.image_xscale = 0 => place_meeting(26, 20, w2) | position_meeting(30, 22, w2)
    w2.image_xscale = 1; w2.mask_index = spr_ring => position_meeting(30, 20, w2) | position_meeting(26, 20, w2) | w2.bbox_left
    instance_destroy(w2); x = 0; y = 20; move_contact_solid(0, 100) => x | y
    x = 0.3; y = 21; move_contact_all(5, -1) => x | y
    x = 21; y = 21; move_outside_solid(90, 100) => x | y
    x = 21; y = 21; move_outside_all(200, 3) => x | y
    x = 11; y = 20; hspeed = 3; vspeed = 1; move_bounce_solid(false) => hspeed | vspeed | x
    x = 11; y = 14; hspeed = 3; vspeed = 2; move_bounce_all(true) => hspeed | vspeed | x
    x = 5; y = 20 => array_length(move_and_collide(10, 0, obj_wall)) | x | y
    x = 10; y = 18 => array_length(move_and_collide(6, 4, obj_wall, 8)) | x | y
    t = layer_tilemap_create(layer_create(5), 0, 100, ts_a, 4, 4); tilemap_set(t, 1, 1, 1) => place_meeting(0, 108, t) | place_meeting(1, 108, t) | position_meeting(15.9, 110, t) | collision_line(0, 100, 30, 130, t, false, true) == t
    point_in_rectangle(5, 5, 0, 0, 5, 5) | point_in_rectangle(2, 2, 5, 5, 0, 0) | point_in_circle(3, 4, 0, 0, 5) | point_in_triangle(2, 2, 0, 0, 4, 0, 0, 4)
    rectangle_in_rectangle(1, 1, 2, 2, 0, 0, 5, 5) | rectangle_in_rectangle(0, 0, 5, 5, 1, 1, 2, 2) | rectangle_in_rectangle(5, 5, 7, 7, 0, 0, 5, 5) | rectangle_in_circle(0, 0, 3, 4, 0, 0, 5) | rectangle_in_triangle(1, 1, 6, 2, 0, 0, 5, 0, 0, 5)
  `,
});
