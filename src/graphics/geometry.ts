import type { Size } from './area.ts';
import { type Batch, Topology, Vertex } from './backend.ts';
import { PrimitiveKind } from './primitive-kind.ts';

/** The values of the `vertex_usage_*` constants that have a meaning of their own. */
export const Usage = { position: 1, colour: 2, normal: 3, texture: 4 } as const;
/** The values of the `vertex_type_*` constants. Up to 4, it is a count of floats. */
export const ElementType = { float2: 2, float3: 3, float4: 4, colour: 5, bytes: 6 } as const;

export interface VertexElement {
  readonly usage: number;
  readonly type: number;
  /** In 32-bit words. */
  readonly offset: number;
}

export interface VertexFormat {
  readonly elements: readonly VertexElement[];
  /** In 32-bit words. */
  readonly stride: number;
}

export function wordsIn(type: number): number {
  return type > ElementType.float4 ? 1 : type;
}

export function formatOf(parts: readonly (readonly [usage: number, type: number])[]): VertexFormat {
  let stride = 0;
  const elements = parts.map(([usage, type]) => {
    stride += wordsIn(type);
    return { usage, type, offset: stride - wordsIn(type) };
  });
  return { elements, stride };
}

/** A `PrimitiveKind` of gmrun's own: four corners make two triangles. */
export const quadList = 7;

/** Vertices that never change. Texture coordinates run from 0 to 1 across the page. */
export interface Geometry {
  readonly kind: number;
  readonly format: VertexFormat;
  /** Two views of the same words. The first vertex is at the word `start`. */
  readonly floats: Float32Array;
  readonly ints: Int32Array;
  readonly start: number;
  readonly count: number;
}

export function topologyOf(kind: number): Topology {
  if (kind === PrimitiveKind.pointList) return Topology.points;
  return kind < PrimitiveKind.triangleList ? Topology.lines : Topology.triangles;
}

/** Gives the vertices of each point, line or triangle. All triangles of a strip wind the same way. */
export function forEachPrimitive({ kind, count }: Geometry, visit: (a: number, b: number, c: number) => void): void {
  const size = topologyOf(kind);
  if (kind === quadList) {
    for (let at = 0; at + 4 <= count; at += 4) {
      visit(at, at + 1, at + 2);
      visit(at + 2, at + 3, at);
    }
  } else if (kind === PrimitiveKind.triangleFan) for (let at = 1; at + 1 < count; at++) visit(0, at, at + 1);
  else if (kind === PrimitiveKind.triangleStrip) {
    for (let at = 0; at + 2 < count; at++) visit(at + (at & 1), at + 1 - (at & 1), at + 2);
  } else {
    const step = kind === PrimitiveKind.lineStrip ? 1 : size;
    for (let at = 0; at + size <= count; at += step) visit(at, at + Math.min(1, size - 1), at + size - 1);
  }
}

/** A batch whose geometry, if it has any, is expanded as plain vertices. */
export function plainBatch(batch: Batch, texture: Size | undefined): Batch {
  const { geometry } = batch;
  if (!geometry) return batch;
  const topology = topologyOf(geometry.kind);
  const order: number[] = [];
  forEachPrimitive(geometry, (...corners) => order.push(...corners.slice(0, topology)));
  const [position, uv, colour] = [Usage.position, Usage.texture, Usage.colour].map((wanted) =>
    geometry.format.elements.find(({ usage }) => usage === wanted),
  );
  const ints = new Int32Array(order.length * Vertex.size);
  const floats = new Float32Array(ints.buffer);
  for (const [index, vertex] of order.entries()) {
    const from = geometry.start + vertex * geometry.format.stride;
    const read = (element: VertexElement | undefined, part: number): number =>
      element && part < wordsIn(element.type) ? geometry.floats[from + element.offset + part] : 0;
    const [u, v] = [read(uv, 0) * (texture?.width ?? 0), read(uv, 1) * (texture?.height ?? 0)];
    floats.set([read(position, 0), read(position, 1), read(position, 2), u, v], index * Vertex.size);
    ints[index * Vertex.size + Vertex.colour] = colour ? geometry.ints[from + colour.offset] : -1;
  }
  return { ...batch, topology, ints, floats, start: 0, end: ints.length };
}
