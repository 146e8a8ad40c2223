import fc from 'fast-check';
import { expect, test } from 'vitest';
import { areaAt } from '../../src/graphics/area.ts';
import { white } from '../../src/graphics/colour.ts';
import { ExactBackend } from '../../src/raster/exact/backend.ts';
import { letterSprite, picture, pixelAt, scene } from './scene.ts';

function countingBackend() {
  const exact = new ExactBackend();
  const backend = {
    draws: 0,
    open(target, report) {
      const painter = exact.open(target, report);
      const draw = (batch, texture) => {
        backend.draws++;
        painter.draw(batch, texture);
      };
      return { clear: (area, colour) => painter.clear(area, colour), draw, close: () => painter.close() };
    },
  };
  return backend;
}

test('pixels are the same whenever they are painted, and however little memory there is', () => {
  const step = fc.record({
    action: fc.constantFrom('clear', 'fill', 'cover', 'draw', 'draw', 'copy', 'read', 'resize', 'renew'),
    target: fc.nat(2),
    source: fc.nat(2),
    colour: fc.nat(white),
    alpha: fc.constantFrom(1, 0.5),
    x: fc.nat(3),
  });
  const play = (steps, options) => {
    const { graphics, surface } = scene({ width: 6, height: 6, ...options });
    const surfaces = [surface, graphics.surfaces.create(6, 6), graphics.surfaces.create(6, 6)];
    const seen = [];
    for (const { action, target, source, colour, alpha, x } of steps) {
      graphics.targets.set(surfaces[target]);
      if (action === 'clear') graphics.clear(colour, alpha);
      if (action === 'fill') graphics.shapes.fill(x, 1, x + 3, 4, colour, alpha);
      if (action === 'cover') graphics.shapes.fill(0, 0, 6, 6, colour, alpha);
      if (action === 'draw') graphics.images.surface(surfaces[source]).draw(x, 0, 1, 1, 0, white, alpha);
      if (action === 'copy') graphics.copySurface(surfaces[target], x, 0, surfaces[source], areaAt(0, 0, 6, 6));
      if (action === 'read') seen.push(surfaces[source].read().data.join());
      if (action === 'resize') graphics.surfaces.resize(surfaces[target], 4 + x, 6);
      if (action === 'renew') {
        graphics.surfaces.free(surfaces[target].id);
        surfaces[target] = graphics.surfaces.create(6, 6);
      }
      graphics.endFrame();
    }
    return [...seen, ...surfaces.map((each) => each.read().data.join())];
  };
  fc.assert(
    fc.property(
      fc.array(step, { maxLength: 40, size: 'max' }),
      fc.integer({ min: -16000, max: 8000 }),
      (steps, pendingBytes) => {
        const eager = play(steps, { eager: true });
        expect(play(steps, {})).toEqual(eager);
        expect(play(steps, { pendingBytes })).toEqual(eager);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['a clear', (graphics) => graphics.clear(0, 1), 2],
  ['an opaque fill', (graphics) => graphics.shapes.fill(0, 0, 16, 16, 0, 1), 3],
])('frames that %s covers are never painted', (_name, cover, draws) => {
  const backend = countingBackend();
  const { graphics, surface } = scene({ backend, pendingBytes: 50000 });
  for (let frame = 0; frame < 1000; frame++) {
    graphics.targets.set(surface);
    cover(graphics);
    graphics.shapes.point(1, 1, white);
    graphics.targets.set(graphics.surfaces.window);
    graphics.clear(0, 1);
    graphics.images.surface(surface).draw(0, 0, 1, 1, 0, white, 1);
  }
  expect(pixelAt(graphics.surfaces.window, 0, 0)).toEqual([255, 255, 255, 255]);
  expect(backend.draws).toBe(draws);
});

test('a surface that is never cleared is painted before its commands pile up', () => {
  const backend = countingBackend();
  const { graphics, surface } = scene({ backend, pendingBytes: 50000 });
  for (let draw = 0; draw < 5000; draw++) graphics.shapes.point(1, 1, white);
  expect(backend.draws).toBeGreaterThan(4000);
  expect(graphics.explain(surface, [0]).complete).toBe(false);
});

test('two surfaces can be drawn into each other for ever', () => {
  const { graphics, surface } = scene({ width: 2, height: 1 });
  const pair = [surface, graphics.surfaces.create(2, 1)];
  graphics.shapes.fill(0, 0, 1, 1, white, 1);
  for (let turn = 0; turn < 10000; turn++) {
    graphics.targets.set(pair[(turn + 1) % 2]);
    graphics.images.surface(pair[turn % 2]).draw(0, 0, 1, 1, 0, white, 1);
  }
  expect(picture(surface)).toEqual(['#.']);
});

test('a draw keeps the version of the surface that it saw', () => {
  const { graphics, surface } = scene({ width: 3, height: 1 });
  const stamp = graphics.surfaces.create(1, 1);
  for (const [x, letter] of [...'abc'].entries()) {
    graphics.targets.push(stamp);
    graphics.clear(letter.charCodeAt(0), 1);
    graphics.targets.pop();
    graphics.images.surface(stamp).draw(x, 0, 1, 1, 0, white, 1);
  }
  graphics.surfaces.free(stamp.id);
  expect(picture(surface)).toEqual(['abc']);
  expect(graphics.surfaces.create(1, 1).id).toBe(2);
});

test('hidden draws are dropped', () => {
  const { graphics, surface } = scene({ width: 1, height: 1 });
  graphics.hidden = true;
  graphics.clear(white, 1);
  graphics.shapes.fill(0, 0, 1, 1, white, 1);
  expect(picture(surface)).toEqual(['.']);
});

test('explain follows a pixel through a surface, and passes over transparent texels', () => {
  const { graphics, surface } = scene({ width: 8, height: 8 });
  const sprite = letterSprite(graphics, ['a.']);
  graphics.setIssuer(1, 100001, 8);
  graphics.images.sprite(sprite, 0).draw(2, 1, 1, 1, 0, white, 1);
  graphics.setIssuer(2, 100002, 8);
  graphics.images.sprite(sprite, 0).draw(1, 1, 1, 1, 0, white, 1);
  graphics.setIssuer(-1, -1, -1);
  graphics.targets.set(graphics.surfaces.window);
  graphics.clear(0, 1);
  graphics.images.surface(surface).draw(0, 0, 2, 2, 0, white, 1);
  graphics.surfaces.window.read();
  const { calls, complete } = graphics.explain(graphics.surfaces.window, [2 * 8 + 5]);
  expect([complete, ...calls.map((call) => call.what)]).toEqual([true, 'clear', 'surface 0']);
  expect(calls[1].source.calls).toEqual([
    { object: 1, instance: 100001, event: 8, what: 'spr_test', bounds: areaAt(2, 1, 2, 1), pixels: 1 },
  ]);
});
