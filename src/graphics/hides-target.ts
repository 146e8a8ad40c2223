import { coversAll } from './area.ts';
import { allChannels, blendsNormally, type GpuState, replacesPixels } from './gpu.ts';
import { type DrawContext, QuadWords } from './list/display-list.ts';
import type { Quad } from './list/quad.ts';
import { Comparison, Cull } from './pipeline.ts';
import { SurfaceFormat } from './planes.ts';
import { allowsShortcuts } from './shortcuts.ts';
import type { Surface } from './surface.ts';

/** In pixels. Further out, clipping in the shaded pipeline is not exact. */
const farthestCorner = 2 ** 20;

function isOpaque({ ints }: Quad, state: GpuState, target: Surface): boolean {
  const { colours } = QuadWords;
  const alpha = (ints[colours] & ints[colours + 1] & ints[colours + 2] & ints[colours + 3]) >>> 24;
  // A surface of floats may hold an infinity, which no factor of 0 removes.
  return alpha === 255 && blendsNormally(state) && target.kind.format === SurfaceFormat.rgba8;
}

function dropsPixels(state: GpuState): boolean {
  const { stencil, cull, depthTest, depthFunction } = state.pipeline;
  if (state.alphaTest || state.scissor || state.colourMask !== allChannels) return true;
  return stencil || cull === Cull.clockwise || (depthTest && depthFunction !== Comparison.lessOrEqual);
}

/** Whether an unshaded quad at depth `z` certainly leaves nothing of what its target held. */
export function hidesTarget(
  quad: Quad,
  z: number,
  isTextured: boolean,
  context: DrawContext,
  target: Surface,
): boolean {
  const { transform } = context;
  const { state } = context.gpu;
  if (!replacesPixels(state) && (isTextured || !isOpaque(quad, state, target))) return false;
  const view = transform.uprightArea;
  const { floats } = quad;
  if (!view || floats[0] > view.left || floats[1] > view.top || floats[4] < view.right || floats[5] < view.bottom)
    return false;
  if (floats[0] !== floats[6] || floats[1] !== floats[3] || floats[2] !== floats[4] || floats[5] !== floats[7])
    return false;
  if (target.usesDepth || dropsPixels(state) || !allowsShortcuts(state) || !coversAll(transform.viewport, target))
    return false;
  // Only where the corners land tells: one that is infinite, or lost in 32-bit rounding, covers nothing.
  const first = { x: 0.5, y: 0.5, clipX: 0.5, clipY: 0.5 };
  const last = { x: 0.5, y: 0.5, clipX: 0.5, clipY: 0.5 };
  transform.project(floats[0], floats[1], Math.fround(z), first);
  transform.project(floats[4], floats[5], Math.fround(z), last);
  const covers = Math.max(first.x, first.y, target.width - last.x, target.height - last.y) < 0.25;
  return covers && Math.max(-first.x, -first.y, last.x, last.y) < farthestCorner;
}
