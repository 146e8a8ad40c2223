// In the order of the ef_ constants, each with its size and the steps until it looks its best.
effects = [
    ["explosion", 1, 6], ["ring", 1, 8], ["ellipse", 1, 9], ["firework", 1, 12], ["smoke", 1, 6], ["smokeup", 1, 3],
    ["star", 2, 4], ["spark", 2, 1], ["flare", 2, 1], ["cloud", 0, 100], ["rain", 2, 0], ["snow", 1, 0],
];
steps = 0;

// Rain and snow fall on the whole room, so every effect has a system of its own, which is drawn clipped to its panel.
panels = [];
for (var _kind = 0; _kind < array_length(effects); _kind++) {
    var _panel = new Panel(effects[_kind][0], _kind mod 6, 6, 168 + 126 * (_kind div 6), 120);
    _panel.stage = layer_create(-1 - _kind);
    layer_script_begin(_panel.stage, method(_panel, function() {
        unclipped = gpu_get_scissor();
        gpu_set_scissor(left, top, right - left, bottom - top - LABEL_HEIGHT);
    }));
    layer_script_end(_panel.stage, method(_panel, function() {
        gpu_set_scissor(unclipped);
    }));
    array_push(panels, _panel);
}
