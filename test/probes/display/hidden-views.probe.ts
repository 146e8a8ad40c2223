// A room whose views are enabled, with none of them visible.

import type { Probe } from '../support/probe.ts';

export default {
  runners: ['1.4.9999', '2.2.5', '2024.14.1'],
  pictures: [1, 3, 5],
  game: {
    sprites: { spr_box: { colour: '#ff0000' } },
    objects: {
      obj_probe: {
        sprite: 'spr_box',
        create: 'frame = 0;',
        step: 'frame++; x += 2; view_visible[0] = frame == 3;',
        draw: 'draw_self(); say("drawn." + string(frame) + ": 1");',
      },
    },
    rooms: { rm: { colour: '#0000ff', views: [{ visible: false, width: 32, height: 32 }], instances: ['obj_probe'] } },
  },
} satisfies Probe;
