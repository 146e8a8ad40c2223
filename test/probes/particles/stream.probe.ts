import { checks, generated, type Picker } from '../support/checks.ts';
import { pictureGame } from '../support/pictures.ts';

const range = (pick: Picker, low: number, high: number) => `${pick.whole(low, high)}, ${pick.whole(low, high)}`;

const setting = (pick: Picker) =>
  pick.among(
    `part_type_speed(t, ${range(pick, 0, 3)}, -0.1, 0.5); part_type_direction(t, 0, 360, 2, 9); part_type_gravity(t, 0.2, 270);`,
    `part_type_size(t, ${range(pick, 1, 2)}, 0, 0); part_type_scale(t, 0.5, 0.5); part_type_orientation(t, 0, 90, 3, 0, true);`,
    'part_type_colour_mix(t, c_red, c_aqua); part_type_alpha2(t, 1, 0.5);',
    'part_type_colour_rgb(t, 0, 255, 9, 9, 100, 200); part_type_blend(t, true);',
    'part_type_colour_hsv(t, 0, 255, 255, 255, 200, 255); part_type_alpha1(t, 0.6);',
    `part_type_step(t, ${pick.among(1, -3)}, child); part_type_colour2(t, c_red, c_blue);`,
    `part_type_death(t, ${pick.among(2, -2)}, child); part_type_colour3(t, c_red, c_lime, c_blue); part_type_alpha3(t, 0.5, 1, 0.5);`,
  );

const fresh =
  `var p = part_system_create(), t = part_type_create(), child = part_type_create(), e = part_emitter_create(p);
  part_type_sprite(t, spr_frames, true, false, true); part_type_sprite(child, spr_frames, false, false, false); part_type_colour1(child, c_red);`.replaceAll(
    '\n',
    '',
  );

const lines = [
  ...generated('emitted', 24, (pick) => {
    const region = `part_emitter_region(p, e, 8, 88, 8, 56, ${pick.whole(0, 3)}, ${pick.whole(0, 2)});`;
    const emit = pick.among(
      `part_emitter_stream(p, e, t, ${pick.among(1, 1.7, -2)});`,
      'part_emitter_burst(p, e, t, 3);',
      'part_particles_create(p, 20, 20, t, 2); part_particles_create_colour(p, 60, 40, t, c_lime, 2);',
    );
    const play =
      'repeat (5) part_system_update(p); part_system_drawit(p); var n = part_particles_count(p); part_system_destroy(p);';
    return `${fresh} part_type_life(t, ${range(pick, 2, 9)}); ${setting(pick)} ${setting(pick)} ${region} ${emit} ${play} => string(n) + " " + string(irandom(9999))`;
  }),
  ...Array.from(
    { length: 12 },
    (_, kind) =>
      `effect.${kind}: effect_create_above(${kind}, 0, 0, ${kind % 3}, c_red); effect_clear(); => irandom(9999)`,
  ),
];

export default {
  runners: ['1.4.9999', '2.2.5', '2022.9', '2024.14.1'],
  knownDifferences: { '2022.9 frame 1': 'one particle made by part_particles_create_colour has another look' },
  pictures: [1],
  tolerance: 3,
  game: (version) => pictureGame(version, { draw: checks(lines, { catching: false }) }, [96, 64]),
};
