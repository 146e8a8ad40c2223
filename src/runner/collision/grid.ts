import type { Instance } from '../instance.ts';

const cellShift = 6;
/** Cells this far apart share a bucket, which bounds the grid's size whatever the room's. */
const side = 128;
/** An instance over more cells than this is kept in a list that every query reads. */
const mostCells = 96;

export function cellOf(coordinate: number): number {
  return Math.floor(Math.max(-1e9, Math.min(1e9, coordinate))) >> cellShift;
}

/** Instances by the 64-pixel cells that their boxes touch. */
export class Grid {
  private readonly buckets: (Instance[] | undefined)[] = new Array(side * side).fill(undefined);
  private readonly large: Instance[] = [];

  add(instance: Instance): void {
    this.edit(instance, insert);
  }

  remove(instance: Instance): void {
    this.edit(instance, extract);
  }

  /** Appends each active instance in the cells once. `query` must differ from that of every earlier call. */
  gather(left: number, top: number, right: number, bottom: number, query: number, found: Instance[]): void {
    for (const instance of this.large) if (instance.active) found.push(instance);
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const bucket = this.buckets[bucketAt(x, y)];
        if (!bucket) continue;
        for (const instance of bucket) {
          if (instance.lastQuery !== query && instance.active) found.push(instance);
          instance.lastQuery = query;
        }
      }
    }
  }

  private edit(instance: Instance, change: (bucket: Instance[], instance: Instance) => void): void {
    const { cellLeft, cellTop, cellRight, cellBottom } = instance;
    if (cellRight < cellLeft || cellBottom < cellTop) return;
    if ((cellRight - cellLeft + 1) * (cellBottom - cellTop + 1) > mostCells) {
      change(this.large, instance);
      return;
    }
    for (let y = cellTop; y <= cellBottom; y++) {
      for (let x = cellLeft; x <= cellRight; x++) {
        const at = bucketAt(x, y);
        this.buckets[at] ??= [];
        change(this.buckets[at], instance);
      }
    }
  }
}

function bucketAt(x: number, y: number): number {
  return (y & (side - 1)) * side + (x & (side - 1));
}

function insert(bucket: Instance[], instance: Instance): void {
  bucket.push(instance);
}

function extract(bucket: Instance[], instance: Instance): void {
  bucket[bucket.indexOf(instance)] = bucket[bucket.length - 1];
  bucket.pop();
}
