import { lineProbe } from '../support/lines.ts';

export default lineProbe({
  runners: ['2024.14.1'],
  game: { objects: { obj_wall: {}, obj_coin: {} } },
  setup: `
    var canvas = surface_create(16, 16);
    surface_set_target(canvas); draw_clear(c_white); surface_reset_target();
    box = sprite_create_from_surface(canvas, 0, 0, 16, 16, false, false, 0, 0);
    ball = sprite_create_from_surface(canvas, 0, 0, 16, 16, false, false, 8, 8);
    sprite_collision_mask(ball, false, 1, 0, 0, 0, 0, bboxkind_ellipse, 0);
    wall = instance_create_depth(64, 32, 0, obj_wall, { sprite_index: box, solid: true, image_yscale: 3 });
    ground = instance_create_depth(0, 100, 0, obj_wall, { sprite_index: box, solid: true, image_xscale: 10 });
    coin = instance_create_depth(120, 40, 0, obj_coin, { sprite_index: ball });
    sprite_index = box;
    hits = ds_list_create();
    at = function(px, py) { x = px; y = py; speed = 0; direction = 0; ds_list_clear(hits); };
  `,
  lines: `
    at(0, 0); => [place_meeting(48, 40, obj_wall), place_meeting(49, 40, obj_wall)]
    [place_meeting(48.3, 40, obj_wall), place_meeting(48.5, 40, obj_wall), place_meeting(48.7, 40, obj_wall)]
    [place_meeting(110, 30, [obj_wall, obj_coin]), place_meeting(110, 30, all), place_meeting(110, 30, wall)]
    [place_meeting(98, 18, coin), place_meeting(101, 21, coin)]
    [place_meeting(60, 40, noone), place_meeting(60, 40, []), place_meeting(0, 0, obj_probe)]
    place_meeting(60, 40, undefined)
    place_meeting(60, 40, "obj_wall")
    image_xscale = -1; var r = [place_meeting(64, 40, wall), place_meeting(65, 40, wall), place_meeting(96, 40, wall)]; image_xscale = 1; => r
    image_angle = 45; var r = [place_meeting(41, 40, wall), place_meeting(43, 40, wall)]; image_angle = 0; => r
    [place_free(60, 40), place_free(110, 30), place_empty(110, 30), place_empty(110, 30, obj_wall)]
    [instance_place(60, 40, obj_wall) == wall, instance_place(0, 84, obj_wall) == noone, instance_place(0, 85, obj_wall) == ground]
    at(0, 0); image_yscale = 3; var n = instance_place_list(60, 70, obj_wall, hits, true); image_yscale = 1; => [n, ds_list_find_value(hits, 0) == wall]
    instance_place_list(60, 40, obj_wall, 777, false)
    [position_meeting(64, 32, wall), position_meeting(79.9, 32, wall), position_meeting(80, 32, wall), position_meeting(63.9, 32, wall)]
    [position_empty(120, 40), position_empty(112, 32), position_empty(3, 3)]
    [instance_position(70, 79, all) == wall, instance_position(70, 80, all) == noone]
    at(0, 0); ds_list_add(hits, 1); => [instance_position_list(70, 40, all, hits, false), ds_list_size(hits)]
    [collision_point(112, 32, obj_coin, false, true) == coin, collision_point(112, 32, obj_coin, true, true) == coin]
    [collision_point(3, 3, all, false, true) == id, collision_point(3, 3, all, false, false) == id]
    [collision_line(20, 40, 63, 40, obj_wall, false, true) == wall, collision_line(20, 40, 64, 40, obj_wall, false, true) == wall]
    [collision_line(70, 40, 70, 40, obj_wall, true, true) == wall, collision_line(50, 44, 70, 16, obj_wall, false, true) == wall]
    at(0, 0); => [collision_line_list(150, 40, 20, 40, all, true, true, hits, true), ds_list_find_value(hits, 0) == coin]
    [collision_rectangle(90, 60, 80, 50, obj_wall, false, true) == wall, collision_rectangle(90, 60, 79, 50, obj_wall, false, true) == wall]
    at(0, 0); => collision_rectangle_list(0, 0, 200, 200, [obj_wall, wall, obj_coin], false, true, hits, false)
    [collision_circle(54, 40, 9, wall, false, true) == wall, collision_circle(54, 40, 10, wall, false, true) == wall, collision_circle(58, 26, 8, wall, false, true) == wall]
    collision_circle(54, 40, -20, wall, false, true) == wall
    at(0, 0); => [collision_circle_list(100, 60, 45, all, true, true, hits, true), ds_list_find_value(hits, 2) == ground]
    [collision_ellipse(30, 10, 68, 36, wall, false, true) == wall, collision_ellipse(30, 30, 68, 50, wall, false, true) == wall]
    at(0, 0); => collision_ellipse_list(60, 30, 130, 50, all, true, true, hits, false)
    at(20, 10); => [distance_to_object(wall), distance_to_point(50, 15), distance_to_point(22, 12)]
    distance_to_object(noone)
    [point_in_rectangle(5, 5, 0, 0, 5, 5), point_in_rectangle(2, 2, 5, 5, 0, 0), point_in_circle(3, 4, 0, 0, 5), point_in_triangle(2, 2, 0, 0, 4, 0, 0, 4)]
    [rectangle_in_rectangle(0, 0, 4, 4, 4, 4, 9, 9), rectangle_in_circle(0, 0, 3, 4, 0, 0, 5), rectangle_in_triangle(1, 1, 6, 6, 0, 0, 9, 0, 0, 9)]
    at(0, 0); motion_set(30, 4); motion_add(270, 2); => [hspeed, vspeed, direction]
    at(10, 10); move_towards_point(-20, 50, -5); => [hspeed, vspeed, speed]
    at(10, 10); direction = 70; move_towards_point(10, 10, 3); => [direction, speed]
    at(20.25, 40); move_contact_solid(0, -1); => [x, y]
    at(120, 0); move_contact_all(270, 100); => [x, y]
    at(60, 40); move_outside_solid(180, 5); => [x, y]
    at(60, 40); move_outside_all(90, 0); => [x, y]
    at(46, 40); hspeed = 4; vspeed = 1; move_bounce_solid(false); => [hspeed, vspeed]
    at(20, 83); hspeed = 2; vspeed = 3; move_bounce_all(true); => [hspeed, vspeed]
    at(40, 40); var r = move_and_collide(12, 3, obj_wall); => [x, y, array_length(r)]
    at(20, 84); var r = move_and_collide(3, 5, obj_wall, 4, 0, 0, 3, 5); => [x, y, array_length(r)]
    at(24, -9); move_snap(16, 0); => [x, y, place_snapped(16, 3)]
    at(-20, room_height + 5); move_wrap(true, true, 8); => [x - room_width, y - room_height]
    at(0, 0); position_destroy(120, 40); => instance_exists(coin)
  `,
});
