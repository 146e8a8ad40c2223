import type { GameData } from '../game/game-data.ts';
import { isInRange } from '../game/version.ts';
import { backgrounds } from './chunks/backgrounds.ts';
import { writeCode } from './chunks/code.ts';
import { curves } from './chunks/curves.ts';
import { extensions } from './chunks/extensions.ts';
import { fonts } from './chunks/fonts.ts';
import { flagsOffset, general, options, roomOrderOffset, versionOffset, windowFlags } from './chunks/general.ts';
import { headerCheck } from './chunks/header-check.ts';
import { objects, timelines } from './chunks/objects.ts';
import { particleEmitters, particleSystems } from './chunks/particles.ts';
import { paths } from './chunks/paths.ts';
import { embeddedImages, writeRegions } from './chunks/regions.ts';
import { rooms } from './chunks/rooms.ts';
import { scripts } from './chunks/scripts.ts';
import { sequences } from './chunks/sequences.ts';
import { shaders } from './chunks/shaders.ts';
import { audioGroups, storedSounds, storeSounds, writeAudio } from './chunks/sounds.ts';
import { sprites } from './chunks/sprites.ts';
import { writeStrings } from './chunks/strings.ts';
import { SymbolTable } from './chunks/symbol-table.ts';
import { storedTags, tagsById } from './chunks/tags.ts';
import { textureGroups, writePages } from './chunks/textures.ts';
import { uiLayers } from './chunks/ui-layers.ts';
import { type Codec, i32, list, versioned } from './codec.ts';
import { layoutOf } from './layout.ts';
import { Writer } from './writer.ts';

/** A chunk's id, and what writes its contents, or false if the file has no such chunk. */
type ChunkPlan = readonly [id: string, write: (() => void) | false];

const audioGroupFile = (group: number): string => `audiogroup${group}.dat`;

function writeGeneral(writer: Writer, game: GameData): void {
  const start = writer.position;
  general.write(writer, { ...game.general, keepAspectRatio: game.options.keepAspectRatio });
  writer.patch(start + flagsOffset, writer.bytes.readUInt32LE(start + flagsOffset) | windowFlags(game.options));
  // Official files say only 2.0 here. The whole version spares readers the guessing.
  const stated = writer.layout.layers ? game.version : [1, 0, 0, game.version[2] ?? 9999];
  for (const [part, number] of stated.entries()) writer.patch(start + versionOffset + part * 4, number);
  if (!writer.layout.layers) return;
  const check = headerCheck(game.general, writer.bytes.readUInt32LE(start + flagsOffset), writer.layout.bytecode);
  writer.bytes.set(check, start + roomOrderOffset + 4 + game.general.roomOrder.length * 4);
}

function writeExtensions(writer: Writer, game: GameData): void {
  extensions.write(writer, game.extensions);
  const productIdLength = 16;
  writer.reserve(game.extensions.length * productIdLength);
}

/** In the official order, in which regions and strings follow everything that points at them. */
function planChunks(writer: Writer, game: GameData): ChunkPlan[] {
  const { layout } = writer;
  const of =
    <Value>(codec: Codec<Value>, value: Value): (() => void) =>
    () =>
      codec.write(writer, value);
  const indices = list(i32);
  const symbols = new SymbolTable(writer, game);
  const sounds = storeSounds(game.sounds);
  const groups = game.textureGroups.map((group) => ({ ...group, folder: '', extension: '.yytex', loadType: 0 }));
  return [
    ['GEN8', () => writeGeneral(writer, game)],
    ['OPTN', of(options, game.options)],
    ['LANG', () => [1, 0, 0].forEach(writer.u32, writer)],
    ['EXTN', () => writeExtensions(writer, game)],
    ['SOND', of(storedSounds, sounds.records)],
    [
      'AGRP',
      of(
        audioGroups,
        game.audioGroups.map((name, index) => ({ name, path: audioGroupFile(index) })),
      ),
    ],
    ['SPRT', of(sprites, game.sprites)],
    ['BGND', of(backgrounds, game.backgrounds)],
    ['PATH', of(paths, game.paths)],
    ['SCPT', of(scripts, game.scripts)],
    ['GLOB', of(indices, game.globalInit)],
    ['GMEN', game.gameEnd.length > 0 && of(indices, game.gameEnd)],
    ['SHDR', of(shaders, game.shaders)],
    ['FONT', of(fonts, game.fonts)],
    ['TMLN', of(timelines, game.timelines)],
    ['OBJT', of(objects, game.objects)],
    ['FEDS', layout.filters && of(versioned(indices), [])],
    ['ACRV', layout.sequences && of(curves, game.animationCurves)],
    ['SEQN', layout.sequences && of(sequences, game.sequences)],
    ['TAGS', layout.sequences && of(storedTags, tagsById(game, layout))],
    ['ROOM', of(rooms, game.rooms)],
    ['UILR', layout.uiLayers && of(uiLayers(), game.uiLayers ?? [])],
    ['DAFL', () => undefined],
    ['EMBI', layout.layers && of(embeddedImages, game.embeddedImages ?? [])],
    ['PSEM', layout.particles && of(particleEmitters, game.particleEmitters)],
    ['PSYS', layout.particles && of(particleSystems, game.particleSystems)],
    ['TPAG', () => writeRegions(writer)],
    ['TGIN', layout.textureGroups && of(versioned(textureGroups), groups)],
    ['CODE', () => writeCode(writer, game.code, symbols)],
    ['VARI', () => symbols.writeVariables()],
    ['FUNC', () => symbols.writeFunctions()],
    ['FEAT', layout.featureFlags && of(indices, [])],
    ['STRG', () => writeStrings(writer)],
    ['TXTR', () => writePages(writer, game.texturePages, game.textureGroups)],
    ['AUDO', () => writeAudio(writer, sounds.audio.get(0) ?? [])],
  ];
}

function writeChunk(writer: Writer, id: string, writeContents: () => void): void {
  writer.append(Buffer.from(id, 'latin1'));
  const length = writer.reserve(4);
  writeContents();
  // Older runners would read the padding of VARI as one more variable.
  if (writer.layout.textureGroups) writer.align(16);
  writer.patch(length, writer.position - length - 4);
}

function writeForm(game: GameData, plan: (writer: Writer) => ChunkPlan[]): Uint8Array {
  const writer = new Writer(layoutOf(game.version, isInRange(game.version, { from: '2.2.1' }) ? 17 : 16));
  writeChunk(writer, 'FORM', () => {
    for (const [id, write] of plan(writer)) if (write) writeChunk(writer, id, write);
  });
  return writer.bytes.subarray(0, writer.position);
}

/** A data file in the layout of the game's version. Runners before 1.4.1772 cannot read its bytecode. */
export function writeDataFile(game: GameData): Uint8Array {
  return writeForm(game, (writer) => planChunks(writer, game));
}

/** The files that go beside the data file, by name: one for each audio group with sounds, but the first. */
export function writeAudioGroups(game: GameData): [name: string, bytes: Uint8Array][] {
  const { audio } = storeSounds(game.sounds.filter((sound) => sound?.audioGroup !== 0));
  return [...audio].map(([group, entries]) => [
    audioGroupFile(group),
    writeForm(game, (writer) => [['AUDO', () => writeAudio(writer, entries)]]),
  ]);
}
