// This object's layer is just above the lawn, so the confetti lies under everything else.
for (var _i = 0; _i < array_length(pieces); _i++) pieces[_i].draw();
