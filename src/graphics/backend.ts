import type { Bitmap } from '../game/images.ts';
import type { Area } from './area.ts';
import type { GpuState } from './gpu.ts';
import type { Transform } from './transform.ts';

export type { Bitmap };

/** Says what in a picture is not exact. The same thing may be reported many times. */
export type Report = (kind: 'approximate' | 'unsupported', what: string) => void;

/** A quad's corners go round it, and it is the triangles (0, 1, 2) and (2, 3, 0). */
export const Topology = { points: 1, lines: 2, triangles: 3, quads: 4 } as const;
/** Also the number of vertices in one primitive. */
export type Topology = (typeof Topology)[keyof typeof Topology];

/** The 32-bit words of a vertex. `u` and `v` count texels; `colour` is an integer, 0xAABBGGRR. */
export const Vertex = { x: 0, y: 1, z: 2, u: 3, v: 4, colour: 5, size: 6 } as const;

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
}

/** Changes the pixels of one target. They are final only after `close`. */
export interface Painter {
  /** Sets the area, which lies inside the target, to a 0xAABBGGRR colour. */
  clear(area: Area, colour: number): void;
  /** A texture whose pixels have changed arrives as a new object, so it can be a cache key. */
  draw(batch: Batch, texture: Bitmap | undefined): void;
  close(): void;
}

/** Turns draw commands into pixels. Several painters may be open at once. */
export interface Backend {
  open(target: Bitmap, report: Report): Painter;
}
