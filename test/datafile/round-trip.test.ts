import fc from 'fast-check';
import { expect, test } from 'vitest';
import { disassemble, writeAudioGroups, writeDataFile } from '../../src/datafile/index.ts';
import { InputError } from '../../src/game/errors.ts';
import { folderOf, play } from '../support/play.ts';
import { testGame } from '../support/test-game.ts';
import { contents, everything, read } from './games.ts';

const versions = [
  '2.3.0',
  '2.3.1',
  '2.3.2',
  '2.3.6',
  '2022.1',
  '2022.2',
  '2022.3',
  '2022.5',
  '2022.6',
  '2022.8',
  '2022.9',
  '2023.1',
  '2023.2',
  '2023.4',
  '2023.6',
  '2023.8',
  '2023.11',
  '2024.2',
  '2024.4',
  '2024.6',
  '2024.8',
  '2024.11',
  '2024.13',
  '2024.14',
  '2024.14.1',
];

/** The file as the official compiler would head it: 2.0.0.0, and the time of the build. */
function asOfficial(bytes, day) {
  const file = Buffer.from(bytes);
  file.fill(0, 60, 76).writeUInt32LE(2, 60);
  file.writeUInt32LE(day ? Date.parse(day) / 1000 : 0, 108);
  return file;
}

const beside = (game) => ({ folder: folderOf(Object.fromEntries(writeAudioGroups(game))) });

test('a game that is written and read is the same game', async () => {
  const twists = fc.record({
    cells: fc.array(fc.constantFrom(0, 1, 0x10000002), { maxLength: 300, size: 'max' }),
    text: fc.string({ unit: 'grapheme', minLength: 1 }),
    x: fc.integer({ min: -99999, max: 99999 }),
  });
  const survives = async (version, twist) => {
    const game = await everything(version, twist);
    expect(contents(await read(writeDataFile(game), beside(game)))).toEqual(contents(game));
  };
  await fc.assert(fc.asyncProperty(fc.constantFrom(...versions), twists, survives), { seed: 1, numRuns: 40 });
});

test.each(versions)('a %s file is known by its layout alone, and plays as its source does', async (version) => {
  const game = await everything(version);
  const loaded = await read(asOfficial(writeDataFile(game)), beside(game));
  expect(contents(loaded)).toEqual(contents(game));
  expect(play(loaded, { frames: 0 }).output).toEqual(['é', '45.50']);
});

test('the build date narrows the range that the layout leaves', async () => {
  const file = writeDataFile(await everything('2.3.2'));
  expect((await read(asOfficial(file, '2021-07-15'))).version).toEqual([2, 3, 3]);
  expect((await read(asOfficial(file, '2025-01-01'))).versionEvidence).toEqual([
    'The header gives version 2.0.0.0 and bytecode 17.',
    'It has a nine-slice field in sprites, new in 2.3.2.',
    'It lacks a FEDS chunk, new in 2.3.6.',
    'It was built on 2025-01-01, when the newest release that fits was 2.3.4.',
  ]);
});

test('asking for a version changes the behaviour, never the layout', async () => {
  const game = await everything('2024.13');
  expect(contents(await read(writeDataFile(game), { ...beside(game), version: [2, 3] }))).toEqual({
    ...contents(game),
    version: [2, 3],
  });
});

test('a hole keeps the indices after it', async () => {
  const game = await everything('2024.11');
  const { sprites } = await read(asOfficial(writeDataFile({ ...game, sprites: [undefined, ...game.sprites] })));
  expect(sprites.map((sprite) => sprite?.name)).toEqual([undefined, 'spr']);
});

test('a function is disassembled without the code around it', async () => {
  const { code } = await read(writeDataFile(testGame({ scripts: { scr: 'function f() { return global.hp + 2; }' } })));
  const lines = disassemble(code.find(({ name }) => name === 'gml_Script_f')).map((line) => line.slice(8));
  expect(lines).toEqual(['pushglb global.hp', 'pushi.e 2', 'add.i.v', 'ret.v', 'exit']);
});

test.each(['1.4.9999', '2.1.2', '2.2.5'])(
  'a game of %s, as probes write it, opens with its version',
  async (version) => {
    const game = await read(writeDataFile(testGame({ version })));
    expect(game.version.join('.')).toBe(version);
  },
);

test('a damaged file loads or gives an InputError', async () => {
  const files = await Promise.all(
    ['2.3.0', '2022.9', '2024.14.1'].map(async (version) => asOfficial(writeDataFile(await everything(version)))),
  );
  const words = fc.oneof(fc.constantFrom(0, 1, 0x7fffffff, 0xffffffff), fc.nat(12000), fc.nat(0xffffffff));
  const damage = fc.array(fc.tuple(fc.noBias(fc.nat()), words), { minLength: 1, maxLength: 4 });
  const failsCleanly = async (original, edits) => {
    const file = Buffer.from(original);
    for (const [place, word] of edits) file.writeUInt32LE(word, (place % (file.length >> 2)) * 4);
    try {
      const game = await read(file);
      for (const entry of game.code) if (entry) disassemble(entry);
      for (const sound of game.sounds) sound?.bytes();
      for (const page of game.texturePages) page.decode();
    } catch (error) {
      if (!(error instanceof InputError && /data\.win/.test(error.message))) throw error;
    }
  };
  await fc.assert(fc.asyncProperty(fc.constantFrom(...files), damage, failsCleanly), { seed: 1, numRuns: 1500 });
});
