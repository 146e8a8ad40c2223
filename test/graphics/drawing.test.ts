import { describe, expect, test } from 'vitest';
import { areaAt } from '../../src/graphics/area.ts';
import { white } from '../../src/graphics/colour.ts';
import { Align } from '../../src/graphics/draw-state.ts';
import { TileMode } from '../../src/graphics/nine-slice.ts';
import { PrimitiveKind } from '../../src/graphics/primitive-kind.ts';
import { bakedFont, describeFont, spriteFont } from '../../src/graphics/text/font.ts';
import { TileBits } from '../../src/graphics/tiles.ts';
import { bitmapOf, letterSprite, picture, pose, scene } from './scene.ts';

/** Draws on a surface the size of `expected`, whose rows are parted by spaces. */
function expectPicture(expected, draw, version = '2024.14') {
  const rows = expected.split(' ');
  const { graphics, surface } = scene({ width: rows[0].length, height: rows.length, version });
  draw(graphics);
  expect(picture(surface)).toEqual(rows);
}

describe('sprites', () => {
  const chosen = (graphics, fields) => graphics.images.sprite(letterSprite(graphics, ['ab', 'cd'], fields), 0);
  test.each([
    [
      'about their origin',
      '.... .ab. .cd.',
      (g) => chosen(g, { originX: 1, originY: 1 }).draw(2, 2, 1, 1, 0, white, 1),
    ],
    ['mirrored and scaled', 'bbaa ddcc', (g) => chosen(g).draw(4, 0, -2, 1, 0, white, 1)],
    ['turned anticlockwise', 'bd ac', (g) => chosen(g).draw(0, 2, 1, 1, 90, white, 1)],
    ['in part, clipped to the picture', '.b. .d.', (g) => chosen(g).part(areaAt(1, 0, 5, 5), pose(1, 0), white, 1)],
    ['stretched', 'aabb ccdd', (g) => chosen(g, { originX: 1 }).stretched(0, 0, 4, 2, white, 1)],
    ['tiled', 'dcdcd babab dcdcd', (g) => chosen(g).tiled(pose(7, -3), true, true, white, 1)],
    ['tiled one way', '... bab dcd', (g) => chosen(g).tiled(pose(1, 1), true, false, white, 1)],
    ['between four corners', 'ca db', (g) => chosen(g).distorted([2, 0, 2, 2, 0, 2, 0, 0], white, 1)],
  ])('are drawn %s', (_name, expected, draw) => expectPicture(expected, draw));

  test('a view scales, and its port clips', () =>
    expectPicture('.aab. .ccd.', (graphics) => {
      graphics.setView(areaAt(10, 10, 1.5, 2), 0, areaAt(1, 0, 3, 2));
      chosen(graphics).draw(10, 10, 1, 1, 0, white, 1);
    }));

  test.each([
    ['stretch', 'abbccd'],
    ['repeat', 'abcbcd'],
    ['mirror', 'abccbd'],
    ['hide', 'a....d'],
  ])('a nine-slice edge can %s', (mode, expected) =>
    expectPicture(expected, (graphics) => {
      const nineSlice = {
        enabled: true,
        left: 1,
        top: 1,
        right: 1,
        bottom: 0,
        tileModes: [0, TileMode[mode], 0, 0, 0],
      };
      graphics.images.sprite(letterSprite(graphics, ['abcd'], { nineSlice }), 0).draw(0, 0, 1.5, 1, 0, white, 1);
    }),
  );
});

test.each([
  [0, 0, 'ab cd'],
  [0, 1, 'ef gh'],
  [TileBits.mirror, 0, 'ba dc'],
  [TileBits.flip, 0, 'cd ab'],
  [TileBits.rotate, 0, 'ca db'],
  [TileBits.rotate | TileBits.mirror, 0, 'db ca'],
])('a tile with bits %i at frame %i', (bits, frame, expected) =>
  expectPicture(expected, (graphics) => {
    const [region] = letterSprite(graphics, ['..abef', '..cdgh']).frames;
    const tiles = {
      tileWidth: 2,
      tileHeight: 2,
      borderX: 0,
      borderY: 0,
      columns: 3,
      tileCount: 3,
      framesPerTile: 2,
      cells: [0, 0, 1, 2, 2, 1],
    };
    graphics.images.tile({ name: 'tiles', region, tiles }, 1 | bits, frame, 0, 0, white, 1);
  }),
);

