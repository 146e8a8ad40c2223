import { GameFault } from '../../game/errors.ts';
import { packColour } from '../../graphics/colour.ts';
import { ElementType, formatOf, Usage, type VertexFormat, wordsIn } from '../../graphics/geometry.ts';
import { PrimitiveKind } from '../../graphics/primitive-kind.ts';
import { VertexBuffer } from '../../graphics/vertex-buffer.ts';
import { Pool } from '../../runner/pool.ts';
import type { Runner } from '../../runner/runner.ts';
import type { Value } from '../../vm/values.ts';
import { BufferKind, buffer, buffersOf, GmBuffer } from '../buffers/buffer.ts';
import { colour } from '../drawing/parameters.ts';
import { type TextureReference, texture } from '../drawing/texture-pointers.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { demand, int, maybeIndex, optional, real, within } from '../kit/parameters.ts';
import { asked, pooled } from '../kit/pool.ts';
import { structOf } from '../kit/structs.ts';
import { triple } from './parameters.ts';

const mostElements = 30;
const leastBufferBytes = 256;
const firstBufferBytes = 32768;

class Vertices {
  readonly formats = new Pool<VertexFormat>('vertex_format');
  readonly buffers = new Pool<VertexBuffer>('vertex_buffer');
  /** The format being made. */
  parts: [usage: number, type: number][] | undefined = undefined;
}

export const verticesOf = (run: Runner): Vertices => run.service(Vertices);

const format = pooled((run) => verticesOf(run).formats);
const vertices = pooled((run) => verticesOf(run).buffers);

function addElement(run: Runner, type: number, usage: number): void {
  const { parts } = verticesOf(run);
  if (!parts) throw new GameFault('vertex_format_begin must come first');
  if (type < 1 || type > ElementType.bytes) throw new GameFault(`${type} is not a vertex type`);
  if (parts.push([usage, type]) > mostElements)
    throw new GameFault(`a vertex cannot have over ${mostElements} elements`);
}

function element(names: string, type: number, usage: number): Builtin {
  return builtin(names, [], (run) => addElement(run, type, usage));
}

function endFormat(run: Runner): Value {
  const state = verticesOf(run);
  const { parts } = state;
  state.parts = undefined;
  if (!parts) throw new GameFault('vertex_format_begin must come first');
  return state.formats.create(run, formatOf(parts));
}

function describeFormat(run: Runner, { stride, elements }: VertexFormat): Value {
  const described = elements.map(({ usage, type, offset }) =>
    structOf(run, { usage, type, size: wordsIn(type) * 4, offset: offset * 4 }),
  );
  return structOf(run, { stride: stride * 4, num_elements: elements.length, elements: described });
}

function create(run: Runner, size: number, fill?: (made: VertexBuffer) => void): Value {
  const made = new VertexBuffer(size, run.settings.limits.bufferBytes);
  fill?.(made);
  return verticesOf(run).buffers.create(run, made);
}

function fromBytes(run: Runner, bytes: Uint8Array, layout: VertexFormat): Value {
  return create(run, bytes.length, (made) => {
    made.format = layout;
    made.put(0, bytes);
  });
}

function someVertices(run: Runner, source: VertexBuffer, first: number, count: number): Uint8Array {
  demand(run, first >= 0 && first < source.count && count > 0, 'the vertex buffer has no such vertices');
  return source.bytes(first, count);
}

function toBuffer(
  run: Runner,
  source: VertexBuffer,
  kind: number,
  alignment: number,
  first = 0,
  count = source.count,
): Value {
  if (!demand(run, !source.isFrozen, 'a frozen vertex buffer cannot be read')) return -1;
  demand(
    run,
    kind >= 0 && kind <= BufferKind.vertex && alignment >= 1,
    'the kind or the alignment is not that of a buffer',
  );
  const bytes = someVertices(run, source, first, count);
  const made = new GmBuffer(run, bytes.length, kind, alignment);
  made.put(0, bytes);
  return buffersOf(run).create(run, made);
}

function readable(source: VertexBuffer): VertexBuffer {
  if (source.isFrozen) throw new GameFault('a frozen vertex buffer cannot be read');
  return source;
}

function floatWriter(name: string, usage: number, count: number): Builtin {
  const parameters = [vertices, ...[real, ...triple].slice(0, count)] as const;
  return builtin(name, parameters, (_, target, x, y, z, w) => {
    const at = target.claim(usage, count);
    const { floats } = target;
    floats[at] = x;
    if (count > 1) floats[at + 1] = y;
    if (count > 2) floats[at + 2] = z;
    if (count > 3) floats[at + 3] = w;
    return 0;
  });
}

function writeWord(target: VertexBuffer, type: number, word: number): number {
  const at = target.claim(0, type);
  target.ints[at] = word;
  return 0;
}

function submit(
  run: Runner,
  source: VertexBuffer,
  kind: number,
  reference: TextureReference | undefined,
  first = 0,
  count = -1,
): void {
  if (kind < PrimitiveKind.pointList || kind > PrimitiveKind.triangleFan)
    throw new GameFault(`${kind} is not a kind of primitive`);
  const geometry = source.geometry(kind, first, count);
  if (geometry) run.graphics.submit(geometry, reference?.texture(run), 'vertex buffer');
}

