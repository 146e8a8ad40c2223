import type { Size } from '../graphics/area.ts';
import { type Batch, Vertex } from '../graphics/backend.ts';
import type { DisplayList } from '../graphics/list/display-list.ts';
import type { OcclusionPass } from '../graphics/list/occlusion-pass.ts';
import { replay } from '../graphics/list/replay.ts';
import { reachOf } from './exact/coverage.ts';
import { clipOf, fourVertices, projectPrimitive } from './vertex-stage.ts';

/** A guess at the operations that a list's shaders need: their pixels, times their costs. Vertex buffers count for none. */
export function shadingWork(target: Size, list: DisplayList, pass: OcclusionPass): number {
  if (!list.shadings.all().some(Boolean)) return 0;
  const vertices = fourVertices();
  let work = 0;
  const draw = (batch: Batch): void => {
    const { shading, geometry, start, end, topology } = batch;
    if (!shading || geometry) return;
    for (let first = start; first < end; first += topology * Vertex.size) {
      if (!projectPrimitive(batch, first, vertices)) continue;
      const { left, top, right, bottom } = reachOf(clipOf(batch, target), vertices, topology);
      work += Math.max(0, right - left) * Math.max(0, bottom - top) * shading.shader.cost;
    }
  };
  replay(list, pass.start, pass.filter({ clear: () => {}, clearDepth: () => {}, draw }));
  return work;
}
