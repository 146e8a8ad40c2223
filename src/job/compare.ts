import { InputError } from '../game/errors.ts';
import type { Bitmap } from '../game/images.ts';
import { describeRectangle, type Rectangle } from '../inspect/draw-calls.ts';
import type { Tolerances } from '../playback/index.ts';

export interface Comparison {
  readonly matches: boolean;
  /** Such as `3 pixels differ, by up to 12, within 2x2 at 10,4`. */
  readonly message: string;
  readonly differentPixels: number;
  readonly bounds?: Rectangle;
  /** One byte a pixel, 1 where it differs. Absent when the sizes differ or nothing does. */
  readonly mask?: Uint8Array;
}

function channelGap(a: Uint8Array, b: Uint8Array, at: number): number {
  const red = Math.abs(a[at] - b[at]);
  return Math.max(
    red,
    Math.abs(a[at + 1] - b[at + 1]),
    Math.abs(a[at + 2] - b[at + 2]),
    Math.abs(a[at + 3] - b[at + 3]),
  );
}

/** pixelmatch reads pixels as aligned words. */
function aligned(data: Uint8Array): Uint8Array {
  return data.byteOffset % 4 === 0 ? data : new Uint8Array(data);
}

async function perceptualMask(
  expected: Bitmap,
  actual: Bitmap,
  threshold: number,
  includeAA: boolean,
): Promise<Uint8Array> {
  const { default: pixelmatch } = await import('pixelmatch');
  const { width, height } = actual;
  const marks = new Uint8Array(width * height * 4);
  pixelmatch(aligned(expected.data), aligned(actual.data), marks, width, height, {
    threshold,
    includeAA,
    diffMask: true,
  });
  return new Uint8Array(width * height).map((_, pixel) => (marks[pixel * 4 + 3] > 0 ? 1 : 0));
}

function channelMask(expected: Bitmap, actual: Bitmap, tolerance: number): Uint8Array {
  const mask = new Uint8Array(actual.width * actual.height);
  for (let pixel = 0; pixel < mask.length; pixel++) {
    if (channelGap(expected.data, actual.data, pixel * 4) > tolerance) mask[pixel] = 1;
  }
  return mask;
}

function clearRectangle(mask: Uint8Array, { width, height }: Bitmap, [x, y, across, down]: readonly number[]): void {
  for (let row = y; row < Math.min(height, y + down); row++) {
    mask.fill(0, row * width + Math.min(x, width), row * width + Math.min(x + across, width));
  }
}

function summarise(mask: Uint8Array, expected: Bitmap, actual: Bitmap, allowed: number): Comparison {
  let [count, gap, left, top, right, bottom] = [0, 0, Infinity, Infinity, 0, 0];
  for (let pixel = mask.indexOf(1); pixel >= 0; pixel = mask.indexOf(1, pixel + 1)) {
    const x = pixel % actual.width;
    bottom = Math.floor(pixel / actual.width);
    top = Math.min(top, bottom);
    left = Math.min(left, x);
    right = Math.max(right, x);
    gap = Math.max(gap, channelGap(expected.data, actual.data, pixel * 4));
    count++;
  }
  if (count === 0) return { matches: true, message: 'no pixel differs beyond what is allowed', differentPixels: 0 };
  const bounds = { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  const subject = count === 1 ? '1 pixel differs' : `${count} pixels differ`;
  const message = `${subject}, by up to ${gap}, within ${describeRectangle(bounds)}`;
  return { matches: count <= allowed, message, differentPixels: count, bounds, mask };
}

export function checkTolerances({ tolerance, threshold, ignoreAntialiasing }: Tolerances): void {
  if (tolerance === 255) throw new InputError('a tolerance of 255 lets every picture pass; give a smaller one');
  if (threshold === 1) throw new InputError('a threshold of 1 lets every picture pass; give a smaller one');
  if (ignoreAntialiasing && threshold === undefined) {
    throw new InputError('only the perceptual measure finds anti-aliased pixels, so give a threshold too');
  }
  if (tolerance && threshold !== undefined) {
    throw new InputError('a tolerance and a threshold are two different measures; give only one of them');
  }
}

/** Throws if the options would let any picture of this one's size pass. */
export function checkCanFail(picture: Bitmap, { ignore = [], maxDiffPixels = 0 }: Tolerances, name?: string): void {
  const { width, height } = picture;
  const mostIgnored = ignore.reduce((sum, [, , across, down]) => sum + across * down, 0);
  if (width * height - mostIgnored > maxDiffPixels) return;
  const mask = new Uint8Array(width * height).fill(1);
  for (const rectangle of ignore) clearRectangle(mask, picture, rectangle);
  const compared = mask.reduce((sum, isCompared) => sum + isCompared, 0);
  if (compared > maxDiffPixels) return;
  const cause =
    compared === 0
      ? 'the ignored rectangles cover all of it'
      : `${maxDiffPixels} pixels may differ, of ${compared} compared`;
  throw new InputError(`the comparison of ${name ?? 'the picture'} (${width}x${height}) cannot fail: ${cause}`);
}

/** The first option of a comparison that is set, as a field's name. */
export function toleranceIn(options: Tolerances): keyof Tolerances | undefined {
  const fields = ['tolerance', 'maxDiffPixels', 'ignore', 'threshold', 'ignoreAntialiasing'] as const;
  return fields.find((field) => options[field] !== undefined);
}

export async function comparePictures(expected: Bitmap, actual: Bitmap, options: Tolerances = {}): Promise<Comparison> {
  const { tolerance = 0, maxDiffPixels = 0, ignore = [], threshold } = options;
  const { width, height } = actual;
  checkTolerances(options);
  if (expected.width !== width || expected.height !== height) {
    const message = `the picture is ${width}x${height}, but ${expected.width}x${expected.height} was expected`;
    return { matches: false, message, differentPixels: width * height };
  }
  checkCanFail(actual, options);
  if (Buffer.compare(expected.data, actual.data) === 0) {
    return { matches: true, message: 'no pixel differs', differentPixels: 0 };
  }
  const mask =
    threshold === undefined
      ? channelMask(expected, actual, tolerance)
      : await perceptualMask(expected, actual, threshold, !options.ignoreAntialiasing);
  for (const rectangle of ignore) clearRectangle(mask, actual, rectangle);
  return summarise(mask, expected, actual, maxDiffPixels);
}

/** The actual picture in faint grey, with the differing pixels in red. Without a mask, all of them differ. */
export async function diffPicture(actual: Bitmap, mask: Uint8Array | undefined): Promise<Bitmap> {
  const { default: pixelmatch } = await import('pixelmatch');
  const { width, height } = actual;
  const data = new Uint8Array(width * height * 4);
  const pixels = aligned(actual.data);
  pixelmatch(pixels, pixels, data, width, height, { alpha: 0.25 });
  const words = new Uint32Array(data.buffer);
  for (let pixel = 0; pixel < words.length; pixel++) if (!mask || mask[pixel]) words[pixel] = 0xff0000ff;
  return { width, height, data };
}
