// Every rocket has an emitter of its own in the one system.
nozzle = part_emitter_create(global.exhaust);
part_emitter_stream(global.exhaust, nozzle, global.smoke, 1);
home_y = y;
sway = x * 3;
