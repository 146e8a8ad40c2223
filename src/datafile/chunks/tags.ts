import type { AssetKind } from '../../game/bytecode.ts';
import type { AssetList, GameData } from '../../game/game-data.ts';
import { type Codec, list, pointerList, record, text, u32, versioned } from '../codec.ts';
import type { Layout } from '../layout.ts';
import { assetKinds } from '../opcodes.ts';

interface StoredTags {
  readonly all: readonly string[];
  /** An asset's id is its kind in the top byte, and its index below. */
  readonly assets: readonly { readonly id: number; readonly tags: readonly string[] }[];
}

/** TAGS. */
export const storedTags: Codec<StoredTags> = versioned(
  record({ all: list(text), assets: pointerList(record({ id: u32, tags: list(text) })) }),
);

const listNames = {
  object: 'objects',
  sprite: 'sprites',
  sound: 'sounds',
  room: 'rooms',
  background: 'backgrounds',
  path: 'paths',
  script: 'scripts',
  font: 'fonts',
  timeline: 'timelines',
  shader: 'shaders',
  sequence: 'sequences',
  animcurve: 'animationCurves',
  particlesystem: 'particleSystems',
} as const;
type Assets = Pick<GameData, (typeof listNames)[keyof typeof listNames]>;

const firstScriptId = 100000;

function namesById(game: Assets, layout: Layout): Map<number, string> {
  const names = new Map<number, string>();
  const kinds: (AssetKind | undefined)[] = [...assetKinds(layout.renumberedAssetKinds)];
  if (!layout.renumberedAssetKinds) kinds[9] = 'background';
  kinds.forEach((kind, number) => {
    const assets: AssetList<{ name: string }> = kind && kind !== 'instance' ? game[listNames[kind]] : [];
    assets.forEach((asset, index) => {
      if (asset) names.set((number << 24) + index + (kind === 'script' ? firstScriptId : 0), asset.name);
    });
  });
  return names;
}

export function tagsByName(stored: StoredTags, game: Assets, layout: Layout): GameData['tags'] {
  const tags = new Map<string, readonly string[]>();
  if (stored.assets.length === 0) return tags;
  const names = namesById(game, layout);
  for (const asset of stored.assets) {
    const name = names.get(asset.id);
    if (name !== undefined && asset.tags.length > 0) tags.set(name, asset.tags);
  }
  return tags;
}

export function tagsById(game: GameData, layout: Layout): StoredTags {
  const ids = new Map(Array.from(namesById(game, layout), ([id, name]) => [name, id]));
  const assets = Array.from(ids, ([name, id]) => ({ id, tags: game.tags.get(name) ?? [] }));
  return { all: [...new Set([...game.tags.values()].flat())], assets: assets.filter(({ tags }) => tags.length > 0) };
}
