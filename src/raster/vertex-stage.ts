import { type Area, areaAt, intersect, type Size } from '../graphics/area.ts';
import { type Batch, Vertex } from '../graphics/backend.ts';

/** A vertex in pixels of the target, on the sub-pixel grid. */
export class ScreenVertex {
  x = Number.NaN;
  y = Number.NaN;
  u = Number.NaN;
  v = Number.NaN;
  colour = 0;
}

export function fourVertices(): ScreenVertex[] {
  return Array.from({ length: 4 }, () => new ScreenVertex());
}

/** Projects the primitive that starts at the word `first`. Returns false if it has no place on the screen. */
export function projectPrimitive(batch: Batch, first: number, vertices: readonly ScreenVertex[]): boolean {
  const { floats, ints, transform, topology } = batch;
  for (let index = 0, at = first; index < topology; index++, at += Vertex.size) {
    const vertex = vertices[index];
    transform.project(floats[at + Vertex.x], floats[at + Vertex.y], floats[at + Vertex.z], vertex);
    if (!Number.isFinite(vertex.x + vertex.y)) return false;
    vertex.u = floats[at + Vertex.u];
    vertex.v = floats[at + Vertex.v];
    vertex.colour = ints[at + Vertex.colour];
  }
  return true;
}

/** The pixels that a batch may touch. */
export function clipOf({ transform, gpu }: Batch, { width, height }: Size): Area {
  return intersect(intersect(areaAt(0, 0, width, height), transform.viewport), gpu.scissor);
}

/** Whether a quad is a rectangle of one colour, with its texture neither turned nor sheared. */
export function isUpright(vertices: readonly ScreenVertex[]): boolean {
  const a = vertices[0];
  const b = vertices[1];
  const c = vertices[2];
  const d = vertices[3];
  return (
    a.y === b.y &&
    b.x === c.x &&
    c.y === d.y &&
    d.x === a.x &&
    a.v === b.v &&
    b.u === c.u &&
    c.v === d.v &&
    d.u === a.u &&
    a.colour === b.colour &&
    a.colour === c.colour &&
    a.colour === d.colour
  );
}

/** The first pixel whose centre is at or after a coordinate. */
export function firstPixelFrom(coordinate: number): number {
  return Math.ceil(coordinate - 0.5);
}
