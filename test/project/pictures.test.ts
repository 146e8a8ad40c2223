import { expect, test } from 'vitest';
import { load, png, sprite, yyp } from './projects.ts';

function maskRows({ width, height, bits }) {
  const cell = (x, y) => (bits[y * Math.ceil(width / 8) + (x >> 3)] & (0x80 >> (x & 7)) ? '#' : '.');
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => cell(x, y)).join(''));
}

function texel(game, region, x, y) {
  const { width, data } = game.texturePages[region.page].decode();
  const at = ((region.sourceY + y) * width + region.sourceX + x) * 4;
  return [...data.subarray(at, at + 4)];
}

const twoFrames = [['#+..'], ['...#']];
const square = [Array(5).fill('#####')];

test.each([
  ['precise', twoFrames, { collisionKind: 0 }, [['##.#']]],
  ['tolerant', twoFrames, { collisionKind: 0, collisionTolerance: 20 }, [['#..#']]],
  ['per-frame', twoFrames, { collisionKind: 4 }, [['##..'], ['...#']]],
  ['boxed', twoFrames, { collisionKind: 0, bbox_left: 1, bbox_right: 2 }, [['.#..']]],
  ['ellipse', square, { collisionKind: 2 }, [['.###.', '#####', '#####', '#####', '.###.']]],
  ['diamond', square, { collisionKind: 3 }, [['..#..', '.###.', '#####', '.###.', '..#..']]],
])('a %s mask', async (_, frames, settings, masks) => {
  const { game } = await load(yyp({ spr: sprite(frames, settings) }));
  expect(game.sprites[0].masks.map(maskRows)).toEqual(masks);
});

test.each([
  [
    [1, 4, 1763],
    [255, 0, 0, 255],
  ],
  [
    [2, 2],
    [0, 0, 0, 0],
  ],
  [
    [2024, 13],
    [255, 0, 0, 0],
  ],
])('in %j a frame is cropped, with %j beside a cropped edge', async (version, beside) => {
  const { game } = await load(yyp({ spr: sprite([['..##', '..##']]) }), { version });
  const [frame] = game.sprites[0].frames;
  expect(frame).toMatchObject({ targetX: 2, targetWidth: 2, sourceWidth: 2, width: 4 });
  expect([texel(game, frame, -1, 0), texel(game, frame, 2, 0)]).toEqual([beside, [255, 0, 0, 255]]);
});

test('pictures are not opened until they are used', async () => {
  const { game } = await load({ ...yyp({ spr: sprite([['#']]) }), 'assets/spr/f0.png': 'not a picture' });
  expect(() => game.sprites[0].frames).toThrow('assets/spr/f0.png in game.yyp is not a PNG file');
});

test('pictures fill further pages, and one too large for a page is halved', async () => {
  const block = Array(200).fill('#'.repeat(200));
  const files = yyp({ big: sprite([block, block]), wide: sprite([['#'.repeat(300)]]) });
  const { game } = await load({
    ...files,
    'options/windows/options_windows.yy': { option_windows_texture_page: '256x256' },
  });
  expect(game.sprites[0].frames.map(({ page }) => page)).toEqual([0, 1]);
  expect(game.sprites[1].frames[0]).toMatchObject({ sourceWidth: 150, targetWidth: 300 });
  expect(texel(game, game.sprites[1].frames[0], 149, 0)).toEqual([255, 0, 0, 255]);
});

test('a tile set is laid out anew with borders, and can hide its sprite', async () => {
  const tiles = {
    resourceType: 'GMTileSet',
    spriteId: { name: 'sheet' },
    spriteNoExport: true,
    tileWidth: 1,
    tileHeight: 1,
    tilehsep: 1,
    out_columns: 2,
    tile_count: 3,
    tileAnimationFrames: [{ frames: [1, 2] }],
  };
  const { game } = await load(yyp({ sheet: sprite([['..#.+']]), spr: sprite([['#']]), tiles }));
  expect(game.source.assets.get('sheet').index).toBe(-1);
  const { region, tiles: layout } = game.backgrounds[0];
  expect(game.sprites.map(({ name }) => name)).toEqual(['spr']);
  expect([...layout.cells]).toEqual([0, 0, 1, 2, 2, 1]);
  expect([texel(game, region, 5, 0)[3], texel(game, region, 2, 7)[3]]).toEqual([255, 20]);
});

test('a font that is too large for a page keeps its glyphs', async () => {
  const glyphs = { 65: { character: 65, x: 299, y: 0, w: 1, h: 1, shift: 1, offset: 0 } };
  const files = { 'fnt.png': png(`${'.'.repeat(299)}#`) };
  const { game } = await load({
    ...yyp({ fnt: { resourceType: 'GMFont', glyphs, files } }),
    'options/windows/options_windows.yy': { option_windows_texture_page: '256x256' },
  });
  expect(texel(game, game.fonts[0].region, 299, 0)).toEqual([255, 0, 0, 255]);
});
