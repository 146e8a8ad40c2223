// When a camera that is resized catches up with its target.

import { turnsProbe } from '../support/scenarios.ts';

const camera = 'view_camera[0]';
const view = {
  width: 100,
  height: 80,
  portWidth: 200,
  portHeight: 160,
  borderX: 30,
  borderY: 20,
  speedX: 1,
  target: 'obj_hero',
};
const events = ['beginStep', 'alarm0', 'step', 'endStep', 'draw'];
const watches = (event: string) => `alarm[0] = 1; note(camera_get_view_x(${camera}));
  if (global.resizes == "${event}") { global.resizes = ""; camera_set_view_size(${camera}, camera_get_view_width(${camera}) + 2, 80); note("sized"); }`;
const game = {
  scripts: { say_updated: 'note("updated");' },
  sprites: { spr_box: {} },
  objects: {
    obj_hero: {
      sprite: 'spr_box',
      create: 'loud = false;',
      collision: { obj_wall: `if (loud) note("hit" + string(camera_get_view_x(${camera})));` },
    },
    obj_wall: { sprite: 'spr_box' },
    obj_watcher: {
      create: 'global.resizes = "";',
      ...Object.fromEntries(events.map((event) => [event, watches(event)])),
    },
  },
  rooms: {
    rm_wide: {
      size: [4000, 300],
      views: [view],
      instances: ['obj_probe', 'obj_hero@3000,150', 'obj_wall@3000,150', 'obj_watcher@-9,0'],
    },
  },
} as const;

export default turnsProbe(
  { runners: ['2.2.5', '2024.14.1'], game },
  `
  unchanged: var a = 0;
  same_size: camera_set_view_size(${camera}, 100, 80);
  height: camera_set_view_size(${camera}, 100, 70);
  port: view_wport[0] = 180;
  placed: camera_set_view_pos(${camera}, 100, 0);
  turned: camera_set_view_angle(${camera}, 0);
  pointer_read: camera_set_view_angle(${camera}, 0); var a = mouse_x;
  matrix_read: camera_set_view_angle(${camera}, 0); var a = camera_get_view_mat(${camera});
  bordered: camera_set_view_border(${camera}, 30, 20); camera_set_view_speed(${camera}, 1, 1);
  ${events.map((event) => `in_${event}: global.resizes = "${event}";`).join('\n')}
  before_collisions: obj_hero.loud = true; camera_set_view_angle(${camera}, 0);
  scripted: obj_hero.loud = false; camera_set_update_script(${camera}, say_updated); camera_set_view_angle(${camera}, 0);
  `,
);
