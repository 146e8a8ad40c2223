import fc from 'fast-check';
import { expect, test } from 'vitest';
import { areaAt } from '../../src/graphics/area.ts';
import { white } from '../../src/graphics/colour.ts';
import { wholeRegion } from '../../src/graphics/textures.ts';
import { ExactBackend } from '../../src/raster/exact/backend.ts';
import { PixelMask } from '../../src/raster/occlusion/pixel-mask.ts';
import { bitmapOf, picture, pixelAt, scene, spriteOf } from '../graphics/scene.ts';

/** A scene that counts the batches that reach the painter. */
function counted(size) {
  const exact = new ExactBackend();
  const painted = { draws: 0 };
  const open = (target, report) => {
    const painter = exact.open(target, report);
    const draw = (...call) => {
      painted.draws++;
      painter.draw(...call);
    };
    return Object.create(painter, { draw: { value: draw } });
  };
  return {
    ...scene({ ...size, backend: { open, occlusionTester: (target) => exact.occlusionTester(target) } }),
    painted,
  };
}

const flat = (side, word) => bitmapOf(side, Array(side * side).fill(word));

test('a draw under tiles that only together cover it is not painted', () => {
  const { graphics, surface, painted } = counted({ width: 40, height: 10 });
  const tile = spriteOf(graphics, flat(10, 0xff000061));
  graphics.shapes.fill(5, 0, 15, 10, white, 0.5);
  for (const x of [0, 10]) graphics.images.sprite(tile, 0).draw(x, 0, 1, 1, 0, white, 1);
  expect(picture(surface)[0]).toBe('a'.repeat(20) + '.'.repeat(20));
  expect(painted.draws).toBe(2);
});

test('a sprite with one clear texel hides nothing', () => {
  const { graphics, surface } = scene();
  const holed = flat(16, 0xff000061);
  holed.data.fill(0, 4 * 255);
  graphics.clear(0x62, 1);
  graphics.images.sprite(spriteOf(graphics, holed), 0).draw(0, 0, 1, 1, 0, white, 1);
  expect(picture(surface)[15]).toBe(`${'a'.repeat(15)}b`);
});

test('a surface that is never cleared paints only what follows its last opaque background', () => {
  const { graphics, surface, painted } = counted({ width: 16, height: 16 });
  const sky = spriteOf(graphics, flat(16, 0xff000061));
  for (let frame = 0; frame < 100; frame++) {
    graphics.targets.set(surface);
    graphics.images.sprite(sky, 0).draw(0, 0, 1, 1, 0, white, 1);
    graphics.shapes.fill(frame % 16, 0, (frame % 16) + 1, 1, 0x62, 1);
    graphics.targets.set(graphics.surfaces.window);
    graphics.images.surface(surface).draw(0, 0, 1, 1, 0, white, 1);
  }
  expect(picture(surface)[0]).toBe('aaabaaaaaaaaaaaa');
  expect(painted.draws).toBe(2);
});

test('a texture page that shows nowhere is not decoded', () => {
  const decoded = [];
  const page = (name) => ({ width: 4, height: 4, decode: () => decoded.push(name) && flat(4, 0x80808080) });
  const { graphics, surface } = scene({ texturePages: ['outside', 'covered', 'shown'].map(page) });
  const draw = (index, x) => {
    const sprite = { kind: 'bitmap', frames: [wholeRegion(index, { width: 4, height: 4 })] };
    graphics.images.sprite(sprite, 0).draw(x, 0, 1, 1, 0, white, 1);
  };
  draw(0, 16);
  draw(1, 0);
  graphics.shapes.fill(0, 0, 8, 8, 0xff, 1);
  draw(2, 10);
  expect(pixelAt(surface, 0, 0)).toEqual([255, 0, 0, 255]);
  expect(decoded).toEqual(['shown']);
});

test('a covered draw still leaves its depth', () => {
  const { graphics, surface } = scene({ width: 4, height: 1 });
  const fillAt = (depth, right, colour) => {
    graphics.gpu.setPipeline('depthTest', depth !== undefined);
    graphics.depth = depth ?? 0;
    graphics.shapes.fill(0, 0, right, 1, colour, 1);
  };
  fillAt(-10, 2, 0x61);
  fillAt(undefined, 4, 0x62);
  fillAt(10, 4, 0x63);
  expect(picture(surface)).toEqual(['bbcc']);
});

