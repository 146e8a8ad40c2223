// From 2.0 every instance is on a layer: one of the room's, or one that the runner makes for a whole depth. Those are
// `DepthGroup`s here. One depth may have several, and only the last takes in newcomers.

import type { Quirks } from '../../game/quirks/index.ts';
import type { Instance } from '../instance.ts';
import { dropDestroyed } from '../instances.ts';
import type { Layer } from '../layers/layer.ts';

/** The least change of depth to which `farMovesGoUnder` applies. */
const farMove = 20;

export class DepthGroup {
  readonly depth: number;
  /** Orders the groups of one depth. */
  readonly rank: number;
  /** The group of the same depth that is drawn before it. */
  under: DepthGroup | undefined;
  count = 0;

  constructor(depth: number, under: DepthGroup | undefined) {
    this.depth = depth;
    this.rank = under ? under.rank + 1 : 0;
    this.under = under;
  }
}

/** Instances in the order in which they are drawn. */
export class DrawOrder {
  /** Those placed while a frame is drawn, until a pass takes them in. */
  readonly latecomers = new Set<Instance>();
  private isDrawing = false;
  private instances: Instance[] = [];
  private isSorted = true;
  /** The last group of each depth. */
  private readonly groups = new Map<number, DepthGroup>();
  /** Those that were given a depth, and move when the next kind of event begins. */
  private readonly moving: Instance[] = [];
  private placements = 0;
  private placementsWhenSorted = 0;
  private readonly quirks: Quirks;
  private readonly shortcuts: boolean;

  constructor(quirks: Quirks, shortcuts: boolean) {
    this.quirks = quirks;
    this.shortcuts = shortcuts;
  }

  add(instance: Instance): void {
    this.instances.push(instance);
    this.isSorted = false;
    // One that comes from another room, or from an earlier visit.
    if (!instance.depthGroup) return;
    instance.depthGroup = undefined;
    this.join(instance, this.lastGroupAt(instance.drawDepth));
  }

  /** An instance calls this when its depth or layer changes. */
  invalidate(): void {
    this.isSorted = false;
  }

  /** Puts an instance on a layer or at a depth, underneath those already there. */
  place(instance: Instance, place: Layer | number): void {
    const isDepth = typeof place === 'number';
    this.leaveGroup(instance);
    instance.layer = isDepth ? undefined : place;
    instance.depth = instance.drawDepth = !isDepth ? place.depth : this.quirks.layers ? place | 0 : Math.fround(place);
    if (isDepth && this.quirks.layers) this.join(instance, this.lastGroupAt(instance.drawDepth));
    this.rank(instance, -1);
    if (this.isDrawing) this.latecomers.add(instance);
  }

  startDrawing(): void {
    this.settleDepths();
    this.isDrawing = true;
  }

  endDrawing(): void {
    this.isDrawing = false;
    this.latecomers.clear();
    if (!this.quirks.layers) this.settleDepths();
  }

  /** What assigning to `depth` does. */
  changeDepth(instance: Instance, depth: number): void {
    const { layers, depthActsAtOnce } = this.quirks;
    instance.depth = layers ? depth : Math.fround(depth);
    if (depthActsAtOnce && !this.holdsDepths) this.followDepth(instance);
    else this.moving.push(instance);
  }

  settleDepths(): void {
    const { moving } = this;
    if (moving.length === 0 || this.holdsDepths) return;
    for (const instance of moving) if (!instance.destroyed) this.followDepth(instance);
    moving.length = 0;
  }

  layerMoved(layer: Layer): void {
    for (const instance of this.instances)
      if (instance.layer === layer) instance.depth = instance.drawDepth = layer.depth;
  }

  /** Deepest first; check `active` on each. Instances made later are appended until the next call. */
  sorted(): readonly Instance[] {
    if (!this.shortcuts || (!this.isSorted && !sortNearlySorted(this.instances))) this.instances.sort(compareDrawing);
    this.isSorted = true;
    this.placementsWhenSorted = this.placements;
    return this.instances;
  }

