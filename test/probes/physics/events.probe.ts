import { make, row, scriptsOf } from '../support/world.ts';

/** Pairs that overlap from step 2. A fifth argument makes a sensor. */
const pairs = `var a;
  a = body(obj_a, 0, "destroyed", 0); pushed = body(obj_b, 15, "b1", 0); with (a) instance_destroy();
  body(obj_a, 100, "a2", 0); a = body(obj_b, 115, "destroyed", 0); with (a) instance_destroy();
  a = body(obj_a, 200, "sensor", 1); body(obj_b, 215, "b3", 0); with (a) instance_destroy();
  a = body(obj_a, 300, "deactivated", 0); nudged = body(obj_b, 315, "b4", 0); instance_deactivate_object(a);
  a = body(obj_a, 400, "twice", 0); fit(a, 0); body(obj_b, 415, "b5", 0);
  body(obj_a, 500, "brittle", 0); body(obj_b, 515, "b6", 0); body(obj_b, 485, "b7", 0);
  body(obj_b, 600, "older", 0); body(obj_a, 615, "newer", 0);
  a = body(obj_a, 700, "inactive", 0); spared = body(obj_b, 715, "b9", 0); a.phy_active = false;`;

const tell = 'say(name + " meets " + other.name); if (name == "brittle") instance_destroy();';

/** With no sprite, these objects get no fixture from it. */
const physics = {
  ...{ shape: 'box', points: [], sensor: false, awake: true, kinematic: false, group: 0 },
  ...{ density: 1, restitution: 0, friction: 0, linearDamping: 0, angularDamping: 0 },
} as const;

export default {
  runners: ['1.4.9999', '2.3.2', '2024.14.1'],
  frames: 3,
  game: (version: readonly number[]) => ({
    scripts: scriptsOf(version, {
      fit: `var f = physics_fixture_create(); physics_fixture_set_box_shape(f, 10, 10); physics_fixture_set_density(f, 1);
        physics_fixture_set_sensor(f, argument1); physics_fixture_bind(f, argument0); physics_fixture_delete(f);`,
      body: `var made = ${make(version, 'argument0', 'argument1')}; made.name = argument2; fit(made, argument3); return made;`,
    }),
    rooms: { rm: { instances: ['obj_probe'], physics: { gravityX: 0, gravityY: 0, metresPerPixel: 0.1 } } },
    objects: {
      obj_probe: {
        create: 'age = 0;',
        step: `if (++age == 2) { ${pairs} }`,
        endStep: `if (age > 1) say("step." + string(age) + ": " + ${row('pushed.x; nudged.x; spared.x')});`,
      },
      obj_a: { physics, collision: { obj_b: tell } },
      obj_b: { physics, collision: { obj_a: tell } },
    },
  }),
};
