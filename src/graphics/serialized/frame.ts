import type { Bitmap, ShaderAsset } from '../../game/images.ts';
import type { Size } from '../area.ts';
import type { Shading } from '../backend.ts';
import type { Geometry } from '../geometry.ts';
import type { GpuState } from '../gpu.ts';
import type { SurfaceKind } from '../planes.ts';
import type { PlainTransform } from '../transform.ts';

// A frame is all that another thread needs to paint one picture, as plain data. Its receiver keeps pixels and shaders
// by their ids, so each is sent once.

/** They lie in memory that threads share, which counts against no thread's limit. */
export interface SerializedPixels extends Bitmap {
  readonly id: number;
  /** Present for a surface. */
  readonly planes: { readonly kind: SurfaceKind; readonly colour: Float32Array | undefined } | undefined;
}

export interface SerializedShading extends Pick<Shading, 'uniforms' | 'output'> {
  readonly shader: number;
  readonly textures: readonly (number | undefined)[];
}

/** A version of a surface, as the commands that show. Its base and its textures are given by their ids. */
export interface SerializedVersion extends Size {
  readonly id: number;
  readonly kind: SurfaceKind;
  readonly base: number | undefined;
  /** The commands leave nothing of what the surface held. */
  readonly isCovered: boolean;
  /** With the tables, a display list of clears, vertices and geometry. */
  readonly words: Int32Array;
  readonly gpuStates: readonly GpuState[];
  readonly transforms: readonly PlainTransform[];
  readonly shadings: readonly (SerializedShading | undefined)[];
  readonly geometries: readonly Geometry[];
  readonly textures: readonly (number | undefined)[];
}

export interface SerializedFrame {
  readonly pixels: SerializedPixels[];
  readonly shaders: [id: number, source: ShaderAsset][];
  /** Each comes after those that it needs. They last for this frame only. */
  readonly versions: SerializedVersion[];
  /** The id of what is to be painted. */
  picture: number;
  /** Pixels that no later frame counts on. */
  readonly spent: number[];
}

/** The memory that belongs to a frame alone, and so can be moved instead of copied. */
export function buffersOf({ versions }: SerializedFrame): ArrayBuffer[] {
  return versions.map(({ words }) => words.buffer as ArrayBuffer);
}