  /** Whether it has been placed since the last sort, and so may have yet to move in the list. */
  awaitsSorting(instance: Instance): boolean {
    return Math.abs(instance.drawRank) > this.placementsWhenSorted;
  }

  sweep(): void {
    for (const instance of this.instances) if (instance.destroyed) this.leaveGroup(instance);
    dropDestroyed(this.instances);
  }

  clear(): void {
    this.settleDepths();
    this.instances = [];
    this.groups.clear();
  }

  private get holdsDepths(): boolean {
    return this.isDrawing && this.quirks.depthsWaitForDrawing;
  }

  /** One that is alone takes its layer with it, and so keeps the fraction of its depth. */
  private followDepth(instance: Instance): void {
    if (!this.quirks.layers) {
      this.place(instance, instance.depth);
      return;
    }
    const depth = instance.depth | 0;
    if (depth === instance.drawDepth) return;
    if (instance.depthGroup?.count !== 1) {
      this.place(instance, depth);
      return;
    }
    const isFar = this.quirks.farMovesGoUnder && Math.abs(depth - instance.drawDepth) >= farMove;
    const goesOver = this.quirks.loneInstancesGoOver && !isFar;
    const staysApart = goesOver && depth < instance.drawDepth;
    this.leaveGroup(instance);
    instance.drawDepth = depth;
    this.join(instance, staysApart ? this.addGroup(depth) : this.lastGroupAt(depth));
    this.rank(instance, goesOver ? 1 : -1);
  }

  /** Under or over all that have a rank so far. */
  private rank(instance: Instance, side: -1 | 1): void {
    instance.drawRank = side * ++this.placements;
    instance.leaveBatch();
    this.isSorted = false;
  }

  private lastGroupAt(depth: number): DepthGroup {
    return this.groups.get(depth) ?? this.addGroup(depth);
  }

  private addGroup(depth: number): DepthGroup {
    const group = new DepthGroup(depth, this.groups.get(depth));
    this.groups.set(depth, group);
    return group;
  }

  private join(instance: Instance, group: DepthGroup): void {
    instance.depthGroup = group;
    group.count++;
  }

  private leaveGroup(instance: Instance): void {
    const group = instance.depthGroup;
    instance.depthGroup = undefined;
    if (!group || --group.count > 0) return;
    let over = this.groups.get(group.depth);
    if (over === group) {
      if (group.under) this.groups.set(group.depth, group.under);
      else this.groups.delete(group.depth);
      return;
    }
    while (over && over.under !== group) over = over.under;
    if (over) over.under = group.under;
  }
}

export function isBefore(instance: Instance, layer: Layer): boolean {
  const depth = instance.drawDepth;
  return depth > layer.depth || (depth === layer.depth && layerRank(instance) < layer.rank);
}

function layerRank(instance: Instance): number {
  return instance.layer ? instance.layer.rank : 0;
}

function groupRank(instance: Instance): number {
  return instance.depthGroup ? instance.depthGroup.rank : 0;
}

export function compareDrawing(a: Instance, b: Instance): number {
  return (
    b.drawDepth - a.drawDepth || layerRank(a) - layerRank(b) || groupRank(a) - groupRank(b) || a.drawRank - b.drawRank
  );
}

/** An insertion sort, which gives up and returns false if there is much to move. */
function sortNearlySorted(instances: Instance[]): boolean {
  let movesLeft = 6 * instances.length;
  for (let next = 1; next < instances.length; next++) {
    const instance = instances[next];
    let at = next;
    for (; at > 0 && compareDrawing(instances[at - 1], instance) > 0; at--) instances[at] = instances[at - 1];
    instances[at] = instance;
    movesLeft -= next - at;
    if (movesLeft < 0) return false;
  }
  return true;
}
