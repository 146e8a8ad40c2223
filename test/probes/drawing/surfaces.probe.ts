import { checks } from '../support/checks.ts';
import { pictureGame } from '../support/pictures.ts';

const fresh =
  'var s = surface_create(4, 3); surface_set_target(s); draw_clear_alpha($336699, 0.5); surface_reset_target();';
const gone = `${fresh} surface_free(s);`;
const onGone = [
  'surface_get_width(s)',
  'surface_get_height(s)',
  'surface_get_width(-1)',
  'surface_exists(s)',
  'surface_getpixel(s, 0, 0)',
  'surface_getpixel_ext(s, 0, 0)',
];
const withGone = [
  'surface_free(s)',
  'surface_resize(s, 2, 2)',
  'surface_get_texture(s)',
  'surface_copy(s, 0, 0, application_surface)',
  'surface_copy(application_surface, 0, 0, s)',
  'surface_copy_part(s, 0, 0, application_surface, 0, 0, 1, 1)',
  'draw_surface(s, 0, 0)',
  'draw_surface_ext(s, 0, 0, 1, 1, 0, c_white, 1)',
  'draw_surface_stretched(s, 0, 0, 4, 4)',
  'draw_surface_stretched_ext(s, 0, 0, 4, 4, c_white, 1)',
  'draw_surface_part(s, 0, 0, 1, 1, 0, 0)',
  'draw_surface_part_ext(s, 0, 0, 1, 1, 0, 0, 1, 1, c_white, 1)',
  'draw_surface_general(s, 0, 0, 1, 1, 0, 0, 1, 1, 0, 1, 1, 1, 1, 1)',
  'draw_surface_tiled(s, 0, 0)',
  'draw_surface_tiled_ext(s, 0, 0, 1, 1, c_white, 1)',
];
const labelOf = (call: string, at: number) => `${call.split('(')[0]}.${at}`;
const sprite = `${fresh} var made = sprite_create_from_surface(s, 0, 0, 4, 3, false, false, 1, 2);`;
const tested = (alpha: number, reference: number) =>
  `${fresh} surface_set_target(s); gpu_set_alphatestenable(true); gpu_set_alphatestref(${reference}); draw_sprite_ext(spr, 0, 0, 0, 1, 1, 0, c_black, ${(alpha + 0.5) / 255}); gpu_set_alphatestenable(false); surface_reset_target(); => surface_getpixel(s, 0, 0) == $336699`;

const lines = [
  ...onGone.map((call, at) => `${labelOf(call, at)}: ${gone} => real(${call})`),
  ...withGone.map((call, at) => `${labelOf(call, at)}: ${gone} ${call}; => 1`),
  `size: ${fresh} surface_resize(s, 7, 2); => [surface_get_width(s), surface_get_height(s)]`,
  `outside: ${fresh} => [surface_getpixel(s, 3, 2), surface_getpixel(s, 4, 0), surface_getpixel(s, -1, 0)]`,
  `sprite: ${sprite} => [sprite_get_width(made), sprite_get_xoffset(made), sprite_get_speed(made), sprite_get_speed_type(made)]`,
  `buffer: ${fresh} var b = buffer_create(64, buffer_fixed, 1); buffer_get_surface(b, s, 4); => buffer_tell(b)`,
  ...[10, 50, 64, 100, 127, 128, 200, 254].map((alpha) => `alpha-test.${alpha}: ${tested(alpha, alpha)}`),
  `alpha-test.below: ${tested(126, 127)}`,
];

export default {
  runners: ['2.3.5', '2022.9', '2024.14.1'],
  game: (version) => pictureGame(version, { draw: checks(lines) }),
};
