// A data file (data.win) to `GameData`. The file is a FORM of chunks that point at each other by offset. version/ works
// out their layout, and chunks/ describes each as a codec that both reads and writes it. Code and textures are decoded
// on first use.

import type { Cache } from '../game/cache.ts';
import { findBrokenReference } from '../game/check.ts';
import { InputError } from '../game/errors.ts';
import type { FileSource } from '../game/files.ts';
import type { GameData } from '../game/game-data.ts';
import type { Notice } from '../game/notices.ts';
import { formatVersion, type GmVersion } from '../game/version.ts';
import { describeEffect } from '../media/effect-definition.ts';
import { backgrounds } from './chunks/backgrounds.ts';
import { readCode } from './chunks/code.ts';
import { curves } from './chunks/curves.ts';
import { storedEffects } from './chunks/effects.ts';
import { extensions } from './chunks/extensions.ts';
import { fonts } from './chunks/fonts.ts';
import { general, options } from './chunks/general.ts';
import { objects, timelines } from './chunks/objects.ts';
import { particleEmitters, particleSystems } from './chunks/particles.ts';
import { paths } from './chunks/paths.ts';
import { embeddedImages } from './chunks/regions.ts';
import { rooms } from './chunks/rooms.ts';
import { scripts } from './chunks/scripts.ts';
import { sequences } from './chunks/sequences.ts';
import { shaders } from './chunks/shaders.ts';
import { audioGroups, linkSounds, storedSounds } from './chunks/sounds.ts';
import { sprites } from './chunks/sprites.ts';
import { functionNamesOf, variableNamesOf } from './chunks/symbols.ts';
import { storedTags, tagsByName } from './chunks/tags.ts';
import { linkPages, storedPage, textureGroups } from './chunks/textures.ts';
import { uiLayers } from './chunks/ui-layers.ts';
import { type Codec, i32, list, pointerList, versioned } from './codec.ts';
import { Container } from './container.ts';
import { Reader } from './reader.ts';
import { bytecodeVersionOf, detectVersion } from './version/detect.ts';

export interface DataFileOptions {
  /** What errors call the file. */
  readonly fileName: string;
  /** The folder that holds it, with any streamed sounds, audio groups and external textures. */
  readonly folder: FileSource;
  /** The runner to behave like. The file is still read in the layout that it has. */
  readonly version?: GmVersion;
  readonly cache?: Cache;
}

function refuseUnplayable(file: Container): void {
  const refuse = (why: string): never => {
    throw new InputError(`${file.name} ${why}`);
  };
  if (!file.chunks.has('GEN8')) {
    refuse(file.chunks.has('AUDO') ? 'is an audio group, not a game' : 'is not a GameMaker game: it has no GEN8 chunk');
  }
  const bytecode = bytecodeVersionOf(file);
  if (bytecode < 13 || bytecode > 17) {
    refuse(`has bytecode version ${bytecode}; gmrun plays 13 to 17, from GameMaker: Studio 1.4 to GameMaker 2024`);
  }
  const code = file.chunks.get('CODE');
  if (!code || code.end === code.start) {
    refuse(
      'is a YYC build: its code was compiled into the executable, so it holds no bytecode. Build the game for the VM',
    );
  }
}

function readChunk<Value>(reader: Reader, id: string, codec: Codec<Value>, absent?: Value): Value {
  const chunk = reader.file.chunks.get(id);
  if (!chunk || chunk.end === chunk.start) return absent ?? reader.file.fail(`it has no ${id} chunk`);
  try {
    return reader.at(chunk.start, codec);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${error.message} (in the ${id} chunk)`) : error;
  }
}

function unsupportedSprites(game: Pick<GameData, 'sprites'>): Notice[] {
  return game.sprites.flatMap((sprite): Notice[] =>
    sprite && sprite.kind !== 'bitmap' ? [{ topic: 'sprite', subject: sprite.name, detail: sprite.kind }] : [],
  );
}

export async function readDataFile(
  bytes: Uint8Array,
  { fileName, folder, version, cache }: DataFileOptions,
): Promise<GameData> {
  const file = new Container(bytes, fileName);
  refuseUnplayable(file);
  const { layout, evidence, version: detected } = detectVersion(file);
  const reader = new Reader(file, layout);
  const assetsIn = <Asset>(id: string, codec: Codec<readonly Asset[]>): readonly Asset[] =>
    readChunk(reader, id, codec, []);
  const soundGroups = assetsIn('AGRP', audioGroups);
  const pageGroups = assetsIn('TGIN', versioned(textureGroups));
  const { keepAspectRatio, ...generalInfo } = readChunk(reader, 'GEN8', general);
  const unsupported: Notice[] = [];
  const assets = {
    general: generalInfo,
    options: { ...readChunk(reader, 'OPTN', options), keepAspectRatio },
    sprites: assetsIn('SPRT', sprites),
    backgrounds: assetsIn('BGND', backgrounds),
    embeddedImages: assetsIn('EMBI', embeddedImages),
    fonts: assetsIn('FONT', fonts),
    shaders: assetsIn('SHDR', shaders),
    sounds: linkSounds(assetsIn('SOND', storedSounds), soundGroups, file, folder),
    paths: assetsIn('PATH', paths),
    scripts: assetsIn('SCPT', scripts),
    timelines: assetsIn('TMLN', timelines),
    objects: assetsIn('OBJT', objects),
    rooms: assetsIn('ROOM', rooms),
    uiLayers: assetsIn(
      'UILR',
      uiLayers(() => unsupported.push({ topic: 'ui-effects' })),
    ),
    sequences: assetsIn('SEQN', sequences),
    animationCurves: assetsIn('ACRV', curves),
    particleSystems: assetsIn('PSYS', particleSystems),
    particleEmitters: assetsIn('PSEM', particleEmitters),
    extensions: assetsIn('EXTN', extensions),
    globalInit: assetsIn('GLOB', list(i32)),
    gameEnd: assetsIn('GMEN', list(i32)),
    code: readCode(file, layout),
  };
  const effects = assetsIn('FEDS', storedEffects).flatMap(describeEffect);
  const game: GameData = {
    ...assets,
    ...(effects.length > 0 && { effects }),
    version: version ?? detected,
    isVersionInferred: !version,
    versionEvidence: version
      ? [...evidence, `It looks like ${formatVersion(detected)}, but ${formatVersion(version)} was asked for.`]
      : evidence,
    bytecodeVersion: layout.bytecode,
    variableNames: () => variableNamesOf(file, layout),
    functionNames: () => functionNamesOf(file, layout),
    audioGroups: soundGroups.map((group, index) => group?.name ?? (index === 0 ? 'audiogroup_default' : '')),
    textureGroups: pageGroups.map(({ name, loadType, pages, sprites, fonts, tilesets }) => ({
      name,
      ...(loadType !== 0 && { isDynamic: true }),
      pages,
      sprites,
      fonts,
      tilesets,
    })),
    texturePages: await linkPages(assetsIn('TXTR', pointerList(storedPage)), pageGroups, file, folder, cache),
    tags: tagsByName(readChunk(reader, 'TAGS', storedTags, { all: [], assets: [] }), assets, layout),
    unsupported: [...unsupportedSprites(assets), ...unsupported],
  };
  const broken = findBrokenReference(game);
  return broken ? file.fail(broken) : game;
}
