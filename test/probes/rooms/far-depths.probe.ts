// An instance that is alone at its depth joins another, from near and from far.

const distances = [-100, -20, -19, -1, 1, 19, 20, 100];

const joins = distances.map(
  (distance, at) => `if (age == ${at}) {
    global.log = "from${distance}:";
    instance_create_depth(0, 0, 3, obj_a);
    with (instance_create_depth(1, 0, ${3 + distance}, obj_a)) depth = 3;
  }`,
);

export default {
  runners: ['2.1.4', '2.2.5', '2024.14.1'],
  frames: distances.length,
  game: {
    objects: {
      obj_probe: {
        create: 'age = 0;',
        beginStep: 'global.log = ""; with (obj_a) instance_destroy();',
        endStep: joins.join('\n'),
        drawGui: 'age++; if (global.log != "") say(global.log);',
      },
      obj_a: { draw: 'global.log += " " + string(x);' },
    },
  },
};
