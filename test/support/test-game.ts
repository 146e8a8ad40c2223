import type { AssetKind } from '../../src/game/bytecode.ts';
import type { GameData, PathAsset, TimelineAsset } from '../../src/game/game-data.ts';
import type { GameOptions, GeneralInfo } from '../../src/game/general.ts';
import type { TexturePage, TileLayout } from '../../src/game/images.ts';
import { quirksOf } from '../../src/game/quirks/index.ts';
import type { RoomAsset } from '../../src/game/rooms.ts';
import { type GmVersion, parseVersion } from '../../src/game/version.ts';
import { compileGame } from '../../src/gml/index.ts';
import { TestAssets } from './test-assets.ts';
import { buildObject, type TestObject } from './test-objects.ts';
import { buildRoom, type TestRoom } from './test-rooms.ts';
import { addPage, buildSprite, paint, type TestPicture, type TestSprite } from './test-sprites.ts';

export type { TestObject, TestRoom, TestSprite };

type ByName<Asset> = Readonly<Record<string, Asset>>;

/** Assets are numbered in the order written. */
export interface TestGame {
  /** 2024.14 by default. */
  readonly version?: string;
  readonly options?: Partial<GameOptions>;
  readonly general?: Partial<GeneralInfo>;
  readonly scripts?: ByName<string>;
  readonly sprites?: ByName<TestSprite>;
  /** Backgrounds, or tile sets when `tileSize` is given. A sprite named `NAME_sprite` is the source of a tile set. */
  readonly backgrounds?: ByName<TestPicture & { readonly tileSize?: number }>;
  readonly objects?: ByName<TestObject>;
  /** By default one room, holding one instance of the first object. */
  readonly rooms?: ByName<TestRoom>;
  /** Points are x, y and an optional speed. */
  readonly paths?: ByName<Partial<Omit<PathAsset, 'points'>> & { readonly points: readonly (readonly number[])[] }>;
  /** GML by moment. */
  readonly timelines?: ByName<Readonly<Record<number, string>>>;
  /** Any other parts, as they are. GML can name the assets in them. */
  readonly data?: Partial<GameData>;
}

const plainLists = {
  fonts: 'font',
  shaders: 'shader',
  sounds: 'sound',
  sequences: 'sequence',
  animationCurves: 'animcurve',
  particleSystems: 'particlesystem',
} as const satisfies Partial<Record<keyof GameData, AssetKind>>;

function build<Stated, Asset>(stated: ByName<Stated> = {}, make: (name: string, value: Stated) => Asset): Asset[] {
  return Object.entries(stated).map(([name, value]) => make(name, value));
}

function nameAssets(game: TestGame, rooms: ByName<TestRoom>): TestAssets {
  const assets = new TestAssets();
  const { sprites: sprite, backgrounds: background, objects: object, paths: path, timelines: timeline } = game;
  for (const [kind, stated] of Object.entries({ sprite, background, object, path, timeline, room: rooms })) {
    assets.name(kind as AssetKind, Object.keys(stated ?? {}));
  }
  for (const [list, kind] of Object.entries(plainLists)) {
    assets.name(kind, game.data?.[list as keyof typeof plainLists]?.map((asset) => asset?.name ?? '') ?? []);
  }
  return assets;
}

function tileLayout(width: number, height: number, size: number, sprite: number): TileLayout {
  const columns = width / size;
  const tileCount = columns * (height / size);
  const cells = Uint32Array.from({ length: tileCount }, (_, tile) => tile);
  const animation = { framesPerTile: 1, frameMicroseconds: 66666, sprite };
  return { tileWidth: size, tileHeight: size, borderX: 0, borderY: 0, columns, tileCount, ...animation, cells };
}

function buildPictures(game: TestGame): Pick<GameData, 'texturePages' | 'sprites' | 'backgrounds'> {
  const texturePages: TexturePage[] = [...(game.data?.texturePages ?? [])];
  return {
    texturePages,
    sprites: build(game.sprites, (name, sprite) => buildSprite(name, sprite, texturePages)),
    backgrounds: build(game.backgrounds, (name, picture) => {
      const region = addPage(texturePages, paint(picture));
      const sprite = Object.keys(game.sprites ?? {}).indexOf(`${name}_sprite`);
      const tiles = picture.tileSize ? tileLayout(region.width, region.height, picture.tileSize, sprite) : undefined;
      return { name, region, tiles };
    }),
  };
}

function buildTimeline(name: string, moments: Readonly<Record<number, string>>, assets: TestAssets): TimelineAsset {
  const moment = (step: string, text: string): number =>
    assets.addEvent(`Timeline_${name}_${step}`, `timelines/${name}/moment_${step}.gml`, text);
  return { name, moments: build(moments, (step, text) => ({ step: Number(step), code: moment(step, text) })) };
}

