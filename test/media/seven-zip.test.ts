import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/game/errors.ts';
import { isSevenZip, readSevenZip } from '../../src/media/seven-zip.ts';
import { openArchive } from '../../src/playback/archive.ts';
import { sevenZipArchives as archives } from './archives.ts';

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
