import { expect, it } from 'vitest';
import { readRunnerAssets } from '../../src/datafile/runner-assets.ts';
import { encodePng } from '../../src/media/index.ts';

const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
const square = (fill: number) =>
  Buffer.concat([Buffer.from('RAW '), words(64, 64, 0), Buffer.alloc(64 * 64 * 4, fill)]);
const glyph = (at: number) => Buffer.from(Int16Array.of(32 + at, at, 2, 5, 7, 9, 1, 0, 0, 0).buffer);
const font = Buffer.concat([
  encodePng({ width: 256, height: 128, data: new Uint8Array(256 * 128 * 4).fill(7) }),
  Buffer.alloc(3),
  ...Array.from({ length: 96 }, (_, at) => glyph(at)),
]);
const shapes = Array.from({ length: 15 }, (_, at) => square(at));
const runner = Buffer.concat([Buffer.alloc(256), font, ...shapes]);

it('finds the font and the shapes in a file laid out as a runner is', () => {
  const assets = readRunnerAssets(runner, 'game.exe', false);
  expect(assets.font.decode().data[0]).toBe(7);
  expect(assets.glyphs[33]).toEqual({ character: 65, x: 33, y: 2, width: 5, height: 7, shift: 9, offset: 1 });
  expect(assets.shapes.map((shape) => shape.decode().data[0])).toEqual(shapes.slice(1).map((_, at) => at + 1));
});

it.each([
  [Buffer.alloc(0), false, 'the built-in font is not in game.exe'],
  [runner.subarray(0, -1), false, 'the built-in particle shapes are not in game.exe'],
  [runner, true, 'the game needs the font of 1.4'],
])('refuses a file that lacks what the game needs (%#)', (bytes, isStudio1, message) => {
  expect(() => readRunnerAssets(bytes, 'game.exe', isStudio1)).toThrow(message);
});
