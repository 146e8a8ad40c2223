import { checks } from '../support/checks.ts';

const helpers = `
  /** Each particle's flags, position, velocity, colour and category, as \`fill\` writes them. */
  function particles(fill, count) {
    var buffer = buffer_create(28 * count + 4, buffer_fixed, 4), rows = [];
    fill(buffer);
    array_push(rows, buffer_tell(buffer));
    buffer_seek(buffer, buffer_seek_start, 0);
    repeat (count) {
      array_push(rows, real(buffer_read(buffer, buffer_u32)));
      repeat (4) array_push(rows, near(buffer_read(buffer, buffer_f32)));
      array_push(rows, real(buffer_read(buffer, buffer_u32)));
      array_push(rows, real(buffer_read(buffer, buffer_s32)));
    }
    return rows;
  }
  function every() { return particles(function(it) { physics_particle_get_data(it, 31); }, min(4, physics_particle_count())); }
  function near(value) { return round(value * 100) / 100; }
  function settings() {
    return [physics_particle_get_radius(), physics_particle_get_density(), physics_particle_get_damping(),
      physics_particle_get_gravity_scale(), physics_particle_get_max_count()];
  }
  function group(it) {
    return [physics_particle_group_count(it), physics_particle_get_group_flags(it), near(physics_particle_group_get_mass(it)),
      near(physics_particle_group_get_inertia(it)), near(physics_particle_group_get_centre_x(it)),
      near(physics_particle_group_get_centre_y(it)), near(physics_particle_group_get_vel_x(it)),
      near(physics_particle_group_get_vel_y(it)), near(physics_particle_group_get_ang_vel(it)),
      near(physics_particle_group_get_x(it)), near(physics_particle_group_get_y(it)), near(physics_particle_group_get_angle(it))];
  }`;

const steps = [
  `defaults: physics_world_create(0.1); physics_world_gravity(0, 10); => settings()
  set: physics_particle_set_radius(4); physics_particle_set_density(2); physics_particle_set_damping(0.5); physics_particle_set_gravity_scale(1.5); physics_particle_set_max_count(500); => settings()
  create.1: => physics_particle_create(phy_particle_flag_water, 10, 20, 30, -40, $123456, 0.5, 7)
  create.2: => physics_particle_create(phy_particle_flag_wall, 30, 20, 0, 0, c_red, 1, 0)
  create.3: => physics_particle_create(phy_particle_flag_viscous, 50, 20, 0, 0, c_lime, 1, -2)
  data: => every()
  one: => particles(function(it) { physics_particle_get_data_particle(2, it, 31); }, 1)
  none: => particles(function(it) { physics_particle_get_data_particle(9, it, 31); }, 1)
  part: => particles(function(it) { buffer_write(it, buffer_u32, 9); physics_particle_get_data(it, phy_particle_data_flag_position); }, 1)
  flags: physics_particle_set_flags(2, phy_particle_flag_powder); physics_particle_set_category_flags(7, phy_particle_flag_tensile); => every()
  circle: physics_particle_group_begin(0, 0, 100, 100, 0, 5, 6, 0, c_blue, 1, 1, 3); physics_particle_group_circle(14); disc = physics_particle_group_end(); => [disc, group(disc)]
  box: physics_particle_group_begin(0, phy_particle_group_flag_rigid, 200, 100, 30, 0, 0, 20, c_blue, 1, 1, 4); physics_particle_group_box(20, 10); box = physics_particle_group_end(); => [box, group(box)]
  polygon: physics_particle_group_begin(phy_particle_flag_elastic, 1, 300, 100, 0, 0, 0, 0, c_blue, 1, 0.5, 5); physics_particle_group_polygon(); physics_particle_group_add_point(0, -20); physics_particle_group_add_point(20, 15); physics_particle_group_add_point(-20, 15); wedge = physics_particle_group_end(); => [wedge, group(wedge)]
  members: => particles(function(it) { physics_particle_group_get_data(disc, it, 31); }, 2)
  missing: => group(9)
  count: => physics_particle_count()`,
  `fallen: => every()
  groups: => [group(disc), group(box), group(wedge)]
  groupFlags: physics_particle_set_group_flags(disc, phy_particle_group_flag_solid); => physics_particle_get_group_flags(disc)
  join: physics_particle_group_join(disc, wedge); => [group(disc), group(wedge)]
  delete: physics_particle_delete(1); physics_particle_group_delete(box); => [physics_particle_count(), group(box), every()]`,
  `deleted: => [physics_particle_count(), every()]
  regions: physics_particle_delete_region_circle(100, 100, 8); physics_particle_delete_region_box(50, 20, 5, 5); var points = ds_list_create(); ds_list_add(points, 300, 60, 340, 140, 300, 140); physics_particle_delete_region_poly(points); => physics_particle_count()`,
  `cleared: => [physics_particle_count(), physics_particle_group_count(disc)]
  again: physics_particle_group_begin(0, 0, 400, 100, 0, 0, 0, 0, c_blue, 1, 1, 3); physics_particle_group_circle(7); => physics_particle_group_end()
  full: physics_particle_set_max_count(physics_particle_count()); => [physics_particle_create(0, 0, 0, 0, 0, 0, 1, 0), physics_particle_count()]`,
];

export default {
  runners: ['2.3.2', '2024.14.1'],
  frames: steps.length,
  pictures: [1],
  tolerance: 2,
  game: {
    general: { windowWidth: 340, windowHeight: 130 },
    rooms: { rm: { instances: ['obj_probe'], size: [340, 130] } },
    sprites: { spr_drop: { rows: ['##.', '###', '#..'], origin: [1, 1] } },
    scripts: { scr_helpers: helpers },
    objects: {
      obj_probe: {
        create: 'age = 0;',
        draw: `physics_particle_draw(phy_particle_flag_tensile | phy_particle_flag_wall, 0, spr_drop, 0);
          physics_particle_draw_ext(phy_particle_flag_elastic, 5, spr_drop, 0, 2, 1, 90, c_orange, 0.7);`,
        step: `${steps.map((lines, at) => `if (age == ${at}) { ${checks(lines)} }`).join('\n')} age++;`,
      },
    },
  },
};
