// Translated code, kept from one run of a game to the next with the bytecode that V8 made of it.

import { deserialize, serialize } from 'node:v8';
import { Script } from 'node:vm';
import type { Cache } from '../../game/cache.ts';
import type { GameData } from '../../game/game-data.ts';
import type { Origin } from '../call-stack.ts';
import type { Question } from './links.ts';

/** One code entry as JavaScript, tied to no run. */
export interface Translation {
  readonly script: Script;
  readonly constants: readonly unknown[];
  readonly questions: readonly Question[];
  /** The answers that it was made for. */
  readonly description: string;
  /** For each of its lines. */
  origins(): readonly (Origin | undefined)[];
}

/** Bytes, as V8 reads those back without copying them. */
type Stored = readonly [file: string, source: Buffer, bytecode: Buffer, links: Buffer, origins: Buffer];

interface Slot {
  /** The name that it was compiled under, which tells one form of an entry's code from another. */
  readonly file: string;
  translation?: Translation;
  /** Its source, until it has been stored. */
  stored: Stored | string;
}

/** Writing everything again costs more than translating a few functions. */
const shareWorthSaving = 1 / 16;

const asBytes = (value: unknown): Buffer => Buffer.from(JSON.stringify(value));

function store(file: string, source: string, { script, origins, ...links }: Translation): Stored {
  return [file, Buffer.from(source), script.createCachedData(), asBytes(links), asBytes(origins())];
}

function restore([filename, source, cachedData, links, origins]: Stored): Translation {
  let parsed: Origin[] | undefined;
  return {
    ...JSON.parse(links.toString()),
    script: new Script(source.toString(), { filename, cachedData }),
    origins(): Origin[] {
      parsed ??= JSON.parse(origins.toString()) as Origin[];
      return parsed;
    },
  };
}

/** Those of one game under one setting of the VM. An entry has one slot, so edits leave nothing behind. */
export class Shelf {
  private readonly cache: Cache;
  private readonly key: readonly string[];
  private readonly slots = new Map<string, Slot>();

  constructor(cache: Cache, key: readonly string[]) {
    this.cache = cache;
    this.key = key;
    const bytes = cache.get(key);
    const all: [string, Stored][] = bytes ? deserialize(bytes) : [];
    for (const [name, stored] of all) this.slots.set(name, { file: stored[0], stored });
  }

  get(name: string, file: string): Translation | undefined {
    const slot = this.slots.get(name);
    if (slot?.file !== file) return undefined;
    slot.translation ??= restore(slot.stored as Stored);
    return slot.translation;
  }

  set(name: string, file: string, source: string, translation: Translation): void {
    this.slots.set(name, { file, translation, stored: source });
  }

  save(code: GameData['code']): void {
    let [fresh, old] = [0, 0];
    for (const { stored } of this.slots.values()) {
      if (typeof stored === 'string') fresh += stored.length;
      else old += stored[1].length;
    }
    if (fresh <= old * shareWorthSaving) return;
    const all = code.flatMap((entry): [string, Stored][] => {
      const slot = entry && this.slots.get(entry.name);
      if (typeof slot?.stored === 'string')
        slot.stored = store(slot.file, slot.stored, slot.translation as Translation);
      return entry && slot ? [[entry.name, slot.stored as Stored]] : [];
    });
    this.cache.set(this.key, serialize(all));
  }
}

export class Translations {
  private readonly cache: Cache;
  private readonly game: string;
  private readonly code: GameData['code'];
  private readonly shelves = new Map<string, Shelf>();

  /** `game` tells one game's shelves from another's, which only saves time. */
  constructor(cache: Cache, game: string, code: GameData['code']) {
    this.cache = cache;
    this.game = game;
    this.code = code;
  }

  /** `setting` is all that shapes a translation besides its code and its questions. */
  shelfFor(setting: string): Shelf {
    const shelf = this.shelves.get(setting) ?? new Shelf(this.cache, ['translations', this.game, setting]);
    this.shelves.set(setting, shelf);
    return shelf;
  }

  save(): void {
    for (const shelf of this.shelves.values()) shelf.save(this.code);
  }
}
