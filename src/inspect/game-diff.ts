import { createHash } from 'node:crypto';
import type { AssetList, GameData } from '../game/game-data.ts';
import type { TextureRegion } from '../game/images.ts';
import { EventType } from '../game/objects.ts';
import type { RoomAsset } from '../game/rooms.ts';
import { TextureBank } from '../graphics/textures.ts';
import { codeTexts } from './code-text.ts';

export interface GameDifference {
  /** `sprite`, `room`, `code` and so on. */
  readonly kind: string;
  readonly name: string;
  readonly change: 'added' | 'removed' | 'changed';
  /** Of a changed asset, the properties that differ. */
  readonly fields?: readonly string[];
}

type Fields = Readonly<Record<string, unknown>>;

function listsOf(game: GameData): Record<string, AssetList<{ readonly name: string }>> {
  return {
    sprite: game.sprites,
    background: game.backgrounds,
    font: game.fonts,
    shader: game.shaders,
    sound: game.sounds,
    path: game.paths,
    timeline: game.timelines,
    object: game.objects,
    room: game.rooms,
    sequence: game.sequences,
    animcurve: game.animationCurves,
    particlesystem: game.particleSystems,
    emitter: game.particleEmitters,
    extension: game.extensions,
  };
}

/** The fields that hold an asset's index, wherever they are, with its kind. */
const references: Readonly<Record<string, string>> = {
  sprite: 'sprite',
  mask: 'sprite',
  parent: 'object',
  object: 'object',
  target: 'object',
  background: 'background',
  tileset: 'background',
};
const codeFields = ['code', 'creationCode', 'preCreateCode'];

const hashOf = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

/** Describes a game's assets by names and contents, so that one that is added or moved changes no other. */
class Describer {
  private readonly game: GameData;
  private readonly lists: ReturnType<typeof listsOf>;
  private readonly textures: TextureBank;

  constructor(game: GameData) {
    this.game = game;
    this.lists = listsOf(game);
    this.textures = new TextureBank(
      game.texturePages,
      () => {},
      () => {},
    );
  }

  /** For each kind, each one's fields by its name. */
  all(): Map<string, Map<string, Fields>> {
    const { general, options, version, tags } = this.game;
    const { windowWidth, windowHeight, gameSpeed, displayName, roomOrder } = general;
    const settings = {
      ...options,
      version,
      windowWidth,
      windowHeight,
      gameSpeed,
      displayName,
      roomOrder: roomOrder.map((it) => this.nameOf('room', it)),
    };
    const assets = Object.entries(this.lists).map(([kind, list]): [string, Map<string, Fields>] => {
      const present = list.filter((asset) => asset !== undefined);
      return [
        kind,
        new Map(present.map((asset) => [asset.name, { ...this.fieldsOf(kind, asset), tags: tags.get(asset.name) }])),
      ];
    });
    const code = [...codeTexts(this.game, this.nameOf)].map(([name, instructions]): [string, Fields] => [
      name,
      { instructions },
    ]);
    return new Map([['game', new Map([['options', settings]])], ...assets, ['code', new Map(code)]]);
  }

  textOf(value: unknown): string | undefined {
    return JSON.stringify(value, (key, it) => this.plain(key, it));
  }

  readonly nameOf = (kind: string, index: number): string | number =>
    (kind === 'script' ? this.game.scripts : this.lists[kind])?.[index]?.name ?? index;

  private fieldsOf(kind: string, asset: object): object {
    if (kind === 'room') return this.room(asset as RoomAsset);
    if (kind !== 'object') return asset;
    const events = (asset as NonNullable<GameData['objects'][number]>).events.map(({ type, subtype }) => {
      return `${type} ${type === EventType.collision ? this.nameOf('object', subtype) : subtype}`;
    });
    return { ...asset, events: events.sort() };
  }

  private room(room: RoomAsset): object {
    const places = new Map(room.instances.map(({ id }, at) => [id, at]));
    const placed = (kind: string, all: readonly { asset: number }[]): object[] =>
      all.map((it) => ({ ...it, asset: this.nameOf(kind, it.asset) }));
    const tiles = (kind: string, all: RoomAsset['tiles']): object[] =>
      all.map((it) => ({ ...it, source: this.nameOf(kind, it.source) }));
    const layers = room.layers.map(({ content, ...layer }) => {
      if (content.kind === 'instances') return { ...layer, instances: content.instanceIds.map((id) => places.get(id)) };
      if (content.kind !== 'assets') return { ...layer, ...content };
      const { sprites, sequences, particleSystems, texts } = content;
      const elements = [
        placed('sprite', sprites),
        placed('sequence', sequences),
        placed('particlesystem', particleSystems),
        placed('font', texts),
      ];
      return { ...layer, elements, tiles: tiles('sprite', content.tiles) };
    });
    return { ...room, layers, tiles: tiles('background', room.tiles) };
  }

  private plain(key: string, value: unknown): unknown {
    if (typeof value === 'number') {
      if (key === 'id') return undefined;
      if (codeFields.includes(key)) return value >= 0;
      return Object.hasOwn(references, key) ? this.nameOf(references[key], value) : value;
    }
    // That of a sound.
    if (typeof value === 'function') return hashOf(value() ?? new Uint8Array());
    if (typeof value !== 'object' || value === null) return typeof value === 'bigint' ? `${value}` : value;
    if (ArrayBuffer.isView(value)) return hashOf(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    if (value instanceof Map) return [...value];
    if (!('sourceWidth' in value && 'page' in value)) return value;
    const { width, data } = this.textures.extract(value as TextureRegion);
    return [width, hashOf(data)];
  }
}

/** The assets, rooms and code entries that differ between two games, matched by name. */
export function diffGames(before: GameData, after: GameData): GameDifference[] {
  const [first, second] = [new Describer(before), new Describer(after)];
  const later = second.all();
  return [...first.all()].flatMap(([kind, own]) => {
    const others = later.get(kind) ?? new Map<string, Fields>();
    return [...new Set([...own.keys(), ...others.keys()])].flatMap((name): GameDifference[] => {
      const [a, b] = [own.get(name), others.get(name)];
      if (!a || !b) return [{ kind, name, change: a ? 'removed' : 'added' }];
      const differs = (field: string): boolean =>
        first.textOf({ [field]: a[field] }) !== second.textOf({ [field]: b[field] });
      const fields = Object.keys({ ...a, ...b }).filter(differs);
      return fields.length > 0 ? [{ kind, name, change: 'changed', fields }] : [];
    });
  });
}