export const vertexBuiltins: readonly Builtin[] = [
  builtin('vertex_format_begin', [], (run) => {
    demand(run, !verticesOf(run).parts, 'the last vertex format has not been ended');
    verticesOf(run).parts = [];
  }),
  element('vertex_format_add_position', ElementType.float2, Usage.position),
  element('vertex_format_add_position_3d', ElementType.float3, Usage.position),
  element('vertex_format_add_colour', ElementType.colour, Usage.colour),
  element('vertex_format_add_normal', ElementType.float3, Usage.normal),
  element('vertex_format_add_texcoord vertex_format_add_textcoord', ElementType.float2, Usage.texture),
  builtin('vertex_format_add_custom', [int, within('a vertex usage', 1, 14)], addElement),
  builtin('vertex_format_end', [], endFormat),
  builtin('vertex_format_delete', [asked('vertex_format')], (run, id) => void verticesOf(run).formats.remove(id)),
  builtin('vertex_format_exists', [asked('vertex_format')], (run, id) => verticesOf(run).formats.get(id) !== undefined),
  builtin('vertex_format_get_info', [int], (run, id) => {
    const found = verticesOf(run).formats.get(id);
    return found && describeFormat(run, found);
  }),
  builtin.moderate('vertex_create_buffer', [], (run) => create(run, firstBufferBytes)),
  builtin.moderate('vertex_create_buffer_ext', [int], (run, size) => create(run, Math.max(size, leastBufferBytes))),
  builtin.moderate('vertex_create_buffer_from_buffer', [buffer, format], (run, source, layout) =>
    fromBytes(run, source.slice(0, source.usedSize || (run.quirks.argumentsAreChecked ? 0 : -1)), layout),
  ),
  builtin.moderate(
    'vertex_create_buffer_from_buffer_ext',
    [buffer, format, int, int],
    (run, source, layout, offset, count) => fromBytes(run, source.slice(offset, count * layout.stride * 4), layout),
  ),
  builtin('vertex_delete_buffer', [maybeIndex], (run, id) => void verticesOf(run).buffers.remove(id)),
  builtin('vertex_buffer_exists', [maybeIndex], (run, id) => verticesOf(run).buffers.get(id) !== undefined),
  builtin('vertex_get_number', [vertices], (_, { count }) => count),
  builtin('vertex_get_buffer_size', [vertices], (_, { ints }) => ints.byteLength),
  builtin('vertex_begin', [vertices, format], (_, target, layout) => target.begin(layout)),
  builtin('vertex_end', [vertices], (_, target) => target.end()),
  builtin('vertex_freeze', [vertices], (run, target) => {
    demand(run, !target.isFrozen, 'the vertex buffer is already frozen');
    target.isFrozen = true;
    return 0;
  }),
  floatWriter('vertex_position', Usage.position, 2),
  floatWriter('vertex_position_3d', Usage.position, 3),
  floatWriter('vertex_normal', Usage.normal, 3),
  floatWriter('vertex_texcoord', Usage.texture, 2),
  ...[1, 2, 3, 4].map((count) => floatWriter(`vertex_float${count}`, 0, count)),
  builtin('vertex_colour', [vertices, colour, real], (_, target, fill, alpha) =>
    writeWord(target, ElementType.colour, packColour(fill, alpha)),
  ),
  builtin('vertex_argb', [vertices, int], (_, target, argb) => writeWord(target, ElementType.colour, argb)),
  builtin('vertex_ubyte4', [vertices, int, int, int, int], (_, target, x, y, z, w) =>
    writeWord(target, ElementType.bytes, (x & 255) | ((y & 255) << 8) | ((z & 255) << 16) | (w << 24)),
  ),
  builtin('vertex_submit', [vertices, int, texture], submit),
  builtin('vertex_submit_ext', [vertices, int, texture, int, int], submit),
  builtin(
    'vertex_update_buffer_from_buffer',
    [vertices, int, buffer, optional(int, 0), optional(int, -1)],
    (_, target, at, source, offset, size) => target.put(at, source.slice(offset, size)),
  ),
  builtin(
    'vertex_update_buffer_from_vertex',
    [vertices, int, vertices, optional(int, 0), optional(int, -1)],
    (_, target, at, source, first, count) => {
      target.format ??= source.format;
      target.put(at * target.vertexBytes, readable(source).bytes(first, count).slice());
    },
  ),
  builtin.moderate('buffer_create_from_vertex_buffer', [vertices, int, int], toBuffer),
  builtin.moderate('buffer_create_from_vertex_buffer_ext', [vertices, int, int, int, int], toBuffer),
  builtin(
    'buffer_copy_from_vertex_buffer',
    [vertices, int, int, buffer, int],
    (run, source, first, count, target, offset) =>
      target.put(offset, someVertices(run, readable(source), first, count)),
  ),
];
