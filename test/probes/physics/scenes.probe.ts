import { make, row, scriptsOf } from '../support/world.ts';

/** Each scene has a collision group of its own, lies around `X`, and leaves in `a` the body to watch. */
const scenes: Record<string, string> = {
  damped:
    'a = body(X, 0, 0, 1); a.phy_linear_damping = 5; a.phy_angular_damping = 0.7; a.phy_speed_x = 9; a.phy_angular_velocity = 300;',
  bouncing: 'ground(X); a = body(X, 100, 1, 1); with (a) physics_set_restitution(0, 0.7); a.phy_speed_x = 0.4;',
  tumbling: 'ground(X); a = body(X, 100, 0, 1); a.phy_rotation = 30; a.phy_angular_velocity = 200;',
  stack: 'ground(X); for (var i = 0; i < 5; i++) a = body(X + i, 270 - 23 * i, 0, 1);',
  pile: 'ground(X); for (var i = 0; i < 9; i++) a = body(X + 7 * (i mod 3), 260 - 27 * i, i mod 2, 1);',
  slope: 'b = ground(X); b.phy_rotation = 20; a = body(X - 100, 200, 0, 1);',
  chain:
    'f = physics_fixture_create(); physics_fixture_set_chain_shape(f, false); physics_fixture_add_point(f, 200, 0); physics_fixture_add_point(f, 0, 60); physics_fixture_add_point(f, -200, 0); bound(X, 200, f, 0); a = body(X - 150, 150, 1, 1);',
  edge: 'f = physics_fixture_create(); physics_fixture_set_edge_shape(f, -200, 0, 200, 9); bound(X, 200, f, 0); f = physics_fixture_create(); physics_fixture_set_polygon_shape(f); physics_fixture_add_point(f, 0, -9); physics_fixture_add_point(f, 12, 8); physics_fixture_add_point(f, -8, 9); a = bound(X, 150, f, 2);',
  pendulum:
    'b = body(X, 0, 1, 0); a = body(X + 80, 0, 0, 1); physics_joint_revolute_create(b, a, X, 0, 0, 0, 0, 0, 0, 0, 0);',
  limited:
    'b = body(X, 0, 1, 0); a = body(X + 80, 0, 0, 1); physics_joint_revolute_create(b, a, X, 0, -20, 40, 1, 0, 0, 0, 0);',
  motor:
    'b = body(X, 0, 1, 0); a = body(X + 40, 0, 0, 1); j = physics_joint_revolute_create(b, a, X, 0, 0, 0, 0, 900, 2, 0, 0); physics_joint_enable_motor(j, true);',
  spring:
    'b = body(X, 0, 1, 0); a = body(X + 60, 30, 1, 1); j = physics_joint_distance_create(b, a, X, 0, X + 60, 30, 0); physics_joint_set_value(j, phy_joint_frequency, 1); physics_joint_set_value(j, phy_joint_damping_ratio, 0.1);',
  rope: 'b = body(X, 0, 1, 0); a = body(X + 40, 0, 1, 1); physics_joint_rope_create(b, a, X, 0, X + 40, 0, 90, 0);',
  slider:
    'b = body(X, 0, 1, 0); a = body(X + 40, 0, 0, 1); physics_joint_prismatic_create(b, a, X, 0, 1, 1, -10, 60, 1, 0, 0, 0, 0);',
  weld: 'b = body(X, 0, 1, 0); a = body(X + 40, 0, 0, 1); physics_joint_weld_create(b, a, X + 20, 0, 0, 2, 0.3, 0);',
  wheel:
    'ground(X); b = body(X, 230, 0, 1); b.phy_fixed_rotation = true; a = body(X, 260, 1, 1); physics_joint_wheel_create(b, a, X, 260, 0, 1, 1, 50, 1, 3, 0.5, 0);',
  pulley:
    'b = body(X, 0, 1, 1); a = body(X + 60, 0, 0, 1); physics_joint_pulley_create(b, a, X, -900, X + 60, -900, 0, 0, 0, 0, 1, 0);',
  dragged: 'b = body(X, 0, 1, 0); a = body(X + 40, 0, 0, 1); physics_joint_friction_create(b, a, X + 40, 0, 39, 1, 0);',
  walker:
    'ground(X); b = body(X + 60, 280, 0, 0); a = body(X, 280, 0, 1); a.phy_fixed_rotation = true; global.walker = a;',
  pushed:
    'a = body(X, 0, 0, 1); with (a) { physics_apply_impulse(x + 3, y, 2, -30); physics_apply_local_impulse(1, 2, 3, 4); physics_apply_angular_impulse(2); } global.pushed = a;',
};

const helpers = (version: readonly number[]): Record<string, string> => ({
  bound: `var made = ${make(version, 'obj_body', 'argument0', 'argument1')};
    physics_fixture_set_density(argument2, argument3); physics_fixture_set_friction(argument2, 0.4);
    physics_fixture_set_collision_group(argument2, global.lane); physics_fixture_bind(argument2, made);
    physics_fixture_delete(argument2); return made;`,
  body: `var f = physics_fixture_create();
    if (argument2) physics_fixture_set_circle_shape(f, 10); else physics_fixture_set_box_shape(f, 10, 10);
    return bound(argument0, argument1, f, argument3);`,
  ground:
    'var f = physics_fixture_create(); physics_fixture_set_box_shape(f, 400, 10); return bound(argument0, 300, f, 0);',
});

export const scenesProbe = (frames: number, every: number, decimals: number) => ({
  runners: ['1.4.9999', '2024.14.1'],
  frames,
  game: (version: readonly number[]) => ({
    scripts: scriptsOf(version, helpers(version)),
    objects: {
      obj_probe: {
        create: `age = 0; physics_world_create(0.1); physics_world_gravity(0, 10); var a, b, f, j;
          ${Object.entries(scenes)
            .map(([name, code], lane) => `global.lane = ${lane + 1}; ${code} ${name} = a;`.replaceAll('X', '100'))
            .join('\n')}`,
        step: `global.walker.phy_position_x += 1.5;
          with (global.pushed) { physics_apply_force(x, y + 1, 0, -40); physics_apply_local_force(0, 0, 1, 0); physics_apply_torque(1); }`,
        endStep: `if (++age mod ${every} == 0) { ${Object.keys(scenes)
          .map(
            (name) =>
              `with (${name}) say("${name}." + string(other.age) + ": " + ${row('x; y; phy_rotation; phy_sleeping', decimals)});`,
          )
          .join('\n')} }`,
      },
      obj_body: {},
    },
  }),
});

export default {
  ...scenesProbe(140, 70, 1),
  knownDifferences: Object.fromEntries(
    ['limited.70', 'limited.140', 'slider.140'].map((label) => [
      label,
      'Box2D 2.3 solves a limit together with its joint, and 2.4 apart',
    ]),
  ),
};
