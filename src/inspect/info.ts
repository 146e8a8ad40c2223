import { disassemble } from '../datafile/disassemble.ts';
import { InputError } from '../game/errors.ts';
import type { GameData } from '../game/game-data.ts';
import { formatVersion } from '../game/version.ts';
import type { LoadedGame } from '../playback/index.ts';

const assetLists = [
  ...['sprites', 'backgrounds', 'fonts', 'shaders', 'sounds', 'paths', 'scripts', 'timelines', 'objects', 'rooms'],
  ...['sequences', 'animationCurves', 'particleSystems', 'extensions', 'texturePages', 'code'],
] as const satisfies (keyof GameData)[];

export interface GameInfo {
  readonly game: string;
  readonly name: string;
  readonly gmVersion: string;
  readonly versionEvidence: readonly string[];
  readonly bytecodeVersion: number;
  readonly window: { readonly width: number; readonly height: number };
  /** How many there are of each kind. */
  readonly assets: Readonly<Record<string, number>>;
  /** In playing order. */
  readonly rooms: readonly { index: number; name: string; width: number; height: number; instances: number }[];
}

export function infoOf({ name: game, data }: LoadedGame): GameInfo {
  const { general, versionEvidence, bytecodeVersion } = data;
  const rooms = [...new Set([...general.roomOrder, ...data.rooms.keys()])].flatMap((index) => {
    const room = data.rooms[index];
    return room
      ? { index, name: room.name, width: room.width, height: room.height, instances: room.instances.length }
      : [];
  });
  return {
    game,
    name: general.displayName || general.name,
    gmVersion: formatVersion(data.version),
    versionEvidence,
    bytecodeVersion,
    window: { width: general.windowWidth, height: general.windowHeight },
    assets: Object.fromEntries(assetLists.map((list) => [list, data[list].filter(Boolean).length])),
    rooms,
  };
}

/** The entry with a name, else those whose names hold it, else an error. Without a name, all of them. */
export function* listings({ name, data }: LoadedGame, wanted = ''): Generator<{ name: string; lines: string[] }> {
  const all = data.code.filter((entry) => entry !== undefined);
  const exact = all.filter((entry) => entry.name === wanted);
  const entries = exact.length > 0 ? exact : all.filter((entry) => entry.name.includes(wanted));
  if (wanted && entries.length === 0) throw new InputError(`${name} has no code entry with ${wanted} in its name`);
  for (const entry of entries) yield { name: entry.name, lines: disassemble(entry) };
}
