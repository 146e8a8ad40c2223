import type { Bitmap } from './images.ts';

/** All that an entry is made from. */
export type CacheKey = readonly (string | number | Uint8Array)[];

/** Keeps what can be made again, for one build of gmrun. It may lose anything at any time. */
export interface Cache {
  get(key: CacheKey): Uint8Array | undefined;
  set(key: CacheKey, bytes: Uint8Array): void;
}

/** A smaller picture is decoded sooner than it is looked up. */
export const fewestCachedPixels = 256 * 256;

export function cachedBitmap(
  cache: Cache | undefined,
  { width, height }: Omit<Bitmap, 'data'>,
  keyOf: () => CacheKey,
  decode: () => Bitmap,
): Bitmap {
  if (!cache || width * height < fewestCachedPixels) return decode();
  const key = ['pixels', width, height, ...keyOf()];
  const data = cache.get(key);
  if (data?.length === width * height * 4)
    return { width, height, data: new Uint8Array(data.buffer, data.byteOffset, data.length) };
  const bitmap = decode();
  if (bitmap.width === width && bitmap.height === height) cache.set(key, bitmap.data);
  return bitmap;
}
