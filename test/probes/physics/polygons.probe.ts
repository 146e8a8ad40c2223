import { isFrom, make, row, scriptsOf } from '../support/world.ts';

/** Each is x and y by turns. */
const convex: Record<string, number[]> = {
  clockwise: [0, 0, 20, 0, 20, 20, 0, 10],
  collinear: [0, 0, 7, 3, 21, 9, 0, 20],
  closed: [0, 0, 20, 0, 20, 20, 0, 20, 0, 0],
  rounded: [0, 0, 10, 0.00001, 20, 0, 20, 20, 0, 20],
  flat: [0, 0, 10, 0, 20, 0],
  dot: [0, 0, 0, 0, 0, 0],
};
const refused: Record<string, number[]> = {
  anticlockwise: [0, 0, 0, 20, 20, 0],
  dented: [0, 0, 20, 0, 20, 20, 15, 5],
  slightly: [0, 0, 10, 0.0001, 20, 0, 20, 20, 0, 20],
  star: [0, -20, 12, 16, -19, -6, 19, -6, -12, 16],
};
const pointsOf = (flat: number[]) => flat.flatMap((x, at) => (at % 2 ? [] : [{ x, y: flat[at + 1] }]));
const forty = Array.from({ length: 80 }, (_, at) => 20 * Math[at % 2 ? 'sin' : 'cos'](((at >> 1) * Math.PI) / 20));

const edited = (flat: number[]) => ({
  sprite: 'spr',
  physics: {
    ...({ shape: 'polygon', points: pointsOf(flat), sensor: false, awake: true, kinematic: false, group: 0 } as const),
    ...{ density: 1, restitution: 0, friction: 0, linearDamping: 0, angularDamping: 0 },
  },
});

const weigh = (label: string, values = 'a.phy_mass') => `say("${label}: " + ${row(values)});`;
const attempt = (label: string, code: string) =>
  `try { ${code} ${weigh(label)} } catch (e) { say("${label}: refused"); }`;
const bind = (flat: number[]) =>
  `f = plan(); ${pointsOf(flat)
    .map(({ x, y }) => `physics_fixture_add_point(f, ${x}, ${y});`)
    .join(' ')} a = body(obj_a, f, 0, 0);`;

const group = `physics_particle_group_begin(0, 0, 0, 900, 0, 0, 0, 0, 0, 1, 1, 1); physics_particle_group_polygon();
  for (var k = 0; k < 12; k++) physics_particle_group_add_point(50 * dcos(k * 30), 50 * dsin(k * 30));
  a = physics_particle_group_end(); ${weigh('group', 'physics_particle_group_count(a)')} physics_particle_group_delete(a);`;

/** A ball crosses a sensor, another strikes a wall where two of gmrun's parts meet, and rays cross the wall. */
const large = `${[9, 12, 32].map((n) => `a = body(obj_a, ring(${n}), 0, 0); ${weigh(`ring${n}`, 'a.phy_mass; a.phy_inertia')}`).join('\n')}
  ${attempt('ring33', 'ring(33);')}
  ${attempt('unbound', 'physics_fixture_add_point(ring(4), 0, 0);')}
  f = ring(32); physics_fixture_set_density(f, 0); body(obj_target, f, 300, 0);
  physics_fixture_set_sensor(f, true); body(obj_target, f, 600, 0);
  f = physics_fixture_create(); physics_fixture_set_circle_shape(f, 2); physics_fixture_set_density(f, 1);
  with (body(obj_ball, f, 330, 0)) { name = "wall"; phy_speed_x = -3; }
  with (body(obj_ball, f, 630, 5)) { name = "sensor"; phy_speed_x = -3; }
  a = physics_raycast(350, 5, 250, 5, obj_target, true); ${weigh('ray', 'array_length(a); a[0].hitpointX')}
  a = physics_raycast(310, 5, 250, 5, obj_target, true); ${weigh('rayFromInside', 'is_undefined(a)')}`;

const create = (version: readonly number[]) => `var a, f; age = 0;
  ${Object.entries(convex)
    .map(([label, flat]) => bind(flat) + weigh(label))
    .join('\n')}
  a = obj_mirrored.id; ${weigh('mirrored', 'a.phy_mass; a.phy_com_x')}
  a = ${make(version, 'obj_forty')}; ${weigh('forty')}
  ${
    isFrom(version, 2, 3)
      ? `${attempt('edited', `a = ${make(version, 'obj_dented')};`)} ${Object.entries(refused)
          .map(([label, flat]) => attempt(label, bind(flat)))
          .join('\n')}`
      : ''
  }
  ${group} ${isFrom(version, 2024) ? large : ''}
  with (obj_a) instance_destroy();`;

export default {
  runners: ['1.4.9999', '2.3.2', '2024.14.1'],
  frames: 21,
  game: (version: readonly number[]) => ({
    scripts: scriptsOf(version, {
      plan: 'var f = physics_fixture_create(); physics_fixture_set_polygon_shape(f); physics_fixture_set_density(f, 1); return f;',
      ring: `var f = plan(), turn = 360 / argument0;
        for (var k = 0; k < argument0; k++) physics_fixture_add_point(f, 20 * dcos(k * turn), 20 * dsin(k * turn));
        return f;`,
      body: `var a = ${make(version, 'argument0', 'argument2', 'argument3')}; physics_fixture_bind(argument1, a); return a;`,
    }),
    sprites: { spr: { width: 8, height: 8 } },
    rooms: {
      rm: {
        instances: [{ object: 'obj_mirrored', scaleX: -2 }, 'obj_probe'],
        physics: { gravityX: 0, gravityY: 0, metresPerPixel: 0.1 },
      },
    },
    objects: {
      obj_probe: {
        create: create(version),
        step: `if (++age == 20) with (obj_ball) say(name + ": " + ${row('hits; x', 0)});
          if (age == 21) physics_fixture_add_point(ring(8), 20, -1);`,
      },
      obj_a: {},
      obj_target: {},
      obj_ball: { create: 'hits = 0;', collision: { obj_target: 'hits++;' } },
      obj_mirrored: edited(convex.clockwise),
      obj_dented: edited(refused.dented),
      obj_forty: edited(forty),
    },
  }),
};
