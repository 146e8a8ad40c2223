// The official runner numbers every variable name, and keeps a struct's variables in a hash table by that number. A game
// sees the table's order whenever it lists, prints or saves a struct.

import type { GameData } from '../game/game-data.ts';
import { builtinVariableIds } from '../game/names/variable-ids.ts';
import type { VariableNames } from './variable-names.ts';

const firstId = 100000;
/** The names that the runner itself numbers once the game's are loaded. Only the first two are known. */
const runnerNames = ['toString', 'length', '@@1', '@@2', '@@3', '@@4'];

export class VariableIds {
  private readonly names: VariableNames;
  private readonly ids = new Map<string, number>();
  private readonly byId = new Map<number, string>();
  private nextId = firstId;
  /** How many of `names.all` have an id. */
  private numbered = 0;

  constructor(game: GameData, names: VariableNames, hasFewerNames: boolean) {
    this.names = names;
    for (const [id, name] of builtinVariableIds.trim().split(/\s+/).entries()) if (name !== '-') this.add(name, id);
    for (const name of [
      ...(game.variableNames?.() ?? []),
      ...namesInCode(game),
      ...runnerNames.slice(0, hasFewerNames ? 3 : Infinity),
    ])
      this.add(name);
  }

  /** Names that the game makes up are numbered as they come. Translation adds none, so it changes no id. */
  idOf(name: string): number {
    if (!this.ids.has(name)) {
      this.names.keyOf(name);
      for (const { all } = this.names; this.numbered < all.length; ) this.add(all[this.numbered++]);
    }
    return this.ids.get(name) as number;
  }

  /** Any number serves as a variable's, so one that no name has is given a name. */
  nameOf(id: number): string {
    if (!this.byId.has(id)) this.add(`<unknown variable ${id}>`, id);
    return this.byId.get(id) as string;
  }

  private add(name: string, id?: number): void {
    if (this.ids.has(name)) return;
    const given = id ?? this.nextId++;
    this.ids.set(name, given);
    this.byId.set(given, name);
  }
}

/** For a game that was not read from a data file: the order in which one would list them. */
function* namesInCode({ code, variableNames }: GameData): Iterable<string> {
  if (variableNames) return;
  for (const block of new Set(code.flatMap((entry) => entry?.block ?? []))) {
    yield* block.summary?.variables() ?? [];
    for (const instruction of block.summary ? [] : block.instructions()) {
      if ('variable' in instruction) yield instruction.variable.name;
      else if (instruction.op === 'pushhash') yield instruction.name;
    }
  }
}

/** The order of items after adding each to a Robin Hood table, which starts with 8 places and doubles past 60%. */
export function inTableOrder<Item>(items: readonly Item[], hashOf: (item: Item) => number): Item[] {
  const hashes = items.map(hashOf);
  let table: number[] = new Array(8).fill(-1);
  for (let item = 0; item < items.length; item++) {
    if (item > Math.floor(table.length * 0.6)) {
      const old = table;
      table = new Array(2 * old.length).fill(-1);
      for (const moved of old) if (moved >= 0) insert(table, hashes, moved);
    }
    insert(table, hashes, item);
  }
  return table.filter((item) => item >= 0).map((item) => items[item]);
}

function insert(table: number[], hashes: readonly number[], added: number): void {
  const mask = table.length - 1;
  for (let item = added, at = hashes[added] & mask; item >= 0; at = (at + 1) & mask) {
    const held = table[at];
    if (held >= 0 && ((at - hashes[held]) & mask) >= ((at - hashes[item]) & mask)) continue;
    table[at] = item;
    item = held;
  }
}
