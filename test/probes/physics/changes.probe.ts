import { make, row } from '../support/world.ts';

const box = (density: number, side: number) =>
  ({
    ...{ shape: 'box', sensor: false, awake: true, kinematic: false, group: 0 },
    ...{ density, restitution: 0, friction: 0, linearDamping: 0, angularDamping: 0 },
    points: [
      [0, 0],
      [side, 0],
      [side, side],
      [0, side],
    ].map(([x, y]) => ({ x, y })),
  }) as const;

const fit = `var f = physics_fixture_create(); physics_fixture_set_box_shape(f, 15, 15); physics_fixture_set_density(f, 1);
  physics_fixture_bind(f, id);`;

/** A label, the object, what it does when made, and what it does in step 3. */
const cases = [
  ['heavier', 'obj_light', 'phy_speed_x = 1; phy_angular_velocity = 90;', 'instance_change(obj_heavy, true);'],
  ['quietly', 'obj_light', 'phy_speed_x = 1; phy_fixed_rotation = true;', 'instance_change(obj_heavy, false);'],
  ['same', 'obj_light', '', 'instance_change(obj_heavy, false); phy_speed_x = 1; instance_change(obj_heavy, true);'],
  ['static', 'obj_light', '', 'instance_change(obj_static, true);'],
  ['plain', 'obj_light', '', 'instance_change(obj_plain, true);'],
  ['plainQuietly', 'obj_light', '', 'instance_change(obj_plain, false);'],
  ['spriteless', 'obj_light', '', 'instance_change(obj_bare, true);'],
  ['gains', 'obj_plain', '', 'instance_change(obj_heavy, true);'],
  ['gainsQuietly', 'obj_plain', '', 'image_xscale = 2; instance_change(obj_heavy, false);'],
  ['bound', 'obj_plain', fit, 'instance_change(obj_plain, true);'],
  ['boundOther', 'obj_plain', fit, 'instance_change(obj_bare, true);'],
  ['boundHeavier', 'obj_plain', fit, 'instance_change(obj_heavy, true);'],
  ['moved', 'obj_light', '', 'phy_position_y = 100; instance_change(obj_heavy, false);'],
  ['copy', 'obj_light', 'phy_speed_x = 1;', 'with (instance_copy(false)) name = "copied";'],
  ['boundCopy', 'obj_plain', fit, 'with (instance_copy(true)) name = "boundCopied";'],
  ['deactivated', 'obj_light', '', 'instance_deactivate_object(id);'],
  ['travels', 'obj_light', 'persistent = true; phy_speed_x = 1;', ''],
  ['boundTravels', 'obj_plain', `persistent = true; ${fit}`, ''],
];

const physics = { gravityX: 0, gravityY: 10, metresPerPixel: 0.1 };
const state = `${row('x; y; image_angle')} + " " + string(phy_mass) + " " + string(phy_speed_y)`;
const tell = (when: string) => `say(name + ".${when}: " + ${state});`;

export default {
  runners: ['1.4.9999', '2.3.2', '2024.14.1'],
  frames: 10,
  game: (version: readonly number[]) => ({
    options: { allowsInstanceChange: true },
    sprites: { spr: { width: 8, height: 8 } },
    rooms: { rm: { instances: ['obj_probe'], physics }, rm_next: { instances: [], physics } },
    objects: {
      obj_probe: {
        persistent: true,
        create: `global.age = 0; ${cases
          .map(
            ([name, object, start], at) =>
              `c${at} = ${make(version, object, String(at * 100))}; with (c${at}) { name = "${name}"; ${start} }`,
          )
          .join('\n')}`,
        step: `if (++global.age == 3) { ${cases.map(([, , , act], at) => `with (c${at}) { ${act} }`).join('\n')} }
          if (global.age == 5) instance_activate_all();
          if (global.age == 7) { ${cases.map((_, at) => `with (c${at}) ${tell('later')}`).join('\n')}
            with (all) if (id > other.c${cases.length - 1}) ${tell('later')}
            room_goto_next(); }
          if (global.age == 9) { ${[2, 1].map((back) => `with (c${cases.length - back}) ${tell('arrived')}`).join('\n')} }`,
      },
      obj_light: { sprite: 'spr', physics: box(1, 10) },
      obj_heavy: { sprite: 'spr', physics: box(2, 20), create: tell('create') },
      obj_static: { sprite: 'spr', physics: box(0, 10) },
      obj_bare: { physics: box(1, 20) },
      obj_plain: { sprite: 'spr' },
    },
  }),
};
