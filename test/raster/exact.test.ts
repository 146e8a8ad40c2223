import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { areaAt } from '../../src/graphics/area.ts';
import { white } from '../../src/graphics/colour.ts';
import { BlendEquation, BlendFactor, BlendMode } from '../../src/graphics/gpu.ts';
import { PrimitiveKind } from '../../src/graphics/primitive-kind.ts';
import { ExactBackend } from '../../src/raster/exact/backend.ts';
import { kernelTargets } from '../../src/raster/spans/workspaces.ts';
import { bitmapOf, picture, pixelAt, scene, spriteOf } from '../graphics/scene.ts';

const seeded = { seed: 1, numRuns: 300 };
const quarters = (min, max) => fc.integer({ min: min * 4, max: max * 4 }).map((value) => value / 4);
const coordinate = (min, max) => fc.oneof(quarters(min, max), fc.double({ min, max, noNaN: true }));

test('triangles that share edges cover each pixel once', () => {
  const inside = coordinate(0.25, 15.75);
  fc.assert(
    fc.property(inside, inside, fc.tuple(inside, inside, inside, inside), (x, y, [top, right, bottom, left]) => {
      const { graphics, surface } = scene();
      graphics.gpu.setBlendFactors(BlendFactor.one, BlendFactor.one, BlendFactor.one, BlendFactor.one);
      graphics.primitive.begin(PrimitiveKind.triangleFan);
      const rim = [0, 0, top, 0, 16, 0, 16, right, 16, 16, bottom, 16, 0, 16, 0, left, 0, 0];
      graphics.primitive.vertex(x, y, 0x01, 1);
      for (let at = 0; at < rim.length; at += 2) graphics.primitive.vertex(rim[at], rim[at + 1], 0x01, 1);
      graphics.primitive.end('fan');
      expect(picture(surface).join('')).toBe('\x01'.repeat(256));
    }),
    seeded,
  );
});

test.each([
  ['plain fast paths', 8],
  ['SIMD kernels', Math.ceil(kernelTargets.leastPixels / 100)],
])('the %s give the pixels of the general path', (_name, height) => {
  const backends = [new ExactBackend(true), new ExactBackend(false)];
  const [factor, equation] = [BlendFactor, BlendEquation].map((all) => fc.constantFrom(...Object.values(all)));
  const draw = fc.record({
    place: fc.tuple(
      coordinate(-4, 100),
      coordinate(-4, 8),
      fc.oneof(fc.constant(1), coordinate(-3, 3)),
      fc.oneof(fc.constant(1), coordinate(-3, 3)),
    ),
    angle: fc.oneof(fc.constantFrom(0, 0, 90, 180), coordinate(0, 360)),
    tint: fc.oneof(fc.constant(white), fc.nat(white)),
    alpha: fc.constantFrom(1, 0.6, 0.1),
    mode: fc.constantFrom(0, 0, 1, 2, 3),
    flags: fc.record({ filter: fc.boolean(), repeat: fc.boolean(), blend: fc.boolean(), alphaTest: fc.boolean() }),
    rarer: fc.oneof(
      fc.constant({}),
      fc.record({
        source: factor,
        destination: factor,
        sourceAlpha: factor,
        destinationAlpha: factor,
        equation,
        equationAlpha: equation,
        alphaReference: fc.nat(255),
        colourMask: fc.constantFrom(-1, -1, 0xffffff, 0xff00, ~0xffffff),
      }),
    ),
    textured: fc.boolean(),
  });
  const texels = fc.array(
    fc.integer().map((word) => word >>> 0),
    { minLength: 20, maxLength: 20 },
  );
  fc.assert(
    fc.property(texels, fc.array(draw, { maxLength: 4 }), (words, draws) => {
      const [fast, general] = backends.map((backend) => {
        const { graphics, surface } = scene({ width: 100, height, backend });
        const sprite = spriteOf(
          graphics,
          bitmapOf(
            80,
            Array.from({ length: 320 }, (_, at) => words[at % 19] | (at < 80 ? 0xff000000 : 0)),
          ),
        );
        graphics.clear(0x405060, 0.8);
        for (const { place, angle, tint, alpha, mode, flags, rarer, textured } of draws) {
          graphics.gpu.setBlendMode(mode);
          graphics.gpu.state = { ...graphics.gpu.state, ...flags, ...rarer };
          if (textured) graphics.images.sprite(sprite, 0).draw(...place, angle, tint, alpha);
          else graphics.shapes.fill(...place, tint, alpha);
        }
        return Buffer.from(surface.read().data).toString('hex');
      });
      expect(fast).toBe(general);
    }),
    seeded,
  );
});

