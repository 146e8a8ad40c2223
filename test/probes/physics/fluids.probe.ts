import { row } from '../support/world.ts';

const kinds = ['water', 'viscous', 'powder', 'tensile', 'elastic', 'spring'];

/** A blob of each kind falls into a trough of its own. */
export const fluidsProbe = (frames: number, every: number, decimals: number) => ({
  runners: ['2024.14.1'],
  frames,
  game: {
    objects: {
      obj_probe: {
        create: `age = 0; physics_world_create(0.1); physics_world_gravity(0, 10);
          var f = physics_fixture_create(); physics_fixture_set_density(f, 0);
          physics_fixture_set_box_shape(f, 900, 10); physics_fixture_bind(f, instance_create_depth(600, 110, 0, obj_wall));
          physics_fixture_set_box_shape(f, 10, 100);
          for (var i = 0; i <= ${kinds.length}; i++) physics_fixture_bind(f, instance_create_depth(i * 120, 0, 0, obj_wall));
          ${kinds
            .map(
              (
                kind,
                at,
              ) => `physics_particle_group_begin(phy_particle_flag_${kind}, 0, ${at * 120 + 55}, 50, 10, 0, 0, 0, c_white, 1, 1, 0);
                physics_particle_group_box(25, 25); physics_particle_group_end();`,
            )
            .join('\n')}`,
        endStep: `if (++age mod ${every} == 0) { ${kinds
          .map(
            (kind, at) =>
              `say("${kind}." + string(age) + ": " + ${row(['get_centre_x', 'get_centre_y', 'count'].map((it) => `physics_particle_group_${it}(${at})`).join('; '), decimals)});`,
          )
          .join('\n')} }`,
      },
      obj_wall: {},
    },
  },
});

export default {
  ...fluidsProbe(120, 120, 0),
  knownDifferences: {
    'powder.120': "The runner's older LiquidFun piles powder higher",
    'tensile.120': 'Its older surface tension leaves the blob under a pixel away',
  },
};