function buildGeneral(rooms: readonly RoomAsset[], assets: TestAssets, hasLayers: boolean): GeneralInfo {
  const [{ width, height, views, viewsEnabled }] = rooms;
  const ports = views.filter(({ visible }) => visible && viewsEnabled);
  return {
    name: 'test',
    displayName: 'test',
    gameId: 0,
    configuration: 'Default',
    buildTime: 0,
    lastTileId: 10000000,
    windowWidth: Math.max(0, ...ports.map((view) => view.portX + view.portWidth)) || width,
    windowHeight: Math.max(0, ...ports.map((view) => view.portY + view.portHeight)) || height,
    gameSpeed: hasLayers ? 60 : 0,
    roomOrder: rooms.map((_, index) => index),
    lastInstanceId: assets.lastInstanceId,
  };
}

function buildOptions(stated: Partial<GameOptions> = {}): GameOptions {
  return {
    fullscreen: false,
    interpolatePixels: false,
    keepAspectRatio: true,
    windowColour: 0,
    newAudio: true,
    collisionCompatibility: false,
    legacyPrimitives: false,
    allowsInstanceChange: true,
    copyOnWrite: false,
    legacyOther: false,
    legacyJson: false,
    legacyNumbers: false,
    hidesAudioErrors: false,
    constants: new Map(),
    ...stated,
  };
}

type CodeParts = Pick<GameData, 'code' | 'scripts' | 'globalInit' | 'objects' | 'rooms' | 'timelines'>;

/** Compiles the game, and turns the unit indices in its assets into code indices. */
function compile(
  game: TestGame,
  version: GmVersion,
  assets: TestAssets,
  { objects, rooms, timelines }: { [List in 'objects' | 'rooms' | 'timelines']: NonNullable<GameData[List][number]>[] },
): CodeParts {
  const prefix = quirksOf(version).functionSyntax ? 'gml_GlobalScript_' : 'gml_Script_';
  const scriptUnits = build(game.scripts, (name, text) => ({
    name: prefix + name,
    kind: 'script' as const,
    scriptName: name,
    pieces: [{ file: `scripts/${name}.gml`, text }],
  }));
  const { code, scripts, globalInit, unitEntries } = compileGame({
    version,
    options: game.options,
    assets: assets.byName,
    extensionFunctions: game.data?.extensions
      ?.flatMap(({ files }) => files.flatMap((file) => file.functions))
      .map(({ name }) => name),
    units: [...assets.units, ...scriptUnits],
  });
  const entry = (unit: number): number => unitEntries[unit] ?? -1;
  const linked = <Holder extends { code: number }>(holder: Holder): Holder => ({ ...holder, code: entry(holder.code) });
  return {
    code,
    scripts,
    globalInit,
    objects: objects.map((object) => ({ ...object, events: object.events.map(linked) })),
    timelines: timelines.map((timeline) => ({ ...timeline, moments: timeline.moments.map(linked) })),
    rooms: rooms.map((room) => ({
      ...room,
      creationCode: entry(room.creationCode),
      instances: room.instances.map((instance) => ({
        ...instance,
        creationCode: entry(instance.creationCode),
        preCreateCode: entry(instance.preCreateCode),
      })),
    })),
  };
}

/** States a small game in a few lines, and compiles it. */
export function testGame(game: TestGame = {}): GameData {
  const version = parseVersion(game.version ?? '2024.14');
  const hasLayers = version[0] > 1;
  const statedRooms = game.rooms ?? { rm: { instances: Object.keys(game.objects ?? {}).slice(0, 1) } };
  const assets = nameAssets(game, statedRooms);
  const objects = build(game.objects, (name, object) => buildObject(name, object, assets));
  const rooms = build(statedRooms, (name, room) => buildRoom(name, room, { assets, objects, hasLayers }));
  const timelines = build(game.timelines, (name, moments) => buildTimeline(name, moments, assets));
  const pictures = buildPictures(game);
  return {
    version,
    versionEvidence: [],
    isVersionInferred: game.version === undefined,
    bytecodeVersion: hasLayers ? 17 : 16,
    general: { ...buildGeneral(rooms, assets, hasLayers), ...game.general },
    options: buildOptions(game.options),
    fonts: [],
    shaders: [],
    sounds: [],
    sequences: [],
    animationCurves: [],
    particleSystems: [],
    extensions: [],
    textureGroups: [],
    audioGroups: ['audiogroup_default'],
    tags: new Map(),
    gameEnd: [],
    unsupported: [],
    particleEmitters: [],
    paths: build(game.paths, (name, { points, ...path }) => ({
      name,
      smooth: false,
      closed: false,
      precision: 4,
      ...path,
      points: points.map(([x, y, speed = 100]) => ({ x, y, speed })),
    })),
    ...pictures,
    ...compile(game, version, assets, { objects, rooms, timelines }),
    ...game.data,
    texturePages: pictures.texturePages,
  };
}
