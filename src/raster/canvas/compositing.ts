import type { SKRSContext2D } from '@napi-rs/canvas';
import { BlendMode, blendModeOf, type GpuState, replacesPixels } from '../../graphics/gpu.ts';

/** `replace` clears the shape before drawing it, since Skia's own `copy` clears all round it too. */
export type Compositing = SKRSContext2D['globalCompositeOperation'] | 'replace';

/** The nearest thing that Skia has to a GPU state. */
export function compositingFor(gpu: GpuState): Compositing {
  if (replacesPixels(gpu)) return 'replace';
  const mode = blendModeOf(gpu);
  if (mode === BlendMode.add) return 'lighter';
  return mode === BlendMode.max ? 'screen' : 'source-over';
}
