// A game that may send statistics loses one random number to it on some runners.
const tell = (event: string): string => `say("${event}." + string(age) + ": " + string(irandom(999)));`;

export default {
  runners: ['2.0', '2.1.4', '2.2.1'],
  frames: 3,
  game: {
    general: { sendsStatistics: true },
    objects: {
      obj_probe: {
        create: `age = 0; ${tell('create')}`,
        roomStart: tell('start'),
        beginStep: `if (++age < 3) ${tell('begin')}`,
        endStep: `if (age < 3) ${tell('end')}`,
        drawGuiEnd: `if (age < 3) ${tell('gui')}`,
      },
    },
  },
};
