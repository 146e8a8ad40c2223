import type { Instance } from '../instance.ts';
import type { Family } from '../objects.ts';
import { cellOf, Grid } from './grid.ts';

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
    if (instance.awaitsFiling || !instance.object.families.some(hasGrid)) return;
    instance.awaitsFiling = true;
    this.unfiled.push(instance);
  }

  remove(instance: Instance): void {
    for (const family of instance.object.families) family.grid?.remove(instance);
    instance.cellRight = instance.cellLeft - 1;
    instance.awaitsFiling = false;
  }

  /** Members that may touch the rectangle, oldest first; check `active` on each. Valid until the next call. */
  near(family: Family, left: number, top: number, right: number, bottom: number): readonly Instance[] {
    const { members } = family;
    if (members.length <= fewInstances) return members;
    const [cellLeft, cellTop, cellRight, cellBottom] = [cellOf(left), cellOf(top), cellOf(right), cellOf(bottom)];
    if ((cellRight - cellLeft + 1) * (cellBottom - cellTop + 1) > members.length) return members;
    const grid = family.grid ?? this.buildGrid(family);
    const { found } = this;
    this.fileMoved();
    found.length = 0;
    grid.gather(cellLeft, cellTop, cellRight, cellBottom, ++this.queries, found);
    sortByAge(found);
    return found;
  }

  /** Brings the grids up to date, and lets go of the instances that were waiting. */
  fileMoved(): void {
    for (let instance = this.unfiled.pop(); instance; instance = this.unfiled.pop()) {
      if (instance.awaitsFiling) this.file(instance);
    }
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
    const [left, top] = [cellOf(instance.left - 1), cellOf(instance.top - 1)];
    const [right, bottom] = [cellOf(instance.right + 2), cellOf(instance.bottom + 2)];
    const { cellLeft, cellTop, cellRight, cellBottom } = instance;
    if (left === cellLeft && top === cellTop && right === cellRight && bottom === cellBottom) return;
    this.remove(instance);
    instance.cellLeft = left;
    instance.cellTop = top;
    instance.cellRight = right;
    instance.cellBottom = bottom;
    for (const family of instance.object.families) family.grid?.add(instance);
  }
}

function hasGrid(family: Family): boolean {
  return family.grid !== undefined;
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
