import { make, row, scriptsOf } from '../support/world.ts';

/** Overlapping pairs in collision groups 0 and 1, in a game none of whose objects uses physics. */
export default {
  runners: ['1.4.9999', '2.1.4', '2022.5', '2022.6'],
  frames: 2,
  game: (version: readonly number[]) => ({
    scripts: scriptsOf(version, {
      body: `var made = ${make(version, 'argument0', 'argument1')}, f = physics_fixture_create();
        physics_fixture_set_box_shape(f, 10, 10); physics_fixture_set_density(f, 1);
        physics_fixture_set_collision_group(f, argument2); physics_fixture_bind(f, made); return made;`,
    }),
    rooms: { rm: { instances: ['obj_probe'], physics: { gravityX: 0, gravityY: 0, metresPerPixel: 0.1 } } },
    objects: {
      obj_probe: {
        create: 'a = body(obj_a, 0, 0); body(obj_b, 15, 0); b = body(obj_a, 100, 1); body(obj_b, 115, 1); age = 0;',
        step: `if (++age == 2) say("met: " + ${row('a.met; a.x != 0; b.met; b.x != 100')});`,
      },
      obj_a: { create: 'met = false;', collision: { obj_b: 'met = true;' } },
      obj_b: {},
    },
  }),
};
