// In the order of the ps_shape_ and ps_distr_ constants.
shapes = ["RECTANGLE", "ELLIPSE", "DIAMOND", "LINE"];
var _distributions = ["linear", "gaussian", "invgaussian"];
var _system = part_system_create_layer("Particles", false);

panels = [];
for (var _i = 0; _i < 12; _i++) {
    var _shape = _i div 3;
    var _panel = new Panel(_distributions[_i mod 3], _i, 12, 470, 90);
    var _type = part_type_create();
    part_type_colour1(_type, rainbow(_i, 12));
    part_type_alpha3(_type, 0.6, 1, 0.6);
    part_type_blend(_type, true);
    part_type_life(_type, 60, 60);

    var _emitter = part_emitter_create(_system);
    part_emitter_region(_system, _emitter, _panel.x - 29, _panel.x + 29, _panel.y - 29, _panel.y + 29, _shape, _i mod 3);
    part_emitter_stream(_system, _emitter, _type, (_shape == ps_shape_line) ? 1 : 12);
    array_push(panels, _panel);
}
