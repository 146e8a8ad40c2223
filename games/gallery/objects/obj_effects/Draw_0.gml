draw_heading(144, "EFFECTS", "EF_");
for (var _i = 0; _i < array_length(panels); _i++) panels[_i].draw();
