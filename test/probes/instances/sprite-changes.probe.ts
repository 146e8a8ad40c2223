// What a change of sprite does to `image_index`.

import { checks } from '../support/checks.ts';
import type { Probe } from '../support/probe.ts';

const changes = ['spr_two', '-1', 'noone'].flatMap((from) =>
  ['spr_two', 'spr_one', '-1', 'noone', '99'].flatMap((to) =>
    [0.5, 2.5, -1].map(
      (index) =>
        `${from}_${to}_${index}: sprite_index = ${from}; image_index = ${index}; sprite_index = ${to}; => image_index`,
    ),
  ),
);
const changed = ['obj_bare', 'obj_same', 'obj_short'].map(
  (object) => `${object}: sprite_index = spr_two; image_index = 2.5; instance_change(${object}, false); => image_index`,
);

export default {
  runners: ['1.4.9999', '2.1.4', '2.2.1', '2024.14.1'],
  game: {
    sprites: { spr_one: {}, spr_two: { frames: ['#ffffff', '#ffffff'] } },
    objects: {
      obj_probe: { create: checks([...changes, ...changed], { catching: false }) },
      obj_bare: {},
      obj_same: { sprite: 'spr_two' },
      obj_short: { sprite: 'spr_one' },
    },
  },
} satisfies Probe;
