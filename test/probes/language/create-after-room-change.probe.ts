const made = (name: string) => ({ create: `say("${name}: create")`, roomEnd: `say("${name}_end: room end")` });

const step = (create: string) => `if (!variable_global_exists("gone")) {
  global.gone = 1;
  room_restart();
  ${create}obj_plain);
  ${create}obj_lasting);
  say("step: done");
}`;

export default {
  runners: ['1.4.9999', '2.2.5', '2024.14.1'],
  frames: 2,
  game: ([major]) => ({
    objects: {
      obj_probe: { step: step(major === 1 ? 'instance_create(0, 0, ' : 'instance_create_depth(0, 0, 0, ') },
      obj_plain: made('plain'),
      obj_lasting: { ...made('lasting'), persistent: true },
    },
  }),
};
