// The built-in particle shapes. They are painted from the formulas in fields.ts, as approximations of GameMaker's own
// pictures.
import type { Bitmap } from '../../game/images.ts';
import { blankBitmap, wordsOf } from '../../graphics/bitmap.ts';
import { white } from '../../graphics/colour.ts';
import { armed, box, distanceTo, edge, type Field, mottled, moved, radial, rayed, star } from './fields.ts';

/** The values of the `pt_shape_*` constants. */
export const Shape = {
  pixel: 0,
  disk: 1,
  square: 2,
  line: 3,
  star: 4,
  circle: 5,
  ring: 6,
  sphere: 7,
  flare: 8,
  spark: 9,
  explosion: 10,
  cloud: 11,
  smoke: 12,
  snow: 13,
};

export type ShapeName = keyof typeof Shape;
type ShapeSet = Readonly<Record<ShapeName, () => Field>>;

export const shapeSide = 64;

const disk =
  (radius: number): Field =>
  (x, y) =>
    255 * edge(Math.hypot(x, y) - radius);

const outline =
  (radius: number, width: number, alpha: number, softness: number): Field =>
  (x, y) =>
    alpha * edge(Math.abs(Math.hypot(x, y) - radius) - width / 2, softness);

/** Six arms of strokes, over a core. */
function flake(strokes: readonly (readonly number[])[], width: number, core: Field): Field {
  const stroked: Field = (x, y) => Math.max(...strokes.map((line) => 255 * edge(distanceTo(line, x, y) - width / 2)));
  return armed(6, (x, y) => Math.max(stroked(x, y), core(x, y)));
}

// biome-ignore format: a table of line segments
const twigs = [[2.3, 0, 28.5, 0], [12, 0, 17.2, 7.4], [18, 0, 21, 4.2]];
// biome-ignore format: a table of line segments
const lobes = [[0, 0, 25.5, 0], [17, 0, 21, 5]];

const currentShapes: ShapeSet = {
  pixel: () => (x, y) => (x === -0.5 && y === -0.5 ? 240 : 0),
  disk: () => disk(30.8),
  square: () => box(30.5, 30.5),
  line: () => box(30.5, 4.5),
  star: () => moved(star(32, 13.8, 255, 1), 0, 2),
  circle: () => outline(29.5, 2.6, 255, 1),
  ring: () => (x, y) => Math.min((250 * (Math.hypot(x, y) - 6)) / 24, disk(30.8)(x, y)),
  sphere: () => radial([255, 255, 252, 219, 172, 119, 66, 22, 0]),
  flare: () => rayed(radial([255, 254, 203, 130, 77, 50, 35, 19, 1]), 22, 0.1),
  spark: () => moved(rayed(radial([255, 222, 160, 105, 64, 36, 18, 7, 2]), 30, 0.9), 1.5, 1),
  explosion: () => mottled(radial([248, 247, 248, 240, 185, 143, 100, 55, 9]), 0.6, 6),
  cloud: () => moved(mottled(radial([74, 61, 60, 65, 61, 45, 23, 5, 0]), 0.7, 7), -2, -1),
  smoke: () => moved(mottled(radial([213, 209, 191, 162, 142, 108, 72, 27, 6]), 0.9, 5), -1, -2),
  snow: () => flake(twigs, 3, () => 0),
};

const olderShapes: ShapeSet = {
  pixel: () => (x, y) => [255, 118, 45][(x - 0.5) ** 2 + (y - 0.5) ** 2] ?? 0,
  disk: () => disk(27.7),
  square: () => box(28.4, 28.4),
  line: () => box(26, 4.2, 4, 2.5),
  star: () => moved(star(25, 11, 175, 3), 1.5, 1.5),
  circle: () => outline(25.5, 3, 206, 2.5),
  ring: () => (x, y) => radial([0, 0, 0, 20, 44, 98, 204, 310])(x, y) * edge(Math.hypot(x, y) - 26.5, 3),
  sphere: () => radial([242, 215, 185, 157, 122, 91, 58, 28, 0]),
  flare: () => rayed(radial([255, 246, 141, 77, 42, 26, 18, 11, 10]), 22, 0.1),
  spark: () => rayed(radial([255, 185, 90, 44, 21, 9, 3, 0, 0]), 44, 0.9),
  explosion: () => mottled(radial([163, 194, 196, 190, 173, 158, 123, 66, 11]), 0.6, 5),
  cloud: () => mottled(radial([30, 35, 38, 28, 31, 28, 21, 15, 6]), 1.3, 18, 4),
  smoke: () => radial([206, 201, 189, 170, 142, 117, 89, 49, 8]),
  snow: () => flake(lobes, 5, disk(14)),
};

/** An approximation of a built-in shape: white, with the picture in its alpha. */
export function paintShape(name: ShapeName, isOlder: boolean): Bitmap {
  const field = (isOlder ? olderShapes : currentShapes)[name]();
  const bitmap = blankBitmap(shapeSide, shapeSide);
  const words = wordsOf(bitmap);
  for (let at = 0; at < words.length; at++) {
    const alpha = field((at % shapeSide) + 0.5 - shapeSide / 2, Math.floor(at / shapeSide) + 0.5 - shapeSide / 2);
    words[at] = white | (Math.round(Math.min(255, Math.max(0, alpha))) << 24);
  }
  return bitmap;
}
