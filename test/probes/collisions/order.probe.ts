import { Picker } from '../support/checks.ts';
import { isFrom, scriptsOf } from '../support/world.ts';

// In each room a crowd does one kind of thing for some steps. A line gives the order of a list of them all, and of
// whatever was met on the way.

const near = 'x + r(9) - 4, y + r(9) - 4';
const walk = 'if (r(3) == 0) { x += r(9) - 4; y += r(9) - 4; }';
const scenes = {
  placed: {},
  moved: { step: walk },
  fractions: { step: 'if (r(3) == 0) { x += r(40) / 8 - 2.5; y -= r(40) / 4; image_angle = r(90); }' },
  late: { endStep: walk },
  speeds: { step: 'if (r(4) == 0) { hspeed = r(5) - 2; vspeed = r(3) - 1; }' },
  boxes: { step: `${walk} if (r(2)) z = bbox_left;` },
  place: { step: `if (r(2)) note(instance_place(${near}, object_index)); ${walk}` },
  meeting: { step: `if (r(2)) z = place_meeting(${near}, object_index); ${walk}` },
  single: { step: `if (r(2)) note(instance_place(${near}, obj_lone)); ${walk}` },
  ids: { step: `if (r(2)) note(instance_place(${near}, instance_find(object_index, r(9)))); ${walk}` },
  every: { step: `if (r(2)) note(instance_place(${near}, all)); ${walk}` },
  free: { step: `solid = k mod 3 == 0; if (r(2)) z = place_free(${near}); ${walk}` },
  empty: { step: `if (r(2)) z = place_empty(${near}); ${walk}` },
  point: { step: `if (r(2)) note(collision_point(${near}, object_index, false, true)); ${walk}` },
  position: { step: `if (r(2)) note(instance_position(${near}, object_index)); ${walk}` },
  line: { step: `if (r(2)) note(collision_line(${near}, r(50), r(50), object_index, false, true)); ${walk}` },
  circle: { step: `if (r(2)) note(collision_circle(${near}, 9, object_index, false, true)); ${walk}` },
  distance: { step: `${walk} if (r(2)) z = distance_to_object(object_index);` },
  lives: {
    step: `if (r(8) == 0) instance_destroy(); if (r(8) == 0) ${'instance_create_depth(r(50), r(50), 0, object_index)'};`,
  },
  asleep: { step: `${walk} if (r(8) == 0) instance_deactivate_object(id); if (r(20) == 0) instance_activate_all();` },
  edges: { step: walk, outsideRoom: 'z = 0' },
  resting: { meets: '' },
  events: { step: walk, meets: '' },
  pushed: { step: walk, meets: 'x += r(5) - 2;' },
  killed: { step: walk, meets: 'if (r(9) == 0) instance_destroy();' },
  looking: { step: `if (r(2)) z = place_meeting(${near}, object_index);`, meets: '' },
  solids: { step: 'solid = k mod 3 == 0; hspeed = r(5) - 2;', meets: '' },
  sides: { step: walk, meets: '', lone: true },
};

const steps = 4;
const pick = new Picker('order');
const entries = Object.entries(scenes);
const crowd = (name) =>
  Array.from({ length: 14 }, () => ({
    object: `obj_${name}`,
    x: pick.whole(0, 50),
    y: pick.whole(0, 50),
    scaleX: pick.among(1, 1, 2),
  }));

const crowds = Object.fromEntries(entries.map(([name]) => [name, crowd(name)]));

export default {
  runners: ['2.3.2', '2024.14.1'],
  knownDifferences: Object.fromEntries(
    'ids.3 ids.4 free.4 pushed.4 solids.2 solids.3 solids.4'
      .split(' ')
      .map((label) => [`2024.14.1 rm_${label}`, 'the runner updates its tree at some further moment']),
  ),
  frames: entries.length * (steps + 1),
  game: (version) => ({
    sprites: { spr_a: { size: 8 } },
    scripts: scriptsOf(version, {
      r: 'global.seed = (global.seed * 75 + 74) mod 65537; return global.seed mod argument0;',
      note: 'if (argument0 != noone) global.met += argument0.letter;',
    }),
    objects: {
      obj_probe: {
        create: 'global.seed = 1; global.count = 0; global.met = ""; age = 0; letter = "P";',
        beginStep: `var l = ds_list_create(), order = "", o = asset_get_index("obj" + string_delete(room_get_name(room), 1, 2));
          ${isFrom(version, 2, 2) ? 'collision_rectangle_list(-999, -999, 999, 999, o, false, false, l, false);' : ''}
          for (var i = 0; i < ds_list_size(l); i++) { var it = ds_list_find_value(l, i); order += it.letter; }
          say(room_get_name(room) + "." + string(age) + ": " + global.met + " " + order);
          global.met = "";
          if (++age > ${steps} && room != room_last) room_goto_next();`,
      },
      obj_lone: { sprite: 'spr_a', create: 'letter = "L";' },
      obj_first: { sprite: 'spr_a', create: 'letter = "F";', collision: { obj_sides: 'note(id); note(other.id);' } },
      ...Object.fromEntries(
        entries.map(([name, { meets, lone, ...events }]) => [
          `obj_${name}`,
          {
            sprite: 'spr_a',
            create: 'k = global.count++; letter = chr(97 + k);',
            ...events,
            collision: meets === undefined ? {} : { [lone ? 'obj_first' : `obj_${name}`]: `note(id); ${meets}` },
          },
        ]),
      ),
    },
    rooms: Object.fromEntries(
      entries.map(([name, { lone }]) => [
        `rm_${name}`,
        {
          instances: [
            'obj_probe',
            ...crowds[name],
            'obj_lone@25,25',
            ...(lone ? [{ object: 'obj_first', x: 9, y: 9, scaleX: 4, scaleY: 4 }] : []),
          ],
        },
      ]),
    ),
  }),
};
