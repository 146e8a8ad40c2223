const made = (name: string) => ({ create: `say("${name}: create")`, roomEnd: `say("${name}_end: room end")` });

const step = `if (!variable_global_exists("gone")) {
  global.gone = 1;
  room_restart();
  instance_create_depth(0, 0, 0, obj_plain);
  instance_create_depth(0, 0, 0, obj_lasting);
  say("step: done");
}`;

export default {
  runners: ['2.2.5', '2.3.5', '2024.14.1'],
  frames: 2,
  game: {
    objects: { obj_probe: { step }, obj_plain: made('plain'), obj_lasting: { ...made('lasting'), persistent: true } },
  },
};
