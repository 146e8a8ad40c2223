import type { Runner } from '../../runner/runner.ts';
import { type Builtin, builtin } from '../declare.ts';
import { buffer } from '../library/buffers/buffer.ts';
import { int, optional } from '../parameters.ts';
import { surface } from './parameters.ts';

/** Turns RGBA into the runner's own order, or back, in place. */
function reorder(run: Runner, pixels: Uint8Array): Uint8Array {
  if (!run.quirks.surfaceBuffersAreBgra) return pixels;
  for (let at = 0; at < pixels.length; at += 4) [pixels[at], pixels[at + 2]] = [pixels[at + 2], pixels[at]];
  return pixels;
}

/** The offset is the third argument, or the fourth in the older form, which has a mode before it. */
const parameters = [buffer, surface, optional(int, 0), optional(int)] as const;

export const surfaceBufferBuiltins: readonly Builtin[] = [
  builtin('buffer_get_surface', parameters, (run, bytes, source, third, fourth) => {
    bytes.put(fourth ?? third, reorder(run, source.read().data));
    return true;
  }),
  builtin('buffer_set_surface', parameters, (run, bytes, target, third, fourth) => {
    const { width, height } = target;
    const data = bytes.slice(fourth ?? third, width * height * 4);
    if (data.length < width * height * 4) return false;
    target.write({ width, height, data: reorder(run, data) });
    return true;
  }),
];
