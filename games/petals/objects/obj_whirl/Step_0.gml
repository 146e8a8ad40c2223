if (keyboard_check(vk_space)) {
    // Two streams of petals wind up and around the walker.
    turn += 7;
    for (var _arm = 0; _arm < 2; _arm++) {
        var _rise = frac(turn / 1080 + _arm / 2);
        var _radius = 34 + 52 * _rise;
        var _x = obj_walker.x + lengthdir_x(_radius, turn);
        var _y = obj_walker.y + 2 - 96 * _rise + lengthdir_y(_radius * 0.25, turn);
        part_type_direction(whirling, turn + 80, turn + 100, 3, 10);
        part_emitter_region(system, source, _x - 9, _x + 9, _y - 7, _y + 7, ps_shape_ellipse, ps_distr_gaussian);
        part_emitter_burst(system, source, whirling, 1.4);
    }
}
part_system_update(system);
