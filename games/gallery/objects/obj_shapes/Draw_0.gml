draw_heading(20, "SHAPES", "PT_SHAPE_");
for (var _i = 0; _i < array_length(panels); _i++) panels[_i].draw();
