// Lines that pass within a pixel of a box's corner, asked of its object and of the instance itself.

import { checks, generated, type Picker } from '../support/checks.ts';
import { make, row } from '../support/world.ts';

function grazing(pick: Picker): string {
  const [x, y] = [0, 1].map(() => pick.among(32, 64) + pick.real(-1, 1));
  const [dx, dy, back] = [pick.whole(1, 6), pick.whole(-6, 6), pick.whole(1, 9)];
  const ends = [x - dx * back, y - dy * back, x + dx, y + dy].map((value) => value.toFixed(2));
  return ['obj_wall', 'wall'].map((target) => `collision_line(${ends}, ${target}, false, false) == wall`).join('; ');
}

const lines = generated('line', 16, (pick) => `=> ${row([0, 1, 2, 3].map(() => grazing(pick)).join('; '))}`);

export default {
  runners: ['1.4.9999', '2.0', '2.1.4', '2.2.5', '2.3.5'],
  game: (version: readonly number[]) => ({
    sprites: { spr_wall: { size: 32 } },
    objects: {
      obj_probe: { create: `var wall = ${make(version, 'obj_wall', 32, 32)}; ${checks(lines, { catching: false })}` },
      obj_wall: { sprite: 'spr_wall' },
    },
  }),
};
