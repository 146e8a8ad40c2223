import type { Area, Size } from '../../graphics/area.ts';
import type { Batch } from '../../graphics/backend.ts';
import { isOneQuad, isUpright, projectPrimitive, type ScreenVertex } from '../vertex-stage.ts';
import { BlendStyle, blendStyleOf } from './blend.ts';

/** Whether a batch makes its target a plain copy of its texture, as showing the application surface mostly does. */
export function isWholeCopy(
  batch: Batch,
  texture: Size,
  target: Size,
  clip: Area,
  vertices: readonly ScreenVertex[],
): boolean {
  const { width, height } = target;
  const { gpu } = batch;
  if (texture.width !== width || texture.height !== height) return false;
  if (clip.right - clip.left !== width || clip.bottom - clip.top !== height) return false;
  if (!isOneQuad(batch) || blendStyleOf(gpu) !== BlendStyle.replace || gpu.fog || gpu.distanceSpread > 0) return false;
  if (!projectPrimitive(batch, batch.start, vertices) || !isUpright(vertices)) return false;
  const [first, , last] = vertices;
  const isInPlace = ({ fineX, fineY, u, v, colour }: ScreenVertex): boolean =>
    fineX === u && fineY === v && colour === -1;
  return vertices.every(isInPlace) && first.u === 0 && first.v === 0 && last.u === width && last.v === height;
}
