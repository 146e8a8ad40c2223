import type { Instance } from '../instance.ts';
import { dropDestroyed } from '../instances.ts';
import type { Layer } from '../layers/layer.ts';

/** Instances in the order in which they are drawn. */
export class DrawOrder {
  private instances: Instance[] = [];
  private isSorted = true;
  private readonly leaving = new Map<Instance, Layer>();
  private lastRank = 0;
  private lastSortedRank = 0;
  private readonly shortcuts: boolean;

  constructor(shortcuts: boolean) {
    this.shortcuts = shortcuts;
  }

  add(instance: Instance): void {
    this.instances.push(instance);
    this.isSorted = false;
  }

  /** An instance calls this when its depth or layer changes. */
  invalidate(): void {
    this.isSorted = false;
  }

  /** Puts an instance on a layer or at a depth, underneath those already there. */
  place(instance: Instance, place: Layer | number): void {
    if (typeof place === 'number' && instance.layer) this.leaving.set(instance, instance.layer);
    instance.layer = typeof place === 'number' ? undefined : place;
    instance.depth = typeof place === 'number' ? Math.fround(place) : place.depth;
    instance.drawRank = --this.lastRank;
  }

  /** As GML sees it: an instance that was given a depth leaves its layer only when the next kind of event begins. */
  layerOf(instance: Instance): Layer | undefined {
    return instance.layer ?? this.leaving.get(instance);
  }

  settleLayers(): void {
    if (this.leaving.size > 0) this.leaving.clear();
  }

  layerMoved(layer: Layer): void {
    for (const instance of this.instances) if (instance.layer === layer) instance.depth = layer.depth;
  }

  /** Deepest first; check `active` on each. Instances made later are appended until the next call. */
  sorted(): readonly Instance[] {
    if (!this.shortcuts || (!this.isSorted && !sortNearlySorted(this.instances))) this.instances.sort(compare);
    this.isSorted = true;
    this.lastSortedRank = this.lastRank;
    return this.instances;
  }

  /** Whether it has been placed since the last sort, and so may have yet to move in the list. */
  awaitsSorting(instance: Instance): boolean {
    return instance.drawRank < this.lastSortedRank;
  }

  sweep(): void {
    dropDestroyed(this.instances);
  }

  clear(): void {
    this.instances = [];
  }
}

export function isBefore(instance: Instance, layer: Layer): boolean {
  return instance.depth > layer.depth || (instance.depth === layer.depth && layerRank(instance) < layer.rank);
}

function layerRank(instance: Instance): number {
  return instance.layer ? instance.layer.rank : 0;
}

function compare(a: Instance, b: Instance): number {
  return b.depth - a.depth || layerRank(a) - layerRank(b) || a.drawRank - b.drawRank;
}

/** An insertion sort, which gives up and returns false if there is much to move. */
function sortNearlySorted(instances: Instance[]): boolean {
  let movesLeft = 6 * instances.length;
  for (let next = 1; next < instances.length; next++) {
    const instance = instances[next];
    let at = next;
    for (; at > 0 && compare(instances[at - 1], instance) > 0; at--) instances[at] = instances[at - 1];
    instances[at] = instance;
    movesLeft -= next - at;
    if (movesLeft < 0) return false;
  }
  return true;
}
