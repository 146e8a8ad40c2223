import { numericValue } from '../../vm/convert.ts';
import { Pointer, Struct, type Value } from '../../vm/values.ts';
import { crc32 } from './crc32.ts';
import type { Mark } from './structures.ts';

export interface MapEntry {
  key: Value;
  value: Value;
  mark: Mark;
  /** Known once the map has been walked. */
  bucket: number;
}

/** Equal numbers are one key whatever their types. */
function identityOf(key: Value): unknown {
  if (typeof key === 'string' || typeof key === 'number' || key instanceof Struct) return key;
  if (typeof key === 'bigint' && !Number.isSafeInteger(Number(key))) return key;
  return key instanceof Pointer ? (key.target ?? key.address) : (numericValue(key) ?? key);
}

/** A ds_map. It is walked in the official order: by the bucket of the key's CRC, then oldest first. */
export class DsMap {
  private readonly entries = new Map<unknown, MapEntry>();
  private readonly bucketCount: number;
  /** Made by the first walk, as most maps are only looked up. */
  private buckets: (MapEntry[] | undefined)[] | undefined = undefined;

  constructor(bucketCount: number) {
    this.bucketCount = bucketCount;
  }

  get size(): number {
    return this.entries.size;
  }

  entry(key: Value): MapEntry | undefined {
    return this.entries.get(identityOf(key));
  }

  set(key: Value, value: Value, mark: Mark = undefined): void {
    const known = this.entry(key);
    if (known) {
      known.key = key;
      known.value = value;
      known.mark = mark;
      return;
    }
    const entry = { key, value, mark, bucket: 0 };
    this.entries.set(identityOf(key), entry);
    if (this.buckets) this.file(this.buckets, entry);
  }

  delete(key: Value): void {
    const entry = this.entry(key);
    const bucket = entry && this.buckets?.[entry.bucket];
    bucket?.splice(bucket.indexOf(entry as MapEntry), 1);
    this.entries.delete(identityOf(key));
  }

  clear(): void {
    this.entries.clear();
    this.buckets = undefined;
  }

  unordered(): Iterable<MapEntry> {
    return this.entries.values();
  }

  ordered(): MapEntry[] {
    return this.filed().flatMap((bucket) => bucket ?? []);
  }

  /** The entry after or before another; with none given, the first or the last. */
  neighbour(from: MapEntry | undefined, step: 1 | -1): MapEntry | undefined {
    const buckets = this.filed();
    const own = from && buckets[from.bucket];
    const beside = from && own?.[own.indexOf(from) + step];
    if (beside) return beside;
    const start = from ? from.bucket + step : step > 0 ? 0 : this.bucketCount - 1;
    for (let at = start; at >= 0 && at < this.bucketCount; at += step) {
      const found = buckets[at]?.at(step > 0 ? 0 : -1);
      if (found) return found;
    }
    return undefined;
  }

  private filed(): (MapEntry[] | undefined)[] {
    if (!this.buckets) {
      this.buckets = new Array(this.bucketCount).fill(undefined);
      for (const entry of this.entries.values()) this.file(this.buckets, entry);
    }
    return this.buckets;
  }

  private file(buckets: (MapEntry[] | undefined)[], entry: MapEntry): void {
    const { key } = entry;
    const bytes =
      typeof key === 'string' ? Buffer.from(key) : new Uint8Array(Float64Array.of(numericValue(key) ?? 0).buffer);
    entry.bucket = crc32(bytes) & (this.bucketCount - 1);
    buckets[entry.bucket] ??= [];
    buckets[entry.bucket]?.push(entry);
  }
}
