import { turnsProbe } from '../support/scenarios.ts';

const camera = 'view_camera[0]';
const place = `show([camera_get_view_x(${camera}), camera_get_view_y(${camera})])`;
const view = { width: 100, height: 80, portWidth: 200, portHeight: 160, borderX: 30, borderY: 20, target: 'obj_hero' };
const objects = {
  obj_hero: { sprite: 'spr_box' },
  obj_kid: { parent: 'obj_hero' },
  obj_watcher: {
    persistent: true,
    endStep: `note(${place});`,
    draw: `note(${place});`,
    roomStart: `note("start" + ${place});`,
  },
  obj_shot: { sprite: 'spr_box', other40: 'note("outside" + string(x));', other50: 'note("edge" + string(x));' },
};
const rooms = {
  rm_wide: { size: [400, 300], views: [view], instances: ['obj_probe', 'obj_watcher', 'obj_hero@50,40'] },
  rm_far: { size: [400, 300], views: [{ ...view, speedX: 6, speedY: 4 }], instances: ['obj_hero@300,200'] },
  rm_small: { size: [60, 50], views: [view], instances: ['obj_hero@55,45'] },
  rm_kept: { size: [400, 300], persistent: true, views: [view], instances: ['obj_hero@200,200'] },
} as const;

export default turnsProbe(
  {
    runners: ['2.2.5', '2024.14.1'],
    recording: '2 move 40 60\n',
    game: { sprites: { spr_box: { origin: [4, 4] } }, objects, rooms },
  },
  `
  walks: obj_hero.hspeed = 9;
  fractions: obj_hero.hspeed = 1.3; obj_hero.vspeed = 7.7;
  pointer: obj_hero.speed = 0; => [mouse_x, mouse_y]
  far_corner: obj_hero.x = 398; obj_hero.y = 299;
  outside_room: obj_hero.x = -50; obj_hero.y = -50;
  limited_speed: camera_set_view_speed(${camera}, 5, 2.5); obj_hero.x = 200; obj_hero.y = 150;
  no_speed: camera_set_view_speed(${camera}, 0, -1);
  centred: camera_set_view_speed(${camera}, -1, -1); camera_set_view_border(${camera}, 50, 40);
  big_border: camera_set_view_border(${camera}, 500, 500); obj_hero.x = 211.5;
  zoomed: camera_set_view_size(${camera}, 75, 45); => [mouse_x, mouse_y]
  shaken: camera_set_view_size(${camera}, 100, 80); camera_set_view_border(${camera}, 30, 20); camera_set_view_pos(${camera}, 163.5, 112.25);
  moved_away: camera_set_view_pos(${camera}, 0, 0); note(mouse_x);
  second_hero: spawn(300, 250, obj_hero);
  first_gone: with (instance_find(obj_hero, 0)) instance_destroy();
  asleep: obj_hero.x = 100; instance_deactivate_object(obj_hero);
  awake: instance_activate_all();
  by_id: camera_set_view_target(${camera}, spawn(250, 60, obj_kid));
  by_parent: with (obj_hero) if (object_index == obj_hero) instance_destroy(); camera_set_view_target(${camera}, obj_hero); obj_kid.y = 200;
  no_target: camera_set_view_target(${camera}, noone); camera_set_view_pos(${camera}, -20, 280);
  shot_leaves: camera_set_view_pos(${camera}, 100, 100); with (spawn(192, 120, obj_shot)) hspeed = 5;
  turned: instance_destroy(obj_shot); camera_set_view_angle(${camera}, 90); => [mouse_x, mouse_y]
  new_room: room_goto(rm_far);
  restarted: room_restart();
  small_room: room_goto(rm_small);
  kept_room: room_goto(rm_kept);
  kept_left: camera_set_view_target(${camera}, noone); camera_set_view_pos(${camera}, 33, 44); room_goto(rm_far);
  kept_again: room_goto(rm_kept);
  own_camera: ${camera} = camera_create_view(0, 0, 120, 90, 0, obj_hero, 10, 10, 60, 45);
  views_off: view_enabled = false; => [mouse_x, mouse_y]
  view_hidden: view_enabled = true; view_visible[0] = false;
  `,
);
