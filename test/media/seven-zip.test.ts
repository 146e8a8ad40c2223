import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/game/errors.ts';
import { isSevenZip, readSevenZip } from '../../src/media/seven-zip.ts';
import { openArchive } from '../../src/playback/sources/archive.ts';

/** The files below and an empty folder, packed by 7-Zip with each method. */
const archives = {
  LZMA: 'N3q8ryccAASF4Hdf9wAAAAAAAAAhAAAAAAAAAGZIJAQAYapLAwEJFEYOi5yHmQGd3/uslY31gxTWLxQVZcBbczZgvXZz0NKwX2NnzVMJolLn6r0pidjZ0dPPMUU9+ywPXjObnoQqF01Vk73pD/rY7Mv+O09xSV8Xu1+k9EF8Ze7xxXZQ7Z/hurahcx/lHdfRnZUahBqb4wAAAIEzB64P1MWUwUIV9rOJxOH56FHsVG6NKoIxEHrEV35FRXPOP0p9bOqpUcv/1S3D3nYQkhONe7Fih1qwFp42j6LrTlh6EqF7LhSX4fYRjjuMWfgZ8Hs/bJckRxj0X2RZn3dZiAxCXj6gRo69e33x0P2/X43DwFLwWEEz2uAAFwZ4AQl/AAcLAQABIwMBAQVdABAAAAyAsgoB+7zdlQAA',
  LZMA2:
    'N3q8ryccAARlLnDn+QAAAAAAAAAhAAAAAAAAAOv21FzgAV8Ad10AYapLAwEJFEYOi5yHmQGd3/uslY31gxTWLxQVZcBbczZgvXZz0NKwX2NnzVMJolLn6r0pidjZ0dPPMUU9+ywPXjObnoQqF01Vk73pD/rY7Mv+O09xSV8Xu1+k9EF8Ze7xxXZQ7Z/hurahcx/lHdfRnZUahBqb4wAAAACBMweuD9Uf6elCFfazRX1pTY81rhSDWEJl+QVBntcWtPQhj+wu6pqGJ0VTDQEZtx+AeoVq50bDH4cZSthOboh8zFA8A2cXaYHGinMyRnmBbJDahAP97pVv4DNgBvg9FZF/11O8z7sKVjmJDMekC46yoILgbhEmJwAXBn8BCXoABwsBAAEjAwEBBV0AEAAADICyCgHevKN2AAA=',
};
const files = {
  'b.txt': 'é',
  'none.txt': '',
  'scripts/a.gml': Array.from({ length: 40 }, (_, i) => `x${i} = ${(i * i) % 7};\n`).join(''),
};

function unpacked(bytes) {
  const entries = [...readSevenZip(bytes, 'game.gmz')];
  return Object.fromEntries(entries.map(([path, read]) => [path, Buffer.from(read()).toString()]));
}

test.each(Object.entries(archives))('an %s archive is unpacked', (_, text) => {
  const bytes = Buffer.from(text, 'base64');
  expect([isSevenZip(bytes), unpacked(bytes)]).toEqual([true, files]);
});

test('an archive opens as a folder, unless it is over the limit', () => {
  const bytes = Buffer.from(archives.LZMA, 'base64');
  expect(openArchive(bytes, 'game.gmz', 9999).list('Scripts')).toEqual(['a.gml']);
  expect(() => openArchive(bytes, 'game.gmz', 200)).toThrow(
    'game.gmz cannot be unpacked: it holds more than 200 bytes',
  );
});

test('a damaged archive gives an InputError, or only whole files', () => {
  const isSafe = (text, place, value) => {
    const bytes = Buffer.from(text, 'base64');
    bytes[place % bytes.length] = value;
    try {
      return Object.values(unpacked(bytes)).every((content) => Object.values(files).includes(content));
    } catch (error) {
      return error instanceof InputError;
    }
  };
  const property = fc.property(fc.constantFrom(...Object.values(archives)), fc.noBias(fc.nat()), fc.nat(255), isSafe);
  fc.assert(property, { seed: 1, numRuns: 500 });
});
