import { expect, test } from 'vitest';
import { areaAt } from '../../src/graphics/area.ts';
import { white } from '../../src/graphics/colour.ts';
import { BlendMode } from '../../src/graphics/gpu.ts';
import { createBackend } from '../../src/raster/index.ts';
import { letterSprite, scene } from '../graphics/scene.ts';

test('upright drawing agrees with the exact backend within 2 a channel', async () => {
  const draw = async (name) => {
    const { graphics, surface, reports } = scene({ width: 32, height: 32, backend: await createBackend(name) });
    const sprite = letterSprite(graphics, ['az.', 'A0~']);
    graphics.clear(0x804020, 1);
    graphics.setView(areaAt(0, 0, 16, 16), 0);
    graphics.images.sprite(sprite, 0).draw(1.3, 2.25, 1, 1, 0, white, 1);
    graphics.images.sprite(sprite, 0).draw(14, 3, -2, 3, 0, 0x8080c0, 0.5);
    graphics.shapes.rectangle(2, 9, 9, 14, 0x00ff00, true);
    graphics.shapes.point(12, 12, white);
    graphics.gpu.setBlendMode(BlendMode.add);
    graphics.shapes.fill(0, 0, 5.3, 11, 0x303030, 1);
    expect([...reports]).toEqual([]);
    return surface.read().data;
  };
  const [exact, canvas] = [await draw('exact'), await draw('canvas')];
  expect([...exact.keys()].filter((at) => at % 4 < 3 && Math.abs(exact[at] - canvas[at]) > 2)).toEqual([]);
});

test('what Skia cannot do is reported by name', async () => {
  const { graphics, surface, reports } = scene({ backend: await createBackend('canvas') });
  graphics.gpu.setBlendMode(BlendMode.subtract);
  graphics.shapes.fill(0, 0, 4, 4, [0, 1, 2, 3], 1);
  surface.read();
  expect(reports).toContain('unsupported: bm_subtract on the canvas backend');
  expect(reports).toContain('unsupported: colour gradients on the canvas backend');
});
