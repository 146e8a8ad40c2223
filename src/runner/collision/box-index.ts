import type { Instance } from '../instance.ts';
import type { Family } from '../objects.ts';
import { cellCount, cellOf, Grid, pixelOf } from './grid.ts';

/** Up to this many instances, testing each is quicker than keeping a grid. */
const fewInstances = 12;

/** Finds the instances near a rectangle. Only families that are asked about get a grid, and only moves cost. */
export class BoxIndex {
  private readonly refresh: (instance: Instance) => void;
  private readonly dirty: Instance[] = [];
  private readonly found: Instance[] = [];
  private queries = 0;

  constructor(refresh: (instance: Instance) => void) {
    this.refresh = refresh;
  }

  moved(instance: Instance): void {
    if (instance.indexDirty || !hasGrid(instance)) return;
    instance.indexDirty = true;
    this.dirty.push(instance);
  }

  remove(instance: Instance): void {
    for (const family of instance.object.families) family.grid?.remove(instance);
    instance.isIndexed = false;
    instance.indexDirty = false;
  }

  /** Members that may touch the rectangle, oldest first; check `active` on each. Valid until the next call. */
  near(family: Family, x1: number, y1: number, x2: number, y2: number): readonly Instance[] {
    const { members } = family;
    return members.length <= fewInstances ? members : this.search(family, x1, y1, x2, y2);
  }

  /** Brings the grids up to date, and lets go of the instances that were waiting. */
  reindexDirty(): void {
    const { dirty } = this;
    while (dirty.length > 0) {
      const instance = dirty.pop();
      if (instance?.indexDirty) this.reindex(instance);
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
    this.reindexDirty();
    while (found.length > 0) found.pop();
    grid.gather(left, top, right, bottom, ++this.queries, found);
    if (found.length > 1) sortByAge(found);
    return found;
  }

  private buildGrid(family: Family): Grid {
    const grid = new Grid();
    family.grid = grid;
    for (const member of family.members) {
      grid.add(member);
      this.moved(member);
    }
    return grid;
  }

  private reindex(instance: Instance): void {
    instance.indexDirty = false;
    this.refresh(instance);
    // A margin covers the rounding that the exact tests do.
    const left = pixelOf(instance.left - 1);
    const top = pixelOf(instance.top - 1);
    const right = pixelOf(instance.right + 2);
    const bottom = pixelOf(instance.bottom + 2);
    const changed =
      (left ^ instance.indexedLeft) |
      (top ^ instance.indexedTop) |
      (right ^ instance.indexedRight) |
      (bottom ^ instance.indexedBottom);
    const keepsCells = instance.isIndexed && cellOf(changed) === 0;
    if (!keepsCells) this.remove(instance);
    instance.indexedLeft = left;
    instance.indexedTop = top;
    instance.indexedRight = right;
    instance.indexedBottom = bottom;
    instance.isIndexed = true;
    if (!keepsCells) for (const family of instance.object.families) family.grid?.add(instance);
  }
}

function hasGrid({ object }: Instance): boolean {
  for (const family of object.families) if (family.grid !== undefined) return true;
  return false;
}

function sortByAge(instances: Instance[]): void {
  if (instances.length > 24) {
    instances.sort((a, b) => a.serial - b.serial);
    return;
  }
  for (let next = 1; next < instances.length; next++) {
    const instance = instances[next];
    let at = next;
    for (; at > 0 && instances[at - 1].serial > instance.serial; at--) instances[at] = instances[at - 1];
    instances[at] = instance;
  }
}
