// Petals behind the trees. The runner updates and draws this system by itself.
system = part_system_create();
part_system_depth(system, layer_get_depth("Trees") + 50);

petal = petal_type_create(0.45, 0.9, 0.001);
part_type_colour_mix(petal, c_white, #ffb9d2);

var _sky = part_emitter_create(system);
part_emitter_region(system, _sky, 0, room_width + 200, -20, -5, ps_shape_rectangle, ps_distr_linear);
part_emitter_stream(system, _sky, petal, 1.25);

// The wind was blowing before the game began.
repeat (400) part_system_update(system);
