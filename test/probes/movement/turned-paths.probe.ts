// The last bit of a place on a turned and scaled path.

import { Picker } from '../support/checks.ts';
import type { Probe } from '../support/probe.ts';

const pick = new Picker('turned');
const followers = Array.from(
  { length: 60 },
  (_, at) => `with (instance_create_depth(${pick.real(0, 90)}, ${pick.real(0, 90)}, 0, obj_follower)) {
    label = "turned.${at + 1}"; path_start(pth, ${pick.real(1, 25)}, path_action_stop, false);
    path_scale = ${pick.among(1, 2, pick.real(1, 3))}; path_orientation = ${pick.among(0, 90, 180, pick.whole(0, 359))}; }`,
);

export default {
  runners: ['2.2.5', '2024.14.1'],
  game: {
    paths: {
      pth: {
        points: [
          [10, 10],
          [30, 13],
          [37, 45],
        ],
      },
    },
    objects: {
      obj_probe: { create: followers.join('\n') },
      obj_follower: { endStep: 'say(label + ": " + show(x * 1000) + " " + show(y * 1000));' },
    },
  },
} satisfies Probe;
