// Assets and layout for probes that draw.
import { isInRange } from '../../../src/game/version.ts';
import { describeFont } from '../../../src/graphics/text/font.ts';
import { wholeRegion } from '../../../src/graphics/textures.ts';
import type { TestGame, TestObject } from '../../support/test-game.ts';
import { paint } from '../../support/test-sprites.ts';

/** No texel is like its neighbours, so any slip shows. */
export function chequers(width: number, height: number, border = 0): string[] {
  const isInside = (at: number, size: number) => at >= border && at < size - border;
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) =>
      isInside(x, width) && isInside(y, height) ? 'rgbcmy#'[(x + y * 3) % 7] : '.',
    ).join(''),
  );
}

const fontPage = paint({ rows: chequers(64, 64) });

/** Letters of several widths, heights and offsets, a space, a hyphen, a full stop and a `#`. */
const font = describeFont({
  name: 'fnt',
  family: 'Probe',
  size: 9,
  region: wholeRegion(0, fontPage),
  glyphs: [...' #-.abcdefghijklmnopqrstuvwxyz'].map((letter, at) => ({
    character: letter.charCodeAt(0),
    x: (at % 8) * 8,
    y: (at >> 3) * 12,
    width: 3 + (at % 3),
    height: at === 0 ? 11 : 7 + (at % 4),
    shift: 3 + (at % 4),
    offset: (at % 3) - 1,
  })),
});

const nine = (modes: number[]) => ({
  rows: chequers(16, 16),
  origin: [2, 1] as const,
  nineSlice: { left: 3, top: 4, right: 5, bottom: 2, enabled: true, tileModes: modes },
});

/** A game with the usual pictures and one instance of this object. */
export function pictureGame(
  version: readonly number[],
  object: TestObject,
  size: readonly [number, number] = [64, 64],
): TestGame {
  const hasNineSlices = isInRange(version, { from: '2.3.2' });
  const slices = [0, 1, 2, 3, 4].map((mode) => [`spr_nine${mode}`, nine(Array(5).fill(mode))]);
  return {
    sprites: {
      spr: { rows: chequers(16, 16), origin: [5, 7] },
      spr_margin: { rows: chequers(16, 16, 3), origin: [2, 1], cropped: true },
      spr_frames: { frames: [0, 1, 2, 3].map((at) => chequers(8, 8, at)), origin: [1, 2], cropped: true },
      ...(hasNineSlices && Object.fromEntries(slices)),
    },
    backgrounds: { bg: { rows: chequers(16, 16), tileSize: version[0] > 1 ? 8 : undefined } },
    paths: {
      pth: {
        points: [
          [2, 3],
          [30, 9],
          [14, 33],
        ],
        closed: true,
      },
    },
    data: { fonts: [font], texturePages: [{ ...fontPage, decode: () => fontPage }] },
    objects: { obj_probe: object },
    rooms: { rm: { size, colour: '#203040', instances: ['obj_probe'] } },
  };
}

const cellSide = 48;
const columns = 6;

/** Draws each line in a cell of its own, whose corner is at `x`, `y`, in white and at full alpha. */
export function cellGame(version: readonly number[], lines: readonly string[], create = ''): TestGame {
  const reset = 'draw_set_colour(c_white); draw_set_alpha(1); draw_set_halign(0); draw_set_valign(0);';
  const place = (at: number) => `x = ${(at % columns) * cellSide + 4}; y = ${Math.floor(at / columns) * cellSide + 4};`;
  const draw = lines.map((line, at) => `${place(at)} ${reset} ${line}`).join('\n');
  return pictureGame(version, { create, draw }, [columns * cellSide, Math.ceil(lines.length / columns) * cellSide]);
}
