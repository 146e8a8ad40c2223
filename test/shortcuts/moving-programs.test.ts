import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bothWays, searchOf } from '../support/both-ways.ts';

const sprites = {
  spr_box: { size: 12, colour: '#ff000080' },
  spr_ring: {
    frames: [
      ['g...g', '.ggg.'],
      ['.b.b.', 'bb.bb'],
    ],
    precise: 'perFrame',
  },
  spr_long: { size: [70, 3], origin: [35, 1], colour: '#ffff00' },
};

// biome-ignore format: a list
const actions = [
  'x += 9', 'y -= 70', 'x = 62; y = 62', 'x = NaN', 'y = infinity', 'x = 8200', 'x = -power(10, 12)', 'xprevious = 1',
  'hspeed = 3', 'speed = 0', 'gravity = 0.5', 'motion_add(90, 2); friction = 0.5', 'move_snap(16, 16)', 'move_random(4, 4)',
  'move_contact_all(0, 30)', 'move_bounce_all(true)', 'move_wrap(true, true, 0)', 'mp_potential_step(30, 30, 4, true)',
  'path_start(pth, 5, path_action_reverse, false)', 'path_end()', 'solid = !solid',
  'image_xscale = -3', 'image_yscale = 0', 'image_xscale = 900; image_yscale = 90', 'image_angle += 30', 'image_alpha = 0.5',
  'image_blend = c_gray', 'image_index = 1', 'image_speed = 0', 'image_speed = 0.25', 'visible = !visible',
  'sprite_index = spr_ring', 'sprite_index = spr_long', 'sprite_index = -1', 'mask_index = spr_long', 'mask_index = -1',
  'sprite_set_offset(spr_box, 70, 1)', 'sprite_assign(spr_box, spr_long)', 'sprite_collision_mask(spr_box, false, 2, 0, 0, 3, 3, 1, 0)',
  'depth = -5', 'depth += 1', 'instance_destroy()', 'instance_copy(false)', 'instance_change(obj_ball, false)',
  'instance_change(obj_wall, true)', 'instance_change(obj_door, false)', 'instance_deactivate_object(id)',
  'instance_deactivate_object(id); depth = 2; x += 64', 'instance_deactivate_region(0, 0, 40, 40, true, false); instance_activate_object(director)',
  'instance_activate_all()', 'instance_activate_region(0, 0, 30, 99, true)', 'position_change(x, y, obj_door, false)',
  'persistent = true', 'room_persistent = true; room_goto(1 - real(room))', 'room_goto(1 - real(room))',
  'action_sprite_transform(2, 1, 90, 1)',
];

// biome-ignore format: a list
const modernActions = [
  'layer = layer_create(1)', 'if (layer_exists(layer)) layer_depth(layer, -9)', 'if (layer_exists(layer)) layer_set_visible(layer, false)',
  'repeat (14) instance_create_depth(x + 1, y, depth + 1, obj_wall)', 'game_set_speed(15, gamespeed_fps)',
  'other.held = method(id, function() { x += 64; y = 9 })', 'if (other.held != undefined) other.held()',
  'var found = ds_list_create(); collision_circle_list(x, y, 30, all, false, true, found, false); say(ds_list_write(found))',
];

const observe = `with (obj_wall) if (x < 400) say(string(real(id)) + " " + string(x) + " " + string(yprevious) + " " + string(image_index) + " "
    + string(bbox_right) + " " + string(real(instance_place(x + 2, y, obj_wall))) + " " + string(real(instance_place(x, y - 3, all))));
  say(real(instance_position(20, 20, all))); say(real(collision_line(0, 70, 70, 0, obj_ball, true, false)));
  say(real(collision_rectangle(60, 0, 130, 40, obj_wall, true, false))); say(instance_number(obj_wall));`;

const eventOf = (codes: string[]) =>
  fc.record({ frame: fc.integer({ min: 1, max: 18 }), whom: fc.nat(5), code: fc.constantFrom(...codes) });
const placed = fc.tuple(fc.constantFrom('obj_wall', 'obj_wall', 'obj_ball', 'obj_door'), fc.nat(70), fc.nat(70));
const programOf = (version: string, codes: string[]) =>
  fc.record({
    version: fc.constant(version),
    near: fc.array(placed, { minLength: 2, maxLength: 7 }),
    /** Enough of them make a family worth a grid. */
    far: fc.constantFrom(0, 8, 30),
    events: fc.array(eventOf(codes), { minLength: 1, maxLength: 12, size: 'max' }),
  });

function gameOf({ version, near, far, events }) {
  const cases = events.map(
    ({ frame, whom, code }) => `if (frame == ${frame}) with (instance_find(obj_wall, ${whom})) { ${code}; }`,
  );
  const meets = 'say("hit " + string(real(id)) + " " + string(real(other.id)))';
  const instances = [
    ...near.map(([object, x, y]) => `${object}@${x},${y}`),
    ...Array.from({ length: far }, (_, at) => `obj_wall@${500 + at * 20},0`),
  ];
  return {
    version,
    sprites,
    paths: {
      pth: {
        points: [
          [0, 0],
          [40, 9],
        ],
      },
    },
    objects: {
      obj_wall: { sprite: 'spr_box' },
      obj_ball: { sprite: 'spr_ring', parent: 'obj_wall', create: 'hspeed = 1', collision: { obj_wall: meets } },
      obj_door: {
        sprite: 'spr_box',
        parent: 'obj_wall',
        solid: true,
        animationEnd: 'say("end")',
        outsideRoom: 'say("out")',
      },
      director: {
        persistent: true,
        create: 'frame = 0; held = undefined',
        step: `frame++;\n${cases.join('\n')}\n${observe}`,
      },
    },
    rooms: { first: { instances: [...instances, 'director'] }, second: { instances } },
  };
}

test('moving programs give the same pictures, output, notices and errors with and without shortcuts', () => {
  const modern = [...actions, ...modernActions];
  let [played, failed] = [0, 0];
  fc.assert(
    fc.property(
      fc.oneof(programOf('2024.14', modern), programOf('2.3.2', modern), programOf('1.4.1804', actions)),
      (program) => {
        played++;
        if (bothWays(gameOf(program), [7, 12, 16, 20, 25]).error) failed++;
      },
    ),
    searchOf(40),
  );
  // A program that stops at once compares nothing.
  expect(failed).toBeLessThan(played / 5);
}, 600_000);
