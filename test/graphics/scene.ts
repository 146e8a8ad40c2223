import { quirksOf } from '../../src/game/quirks/index.ts';
import { parseVersion } from '../../src/game/version.ts';
import { wordsOf } from '../../src/graphics/bitmap.ts';
import { Graphics } from '../../src/graphics/graphics.ts';
import { ExactBackend } from '../../src/raster/exact/backend.ts';
import { noticesInto } from '../support/notices.ts';

/** Graphics for a game with no assets, drawing on a new surface. */
export function scene({ width = 16, height = 16, version = '2024.14', backend = new ExactBackend(), ...options } = {}) {
  const reports = new Set();
  const game = {
    general: { windowWidth: width, windowHeight: height },
    options: { interpolatePixels: false, constants: new Map() },
    texturePages: options.texturePages ?? [],
    sprites: [],
    backgrounds: [],
    fonts: [],
  };
  const report = noticesInto((text) => reports.add(text));
  const graphics = new Graphics({
    game,
    quirks: quirksOf(parseVersion(version)),
    backend,
    eager: false,
    shortcuts: true,
    report,
    ...options,
  });
  const surface = graphics.surfaces.create(width, height);
  graphics.targets.set(surface);
  return { graphics, surface, reports };
}

/** A bitmap of 0xAABBGGRR words. */
export function bitmapOf(width, words) {
  return { width, height: words.length / width, data: new Uint8Array(Uint32Array.from(words).buffer) };
}

export function spriteOf(graphics, bitmap, fields = {}) {
  const { width, height } = bitmap;
  return {
    name: 'spr_test',
    kind: 'bitmap',
    width,
    height,
    originX: 0,
    originY: 0,
    frames: [graphics.textures.add(bitmap)],
    ...fields,
  };
}

/** An opaque sprite whose red channel holds the character codes of `rows`. */
export function letterSprite(graphics, rows, fields = {}) {
  const words = [...rows.join('')].map((letter) => (letter === '.' ? 0 : 0xff000000 + letter.charCodeAt(0)));
  return spriteOf(graphics, bitmapOf(rows[0].length, words), fields);
}

/** The red channel as characters: `.` for 0 and `#` for 255. */
export function picture(surface) {
  const letters = [...wordsOf(surface.read())].map(
    (word) => ({ 0: '.', 255: '#' })[word & 255] ?? String.fromCharCode(word & 255),
  );
  return Array.from({ length: surface.height }, (_, y) =>
    letters.slice(y * surface.width, (y + 1) * surface.width).join(''),
  );
}

export function pixelAt(surface, x, y) {
  const at = (y * surface.width + x) * 4;
  return [...surface.read().data.subarray(at, at + 4)];
}

export const pose = (x, y, scaleX = 1, scaleY = 1, angle = 0) => ({ x, y, scaleX, scaleY, angle });
