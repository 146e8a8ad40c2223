// A surface's depth buffer, as numbers or as a texture.

import { blankBitmap } from '../../graphics/bitmap.ts';
import type { SurfaceVersion } from '../../graphics/list/surface-version.ts';
import { clampUnit, depthOf, Planes, SurfaceFormat } from '../../graphics/planes.ts';
import type { Surface } from '../../graphics/surface.ts';
import type { Texture } from '../../graphics/textures.ts';
import type { Runner } from '../../runner/runner.ts';
import { buffer } from '../buffers/buffer.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { int, optional } from '../kit/parameters.ts';
import { surface } from './parameters.ts';
import { TextureReference, texturePointer } from './texture-pointers.ts';

function depthsOf(run: Runner, source: Surface): Float32Array {
  const count = source.width * source.height;
  run.vm.spend(count / 16);
  return (source.usesDepth && depthOf(source.peek())) || new Float32Array(count).fill(1);
}

function snapshotOf(run: Runner, source: Surface): Texture {
  const { width, height } = source;
  const bitmap = blankBitmap(width, height);
  const planes = Planes.over({ format: SurfaceFormat.r32float, hasDepth: false }, bitmap.data);
  for (const [at, depth] of depthsOf(run, source).entries()) planes.put(bitmap.data, at * 4, depth);
  const pixels = { ...bitmap, planes };
  return { width, height, kind: planes.kind, pixels: () => pixels };
}

/** Each snapshot holds its version, so that the next draw on the surface makes another. */
class DepthTextures {
  readonly references = new WeakMap<Surface, DepthReference>();
  private readonly snapshots = new Map<Surface, { version: SurfaceVersion; texture: Texture }>();

  of(run: Runner, source: Surface): Texture {
    for (const [owner, { version }] of this.snapshots) {
      if (owner.version === version && !owner.isFreed) continue;
      this.snapshots.delete(owner);
      version.release();
    }
    const known = this.snapshots.get(source) ?? { texture: snapshotOf(run, source), version: source.version.hold() };
    this.snapshots.set(source, known);
    return known.texture;
  }
}

class DepthReference extends TextureReference {
  private readonly owner: Surface;

  constructor(owner: Surface) {
    super(owner);
    this.owner = owner;
  }

  override texture(run: Runner): Texture | undefined {
    return this.owner.isFreed ? undefined : run.service(DepthTextures).of(run, this.owner);
  }
}

const parameters = [buffer, surface, optional(int, 0)] as const;

export const depthBufferBuiltins: readonly Builtin[] = [
  builtin('surface_get_texture_depth', [surface], (run, source) => {
    if (!source.kind.hasDepth) return -1;
    const { references } = run.service(DepthTextures);
    if (!references.has(source)) references.set(source, new DepthReference(source));
    return texturePointer(run, references.get(source));
  }),
  builtin('buffer_get_surface_depth', parameters, (run, bytes, source, offset) => {
    if (!source.kind.hasDepth) return false;
    const depths = new Uint8Array(depthsOf(run, source).slice().buffer);
    bytes.put(offset, depths.subarray(0, Math.max(0, bytes.size - offset)));
    return true;
  }),
  builtin('buffer_set_surface_depth', parameters, (run, bytes, target, offset) => {
    if (!target.kind.hasDepth) return false;
    const depth = depthsOf(run, target).slice();
    const given = bytes.slice(offset, depth.byteLength);
    depth.set(new Float32Array(given.buffer, 0, given.length >> 2).map(clampUnit));
    const { planes: old } = target.peek();
    const bitmap = target.read();
    const planes = Object.assign(old?.copy() ?? Planes.over(target.kind, bitmap.data), { depth, patches: undefined });
    target.write({ ...bitmap, planes });
    return true;
  }),
];
