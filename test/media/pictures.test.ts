import fc from 'fast-check';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { loadBunzip } from '../../src/media/bzip2.ts';
import { decodePng, decodeQoi, encodePng } from '../../src/media/index.ts';
import { encodePngAside } from '../../src/media/png.ts';

const bitmaps = fc
  .record({ width: fc.integer({ min: 1, max: 9 }), height: fc.integer({ min: 1, max: 9 }) })
  .chain(({ width, height }) =>
    fc
      .uint8Array({ minLength: width * height * 4, maxLength: width * height * 4 })
      .map((data) => ({ width, height, data })),
  );
const dot = { width: 1, height: 1, data: Uint8Array.of(200, 100, 50, 3) };

test('every colour type and filter decodes as pngjs decodes it', () => {
  const agrees = (bitmap, colorType, filterType) => {
    const file = PNG.sync.write({ ...bitmap, data: Buffer.from(bitmap.data) }, { colorType, filterType });
    expect(decodePng(file)).toEqual({ ...bitmap, data: new Uint8Array(PNG.sync.read(file).data) });
  };
  fc.assert(fc.property(bitmaps, fc.constantFrom(0, 2, 4, 6), fc.integer({ min: 0, max: 4 }), agrees), { seed: 1 });
});

test('a faint pixel keeps its colour, whatever follows the file', () => {
  expect(decodePng(Buffer.concat([encodePng(dot), Buffer.alloc(99)]))).toEqual(dot);
});

test.each([
  ['plain', (at) => at >> 12],
  ['noisy', (at) => Math.imul(at, at + 0x9e3779b1) >>> 13],
])('a large %s picture gives one file on any thread, and comes back whole', async (_, byteAt) => {
  const picture = { width: 1024, height: 520, data: new Uint8Array(4096 * 520).map((_, at) => byteAt(at)) };
  const file = encodePng(picture);
  expect(Buffer.compare(await encodePngAside(picture), file)).toBe(0);
  expect(Buffer.compare(decodePng(file).data, picture.data)).toBe(0);
});

test('a bad PNG is named', () => {
  expect(() => decodePng(Buffer.from('GIF89a'), 'a.png')).toThrow('a.png is not a PNG file');
  expect(() => decodePng(encodePng(dot).subarray(0, 45), 'a.png')).toThrow(
    'a.png is a damaged PNG file: it is cut off',
  );
});

test('each QOI code gives its pixel', () => {
  const codes = [
    [0xff, 10, 20, 30, 40],
    [0x41],
    [0b10_01_11_10],
    [0b110_10000, 0b0111_1111],
    [0b1110_0000, 0b1_00010_11, 0b111_00011],
    [0xf2, 98],
    [(10 ^ 20 ^ 30 ^ 40) & 63],
    [0x60, 1],
  ].flat();
  const { data } = decodeQoi(Uint8Array.of(...Buffer.from('fioq'), 42, 0, 1, 0, codes.length, 0, 0, 0, ...codes));
  const first = [10, 20, 30, 40];
  const changes = [11, 19, 28, 40, 251, 26, 27, 40, 252, 28, 26, 43, 252, 28, 98, 43];
  expect([...data]).toEqual([...first, ...first, ...first, ...changes, ...Array(35).fill(first).flat()]);
});

test('bzip2 starts without leaving handlers on the process', async () => {
  const before = process.listeners('uncaughtException');
  const bunzip = await loadBunzip();
  expect(process.listeners('uncaughtException')).toEqual(before);
  expect(
    Buffer.from(
      bunzip(Buffer.from('QlpoOTFBWSZTWblT90oAAAERgEAAIoBWQCAAMQZMQQyZGhITeveEU8XckU4UJC5U/dKA', 'base64'), 100),
    ).toString(),
  ).toBe('a texture page');
});
