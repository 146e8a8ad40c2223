import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { InputError } from '../../src/game/errors.ts';
import { openArchive } from '../../src/io/archive.ts';
import { scripted, workspace } from '../support/workspace.ts';
import { encryptedArchives, sevenZipArchives, zipArchives } from './archives.ts';

const files = {
  'b.txt': 'é',
  'none.txt': '',
  'scripts/a.gml': Array.from({ length: 40 }, (_, i) => `x${i} = ${(i * i) % 7};\n`).join(''),
};
const zipped = (contents, level = 6) => {
  const entries = Object.entries(contents).map(([path, content]) => [path, Buffer.from(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level, mtime: 1e12 }));
};
const decoded = (text) => Buffer.from(text, 'base64');
const archives = [
  ...Object.entries(sevenZipArchives).map(([method, text]) => [`7z, ${method}`, decoded(text)]),
  ['zip, stored', zipped(files, 0)],
  ['zip, Deflate', zipped(files)],
  ['zip, Deflate64', decoded(zipArchives.Deflate64)],
  ['zip, bzip2', decoded(zipArchives.BZip2)],
  ['zip, self-extracting', Buffer.concat([Buffer.from('MZ'), Buffer.alloc(999), zipped(files)])],
];

async function unpacked(bytes, limit = 9999) {
  const folder = await openArchive(bytes, 'game.zip', limit);
  const entriesAt = (path) =>
    folder.kind(path) === 'file'
      ? [[path.slice(2), Buffer.from(folder.read(path.toUpperCase())).toString()]]
      : folder.list(path).flatMap((name) => entriesAt(`${path}/${name}`));
  return Object.fromEntries(entriesAt('.'));
}

test.each(archives)('an archive is unpacked, unless it is over the limit: %s', async (_, bytes) => {
  expect(await unpacked(bytes)).toEqual(files);
  await expect(unpacked(bytes, 200)).rejects.toThrow('game.zip unpacks to more than 200 bytes');
});

test.each(Object.entries(encryptedArchives))('an encrypted archive is called so: %s', async (_, text) => {
  await expect(unpacked(decoded(text))).rejects.toThrow(/^game.zip .*is encrypted/);
  expect(process.exitCode).toBeUndefined();
});

test('a method that gmrun lacks is named', async () => {
  await expect(unpacked(decoded(zipArchives.LZMA))).rejects.toThrow('scripts/a.gml is compressed with LZMA');
});

test('a wrong checksum is refused', async () => {
  const bytes = zipped(files, 0);
  bytes[bytes.indexOf('x9 =')] ^= 1;
  await expect(unpacked(bytes)).rejects.toThrow('scripts/a.gml in game.zip is damaged: its checksum is wrong');
});

test.each([
  ['UTF-8 that is not marked as such, from zip', Buffer.from('café')],
  ['code page 437, from Windows', Buffer.from('caf\x82', 'latin1')],
  ['separate accents, from macOS', Buffer.from('cafe\u0301')],
])('names keep their accents: %s', async (_, name) => {
  const standIn = '~'.repeat(name.length);
  const ascii = zipped({ [standIn]: 'x' }).toString('latin1');
  expect(await unpacked(Buffer.from(ascii.replaceAll(standIn, name.toString('latin1')), 'latin1'))).toEqual({
    café: 'x',
  });
});

test('a self-extracting zip plays', async () => {
  const game = zipped({ 'data.win': scripted({ create: 'show_debug_message(file_exists("b.txt"));' }), ...files });
  const space = workspace({
    'setup.exe': Buffer.concat([Buffer.from('MZ'), Buffer.alloc(99), game]),
    'game.exe': 'MZ',
  });
  expect(await space.gmrun('run setup.exe --frames 1')).toMatchObject({ code: 0, stdout: '1\n' });
  expect((await space.gmrun('run game.exe --frames 1')).stderr).toMatch('is a Windows program');
});

test('a damaged archive gives an InputError, or only whole files', async () => {
  const isSafe = ([, archive], place, value) => {
    const bytes = Buffer.from(archive);
    bytes[place % bytes.length] = value;
    return unpacked(bytes).then(
      (found) => Object.values(found).every((content) => Object.values(files).includes(content)),
      (error) => error instanceof InputError,
    );
  };
  const property = fc.asyncProperty(fc.constantFrom(...archives), fc.noBias(fc.nat()), fc.nat(255), isSafe);
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
