import { generated } from '../support/checks.ts';
import { make, maskSprites, posed } from '../support/world.ts';

export default {
  runners: ['2.3.5', '2022.9', '2024.14.1'],
  game: (version: readonly number[]) => {
    let lane = 0;
    const pairs = generated('pair', 20, (pick) => {
      const [x, y] = [40 * ++lane, 20];
      const edge = `a.sprite_index = 0; b.sprite_index = 0; a.y = ${y}; b.y = ${y}; a.x = ${x + pick.whole(0, 3) / 4}; b.x = a.x + ${pick.whole(19, 25) / 4};`;
      const poses = lane % 2 ? edge : posed(version, pick, 'a', x, y) + posed(version, pick, 'b', x + 4, y + 4);
      return `a = ${make(version, 'obj_a')}; b = ${make(version, 'obj_b')}; a.n = ${lane}; ${poses}`;
    });
    return {
      sprites: maskSprites,
      objects: {
        obj_probe: { create: `var a, b; ${pairs.map((line) => line.split(': ')[1]).join('\n')}` },
        obj_a: {
          create: 'hits = 0;',
          collision: { obj_b: 'hits++;' },
          endStep: `var b = instance_nearest(x, y, obj_b);
            say("pair" + string(n) + ": " + string(hits) + string(real(place_meeting(x, y, obj_b))) + " " + string(b.bbox_left - 40 * n) + " " + string(bbox_right - 40 * n));`,
        },
        obj_b: {},
      },
    };
  },
};
