import type { Batch } from '../graphics/backend.ts';
import { Vertex } from '../graphics/backend.ts';
import { replay } from '../graphics/list/replay.ts';
import { SurfaceVersion } from '../graphics/list/surface-version.ts';
import type { Texture } from '../graphics/textures.ts';
import { reachOf } from './exact/coverage.ts';
import { clipOf, fourVertices, projectPrimitive } from './vertex-stage.ts';

const mostVersions = 8;

/** A guess at the operations that shaders need to paint what is pending: their pixels, times their costs. */
export function shadingWork(picture: SurfaceVersion): number {
  const vertices = fourVertices();
  const versions = new Set([picture]);
  const need = (texture: Texture | undefined): void => {
    if (texture instanceof SurfaceVersion && versions.size < mostVersions) versions.add(texture);
  };
  let work = 0;
  for (const version of versions) {
    if (version.hasPixels) continue;
    const draw = (batch: Batch, texture: Texture | undefined): void => {
      const { shading, geometry, start, end, topology } = batch;
      need(texture);
      if (!shading || geometry) return;
      shading.textures.forEach(need);
      for (let first = start; first < end; first += topology * Vertex.size) {
        if (!projectPrimitive(batch, first, vertices)) continue;
        const { left, top, right, bottom } = reachOf(clipOf(batch, version), vertices, topology);
        work += Math.max(0, right - left) * Math.max(0, bottom - top) * shading.shader.cost;
      }
    };
    const pass = version.occlusionPass();
    replay(version.list, pass.start, pass.filter({ clear: () => {}, clearDepth: () => {}, draw }));
    if (!pass.coversTarget) need(version.base);
  }
  return work;
}
