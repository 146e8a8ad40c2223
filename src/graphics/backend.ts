import type { Bitmap, ShaderAsset } from '../game/images.ts';
import type { Report } from '../game/notices.ts';
import type { Area, Size } from './area.ts';
import type { Geometry, VertexFormat } from './geometry.ts';
import type { GpuState } from './gpu.ts';
import type { PipelineState } from './pipeline.ts';
import type { Pixels, SurfaceKind } from './planes.ts';
import type { Texture } from './textures.ts';
import type { Transform } from './transform.ts';

export type { Bitmap };

/** A quad's corners go round it, and it is the triangles (0, 1, 2) and (2, 3, 0). */
export const Topology = { points: 1, lines: 2, triangles: 3, quads: 4 } as const;
/** Also the number of vertices in one primitive. */
export type Topology = (typeof Topology)[keyof typeof Topology];

/** The 32-bit words of a vertex. `u` and `v` count texels; `colour` is an integer, 0xAABBGGRR. */
export const Vertex = { x: 0, y: 1, z: 2, u: 3, v: 4, colour: 5, size: 6 } as const;

/** A compiled shader, as far as it can be seen outside its backend. */
export interface Shader {
  readonly name: string;
  /** Where each lies among `uniformCount` floats. */
  readonly uniforms: ReadonlyMap<
    string,
    { readonly offset: number; readonly size: number; readonly elementSize?: number }
  >;
  /** Their names by their handles on Windows. The order shows when a game uses one shader's handle on another. */
  readonly uniformOrder: readonly string[];
  readonly uniformCount: number;
  /** Names by texture stage. */
  readonly samplers: readonly string[];
  /** Whether painting may find that it loops too long or is too large. Its draws are then never put off or left out. */
  readonly mayFail: boolean;
  /** Roughly, the operations that a pixel takes. */
  readonly cost: number;
}

/** A shader with all that it reads. Never changed. */
export interface Shading {
  readonly shader: Shader;
  /** What it was compiled from. */
  readonly source: ShaderAsset;
  readonly uniforms: Float32Array;
  /** By stage. A draw's own texture takes the place of the first, if that is unset or is `gm_BaseTexture`. */
  readonly textures: readonly (Texture | undefined)[];
  /** Which of the shader's colours this target takes. */
  readonly output: number;
}

/** Primitives that share their state. It is valid only during the call that receives it. */
export interface Batch {
  readonly topology: Topology;
  /** Two views of the same words. The vertices, in world space, lie from `start` up to `end`. */
  readonly floats: Float32Array;
  readonly ints: Int32Array;
  readonly start: number;
  readonly end: number;
  readonly gpu: GpuState;
  readonly transform: Transform;
  readonly shading: Shading | undefined;
  /** If present, it is drawn instead of the vertices. */
  readonly geometry: Geometry | undefined;
  /** Its quad is a cell of a tile map, which is cut into triangles in another way than a sprite. */
  readonly isTile?: boolean;
}

/** Changes the pixels of one target. They are final only after `close`. */
export interface Painter {
  /** Says that what the target holds does not matter, since all of it is about to be covered. */
  discard?(): void;
  /** Sets the area, which lies inside the target, to a 0xAABBGGRR colour. */
  clear(area: Area, colour: number): void;
  /** A value of undefined leaves that plane alone. */
  clearDepth(area: Area, depth: number | undefined, stencil: number | undefined): void;
  /** A texture whose pixels have changed arrives as a new object, so it can be a cache key. */
  draw(batch: Batch, texture: Pixels | undefined): void;
  close(): void;
}

/** Paints part of a target. */
export interface PartialPainter extends Painter {
  /** Whether a draw has sampled outside what is `valid` of a texture, so that the part is wrong. */
  hasMissed(): boolean;
  /** False only if the batch surely changes nothing in the part. */
  reaches(batch: Batch): boolean;
}

/** Finds the draws that need no painting. They are noted in slots from 0 up, and then asked about, the last draw first. */
export interface OcclusionTester {
  /** Whether the draws that have been asked about leave nothing to be seen of any before them. */
  readonly isComplete: boolean;
  noteClear(slot: number, area: Area): void;
  noteDraw(slot: number, batch: Batch, texture: Texture | undefined): void;
  /** False only if it surely changes no pixel but those that the draws asked about so far replace. */
  shows(slot: number): boolean;
}

export interface Target extends Size {
  readonly kind: SurfaceKind;
}

/** Takes the batches of one command as it is recorded, to report what the backend cannot do with them. */
export interface Auditor {
  clear(area: Area, colour: number): void;
  draw(batch: Batch, texture: Size | undefined): void;
}

/**
 * Turns draw commands into pixels. Several painters may be open at once. Most draws are never painted, so a painter
 * may report only on a shader that `mayFail`; all other notices come from `auditState` or an `auditor`.
 */
export interface Backend {
  open(target: Pixels, report: Report): Painter;
  /** A painter that gives `part` the pixels that `open` would, and may leave the others wrong. */
  openPart?(target: Pixels, report: Report, part: Area): PartialPainter;
  /** Told of each shaded draw, and of the first after the pipeline state changes. `format` is a vertex buffer's. */
  auditState?(
    pipeline: PipelineState,
    shader: Shader | undefined,
    format: VertexFormat | undefined,
    report: Report,
  ): void;
  auditor?(target: Target, report: Report): Auditor;
  /** For a target of 8-bit colour whose depth and stencil are unused. It is valid until the next call. */
  occlusionTester?(target: Size): OcclusionTester | undefined;
  /** Gives the cause if it cannot. */
  compile(source: ShaderAsset): Shader | string;
}
