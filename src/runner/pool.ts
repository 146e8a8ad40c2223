import { GameFault } from '../game/errors.ts';
import type { Value } from '../vm/values.ts';
import type { Runner } from './runner.ts';

/** Things that GML knows by a number. A new one takes the lowest free number, as in the official runner. */
export class Pool<Item> {
  /** The kind of its handles, such as `ds_list`. */
  readonly kind: string;
  private readonly items: (Item | undefined)[] = [];
  /** No number below this is free. */
  private firstFree: number;
  private readonly firstId: number;

  constructor(kind: string, firstId: number = 0) {
    this.kind = kind;
    this.firstId = this.firstFree = firstId;
  }

  add(item: Item): number {
    while (this.items[this.firstFree] !== undefined) this.firstFree++;
    this.items[this.firstFree] = item;
    return this.firstFree++;
  }

  /** Adds it, and returns its number as GML sees it. */
  create(run: Runner, item: Item): Value {
    return run.vm.handle(this.kind, this.add(item));
  }

  /** One more than the highest number that has been in use. */
  get length(): number {
    return this.items.length;
  }

  get(id: number): Item | undefined {
    return id >= 0 ? this.items[id] : undefined;
  }

  require(id: number): Item {
    const item = this.get(id);
    if (item === undefined) throw new GameFault(`${this.kind} ${id} does not exist`);
    return item;
  }

  /** Returns what was there. */
  remove(id: number): Item | undefined {
    const item = this.get(id);
    if (item === undefined) return undefined;
    this.items[id] = undefined;
    this.firstFree = Math.max(this.firstId, Math.min(this.firstFree, id));
    return item;
  }

  /** Whether the number has ever been given out. */
  hasIssued(id: number): boolean {
    return id >= this.firstId && id < this.items.length;
  }

  entries(): [number, Item][] {
    return this.items.flatMap((item, id): [number, Item][] => (item === undefined ? [] : [[id, item]]));
  }
}
