// The stars are a particle system asset with two emitters. Both grow with age.
stars = part_system_create_layer("Stars", false, ps_starfield);
part_system_position(stars, room_width / 2, room_height / 2);
repeat (200) part_system_update(stars);

// Each puff runs once through the 16 frames of its sprite, however long it lives.
global.smoke = part_type_create();
part_type_sprite(global.smoke, spr_smoke, true, true, false);
part_type_life(global.smoke, 50, 84);
part_type_size(global.smoke, 0.6, 0.9, 0.012, 0);
part_type_speed(global.smoke, 1.9, 2.4, -0.008, 0);
part_type_direction(global.smoke, 184, 193, 0, 0);
part_type_alpha3(global.smoke, 1, 1, 0.2);
part_type_colour3(global.smoke, c_white, c_white, #b48ce6);

global.exhaust = part_system_create_layer("Smoke", false);
