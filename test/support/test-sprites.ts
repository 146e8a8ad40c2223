import type { Bitmap, CollisionMask, SpriteAsset, TexturePage, TextureRegion } from '../../src/game/images.ts';

/** `#rrggbb` or `#rrggbbaa`; or a number as GML has it, 0xBBGGRR. */
export type TestColour = string | number;

export interface TestPicture {
  /** A filled rectangle: a square's side, or width and height. By default 8 by 8, in white. */
  readonly size?: number | readonly [number, number];
  readonly colour?: TestColour;
  /** Or a picture, one character a pixel. */
  readonly rows?: readonly string[];
  /** Adds to the default: `.` and space are clear, `#` and `w` white, `k` black, and `r g b c m y` their colours. */
  readonly palette?: Readonly<Record<string, TestColour>>;
}

export interface TestSprite extends TestPicture, Partial<Pick<SpriteAsset, 'speed' | 'speedType' | 'nineSlice'>> {
  /** Several frames, each a colour or rows. */
  readonly frames?: readonly (TestColour | readonly string[])[];
  readonly origin?: readonly [number, number];
  /** Left, top, right and bottom, all inclusive. By default, the box around the visible pixels. */
  readonly bbox?: readonly [number, number, number, number];
  /** One mask from all the frames, or one for each. */
  readonly precise?: boolean | 'perFrame';
  /** Leaves the clear border off the texture page, as the official compiler does. */
  readonly cropped?: boolean;
  readonly collisionKind?: SpriteAsset['collisionKind'];
}

const defaultPalette: Readonly<Record<string, TestColour>> = {
  '.': '#00000000',
  ' ': '#00000000',
  '#': '#ffffff',
  w: '#ffffff',
  k: '#000000',
  r: '#ff0000',
  g: '#00ff00',
  b: '#0000ff',
  c: '#00ffff',
  m: '#ff00ff',
  y: '#ffff00',
};

function channels(colour: TestColour): number[] {
  if (typeof colour === 'number') return [colour & 255, (colour >> 8) & 255, (colour >> 16) & 255, 255];
  if (!/^#([\da-f]{6}|[\da-f]{8})$/i.test(colour)) throw new Error(`${colour} is not a colour`);
  return [1, 3, 5, 7].map((at) => Number.parseInt(`${colour}ff`.slice(at, at + 2), 16));
}

export function gmlColour(colour: TestColour): number {
  const [red, green, blue] = channels(colour);
  return red | (green << 8) | (blue << 16);
}

export function pairOf(size: number | readonly [number, number]): readonly [number, number] {
  return typeof size === 'number' ? [size, size] : size;
}

export function paint({ size = 8, colour = '#ffffff', rows, palette }: TestPicture): Bitmap {
  const [width, height] = rows ? [Math.max(...rows.map((row) => row.length)), rows.length] : pairOf(size);
  const colours = { ...defaultPalette, ...palette };
  const data = new Uint8Array(width * height * 4);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const character = rows?.[Math.floor(pixel / width)][pixel % width] ?? '.';
    if (!(character in colours)) throw new Error(`the palette has no "${character}"`);
    data.set(channels(rows ? colours[character] : colour), pixel * 4);
  }
  return { width, height, data };
}

/** Puts a picture on a texture page of its own. */
export function addPage(pages: TexturePage[], bitmap: Bitmap): TextureRegion {
  const { width, height } = bitmap;
  const page = pages.push({ width, height, decode: () => ({ width, height, data: bitmap.data.slice() }) }) - 1;
  const source = { sourceX: 0, sourceY: 0, sourceWidth: width, sourceHeight: height };
  return { page, ...source, targetX: 0, targetY: 0, targetWidth: width, targetHeight: height, width, height };
}

function visiblePixels(frames: readonly Bitmap[]): { x: number; y: number }[] {
  const [{ width, height }] = frames;
  return Array.from({ length: width * height }, (_, pixel) => pixel)
    .filter((pixel) => frames.some(({ data }) => data[pixel * 4 + 3] > 0))
    .map((pixel) => ({ x: pixel % width, y: Math.floor(pixel / width) }));
}

function visibleBox(frames: readonly Bitmap[]): readonly number[] {
  const pixels = visiblePixels(frames);
  if (pixels.length === 0) return [0, 0, 0, 0];
  return pixels.reduce(
    ([left, top, right, bottom], { x, y }) => [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x),
      Math.max(bottom, y),
    ],
    [Infinity, Infinity, 0, 0],
  );
}

function crop(region: TextureRegion, frame: Bitmap): TextureRegion {
  const [x, y, right, bottom] = visibleBox([frame]);
  const [width, height] = [right - x + 1, bottom - y + 1];
  const source = { sourceX: x, sourceY: y, sourceWidth: width, sourceHeight: height };
  return { ...region, ...source, targetX: x, targetY: y, targetWidth: width, targetHeight: height };
}

function maskOf(frames: readonly Bitmap[]): CollisionMask {
  const [{ width, height }] = frames;
  const rowBytes = Math.ceil(width / 8);
  const bits = new Uint8Array(rowBytes * height);
  for (const { x, y } of visiblePixels(frames)) bits[y * rowBytes + (x >> 3)] |= 0x80 >> (x & 7);
  return { left: 0, top: 0, width, height, bits };
}

export function buildSprite(name: string, sprite: TestSprite, pages: TexturePage[]): SpriteAsset {
  const frames = sprite.frames?.map((frame) =>
    paint(typeof frame === 'object' ? { ...sprite, rows: frame } : { ...sprite, colour: frame }),
  ) ?? [paint(sprite)];
  const [originX, originY] = sprite.origin ?? [0, 0];
  const [bboxLeft, bboxTop, bboxRight, bboxBottom] = sprite.bbox ?? visibleBox(frames);
  const maskFrames = sprite.precise === 'perFrame' ? frames.map((frame) => [frame]) : [frames];
  return {
    name,
    kind: 'bitmap',
    width: frames[0].width,
    height: frames[0].height,
    originX,
    originY,
    bboxLeft,
    bboxTop,
    bboxRight,
    bboxBottom,
    bboxMode: sprite.bbox ? 2 : 0,
    collisionKind: sprite.collisionKind ?? (sprite.precise ? 'precise' : 'rectangle'),
    masks: sprite.precise ? maskFrames.map(maskOf) : [],
    frames: frames.map((frame) => (sprite.cropped ? crop(addPage(pages, frame), frame) : addPage(pages, frame))),
    speed: sprite.speed ?? 1,
    speedType: sprite.speedType ?? 'framesPerGameFrame',
    nineSlice: sprite.nineSlice,
  };
}