describe('shapes', () => {
  const four = [white, white, white, white];
  test.each([
    ['1.4.9999', white, false, '..... .###. .###. .###. .....'],
    ['2024.14', white, false, '..... .##.. .##.. ..... .....'],
    ['1.4.9999', white, true, '..... .###. .#.#. .###. .....'],
    ['1.4.9999', four, true, '.###. #...# #...# #...# .###.'],
    ['2.3.2', white, true, '##### #...# #...# #...# #####'],
    ['2024.14', four, true, '###.. #.#.. ###.. ..... .....'],
  ])('a rectangle in %s, colours %j, outline %s', (version, tint, outline, expected) =>
    expectPicture(expected, (graphics) => graphics.shapes.rectangle(1, 1, 3, 3, tint, outline), version),
  );

  test.each([
    ['2.3.2', '.... ..##'],
    ['2024.14', '.##. ....'],
  ])('a line on a pixel boundary in %s', (version, expected) =>
    expectPicture(expected, (graphics) => graphics.shapes.line(1, 1, 3, 1, white, white), version),
  );

  test('a circle', () =>
    expectPicture('.##. #### #### .##.', (graphics) => graphics.shapes.ellipse(0, 0, 4, 4, white, white, false)));

  test('a triangle strip joins each vertex to the two before', () =>
    expectPicture('### ###', ({ primitive }) => {
      primitive.begin(PrimitiveKind.triangleStrip);
      for (let index = 0; index < 8; index++) primitive.vertex(index >> 1, (index % 2) * 2, white, 1);
      primitive.end('strip');
    }));
});

describe('text', () => {
  const useLetters = (graphics) => {
    const frames = ['a', 'b'].map((letter) => letterSprite(graphics, [letter]).frames[0]);
    const options = { name: 'letters', sprite: 0, characters: [97, 98], proportional: false, separation: 0 };
    graphics.state.font = graphics.fonts.add(
      spriteFont(letterSprite(graphics, ['a'], { frames }), graphics.textures, options),
    );
  };

  test('wraps at spaces, and lets a long word overhang', () =>
    expectPicture('a.b.. bbbbb a....', (graphics) => {
      useLetters(graphics);
      graphics.text.draw('a b bbbbb a', pose(0, 0), white, 1, -1, 4);
    }));

  test('is centred by whole pixels', () =>
    expectPicture('.aba. ..b..', (graphics) => {
      useLetters(graphics);
      Object.assign(graphics.state, { horizontalAlign: Align.centre, verticalAlign: Align.end });
      graphics.text.draw('aba\r\nb', pose(2, 2), white, 1);
    }));

  test('# breaks lines only in 1.4', () => {
    const size = (version, text) => {
      const { width, height } = scene({ version }).graphics.text.layout(text);
      return [width, height];
    };
    expect([size('1.4.9999', 'A#A'), size('1.4.9999', 'A\\#'), size('2', 'A#A')]).toEqual([
      [11, 30],
      [23, 15],
      [27, 21],
    ]);
  });

  test('the built-in font is reported when it is drawn, and not when it is measured', () => {
    const { graphics, surface, reports } = scene();
    expect([graphics.text.layout('H').width, reports.size]).toEqual([9, 0]);
    graphics.text.draw('H', pose(0, 0), white, 1);
    expect([...reports]).toEqual(['approximate: the built-in font']);
    expect(picture(surface).join('')).toContain('#');
  });
});

test('an SDF glyph keeps a sharp edge when it is enlarged', () => {
  const { graphics, surface } = scene({ width: 16, height: 1 });
  const region = graphics.textures.add(bitmapOf(4, [0xffffffff, 0xbfffffff, 0x40ffffff, 0x00ffffff]));
  const glyphs = [{ character: 97, x: 0, y: 0, width: 4, height: 1, shift: 4, offset: 1 }];
  const asset = describeFont({ region, glyphs, sdfSpread: 1, ascenderOffset: -1 });
  graphics.state.font = graphics.fonts.add(bakedFont(asset, () => graphics.textures.get(region.page)));
  graphics.text.draw('a', pose(-8, 0, 8, 8), white, 1);
  expect(picture(surface)[0]).toMatch(/^#{7}..\.{7}$/s);
});
