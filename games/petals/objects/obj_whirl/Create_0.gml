// Petals in front of the scenery. This object updates and draws the system itself.
system = part_system_create();
part_system_automatic_update(system, false);
part_system_automatic_draw(system, false);

near = petal_type_create(0.9, 1.4, 0.002);
var _sky = part_emitter_create(system);
part_emitter_region(system, _sky, 0, room_width + 300, -20, -5, ps_shape_rectangle, ps_distr_linear);
part_emitter_stream(system, _sky, near, -3);
repeat (400) part_system_update(system);

// These curl as they fly, and an updraught lifts them.
whirling = petal_type_create(0.55, 1.05, 0);
part_type_speed(whirling, 0.15, 0.4, 0, 0.25);
part_type_gravity(whirling, 0.004, 110);
part_type_alpha3(whirling, 1, 1, 0);
part_type_life(whirling, 70, 110);
part_type_colour3(whirling, c_white, #ffd3e2, #ff8fba);

source = part_emitter_create(system);
turn = 0;
