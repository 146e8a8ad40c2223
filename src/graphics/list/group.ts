import type { Texture } from '../textures.ts';
import type { Mesh } from './display-list.ts';
import type { Quad } from './quad.ts';

/** Who makes a draw call. */
export interface Issuer {
  readonly object: number;
  readonly instance: number;
  readonly event: number;
}

/** Where a picture goes: its anchor, its scale, and degrees anticlockwise. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly scaleX: number;
  readonly scaleY: number;
  readonly angle: number;
}

/** Takes the draw calls of a group. They have the state that the group was recorded with. */
export interface GroupSink {
  /** To be filled in, all but its z, before `addTile`. */
  readonly quad: Quad;
  addTile(texture: Texture, label: string): void;
  addMesh(mesh: Mesh, label: string, issuer: Issuer, pose: Pose, z: number, colour: number): void;
}

/**
 * Many draw calls that are recorded as one command, and expanded only if it is painted. It never changes, so it can
 * be recorded again in the next frame. It samples no surface.
 */
export interface Group {
  /** The memory that it holds. */
  readonly bytes: number;
  expand(sink: GroupSink): void;
}
