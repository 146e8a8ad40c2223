import { lineProbe } from '../support/lines.ts';

const sprites = ['grabbed', 'hollow', 'loaded', 'copied', 'boxed', 'grown'];

// The point 66, 23 is inside the turned wall's bounding box, and outside the wall.
const turned = (sprite: string): string => `wall.sprite_index = ${sprite}; wall.image_angle = 45;
  => place_meeting(51, 8, wall) | place_meeting(60, 16, wall) | collision_point(75, 32, wall, true, true) == wall
  | collision_rectangle(60, 18, 67, 24, wall, true, true) == wall`;
const grazed = (sprite: string): string => `wall.sprite_index = ${sprite}; wall.image_angle = 0;
  => ${[48.5, 48.51, 79.49, 79.5].map((x) => `place_meeting(${x}, 32, wall)`).join(' | ')}`;
const corner = (sprite: string): string =>
  `wall.sprite_index = ${sprite}; wall.image_angle = 45; => position_meeting(66, 23, wall)`;

export default lineProbe({
  runners: ['1.4.9999', '2.2.5', '2.3.5', '2022.9', '2024.14.1'],
  game: { sprites: { spr_square: { size: 16 } }, objects: { obj_wall: {} } },
  setup: `
    sprite_index = spr_square;
    var canvas = surface_create(16, 16);
    surface_set_target(canvas); draw_clear(c_white); surface_reset_target();
    grabbed = sprite_create_from_surface(canvas, 0, 0, 16, 16, false, false, 0, 0);
    surface_save(canvas, "square.png");
    loaded = sprite_add("square.png", 1, false, false, 0, 0);
    copied = sprite_duplicate(grabbed);
    boxed = sprite_duplicate(grabbed);
    sprite_collision_mask(boxed, false, 0, 0, 0, 0, 0, 1, 0);
    grown = sprite_duplicate(grabbed);
    sprite_add_from_surface(grown, canvas, 0, 0, 16, 16, false, false);
    surface_set_target(canvas); draw_clear_alpha(c_black, 0);
    draw_rectangle(0, 0, 3, 16, false); draw_rectangle(12, 0, 16, 16, false); surface_reset_target();
    hollow = sprite_create_from_surface(canvas, 0, 0, 16, 16, false, false, 0, 0);
  `,
  lines: `
    ..2 wall = instance_create(64, 32, obj_wall); => instance_exists(wall)
    2.. wall = instance_create_depth(64, 32, 0, obj_wall); => instance_exists(wall)
    ${sprites.flatMap((sprite) => [turned(sprite), grazed(sprite)]).join('\n')}
    ${['grabbed', 'loaded', 'boxed'].map(corner).join('\n')}
    2023.. sprite_get_info(grabbed).use_mask | sprite_get_info(grabbed).num_masks | sprite_get_info(loaded).use_mask
  `,
  knownDifferences: {
    '2022.9 position_meeting.1':
      'This runner alone tests a point against the turned box of a precise sprite with no mask',
  },
});
