import { checks } from '../support/checks.ts';

const cases = {
  unasked: 'x = NaN; => 1',
  across: 'x = NaN; => bbox_top',
  scaled: 'image_xscale = NaN; => bbox_top',
  turned: 'image_angle = NaN; => 1',
  endless: 'x = infinity; => bbox_top',
  meeting: '=> place_meeting(NaN, 0, obj_wall) * 0',
  free: '=> place_free(NaN, 0) * 0',
  distance: 'x = NaN; => distance_to_object(obj_wall) * 0',
  mended: 'x = NaN; x = 0; => bbox_left',
};
const lines = Object.entries(cases).map(([label, code]) => `${label}: x = 0; image_xscale = 1; ${code}`);

// The run ends in the second step, when the mover's collision events are looked for.
export default {
  runners: ['2024.14.1'],
  frames: 3,
  game: {
    sprites: { spr_box: { size: 8 } },
    objects: {
      obj_probe: { sprite: 'spr_box', create: checks(lines) },
      obj_wall: { sprite: 'spr_box' },
      obj_mover: {
        sprite: 'spr_box',
        create: 'age = 0;',
        step: 'say("step " + string(++age)); if (age == 2) hspeed = NaN;',
        endStep: 'say("end " + string(age));',
        collision: { obj_wall: 'age = age;' },
      },
    },
    rooms: { rm_probe: { instances: ['obj_wall@30,30', 'obj_probe', 'obj_mover'] } },
  },
};
