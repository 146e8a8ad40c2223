import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { Container } from '../../src/datafile/container.ts';
import { disassemble, writeDataFile } from '../../src/datafile/index.ts';
import { InputError } from '../../src/game/errors.ts';
import { parseVersion } from '../../src/game/version.ts';
import { compileShader } from '../../src/glsl/index.ts';
import { openArchive } from '../../src/io/archive.ts';
import { decodePng, decodeQoi, decodeText, soundDuration } from '../../src/media/index.ts';
import { silentWav } from '../../src/media/sound.ts';
import { loadRecording } from '../../src/playback/load-recording.ts';
import { fragmentPreamble, vertexPreamble } from '../../src/project/assets/shader-preamble.ts';
import { loadProject } from '../../src/project/index.ts';
import { readSuite } from '../../src/suite/tests.ts';
import { read } from '../datafile/games.ts';
import { sevenZipArchives } from '../media/archives.ts';
import { folderOf } from '../support/play.ts';
import { testGame } from '../support/test-game.ts';
import type { Dice } from './dice.ts';
import { playBriefly } from './exercise.ts';
import { mutateBytes, mutateText } from './mutate.ts';
import * as samples from './samples.ts';

const { once, folderAt, everythingProject, oldCode, newCode } = samples;
const keywords =
  `if else while do until for repeat with switch case default break continue exit return var static function
  constructor new delete try catch finally throw enum globalvar global self other all noone argument argument0 ?? ??= ++ [@ [? [| [# [$
  #macro #region #define $" @" begin end then not undefined __proto__ toString id x alarm`.split(/\s+/);

const scripted = (version: string, create: string) => testGame({ version, objects: { obj: { create } } });

const programs = [
  ['1.4.1763', oldCode],
  ['2.3.7', newCode],
  ['2024.14', newCode],
];

/** `gmrun build` writes only the layouts from 2.3 on. */
const written = (game) => writeDataFile(game.version[0] > 1 ? game : { ...game, version: parseVersion('2.3') });

async function open(files: samples.Folder) {
  const fileName = Object.keys(files).find((path) => /\.(yyp|project\.gmx)$/.test(path)) ?? '';
  return (await loadProject({ fileName, folder: folderOf(files), notice() {} })).game;
}

const projects = once(() => [
  ...['2.3.7', '2022.9', '2024.13'].map(everythingProject),
  ...[samples.gmxProject(), samples.gmxProject(), folderAt('games/gallery')],
]);
const dataFiles = once(async () => {
  const games = await Promise.all([...projects(), everythingProject('2023.8'), folderAt('games/emitters')].map(open));
  return games.map(written);
});
const compiled = once(() => programs.map(([version, code]) => scripted(version, code)));
const codeFiles = once(() => compiled().map((game) => [game.version, written(game)] as const));

const shaded = once(() => {
  const attributes = ['in_Position', 'in_Colour', 'in_TextureCoord'];
  const shaders = [{ name: 'shd', language: 'glsles' as const, vertexSource: '', fragmentSource: '', attributes }];
  const draw = 'shader_set(shd); draw_rectangle(0, 0, 7, 7, false); shader_reset();';
  return testGame({ objects: { obj: { draw } }, data: { shaders } });
});

/** Each chunk is as likely as another, so that the large ones do not take all the damage. */
function damageChunk(sample: Uint8Array, dice: Dice, ids?: readonly string[]): Uint8Array {
  const { chunks } = new Container(sample, 'sample');
  const chunk = chunks.get(dice.pick(ids ?? [...chunks.keys()]));
  return mutateBytes(sample, dice, chunk && chunk.start - 8, chunk?.end);
}

/** Instructions that each decode, but in places and with operands that no compiler would give them. */
function shuffleCode(game, dice: Dice) {
  const [{ block }] = game.code;
  const code = [...block.instructions()];
  for (let left = dice.pick([1, 1, 2, 5]); left > 0; left--) {
    const at = dice.below(code.length);
    const { address, op } = code[at];
    const other = dice.pick(dice.oneIn(2) ? code : code.filter((instruction) => instruction.op === op));
    const scope = dice.pick([0, 9, -1, -2, -3, -4, -5, -6, -7, -9, -15, -16, -99]);
    const access = dice.pick(['plain', 'instance', 'stackTop', 'array', 'arrayPush', 'arrayPop']);
    const name = dice.pick([other.variable?.name ?? 'id', 'x', 'alarm', 'argument', 'argument99999999', '__proto__']);
    code[at] = { ...other, address, ...(other.variable && dice.oneIn(2) && { variable: { name, scope, access } }) };
  }
  return { ...game, code: game.code.map((entry) => ({ ...entry, block: { ...block, instructions: () => code } })) };
}

