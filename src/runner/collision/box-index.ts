import type { Instance } from '../instance.ts';
import type { Family } from '../objects.ts';
import { cellCount, cellOf, Grid, pixelOf } from './grid.ts';

/** Up to this many instances, testing each is quicker than keeping a grid. */
const fewInstances = 12;

/** Finds the instances near a rectangle. Only families that are asked about get a grid, and only moves cost. */
export class BoxIndex {
  private readonly refresh: (instance: Instance) => void;
  private readonly unfiled: Instance[] = [];
  private readonly found: Instance[] = [];
  private queries = 0;

  constructor(refresh: (instance: Instance) => void) {
    this.refresh = refresh;
  }

  moved(instance: Instance): void {
    if (instance.awaitsFiling || !isIndexed(instance)) return;
    instance.awaitsFiling = true;
    this.unfiled.push(instance);
  }

  remove(instance: Instance): void {
    for (const family of instance.object.families) family.grid?.remove(instance);
    instance.isFiled = false;
    instance.awaitsFiling = false;
  }

  /** Members that may touch the rectangle, oldest first; check `active` on each. Valid until the next call. */
  near(family: Family, x1: number, y1: number, x2: number, y2: number): readonly Instance[] {
    const { members } = family;
    return members.length <= fewInstances ? members : this.search(family, x1, y1, x2, y2);
  }

  /** Brings the grids up to date, and lets go of the instances that were waiting. */
  fileMoved(): void {
    const { unfiled } = this;
    while (unfiled.length > 0) {
      const instance = unfiled.pop();
      if (instance?.awaitsFiling) this.file(instance);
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
    this.fileMoved();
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

  private file(instance: Instance): void {
    instance.awaitsFiling = false;
    this.refresh(instance);
    // A margin covers the rounding that the exact tests do.
    const left = pixelOf(instance.left - 1);
    const top = pixelOf(instance.top - 1);
    const right = pixelOf(instance.right + 2);
    const bottom = pixelOf(instance.bottom + 2);
    const changed =
      (left ^ instance.filedLeft) |
      (top ^ instance.filedTop) |
      (right ^ instance.filedRight) |
      (bottom ^ instance.filedBottom);
    const keepsCells = instance.isFiled && cellOf(changed) === 0;
    if (!keepsCells) this.remove(instance);
    instance.filedLeft = left;
    instance.filedTop = top;
    instance.filedRight = right;
    instance.filedBottom = bottom;
    instance.isFiled = true;
    if (!keepsCells) for (const family of instance.object.families) family.grid?.add(instance);
  }
}

function isIndexed({ object }: Instance): boolean {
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
