// Everything looks its best on every 60th step, and space plays it all at once.
steps++;
for (var _kind = 0; _kind < array_length(effects); _kind++) {
    var _panel = panels[_kind];
    var _is_due = _kind >= ef_rain || (steps + effects[_kind][2]) mod 60 == 0;
    if (_is_due || keyboard_check_pressed(vk_space)) {
        effect_create_layer(_panel.stage, _kind, _panel.x, _panel.y, effects[_kind][1], rainbow(_kind + 1, 16));
    }
}
