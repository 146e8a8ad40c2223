import { type Area, areaAt, intersect, type Size } from '../graphics/area.ts';
import { type Batch, Topology, Vertex } from '../graphics/backend.ts';
import { isFlat } from '../graphics/pipeline.ts';
import { snap } from '../graphics/transform.ts';

/** The rounding error of a 32-bit transform. Within it, a vertex was meant to be on the grid. */
const noise = 1 / 4096;

/** A vertex in pixels of the target. */
export class ScreenVertex {
  /** On the sub-pixel grid, for coverage. */
  x = Number.NaN;
  y = Number.NaN;
  /** Before snapping, for interpolation. */
  fineX = Number.NaN;
  fineY = Number.NaN;
  /** As projected, with all its rounding error, for texel ties. */
  rawX = Number.NaN;
  rawY = Number.NaN;
  clipX = Number.NaN;
  clipY = Number.NaN;
  u = Number.NaN;
  v = Number.NaN;
  /** `u` and `v` as fractions of the texture. Only `TexelPlanes` sets them. */
  s = Number.NaN;
  t = Number.NaN;
  colour = 0;
}

export function fourVertices(): ScreenVertex[] {
  return [new ScreenVertex(), new ScreenVertex(), new ScreenVertex(), new ScreenVertex()];
}

/** Snaps a vertex that has just been projected. Returns false if it has no place on the screen. */
export function settle(vertex: ScreenVertex): boolean {
  const { x, y } = vertex;
  if (!Number.isFinite(x + y)) return false;
  vertex.rawX = x;
  vertex.rawY = y;
  vertex.x = snap(x);
  vertex.y = snap(y);
  vertex.fineX = Math.abs(x - vertex.x) < noise ? vertex.x : x;
  vertex.fineY = Math.abs(y - vertex.y) < noise ? vertex.y : y;
  return true;
}

/** Projects the primitive that starts at the word `first`. Returns false if it has no place on the screen. */
export function projectPrimitive(
  batch: Batch,
  first: number,
  vertices: readonly ScreenVertex[],
  fastPaths = true,
): boolean {
  const { floats, ints, transform, topology } = batch;
  const isBox = fastPaths && topology === Topology.quads && transform.keepsAxes && isBoxAt(floats, first);
  for (let index = 0, at = first; index < topology; index++, at += Vertex.size) {
    const vertex = vertices[index];
    if (!isBox || (index & 1) === 0) {
      transform.project(floats[at + Vertex.x], floats[at + Vertex.y], floats[at + Vertex.z], vertex);
      if (!settle(vertex)) return false;
    }
    vertex.u = floats[at + Vertex.u];
    vertex.v = floats[at + Vertex.v];
    vertex.colour = ints[at + Vertex.colour];
  }
  if (isBox) {
    placeCorner(vertices[1], vertices[2], vertices[0]);
    placeCorner(vertices[3], vertices[0], vertices[2]);
  }
  return true;
}

/** Whether a quad lies along the axes at one depth, so that two of its corners place the others. */
function isBoxAt(floats: Float32Array, a: number): boolean {
  const b = a + Vertex.size;
  const c = b + Vertex.size;
  const d = c + Vertex.size;
  const z = floats[a + Vertex.z];
  return (
    floats[a + Vertex.y] === floats[b + Vertex.y] &&
    floats[b + Vertex.x] === floats[c + Vertex.x] &&
    floats[c + Vertex.y] === floats[d + Vertex.y] &&
    floats[d + Vertex.x] === floats[a + Vertex.x] &&
    floats[b + Vertex.z] === z &&
    floats[c + Vertex.z] === z &&
    floats[d + Vertex.z] === z
  );
}

function placeCorner(corner: ScreenVertex, across: ScreenVertex, down: ScreenVertex): void {
  corner.x = across.x;
  corner.fineX = across.fineX;
  corner.rawX = across.rawX;
  corner.clipX = across.clipX;
  corner.rawY = down.rawY;
  corner.clipY = down.clipY;
  corner.y = down.y;
  corner.fineY = down.fineY;
}

/** A tile's vertices row by row, as they lie in the room, however its texels are flipped or turned. */
export function tileCorners({ floats, start }: Batch, vertices: readonly ScreenVertex[]): ScreenVertex[] {
  const middle = (word: number): number => (floats[start + word] + floats[start + 2 * Vertex.size + word]) / 2;
  const [x, y] = [middle(Vertex.x), middle(Vertex.y)];
  const corners = [...vertices];
  for (let index = 0, at = start; index < 4; index++, at += Vertex.size)
    corners[(floats[at + Vertex.x] > x ? 1 : 0) + (floats[at + Vertex.y] > y ? 2 : 0)] = vertices[index];
  return corners;
}

/** The pixels that a batch may touch. */
export function clipOf({ transform, gpu }: Batch, { width, height }: Size): Area {
  const { viewport } = transform;
  const isInside = viewport.left >= 0 && viewport.top >= 0 && viewport.right <= width && viewport.bottom <= height;
  return intersect(isInside ? viewport : intersect(areaAt(0, 0, width, height), viewport), gpu.scissor);
}

/** Whether its vertices land where `projectPrimitive` puts them, and nothing but the depth test can drop its pixels. */
export function isFlatBatch({ shading, geometry, gpu, transform }: Batch): boolean {
  return !shading && !geometry && isFlat(gpu.pipeline) && !transform.hasPerspective;
}

export function isOneQuad({ topology, start, end }: Batch): boolean {
  return topology === Topology.quads && end - start === topology * Vertex.size;
}

/** Whether a quad is a rectangle of one colour, with its texture neither turned nor sheared. */
export function isUpright(vertices: readonly ScreenVertex[]): boolean {
  const a = vertices[0];
  const b = vertices[1];
  const c = vertices[2];
  const d = vertices[3];
  return (
    a.fineY === b.fineY &&
    b.fineX === c.fineX &&
    c.fineY === d.fineY &&
    d.fineX === a.fineX &&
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
