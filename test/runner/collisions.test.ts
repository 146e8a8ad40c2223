import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { printsEach } from '../support/cases.ts';
import { play } from '../support/play.ts';

const sprites = { box: { size: 4 }, wedge: { rows: ['#...', '##..', '###.', '####'], precise: true } };
const objects = { wall: { sprite: 'box', solid: true }, slope: { sprite: 'wedge' } };
const rooms = { r: { instances: ['wall@20,0', 'slope@40,0', 'obj_test'] } };
const boxed = 'sprite_index = box;';

describe.each(['1.4.1763', '2024.14'])('in %s', (version) => {
  printsEach(
    [
      [`${boxed} say(place_meeting(16, 0, wall)); say(place_meeting(17, 0, wall)); say(place_free(17, 0))`, '0 1 0'],
      [
        'say(position_meeting(43, 0, slope)); say(position_meeting(43, 3, slope)); say(collision_point(43, 0, slope, false, true) != noone)',
        '0 1 1',
      ],
      [
        'say(collision_line(0, 10, 30, 0, wall, false, true) != noone); say(collision_line(0, 20, 30, 3, wall, false, true) != noone)',
        '1 0',
      ],
      [
        'say(collision_circle(17, -3, 4, wall, false, true) != noone); say(collision_circle(17, -3, 5, wall, false, true) != noone)',
        '0 1',
      ],
      [`${boxed} move_contact_solid(0, 100); say(x)`, '16'],
      [`${boxed} x = 15; hspeed = 3; vspeed = 1; move_bounce_solid(false); say(hspeed); say(vspeed)`, '-3 1'],
    ],
    { version, sprites, objects, rooms },
  );
});

describe('lists, tile maps and paths', () => {
  const tiles = 'm = layer_tilemap_create(layer_create(1), 0, 8, set, 4, 1); tilemap_set(m, 1, 2, 0);';
  printsEach(
    [
      [
        'l = ds_list_create(); say(collision_line_list(60, 3, 0, 3, all, true, true, l, true)); say(l[| 0].x); say(l[| 1].x)',
        '2 40 20',
      ],
      [
        `${boxed} ${tiles} say(place_meeting(8, 8, m)); say(place_meeting(4, 8, m)); say(position_meeting(9, 9, [wall, m]))`,
        '1 0 1',
      ],
      [`${boxed} say(array_length(move_and_collide(32, 0, wall, 8, 0, 0, -1, 0))); say(x)`, '1 16'],
      [
        'g = mp_grid_create(0, 0, 8, 2, 4, 4); mp_grid_add_instances(g, wall, false); p = path_add(); say(mp_grid_path(g, p, 18, 2, 26, 2, false)); say(path_get_length(p))',
        '1 16',
      ],
    ],
    {
      sprites: { ...sprites, set_sprite: { size: [8, 4] } },
      objects,
      rooms,
      backgrounds: { set: { size: [8, 4], tileSize: 4 } },
    },
  );
});

test.each([
  ['1.4.1763', ['14', '12']],
  ['2024.14', ['14', '14']],
])('a solid puts the mover back before the event in %s', (version, expected) => {
  const mover = { sprite: 'box', create: 'hspeed = 4', collision: { wall: 'say(x); hspeed = -2' }, endStep: 'say(x)' };
  const game = {
    version,
    sprites,
    objects: { mover, ...objects },
    rooms: { r: { instances: ['mover@14,0', 'wall@20,0'] } },
  };
  expect(play(game).output).toEqual(expected);
});

test('the index finds just what testing every instance finds, as instances move, grow and go', () => {
  const place = fc.integer({ min: -300, max: 9000 });
  const change = fc.tuple(
    fc.nat(39),
    place,
    fc.integer({ min: -100, max: 300 }),
    fc.constantFrom(1, 1, 30, 400),
    fc.boolean(),
  );
  fc.assert(
    fc.property(fc.array(change, { minLength: 20, maxLength: 60 }), (changes) => {
      const { run, advance } = play({
        sprites,
        objects,
        rooms: { r: { instances: Array.from({ length: 40 }, (_, at) => `wall@${at * 5},0`) } },
      });
      const all = [...run.instances.all];
      for (const [at, x, y, scaleX, goes] of changes) {
        Object.assign(all[at], { x: goes ? x % 200 : x, y, scaleX });
        if (goes && at % 4 === 0) run.instances.destroy(all[at]);
        if (at % 7 === 0) advance();
        const area = [all[at].x - 40, y - 70, all[at].x + 60, y + 10] as const;
        const hits = (candidates: typeof all) =>
          candidates
            .filter((it) => it.active && run.collisions.tests.rectangle(it, ...area, false))
            .map(({ id }) => id);
        expect(hits([...run.collisions.near(0, ...area)])).toEqual(hits(all));
      }
    }),
    { seed: 5, numRuns: 25 },
  );
});

test.each([
  ['as it is', '0'],
  ['mirrored', 'tile_mirror'],
  ['flipped', 'tile_flip'],
  ['turned', 'tile_rotate'],
  ['turned and mirrored', 'tile_rotate | tile_mirror'],
])('a tile with a precise mask, %s, is solid where it is drawn', (_name, bits) => {
  const rows = ['....#...', '....#...', '....##..', '........'];
  const create = `m = layer_tilemap_create(layer_create(-1), 0, 0, set, 1, 1); tilemap_set(m, 1 | ${bits}, 0, 0);
    for (i = 0; i < 16; i++) say(position_meeting(i mod 4, i div 4, m))`;
  const { output, pixel, notices } = play({
    sprites: { set_sprite: { rows, precise: true } },
    backgrounds: { set: { rows, tileSize: 4 } },
    objects: { obj: { create } },
  });
  const drawn = output.map((_, at) => (pixel(at % 4, at >> 2)[0] === 255 ? '1' : '0'));
  expect(output).toEqual(drawn);
  expect(output.filter((line) => line === '1')).toHaveLength(4);
  expect(notices).toEqual(['approximate: precise collisions with tiles']);
});
