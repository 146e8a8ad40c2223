import { packColour } from './colour.ts';
import type { DrawState } from './draw-state.ts';
import { ElementType, formatOf, type Geometry, Usage } from './geometry.ts';
import { PrimitiveKind } from './primitive-kind.ts';
import { block, cone, cylinder, ellipsoid, floor, type SolidVertex, wall } from './solids.ts';

/** The codes of a model file's lines. A vertex's code also has `VertexPart` bits added. */
export const EntryCode = { begin: 0, end: 1, vertex: 2, firstSolid: 10 } as const;
export const VertexPart = { colour: 1, texture: 2, normal: 4 } as const;
/** In the order of their codes. */
export const solids = { block, cylinder, cone, ellipsoid, wall, floor };

/** A code, then its numbers. */
export type ModelEntry = readonly number[];

/** Left, top, right and bottom of a picture on its page. */
export type PageArea = readonly number[];

const plainParts = [
  [Usage.position, ElementType.float3],
  [Usage.texture, ElementType.float2],
  [Usage.colour, ElementType.colour],
] as const;
const plainFormat = formatOf(plainParts);
const litFormat = formatOf([...plainParts, [Usage.normal, ElementType.float3]]);

function pack(
  kind: number,
  vertices: readonly SolidVertex[],
  isLit: boolean,
  colour: number,
  [left, top, right, bottom]: PageArea,
): Geometry {
  const format = isLit ? litFormat : plainFormat;
  const ints = new Int32Array(vertices.length * format.stride);
  const floats = new Float32Array(ints.buffer);
  for (const [index, [x, y, z, normalX, normalY, normalZ, u, v, own = colour]] of vertices.entries()) {
    const at = index * format.stride;
    floats.set([x, y, z, left + u * (right - left), top + v * (bottom - top)], at);
    ints[at + plainFormat.stride - 1] = own;
    if (isLit) floats.set([normalX, normalY, normalZ], at + plainFormat.stride);
  }
  return { kind, format, ints, floats, start: 0, count: vertices.length };
}

function vertexOf([code, ...values]: ModelEntry): SolidVertex {
  const has = (part: number): boolean => ((code - EntryCode.vertex) & part) !== 0;
  const vertex = [...values.splice(0, 3), ...(has(VertexPart.normal) ? values.splice(0, 3) : [0, 0, 0])];
  vertex.push(...(has(VertexPart.texture) ? values.splice(0, 2) : [0, 0]));
  return has(VertexPart.colour) ? [...vertex, packColour(values[0], values[1])] : vertex;
}

/** Turns a model's entries into vertices. Those with no colour of their own take the drawing colour. */
export function buildModel(
  entries: readonly ModelEntry[],
  state: DrawState,
  page: PageArea = [0, 0, 1, 1],
): Geometry[] {
  const colour = packColour(state.colour, state.alpha);
  let start = 0;
  return entries.flatMap(([code, ...values], at) => {
    if (code === EntryCode.begin) start = at;
    if (code >= EntryCode.firstSolid) {
      const parts = Object.values(solids)[code - EntryCode.firstSolid]?.(values) ?? [];
      return parts.map(({ kind, vertices }) => pack(kind, vertices, true, colour, page));
    }
    const [opening, kind] = entries[start];
    if (code !== EntryCode.end || opening !== EntryCode.begin) return [];
    const vertices = entries
      .slice(start + 1, at)
      .filter(([each]) => each >= EntryCode.vertex && each < EntryCode.firstSolid);
    const isLit = vertices.some(([each]) => (each - EntryCode.vertex) & VertexPart.normal);
    start = at;
    return kind >= PrimitiveKind.pointList && kind <= PrimitiveKind.triangleFan
      ? [pack(kind | 0, vertices.map(vertexOf), isLit, colour, page)]
      : [];
  });
}

const fileVersion = 100;
const lineLength = 11;

export function modelText(entries: readonly ModelEntry[]): string {
  const line = ([code, ...values]: ModelEntry): string =>
    [code, ...Array.from({ length: lineLength - 1 }, (_, at) => (values[at] ?? 0).toFixed(4))].join(' ');
  return [fileVersion, entries.length, ...entries.map(line), ''].join('\r\n');
}

/** Undefined if the text is not a model. */
export function parseModel(text: string): ModelEntry[] | undefined {
  const [version, count, ...lines] = text.trim().split(/\s*[\r\n]\s*/);
  if (Number(version) !== fileVersion) return undefined;
  return lines.slice(0, Number(count)).map((line) => {
    const words = line.replaceAll(',', '.').split(/\s+/);
    return Array.from({ length: lineLength }, (_, at) => Number(words[at]) || 0);
  });
}
