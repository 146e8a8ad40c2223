// What the Outside View and Intersect View Boundary events take for the edge of a view.

import type { Probe } from '../support/probe.ts';
import { make } from '../support/world.ts';

// The view is a power of two across, or else rounding would decide the ties.
const near = [55, 56, 56.4, 56.6, 57, 58, 63.6, 64, 64.4, 65, 184, 184.4, 185, 186, 191, 191.6, 192, 192.4, 193];
const edges = {
  create: 'seen = "in";',
  other40: 'seen += " outside";',
  other50: 'seen += " edge";',
  endStep: 'say(object_get_name(object_index) + string(round(x * 10)) + "." + string(round(y * 10)) + ": " + seen);',
};

export default {
  runners: ['1.4.9999', '2.2.5', '2024.14.1'],
  game: (version) => ({
    sprites: { spr_box: {}, spr_pixel: { size: 1 } },
    objects: {
      obj_probe: {
        create: ['box', 'dot', 'pixel']
          .flatMap((object) => near.flatMap((at) => [make(version, object, at, 150), make(version, object, 150, at)]))
          .join(';\n')
          .concat(';'),
      },
      box: { sprite: 'spr_box', ...edges },
      pixel: { sprite: 'spr_pixel', ...edges },
      dot: { ...edges },
    },
    rooms: { rm: { size: 400, views: [{ x: 64, y: 64, width: 128, height: 128 }], instances: ['obj_probe'] } },
  }),
} satisfies Probe;
