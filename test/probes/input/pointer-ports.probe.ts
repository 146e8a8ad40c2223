import { Picker } from '../support/checks.ts';
import { isFrom, row } from '../support/world.ts';

const pick = new Picker('pointer-ports');
const frames = 48;
const moves = Array.from({ length: frames }, (_, at) => `${at + 2} move ${pick.whole(0, 199)} ${pick.whole(0, 149)}\n`);
const zoomOut = (version: readonly number[]): string =>
  isFrom(version, 2) ? 'camera_set_view_size(view_camera[0], 700, 470);' : 'view_wview[0] = 700; view_hview[0] = 470;';

// The window stays 200 by 150, under ports and then a room of other sizes.
export default {
  runners: ['1.4.9999', '2.2.2', '2.3.0', '2024.14.1'],
  knownDifferences: Object.fromEntries(
    [27, 29, 32, 34].map((step) => [`1.4.9999 at${step}`, 'The mouse is exactly on the edge of a pixel of the port.']),
  ),
  frames,
  recording: moves.join(''),
  game: (version: readonly number[]) => ({
    objects: {
      obj_probe: {
        persistent: true,
        create: `age = 0; view_wport[0] = 70; view_hport[0] = 47; ${zoomOut(version)}`,
        step: `if (++age > 3) say("at" + string(age) + ": " + ${row('mouse_x; mouse_y; window_mouse_get_x(); window_mouse_get_y()')});
          if (age == 12) surface_resize(application_surface, 100, 75);
          if (age == 22) { view_wport[0] = 333; view_hport[0] = 270; }
          if (age == 34) room_goto(rm_plain);`,
      },
    },
    rooms: {
      rm: { size: [200, 150] as const, instances: ['obj_probe'], views: [{}] },
      rm_plain: { size: [131, 277] as const },
    },
  }),
};
