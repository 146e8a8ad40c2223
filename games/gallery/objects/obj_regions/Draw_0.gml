draw_heading(432, "REGIONS AND DISTRIBUTIONS", "PS_SHAPE_ AND PS_DISTR_");
for (var _i = 0; _i < array_length(panels); _i++) panels[_i].draw();

for (var _shape = 0; _shape < array_length(shapes); _shape++) {
    var _middle = panels[3 * _shape + 1];
    draw_set_colour(rainbow(3 * _shape + 1, 12));
    draw_text(_middle.x, _middle.top - 12, shapes[_shape]);
}
