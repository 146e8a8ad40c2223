import type { Backend } from '../src/graphics/backend.ts';
import { createBackend } from '../src/raster/index.ts';
import { play } from '../test/support/play.ts';
import type { Measurement } from './support/processes.ts';
import { meanRow } from './support/race.ts';

/** The last arguments of `draw_sprite_ext`. */
const styles = {
  plain: '1, 1, 0, c_white, 1',
  tinted: '1, 1, 0, c_orange, 0.8',
  scaled: '1.7, 1.7, 0, c_white, 1',
  rotated: '1, 1, i * 7, c_white, 1',
};

/** A disc that is opaque in the middle and fades to its rim. */
function disc(size: number) {
  const ring = (x: number, y: number) => Math.min(3, Math.floor((6 * Math.hypot(x - size / 2, y - size / 2)) / size));
  const rows = Array.from({ length: size }, (_, y) =>
    Array.from({ length: size }, (_, x) => 'abc.'[ring(x, y)]).join(''),
  );
  return { rows, palette: { a: '#e08040', b: '#40a0e0c0', c: '#80e04060' } };
}

/** The time to turn one frame's display list into pixels. */
function milliseconds(backend: Backend, size: number, count: number, style: string): number {
  const draw = `for (var i = 0; i < ${count}; i++) draw_sprite_ext(disc, 0, (i * 97) mod 600, (i * 61) mod 360, ${style});`;
  const game = {
    sprites: { disc: disc(size) },
    objects: { o: { draw } },
    rooms: { r: { size: [640, 400] as const, instances: ['o'] } },
  };
  const { run, advance } = play(game, { backend });
  const times = Array.from({ length: count > 100 ? 5 : 61 }, () => {
    advance();
    const start = performance.now();
    run.screen.applicationSurface.peek();
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[times.length >> 1];
}

export async function measure(): Promise<Measurement[]> {
  const [exact, canvas] = [await createBackend('exact'), await createBackend('canvas')];
  const rows = [16, 64].flatMap((size) =>
    [64, 10_000].flatMap((count) =>
      Object.entries(styles).map(([name, style]) => ({
        name: `${count} ${name} sprites of ${size}×${size}, against the canvas backend`,
        ours: milliseconds(exact, size, count, style),
        reference: milliseconds(canvas, size, count, style),
        unit: 'ms',
      })),
    ),
  );
  return [...rows, ...meanRow(rows)];
}