describe('(200, 100, 50) at alpha 0.6 over (40, 160, 240)', () => {
  const drawn = (prepare) => {
    const { graphics, surface } = scene();
    graphics.clear(0xf0a028, 1);
    prepare(graphics.gpu);
    graphics.shapes.fill(0, 0, 2, 2, 0x3264c8, 0.601);
    return pixelAt(surface, 1, 1);
  };
  test.each([
    ['normal', (gpu) => gpu.setBlendMode(BlendMode.normal), [136, 124, 126, 194]],
    ['add', (gpu) => gpu.setBlendMode(BlendMode.add), [160, 220, 255, 255]],
    ['max', (gpu) => gpu.setBlendMode(BlendMode.max), [129, 157, 223, 194]],
    ['subtract', (gpu) => gpu.setBlendMode(BlendMode.subtract), [9, 97, 193, 102]],
    ['separate alpha', (gpu) => gpu.setBlendFactors(5, 6, 1, 2), [136, 124, 126, 255]],
    ['the min equation', (gpu) => gpu.set('equation', BlendEquation.min), [40, 100, 50, 194]],
    ['no blending', (gpu) => gpu.set('blend', false), [200, 100, 50, 153]],
    ['a colour mask', (gpu) => gpu.set('colourMask', 0xff00), [40, 124, 240, 255]],
    ['a scissor', (gpu) => gpu.set('scissor', areaAt(0, 0, 1, 1)), [40, 160, 240, 255]],
    [
      'an alpha test',
      (gpu) => Object.assign(gpu, { state: { ...gpu.state, alphaTest: true, alphaReference: 153 } }),
      [40, 160, 240, 255],
    ],
    ['black fog', (gpu) => gpu.set('fog', true), [16, 64, 96, 194]],
  ])('with %s', (_name, prepare, expected) => expect(drawn(prepare)).toEqual(expected));
});

test('filtering weighs the two nearest texels, and keeps to the edge', () => {
  const { graphics, surface } = scene();
  graphics.gpu.set('filter', true);
  graphics.images.sprite(spriteOf(graphics, bitmapOf(2, [0xff0000ff, 0xff000000])), 0).draw(0, 0, 2, 1, 0, white, 1);
  expect([0, 1, 2, 3].map((x) => pixelAt(surface, x, 0)[0])).toEqual([255, 191, 64, 0]);
});

test('corner colours are sampled at pixel centres', () => {
  const { graphics, surface } = scene();
  graphics.shapes.fill(0, 0, 4, 4, [0, 200, 200, 0], 1);
  expect([0, 1, 2, 3].map((x) => pixelAt(surface, x, 2)[0])).toEqual([25, 75, 125, 175]);
});

test('coordinates that are not finite, or are vast, draw no stray pixels and end', () => {
  const { graphics, surface } = scene({ width: 2, height: 2 });
  graphics.shapes.fill(0, 0, Number.NaN, 2, white, 1);
  graphics.shapes.line(0, 0, Infinity, 2, white, white);
  graphics.shapes.line(-1e15, 0.5, 1e15, 0.5, white, white);
  expect(picture(surface)).toEqual(['##', '..']);
});

test.each([0, 1])('an unblended picture of the size of its target, %i pixels along, replaces what it covers', (x) => {
  const { graphics, surface } = scene({ width: 64, height: 64 });
  const sprite = spriteOf(
    graphics,
    bitmapOf(
      64,
      Array.from({ length: 4096 }, (_, at) => 0x80000000 + at),
    ),
  );
  graphics.clear(0x0000ff, 1);
  graphics.shapes.fill(0, 10, 64, 20, 0x00ff00, 1);
  graphics.gpu.set('blend', false);
  graphics.images.sprite(sprite, 0).draw(x, 0, 1, 1, 0, white, 1);
  expect(pixelAt(surface, 5, 12)).toEqual([5 - x, 3, 0, 128]);
  expect(pixelAt(surface, 0, 12)).toEqual(x ? [0, 255, 0, 255] : [0, 3, 0, 128]);
});
