import type { CacheKey } from '../../game/cache.ts';
import type { Bitmap } from '../../game/images.ts';
import { checkPictureSize, type Size } from '../../media/bytes.ts';
import { decodePng, pngSize } from '../../media/png.ts';
import type { ProjectFiles } from '../files.ts';
import { resized } from './bitmaps.ts';

/** A picture whose size is known before it is decoded. */
export interface Picture extends Size {
  decode(): Bitmap;
  /** All that its pixels are made from. */
  key(): CacheKey;
}

export function once<Value>(compute: () => Value): () => Value {
  let computed: { value: Value } | undefined;
  return () => {
    computed ??= { value: compute() };
    return computed.value;
  };
}

/** A PNG file that the project needs. Given a `size`, the file is not opened until it is decoded. */
export function pictureFile(files: ProjectFiles, path: string, size?: Size): Picture | undefined {
  if (!files.expect(path)) return undefined;
  const name = files.describe(path);
  // One read serves its box, its key and its pixels, which must agree even if the file is saved during the run.
  const bytes = once(() => files.bytes(path));
  const { width, height } = size?.width && size.height ? checkPictureSize(size, name) : pngSize(bytes(), name);
  return {
    width,
    height,
    decode: () => resized(decodePng(bytes(), name), width, height),
    key: () => [width, height, bytes()],
  };
}