function damageFile(files: samples.Folder, dice: Dice): samples.Folder {
  const path = dice.pick(Object.keys(files));
  if (dice.oneIn(30)) return Object.fromEntries(Object.entries(files).filter(([other]) => other !== path));
  const isText = !/\.(png|wav|ogg)$/.test(path) && !dice.oneIn(20);
  const damaged = isText ? Buffer.from(mutateText(decodeText(files[path]), dice)) : mutateBytes(files[path], dice);
  return { ...files, [path]: damaged };
}

/** Hands a damaged text to a reader that takes a path. */
async function throughFile(name: string, sample: string, dice: Dice, use: (path: string) => unknown): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'gmrun-fuzz-'));
  try {
    writeFileSync(
      join(folder, name),
      dice.oneIn(10) ? mutateBytes(Buffer.from(sample), dice) : mutateText(sample, dice),
    );
    await use(join(folder, name));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const fixture = (name: string) => readFileSync(`test/fixtures/version-1/${name}`, 'utf8');
const qoiCodes = [0xff, 1, 2, 3, 4, 0x45, 0x60, 9, 0x9b, 0xc3, 0x21, 0xe1, 2, 3, 0x04, 0xf8, 7];
const qoi = Uint8Array.of(...Buffer.from('fioq'), 16, 0, 4, 0, qoiCodes.length, 0, 0, 0, ...qoiCodes);
const archives = once(() => [
  ...[0, 6].map((level) => zipSync(samples.gmxProject(), { level, mtime: '2020-01-01T12:00' })),
  ...Object.values(sevenZipArchives).map((text) => Buffer.from(text, 'base64')),
]);

export const fileTargets: Record<string, (dice: Dice) => unknown> = {
  async datafile(dice) {
    const game = await read(damageChunk(dice.pick(await dataFiles()), dice));
    playBriefly(game);
    for (const sound of game.sounds) sound?.bytes();
  },
  async bytecode(dice) {
    const [version, file] = dice.pick(codeFiles());
    const damaged = damageChunk(file, dice, ['CODE', 'CODE', 'CODE', 'CODE', 'VARI', 'FUNC']);
    const game = await read(damaged, { version });
    if (dice.oneIn(4)) for (const entry of game.code) if (entry) disassemble(entry);
    playBriefly(game);
  },
  instructions: (dice) => playBriefly(shuffleCode(dice.pick(compiled()), dice)),
  gml(dice) {
    const [version, code] = dice.pick(programs);
    const game = scripted(version, mutateText(code, dice, keywords));
    written(game);
    playBriefly(game);
  },
  async project(dice) {
    const game = await open(damageFile(dice.pick(projects()), dice));
    if (dice.oneIn(4)) writeDataFile(game);
    else playBriefly(game);
  },
  glsl(dice) {
    const [vertex, fragment] = [samples.vertexShader, samples.fragmentShader];
    const sources = dice.oneIn(4) ? [mutateText(vertex, dice), fragment] : [vertex, mutateText(fragment, dice)];
    const [vertexSource, fragmentSource] = [vertexPreamble + sources[0], fragmentPreamble + sources[1]];
    const shader = { ...shaded().shaders[0], vertexSource, fragmentSource };
    const compiled = compileShader(shader);
    if (typeof compiled === 'string') throw new InputError(compiled);
    if (dice.oneIn(4)) playBriefly({ ...shaded(), shaders: [shader] });
  },
  qoi: (dice) => decodeQoi(mutateBytes(qoi, dice)),
  png: (dice) => decodePng(mutateBytes(readFileSync('test/fixtures/version-1/end.png'), dice)),
  sound: (dice) => soundDuration(mutateBytes(silentWav(0.001), dice)),
  archive: (dice) => openArchive(mutateBytes(dice.pick(archives()), dice), 'game.zip', 2 ** 28),
  recording: (dice) =>
    throughFile('recording', dice.pick([samples.textRecording, fixture('recording.json')]), dice, loadRecording),
  suite: (dice) =>
    throughFile('suite.json', fixture('gmrun.config.json'), dice, (path) => readSuite(path, { results: 'results' })),
  conf: (dice) =>
    throughFile('tests.conf', samples.butterscotchConf, dice, (path) => readSuite(path, { results: 'results' })),
};
