#macro PATH_Y 226
#macro BRIDGE_X 720
#macro BRIDGE_HALF_SPAN 92
#macro BRIDGE_RISE 24
#macro VIEW_WIDTH 480

/// The y of the path, which arches over the bridge.
function path_y_at(_x) {
    var _along = (_x - BRIDGE_X) / BRIDGE_HALF_SPAN;
    return PATH_Y - round(BRIDGE_RISE * max(0, 1 - sqr(_along)));
}

/// A petal that flutters, and that the wind pulls down and to the left.
function petal_type_create(_min_size, _max_size, _pull) {
    var _type = part_type_create();
    part_type_sprite(_type, spr_petal, false, false, true);
    part_type_size(_type, _min_size, _max_size, 0, 0.08);
    part_type_orientation(_type, 0, 360, 2, 25, false);
    part_type_direction(_type, 220, 275, 0, 20);
    part_type_speed(_type, 0.5, 0.8, 0, 0.3);
    part_type_gravity(_type, _pull, 225);
    part_type_life(_type, 340, 420);
    part_type_alpha3(_type, 1, 1, 0.6);
    return _type;
}
