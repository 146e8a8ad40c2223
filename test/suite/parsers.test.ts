import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { InputError } from '../../src/game/errors.ts';
import { compareDumps } from '../../src/inspect/state-diff.ts';
import { openArchive } from '../../src/io/archive.ts';
import { readRepro } from '../../src/job/repro.ts';
import { loadRecording } from '../../src/playback/load-recording.ts';
import { parseHocon } from '../../src/suite/butterscotch/hocon.ts';
import { mergeReportFiles } from '../../src/suite/merge.ts';
import { readSuite } from '../../src/suite/tests.ts';
import { root, workspace } from '../support/workspace.ts';

const stored = (name) => join(root, 'test/fixtures/version-1', name);
const conf =
  'tests = [\n{ name = "a" // b\n butterscotchArgs = ["a.win", "--seed", 3], expectedStdoutOutput: [["x"]] }\n]';
const suite = (file) => readSuite(file, { results: 'results' });

it('reads the HOCON that suites use', () => {
  expect(parseHocon('a { b: [1, "#2\\n"\n true,], c = """x"y""" } # d', 'f')).toEqual({
    a: { b: [1, '#2\n', true], c: 'x"y' },
  });
  expect(() => parseHocon('a = 1\nb = [', 'f')).toThrow('f, line 2');
});

it("compares a dump with one of Butterscotch's", () => {
  const dump = (variables, globals) =>
    `{"frame":3,"instances":[{"instanceId":7,"objectName":"obj","selfVariables":{${variables}}}],${globals}}`;
  const space = workspace({
    'theirs.json': dump('"?":1,"on":1,"n":-nan,"s":"<struct:100009>"', '"globalVariables":{"f":"<method:2>","g":1}'),
    'ours.json': dump('"hp":1,"on":true,"n":"NaN","s":"<struct:1>"', '"globalVariables":{"g":2},"structs":{"1":{}}'),
  });
  expect(compareDumps(space.path('theirs.json'), space.path('ours.json'))).toMatchObject({
    frame: 3,
    owner: 'global',
    variable: 'g',
  });
});

it.each([
  ['recording.txt', loadRecording],
  ['recording.json', loadRecording],
  ['gmrun.config.json', suite],
  ['tests.conf', suite, conf],
  ['repro.json', readRepro],
  ['report.json', (file) => mergeReportFiles([file], 'results')],
  ['state.json', (file) => compareDumps(stored('state.json'), file)],
  [
    'game.zip',
    (file) => openArchive(readFileSync(file), file, 2 ** 20),
    zipSync({ 'a/b.txt': new Uint8Array(99) }, { mtime: 1e12 }),
  ],
])('reads a damaged %s or names it', async (name, read, sample = readFileSync(stored(name))) => {
  const space = workspace();
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('09-e"{}[],: \n$%')));
  const check = async (edits) => {
    const bytes = Buffer.from(sample);
    for (const [at, value] of edits) bytes[at % bytes.length] = value;
    space.write(name, bytes);
    try {
      await read(space.path(name));
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).toContain(name);
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(fc.tuple(fc.nat(), byte), { maxLength: 3 }), check), {
    seed: 1,
    numRuns: 200,
  });
});

it('adds to a list with +=, and merges objects under one key', () => {
  expect(parseHocon('a = [1]\na += 2\nb+={ c = 3 }\nd { e = 1, f { g = 2 } }\nd = { f { h = 3 } }', 'f')).toEqual({
    a: [1, 2],
    b: [{ c: 3 }],
    d: { e: 1, f: { g: 2, h: 3 } },
  });
});

it.each([
  ['tests = [1]\ntests = [2]', 'f, line 2: the key "tests" is repeated; += adds one item to a list'],
  ['a { b = 1 }\n\na { "b" = 2 }', 'f, line 3: the key "b" is repeated'],
  ['a = 1\na += 2', 'f, line 2: += adds to a list, and a is not one'],
])('refuses the HOCON %j', (text, message) => expect(() => parseHocon(text, 'f')).toThrow(message));
