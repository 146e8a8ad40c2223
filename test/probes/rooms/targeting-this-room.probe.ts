const start = `
  global.visits++;
  var where = room_get_name(room) + "." + string(global.visits);
  say(where + " start: " + show([real(layer_exists("Live")), real(layer_exists("Aimed")), layer_get_target_room()]));
  if (global.visits < 6) {
    if (!layer_exists("Live")) layer_create(1, "Live");
    if (global.visits == 5) room_persistent = true;
    layer_set_target_room(room);
    say(where + " aimed: " + show(real(layer_exists("Live"))));
    if (!layer_exists("Aimed")) layer_create(2, "Aimed");
    layer_reset_target_room();
    say(where + " reset: " + show(real(layer_exists("Aimed"))));
  }`;

export default {
  runners: ['2.2.5', '2022.9', '2024.14.1'],
  frames: 12,
  game: {
    objects: {
      obj_probe: {
        persistent: true,
        create: 'global.visits = 0;',
        roomStart: start,
        step: 'var tour = [rm_plain, rm_kept, rm_plain, rm_kept, rm_late, rm_plain, rm_late]; if (global.visits < 7) room_goto(tour[global.visits]);',
      },
    },
    rooms: { rm_plain: { instances: ['obj_probe'] }, rm_kept: { persistent: true }, rm_late: {} },
  },
};
