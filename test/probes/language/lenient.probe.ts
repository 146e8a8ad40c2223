// Wrong calls that real games make, and that a runner lets pass.
import { checks } from '../support/checks.ts';

const lines = (version: readonly number[]): string => `
  width: => sprite_get_width({})
  method: => sprite_get_width(function() {})
  array: => sprite_get_width([0])
  stub: => [extension_stubfunc_real("a"), extension_stubfunc_string(1, 2)]
  ${version[0] > 2022 ? 'still: move_and_collide(); => [x, y]' : ''}`;

export default {
  runners: ['2.3.2', '2022.11', '2024.14.1'],
  game: (version: readonly number[]) => ({
    sprites: { spr_dot: { rows: ['###'] } },
    objects: { obj_probe: { create: checks(lines(version)) } },
  }),
};
