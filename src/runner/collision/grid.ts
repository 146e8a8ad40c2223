import type { Instance } from '../instance.ts';

const cellShift = 6;
/** Cells this far apart share a bucket, which bounds the grid's size whatever the room's. */
const side = 128;
/** An instance over more cells than this is kept in a list that every query reads. */
const mostCells = 96;

/** A small integer, which V8 keeps inside an object instead of in a box of its own. */
export function pixelOf(coordinate: number): number {
  return Math.floor(Math.max(-1e9, Math.min(1e9, coordinate))) | 0;
}

export const cellOf = (pixel: number): number => pixel >> cellShift;

export function cellCount(left: number, top: number, right: number, bottom: number): number {
  return (cellOf(right) - cellOf(left) + 1) * (cellOf(bottom) - cellOf(top) + 1);
}

/** What the index knows of one instance. */
export class IndexEntry {
  /** The whole-pixel box under which the grids hold it, if `isIndexed`. */
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  isIndexed = false;
  /** Whether it waits to be re-inserted. */
  indexDirty = false;
  /** False once it has been swept away, or left behind in another room. */
  isInRoom = false;
  lastQuery = 0;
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

  /** Appends, once, each active instance indexed over the pixels. `query` must differ from that of every earlier call. */
  gather(left: number, top: number, right: number, bottom: number, query: number, found: Instance[]): void {
    for (const instance of this.large) if (instance.active) found.push(instance);
    for (let y = cellOf(top); y <= cellOf(bottom); y++) {
      for (let x = cellOf(left); x <= cellOf(right); x++) {
        const bucket = this.buckets[bucketAt(x, y)];
        for (let at = 0; bucket !== undefined && at < bucket.length; at++) {
          const it = bucket[at].indexEntry;
          if (it.right < left || it.left > right || it.bottom < top || it.top > bottom) continue;
          if (it.lastQuery !== query && bucket[at].active) found.push(bucket[at]);
          it.lastQuery = query;
        }
      }
    }
  }

  private edit(instance: Instance, change: (bucket: Instance[], instance: Instance) => void): void {
    const { left, top, right, bottom, isIndexed } = instance.indexEntry;
    if (!isIndexed) return;
    if (cellCount(left, top, right, bottom) > mostCells) {
      change(this.large, instance);
      return;
    }
    for (let y = cellOf(top); y <= cellOf(bottom); y++) {
      for (let x = cellOf(left); x <= cellOf(right); x++) {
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
