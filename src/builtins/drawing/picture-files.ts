import { createRequire } from 'node:module';
import { cachedBitmap } from '../../game/cache.ts';
import { InputError } from '../../game/errors.ts';
import type { Bitmap } from '../../game/images.ts';
import { areaAt } from '../../graphics/area.ts';
import { checkPictureSize, cropBitmap, largestSide } from '../../graphics/bitmap.ts';
import { removeBackground, splitStrip } from '../../graphics/retouch.ts';
import type { Surface } from '../../graphics/surface.ts';
import { decodePng, encodePng, isPng, pngSize } from '../../media/index.ts';
import type { Runner } from '../../runner/runner.ts';

function decodeWithSkia(bytes: Uint8Array): Bitmap | undefined {
  const file = Buffer.from(bytes);
  if (!/^(\xff\xd8|GIF8|BM)/.test(file.toString('latin1', 0, 4))) return undefined;
  const { createCanvas, Image }: typeof import('@napi-rs/canvas') = createRequire(import.meta.url)('@napi-rs/canvas');
  const image = new Image();
  image.onerror = () => undefined;
  image.src = file;
  const { width, height } = image;
  if (!(width > 0 && height > 0 && width <= largestSide && height <= largestSide)) return undefined;
  const context = createCanvas(width, height).getContext('2d');
  context.drawImage(image, 0, 0);
  return { width, height, data: new Uint8Array(context.getImageData(0, 0, width, height).data) };
}

/** A PNG, JPEG, GIF or BMP, from a file or a `data:` address. Undefined if there is no such picture. */
function loadPicture(run: Runner, path: string): Bitmap | undefined {
  const embedded = /^data:[^,]*;base64,/.exec(path);
  const bytes = embedded ? Buffer.from(path.slice(embedded[0].length), 'base64') : run.files.read(path);
  if (!bytes) return undefined;
  if (/\.json$/i.test(path)) run.notice('sprite', path, 'spine');
  try {
    if (!isPng(bytes)) return decodeWithSkia(bytes);
    return cachedBitmap(
      run.host.cache,
      pngSize(bytes, path),
      () => ['png', bytes],
      () => decodePng(bytes, path),
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    run.notice('bad-picture', path, error.message);
    return undefined;
  }
}

export function loadFrames(
  run: Runner,
  path: string,
  count: number,
  removeBack: boolean,
  smooth: boolean,
): Bitmap[] | undefined {
  const strip = loadPicture(run, path);
  const frames = strip && splitStrip(strip, count);
  if (removeBack) for (const frame of frames ?? []) removeBackground(frame, smooth);
  return frames;
}

export function grab(
  source: Surface,
  x: number,
  y: number,
  width: number,
  height: number,
  removeBack = false,
  smooth = false,
): Bitmap {
  checkPictureSize(width, height);
  const part = cropBitmap(source.peek(), areaAt(x, y, width, height));
  if (removeBack) removeBackground(part, smooth);
  return part;
}

export function savePicture(run: Runner, path: string, picture: Bitmap): void {
  run.files.write(path, encodePng(picture));
}
