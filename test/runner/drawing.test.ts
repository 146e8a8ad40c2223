import { expect, test } from 'vitest';
import { play } from '../support/play.ts';
import { testGame } from '../support/test-game.ts';

const [red, green, blue, black] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [0, 0, 0],
];
const sprites = {
  r: { colour: '#ff0000' },
  g: { colour: '#00ff00' },
  b: { colour: '#0000ff' },
  flash: { frames: ['#ff0000', '#00ff00'] },
};
const drawn = (create: string, more = {}, frames = 1) =>
  play({ sprites, objects: { o: { create }, dot: { sprite: 'r' } }, ...more }, { frames });

test('a lower depth is on top, and a newcomer goes under its equals', () => {
  const make = (depth: number, sprite: string) =>
    `instance_create_depth(0, 0, ${depth}, dot).sprite_index = ${sprite};`;
  expect(drawn(make(0, 'g') + make(1, 'b')).pixel(1, 1)).toEqual(green);
  expect(drawn(make(0, 'g') + make(-1, 'b')).pixel(1, 1)).toEqual(blue);
  expect(drawn(make(0, 'g') + make(0, 'b')).pixel(1, 1)).toEqual(green);
});

test('layers hide, move and order what is on them', () => {
  const layers =
    'a = layer_create(5, "Sky"); layer_sprite_create(a, 0, 0, g); instance_create_layer(0, 0, layer_create(6), dot);';
  expect(drawn(layers).pixel(1, 1)).toEqual(green);
  expect(drawn(`${layers} layer_depth("sKY", 7)`).pixel(1, 1)).toEqual(red);
  expect(drawn(`${layers} layer_set_visible(a, false)`).pixel(1, 1)).toEqual(red);
  expect(drawn(`${layers} layer_hspeed(a, 10)`, {}, 2).pixel(21, 1)).toEqual(green);
});

test('a tile map that is drawn, changed and drawn again shows both states', () => {
  const create = 'm = layer_tilemap_create(layer_create(0), 0, 8, set, 1, 1);';
  const draw = 'for (var i = 0; i < 3; i++) { tilemap_set(m, 1 + i mod 2, 0, 0); draw_tilemap(m, i * 2, 0); }';
  const backgrounds = { set: { rows: ['..rrgg', '..rrgg'], tileSize: 2 } };
  const { pixel } = play({ backgrounds, objects: { obj: { create, draw } } }, { frames: 2 });
  expect([0, 2, 4].map((x) => pixel(x, 0))).toEqual([red, green, red]);
});

test('a tile map draws its cells, mirrored where it says so', () => {
  const backgrounds = { set: { rows: ['..rg', '..rg'], tileSize: 2 } };
  const { pixel } = drawn(
    'm = layer_tilemap_create(layer_create(0), 0, 0, set, 3, 1); tilemap_set(m, 1, 1, 0); tilemap_set(m, tile_set_mirror(1, true), 2, 0)',
    { backgrounds },
  );
  expect([0, 2, 3, 4, 5].map((x) => pixel(x, 0))).toEqual([black, red, green, green, red]);
});

test('tiles and backgrounds of 1.4 draw at their depths', () => {
  const game = { version: '1.4.1763', backgrounds: { back: { rows: ['bg'] } } };
  const { pixel } = drawn(
    'background_index[0] = back; background_visible[0] = true; tile_add(back, 1, 0, 1, 1, 2, 2, -1); instance_create(0, 0, dot)',
    game,
  );
  expect([pixel(10, 9), pixel(11, 9), pixel(1, 1), pixel(2, 2)]).toEqual([blue, green, red, green]);
});

test('a view follows its target and is scaled to its port', () => {
  const views = [{ width: 32, height: 32, portWidth: 64, portHeight: 64, borderX: 16, borderY: 16, target: 'dot' }];
  const { pixel } = drawn('', { rooms: { room0: { size: 500, views, instances: ['dot@100,200'] } } });
  expect([pixel(31, 31), pixel(32, 32), pixel(47, 47), pixel(48, 48)]).toEqual([black, red, red, black]);
});

test('a wider window gets bars, and the GUI keeps to the picture', () => {
  const o = { create: 'window_set_size(192, 128); display_set_gui_size(16, 16)', drawGui: 'draw_sprite(g, 0, 0, 0)' };
  const { pixel } = play({ sprites, objects: { o }, rooms: { room0: { colour: '#0000ff', instances: ['o'] } } });
  expect([31, 32, 95, 96, 159, 160].map((x) => pixel(x, 5))).toEqual([black, green, green, blue, blue, black]);
});

test('the first frame already shows the animation advanced', () => {
  expect([1, 2].map((frames) => drawn('sprite_index = flash', {}, frames).pixel(1, 1))).toEqual([green, red]);
});

test('a step that changes room repeats the picture before it', () => {
  const o = { sprite: 'r', step: 'if (++n == 2) room_goto(b2)', create: 'n = 0' };
  const game = { sprites, objects: { o }, rooms: { a2: { instances: ['o'] }, b2: { colour: '#00ff00' } } };
  expect([2, 3].map((frames) => play(game, { frames }).pixel(1, 1))).toEqual([red, green]);
});

test('a hidden object draws nothing and still runs', () => {
  const { pixel, output } = play(
    { sprites, objects: { o: { draw: 'draw_sprite(r, 0, 0, 0); say("ran")' } } },
    { hide: ['o'] },
  );
  expect([pixel(1, 1), output]).toEqual([black, ['ran']]);
});

test('a sequence made in GML moves its sprite between keys', () => {
  const { pixel, notices } = drawn(
    `function key(type, frame, length, data) {
      var made = sequence_keyframe_new(); made.frame = frame; made.length = length;
      made.channels = [sequence_keyframedata_new(type)]; made.channels[0][$ data[0]] = data[1]; return made;
    }
    var move = sequence_track_new(seqtracktype_real); move.name = "position"; move.interpolation = 1;
    move.keyframes = [key(seqtracktype_real, 0, 1, ["value", 0]), key(seqtracktype_real, 4, 1, ["value", 40])];
    var track = sequence_track_new(seqtracktype_graphic); track.tracks = [move];
    track.keyframes = [key(seqtracktype_graphic, 0, 10, ["spriteIndex", g])];
    var sequence = sequence_create(); sequence.tracks = [track]; sequence.length = 10; sequence.playbackSpeed = 60;
    layer_sequence_create(layer_create(0), 5, 0, sequence);`,
    {},
    3,
  );
  expect([pixel(34, 1), pixel(35, 1), notices]).toEqual([black, green, ['approximate: sequences']]);
});

test('a camera gives its projection back turned over', () => {
  const create = `c = camera_create(); camera_set_proj_mat(c, matrix_build_projection_ortho(4, 8, 1, 9));
    say(camera_get_proj_mat(c)[0]); say(camera_get_proj_mat(c)[5])`;
  expect(play({ objects: { obj: { create } } }).output).toEqual(['0.50', '-0.25']);
});

test('says when a texture group with mip-maps is drawn from, even if that is never painted', () => {
  const game = testGame({
    sprites: { plain: {}, mipped: {} },
    objects: { o: { sprite: 'plain', alarm0: 'sprite_index = mipped', create: 'alarm[0] = 2' } },
  });
  Object.assign(game.texturePages[1], { mipmapped: true });
  const { notices, advance } = play(game);
  expect(notices).toEqual([]);
  advance();
  expect(notices).toEqual([expect.stringContaining('the mip-maps of a texture group')]);
});
