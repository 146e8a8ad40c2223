// In the order of the pt_shape_ constants.
var _names = ["pixel", "disk", "square", "line", "star", "circle", "ring",
    "sphere", "flare", "spark", "explosion", "cloud", "smoke", "snow"];
var _system = part_system_create_layer("Particles", false);

panels = [];
for (var _shape = 0; _shape < array_length(_names); _shape++) {
    var _panel = new Panel(_names[_shape], _shape, array_length(_names), 44, 82);
    var _size = (_shape == pt_shape_pixel) ? 2 : 0.75;
    var _type = part_type_create();
    part_type_shape(_type, _shape);
    part_type_size(_type, _size, _size, 0, 0);
    part_type_life(_type, 1000000, 1000000);
    part_particles_create_colour(_system, _panel.x, _panel.y, _type, rainbow(_shape, array_length(_names)), 1);
    array_push(panels, _panel);
}
