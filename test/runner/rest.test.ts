import fc from 'fast-check';
import { expect, test } from 'vitest';
import { play } from '../support/play.ts';

const sprites = {
  spr_wall: { rows: ['rrg', 'gbb'], palette: { r: '#ff0000', g: '#00ff00', b: '#0000ff80' } },
  spr_flame: { size: 4, frames: ['#ffff00', '#ff00ff'] },
};

// biome-ignore format: a list
const disturbances = [
  'x += 3', 'y -= 2', 'xprevious = 1', 'image_xscale = 2', 'image_yscale = -1', 'image_angle = 30', 'image_alpha = 0.5',
  'image_blend = c_gray', 'image_index = 1', 'image_speed = 0', 'image_speed = 0.125', 'image_single = 1',
  'sprite_index = spr_flame', 'sprite_index = -1', 'visible = !visible', 'depth = -5', 'depth = 5', 'hspeed = 1',
  'speed = 0', 'gravity = 0.25', 'gravity = 0', 'motion_add(90, 1); friction = 0.5', 'move_snap(7, 7)',
  'path_start(global.way, 2, path_action_stop, false)', 'instance_destroy()', 'instance_copy(false)',
  'instance_change(obj_flame, false)', 'instance_deactivate_object(id)', 'instance_activate_all()',
  'sprite_set_offset(spr_wall, 2, 1)', 'sprite_assign(spr_wall, spr_flame)', 'game_set_speed(15, gamespeed_fps)',
  'sprite_set_speed(spr_flame, 10, spritespeed_framespersecond)', 'layer_force_draw_depth(true, 3)',
  'action_sprite_color(c_red, 0.5)', 'action_sprite_transform(2, 1, 90, 1)', 'action_sprite_set(spr_flame, 1, 0)',
  'instance_create_depth(x + 1, y, depth + 1, obj_wall)', 'instance_deactivate_object(id); depth = 2',
  'layer = layer_create(1)', 'layer_set_visible(layer, false)', 'layer_sprite_create(layer_create(1), 9, 9, spr_flame)',
  'instance_change(obj_ticker, false)', 'global.slices = sprite_get_nineslice(spr_wall)',
];

/** With `restless`, each instance is changed in every step and draws itself, so none is ever taken to be at rest. */
function gameOf(events, restless) {
  const extra = restless ? { beginStep: 'xprevious = xprevious', endStep: 'x = x', draw: 'draw_self()' } : {};
  const cases = events.map(
    ({ frame, whom, code }) => `if (frame == ${frame}) with (instance_find(obj_wall, ${whom})) { ${code}; }`,
  );
  const director = {
    create:
      'frame = 0; global.way = path_add(); path_add_point(global.way, 0, 0, 100); path_add_point(global.way, 9, 4, 100);',
    step: `frame++; ${cases.join('\n')} with (obj_wall) say([x, y, xprevious, yprevious, image_index, place_meeting(x + 2, y, obj_wall)]);`,
  };
  return {
    sprites,
    objects: {
      obj_wall: { sprite: 'spr_wall', create: 'depth = x mod 4', ...extra },
      obj_flame: { sprite: 'spr_flame', parent: 'obj_wall', create: 'image_speed = 0.1' },
      obj_ticker: { sprite: 'spr_wall', parent: 'obj_wall', animationEnd: 'say("end")' },
      director,
    },
    rooms: { r: { instances: ['obj_wall@9,9', 'obj_wall@11,10', 'obj_flame@12,9', 'obj_wall@20,9', 'director'] } },
  };
}

function history(events, restless) {
  const { run, advance, output } = play(gameOf(events, restless), { frames: 0 });
  const pictures = Array.from({ length: 30 }, () => {
    advance();
    return Buffer.from(run.screen.window.peek().data).toString('base64');
  });
  return { output, pictures };
}

test.each(disturbances)('an instance at rest notices %s', (code) => {
  const events = [{ frame: 10, whom: 1, code }];
  expect(history(events, false)).toEqual(history(events, true));
});

test('an instance at rest is sliced once the struct of its nine-slice says so', () => {
  const events = [
    {
      frame: 1,
      whom: 1,
      code: 'image_xscale = 4; global.slices = sprite_get_nineslice(spr_wall); global.slices.right = 1',
    },
    { frame: 20, whom: 1, code: 'global.slices.enabled = true' },
  ];
  const { pictures } = history(events, false);
  expect(pictures).toEqual(history(events, true).pictures);
  expect(pictures).not.toEqual(history(events.slice(0, 1), false).pictures);
});

test('instances at rest move and look as restless ones do', () => {
  const event = fc.record({ frame: fc.nat(28), whom: fc.nat(3), code: fc.constantFrom(...disturbances) });
  fc.assert(
    fc.property(fc.array(event, { minLength: 3, maxLength: 8 }), (events) => {
      expect(history(events, false)).toEqual(history(events, true));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('each instance at rest is named for its own pixels', () => {
  const { run } = play(gameOf([], false), { frames: 20 });
  const surface = run.screen.applicationSurface;
  const { calls } = run.graphics.explain(surface, [9 * surface.width + 20]);
  expect(calls.at(-1)).toMatchObject({ what: 'spr_wall', instance: run.instances.all[3].id, pixels: 1 });
});
