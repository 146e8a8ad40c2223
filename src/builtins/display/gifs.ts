import { createRequire } from 'node:module';
import type { GifEncoder } from '@napi-rs/canvas';
import { areaAt } from '../../graphics/area.ts';
import { checkPictureSize, cropBitmap } from '../../graphics/bitmap.ts';
import { Pool } from '../../runner/pool.ts';
import type { Runner } from '../../runner/runner.ts';
import { bufferFrom } from '../buffers/buffer.ts';
import { surface } from '../drawing/parameters.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { int, optional, text } from '../kit/parameters.ts';
import { pooled } from '../kit/pool.ts';

class Gifs extends Pool<GifEncoder> {
  constructor() {
    super('gif');
  }
}

function finish(run: Runner, id: number): Uint8Array | undefined {
  const encoder = run.service(Gifs).remove(id);
  return encoder && encoder.frameCount > 0 ? encoder.finish() : undefined;
}

export const gifBuiltins: readonly Builtin[] = [
  builtin('gif_open', [int, int], (run, width, height) => {
    checkPictureSize(width, height);
    const canvas: typeof import('@napi-rs/canvas') = createRequire(import.meta.url)('@napi-rs/canvas');
    return run.service(Gifs).add(new canvas.GifEncoder(width, height));
  }),
  builtin(
    'gif_add_surface',
    [pooled((run) => run.service(Gifs)), surface, int, optional(int, 0), optional(int, 0)],
    (_, gif, source, hundredths, x, y) => {
      const { data, width, height } = cropBitmap(source.peek(), areaAt(x, y, gif.width, gif.height));
      gif.addFrame(
        data.map((byte, at) => (at % 4 === 3 ? 255 : byte)),
        width,
        height,
        { delay: 10 * Math.max(0, Math.min(6000, hundredths)) },
      );
      return 0;
    },
  ),
  builtin('gif_save', [int, text], (run, id, path) => {
    const bytes = finish(run, id);
    return bytes && run.files.write(path, bytes) ? 0 : -1;
  }),
  builtin('gif_save_buffer', [int], (run, id) => {
    const bytes = finish(run, id);
    return bytes ? bufferFrom(run, bytes) : -1;
  }),
];