test('leaving out what is covered changes no pixel', () => {
  const [width, height] = [70, 60];
  const place = (end) => fc.oneof(fc.constantFrom(0, 0.5, 32, -8), fc.double({ min: -20, max: end, noNaN: true }));
  const scale = fc.oneof(fc.constantFrom(1, 2, 4, 8, -4), fc.double({ min: -9, max: 9, noNaN: true }));
  const draw = fc.record({
    kind: fc.constantFrom('solid', 'solid', 'holed', 'fill', 'line', 'clear', 'self', 'read'),
    x: place(width),
    y: place(height),
    scaleX: scale,
    scaleY: scale,
    colour: fc.nat(white),
    angle: fc.constantFrom(0, 0, 0, 0, 180, 33),
    alpha: fc.constantFrom(1, 1, 1, 0.5),
    mode: fc.constantFrom(0, 0, 0, 0, 1, 3),
    state: fc.record({
      filter: fc.boolean(),
      repeat: fc.boolean(),
      blend: fc.constantFrom(true, true, false),
      colourMask: fc.constantFrom(-1, -1, -1, -1, 0xffff),
      scissor: fc.constantFrom(undefined, undefined, undefined, areaAt(3, 3, 40, 50)),
    }),
  });
  // The left half is opaque, and what lies beside it is not.
  const sheet = bitmapOf(
    32,
    Array.from({ length: 512 }, (_, at) => (at % 32 < 16 || at % 5 === 0 ? 0xff000000 : 0) + at * 7919),
  );
  const backends = [new ExactBackend(true), new ExactBackend(false)];
  fc.assert(
    fc.property(fc.array(draw, { minLength: 2, maxLength: 12 }), (draws) => {
      const [fast, general] = backends.map((backend) => {
        const { graphics, surface } = scene({ width, height, backend });
        const { images, shapes, gpu } = graphics;
        const holed = spriteOf(graphics, sheet);
        const solid = { ...holed, frames: [{ ...holed.frames[0], sourceWidth: 16, targetWidth: 16, width: 16 }] };
        for (const { kind, x, y, scaleX, scaleY, colour, angle, alpha, mode, state } of draws) {
          gpu.setBlendMode(mode);
          gpu.state = { ...gpu.state, ...state };
          if (kind === 'fill') shapes.fill(x, y, x + 16 * scaleX, y + 16 * scaleY, colour, alpha);
          else if (kind === 'line') shapes.line(x, y, x + 4 * scaleX, y + 4 * scaleY, colour, colour);
          else if (kind === 'clear') graphics.clear(colour, alpha, areaAt(x | 0, y | 0, 40, 40));
          else if (kind === 'read') surface.peek();
          else {
            const chosen = kind === 'self' ? images.surface(surface) : images.sprite({ solid, holed }[kind], 0);
            chosen.draw(x, y, scaleX, scaleY, angle, colour, alpha);
          }
        }
        return Buffer.from(surface.read().data);
      });
      expect(fast.equals(general)).toBe(true);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a mask holds exactly the pixels that were added, whatever it held before', () => {
  const mask = new PixelMask();
  const edge = fc.oneof(fc.nat(99), fc.constantFrom(0, 31, 32, 63, 64, 99));
  const span = (from, to, length) => [Math.min(from, to, length - 1), Math.min(Math.max(from, to) + 1, length)];
  const agrees = (width, height, corners) => {
    const added = new Set();
    mask.empty({ width, height });
    for (const [x1, x2, y1, y2] of corners) {
      const [[left, right], [top, bottom]] = [span(x1, x2, width), span(y1, y2, height)];
      const pixels = Array.from({ length: width * height }, (_, at) => at).filter(
        (at) => at % width >= left && at % width < right && at >= top * width && at < bottom * width,
      );
      expect(mask.holds({ left, top, right, bottom })).toBe(pixels.every((at) => added.has(at)));
      mask.add({ left, top, right, bottom });
      for (const at of pixels) added.add(at);
      expect(mask.isFull).toBe(added.size === width * height);
    }
  };
  const areas = fc.array(fc.tuple(edge, edge, fc.nat(11), fc.nat(11)), { maxLength: 30, size: 'max' });
  fc.assert(fc.property(fc.integer({ min: 1, max: 100 }), fc.integer({ min: 1, max: 9 }), areas, agrees), { seed: 1 });
});
