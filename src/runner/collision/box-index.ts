import type { Instance } from '../instance.ts';
import type { Family } from '../objects.ts';
import { cellCount, cellOf, Grid, pixelOf } from './grid.ts';

/** Up to this many instances, testing each is quicker than keeping a grid. */
const fewInstances = 12;

type Order = (instance: Instance) => number;
const bySerial: Order = (instance) => instance.serial;
const byArrival: Order = (instance) => instance.arrival;

/** Finds the instances near a rectangle. Only families that are asked about get a grid, and only moves cost. */
export class BoxIndex {
  private readonly sprites: { readonly revision: number };
  private readonly all: Family;
  /** A family with no more members is not searched by a grid. */
  private readonly mostUnindexed: number;
  private readonly dirty: Instance[] = [];
  private readonly found: Instance[] = [];
  private spriteRevision = 0;
  private queries = 0;

  constructor(sprites: { readonly revision: number }, all: Family, shortcuts: boolean) {
    this.sprites = sprites;
    this.all = all;
    this.mostUnindexed = shortcuts ? fewInstances : Infinity;
  }

  add(instance: Instance): void {
    instance.indexEntry.isInRoom = true;
    this.invalidate(instance);
  }

  /** An instance calls this when its box changes. */
  invalidate(instance: Instance): void {
    const entry = instance.indexEntry;
    if (entry.indexDirty || !entry.isInRoom || !hasGrid(instance)) return;
    entry.indexDirty = true;
    this.dirty.push(instance);
  }

  remove(instance: Instance): void {
    const entry = instance.indexEntry;
    for (const family of instance.object.families) family.grid?.remove(instance);
    entry.isIndexed = entry.indexDirty = entry.isInRoom = false;
  }

  /** Members that may touch the rectangle, in the family's order; check `active` on each. Valid until the next call. */
  near(family: Family, x1: number, y1: number, x2: number, y2: number): readonly Instance[] {
    const { members } = family;
    return members.length <= this.mostUnindexed ? members : this.search(family, x1, y1, x2, y2);
  }

  /** Brings the grids up to date, and lets go of the instances that were waiting. */
  reindexDirty(): void {
    const { dirty } = this;
    while (dirty.length > 0) {
      const instance = dirty.pop();
      if (instance?.indexEntry.indexDirty) this.reindex(instance);
    }
  }

  private search(family: Family, x1: number, y1: number, x2: number, y2: number): readonly Instance[] {
    const { members } = family;
    const left = pixelOf(x1);
    const top = pixelOf(y1);
    const right = pixelOf(x2);
    const bottom = pixelOf(y2);
    if (cellCount(left, top, right, bottom) > members.length) return members;
    const grid = family.grid ?? this.buildGrid(family);
    const { found } = this;
    if (this.spriteRevision !== this.sprites.revision) this.invalidateAll();
    this.reindexDirty();
    while (found.length > 0) found.pop();
    grid.gather(left, top, right, bottom, ++this.queries, found);
    if (found.length > 1) sortBy(found, family === this.all ? byArrival : bySerial);
    return found;
  }

  private invalidateAll(): void {
    this.spriteRevision = this.sprites.revision;
    for (const instance of this.all.members) this.invalidate(instance);
  }

  private buildGrid(family: Family): Grid {
    const grid = new Grid();
    family.grid = grid;
    for (const member of family.members) {
      grid.add(member);
      this.invalidate(member);
    }
    return grid;
  }

  private reindex(instance: Instance): void {
    const { box, indexEntry: entry } = instance;
    const { families } = instance.object;
    // A margin covers the rounding that the exact tests do.
    const left = pixelOf(box.left - 1);
    const top = pixelOf(box.top - 1);
    const right = pixelOf(box.right + 2);
    const bottom = pixelOf(box.bottom + 2);
    const changed = (left ^ entry.left) | (top ^ entry.top) | (right ^ entry.right) | (bottom ^ entry.bottom);
    const keepsCells = entry.isIndexed && cellOf(changed) === 0;
    if (!keepsCells) for (const family of families) family.grid?.remove(instance);
    entry.left = left;
    entry.top = top;
    entry.right = right;
    entry.bottom = bottom;
    entry.isIndexed = true;
    entry.indexDirty = false;
    if (!keepsCells) for (const family of families) family.grid?.add(instance);
  }
}

function hasGrid({ object }: Instance): boolean {
  for (const family of object.families) if (family.grid !== undefined) return true;
  return false;
}

function sortBy(instances: Instance[], order: Order): void {
  if (instances.length > 24) {
    instances.sort((a, b) => order(a) - order(b));
    return;
  }
  for (let next = 1; next < instances.length; next++) {
    const instance = instances[next];
    let at = next;
    for (; at > 0 && order(instances[at - 1]) > order(instance); at--) instances[at] = instances[at - 1];
    instances[at] = instance;
  }
}
