import type { Size } from '../../graphics/area.ts';
import { type Batch, Topology, Vertex } from '../../graphics/backend.ts';
import {
  ElementType,
  type Geometry,
  quadList,
  Usage,
  type VertexElement,
  type VertexFormat,
} from '../../graphics/geometry.ts';
import { PrimitiveKind } from '../../graphics/primitive-kind.ts';
import type { Kernel } from '../../simd/assemble.ts';
import type { Program, Slot } from '../../simd/program.ts';
import { firstVertexOutput } from './kernels.ts';
import { type KernelMemory, vertexArray, verticesAtOnce } from './memory.ts';

export const plainFormat: VertexFormat = {
  stride: Vertex.size,
  elements: [
    { usage: Usage.position, type: ElementType.float3, offset: Vertex.x },
    { usage: Usage.colour, type: ElementType.colour, offset: Vertex.colour },
    { usage: Usage.texture, type: ElementType.float2, offset: Vertex.u },
  ],
};

/** By `Topology`. */
const plainKinds = [0, PrimitiveKind.pointList, PrimitiveKind.lineList, PrimitiveKind.triangleList, quadList];

/** The attribute names of the usages, in the order of the `vertex_usage_*` constants. */
const usageNames = [
  '',
  'Position',
  'Colour',
  'Normal',
  'TextureCoord',
  'BlendWeight',
  'BlendIndices',
  'PSize',
  'Tangent',
  'Binormal',
];

export function geometryOf({ geometry, topology, floats, ints, start, end }: Batch): Geometry {
  return (
    geometry ?? {
      kind: plainKinds[topology],
      format: plainFormat,
      floats,
      ints,
      start,
      count: (end - start) / Vertex.size,
    }
  );
}

export interface Binding extends Slot {
  readonly name: string;
  readonly element: VertexElement | undefined;
}

/** An attribute such as `in_Colour1` takes that colour of the format. Any other name takes the next element left. */
export function bind({ attributes }: Program, { elements }: VertexFormat): Binding[] {
  const left = new Set(elements);
  const named = [...attributes].map(([name, slot]) => {
    const [, word = '?', digits] = /^in_([A-Za-z]+)(\d*)$/.exec(name.replace('Color', 'Colour')) ?? [];
    const usage = usageNames.indexOf(word);
    const candidates = elements.filter((element) => element.usage === usage);
    const element = candidates[Number(digits)] ?? candidates.find((candidate) => left.has(candidate));
    left.delete(element);
    return { ...slot, name, element, isKnown: usage > 0 };
  });
  const spare = [...left];
  return named.map((binding) => (binding.isKnown ? binding : { ...binding, element: spare.shift() }));
}

/** Runs a vertex kernel over a batch. */
export class VertexRunner {
  /** For each vertex, its position in clip space and then its varyings. */
  results = new Float32Array(1024);
  private readonly memory: KernelMemory;

  constructor(memory: KernelMemory) {
    this.memory = memory;
  }

  /** Returns false if the kernel spent its budget. */
  run(
    kernel: Kernel,
    batch: Batch,
    geometry: Geometry,
    bindings: readonly Binding[],
    stride: number,
    texture: Size,
  ): boolean {
    if (this.results.length < geometry.count * stride) this.results = new Float32Array(geometry.count * stride);
    const { results } = this;
    const { floats } = this.memory;
    for (let first = 0; first < geometry.count; first += verticesAtOnce) {
      const count = Math.min(verticesAtOnce, geometry.count - first);
      for (const binding of bindings) this.fetch(batch, geometry, binding, first, count, texture);
      if (!kernel(count * 4)) return false;
      for (let part = 0; part < stride; part++) {
        const from = vertexArray(firstVertexOutput + part);
        for (let at = 0; at < count; at++) results[(first + at) * stride + part] = floats[from + at];
      }
    }
    return true;
  }

  private fetch(
    batch: Batch,
    geometry: Geometry,
    { name, offset, size, element }: Binding,
    first: number,
    count: number,
    texture: Size,
  ): void {
    const { floats } = this.memory;
    const { stride } = geometry.format;
    const from = geometry.start + first * stride + (element?.offset ?? 0);
    for (let part = 0; part < size; part++) {
      const to = vertexArray(offset + part);
      if (!element || part >= Math.min(4, element.type)) {
        floats.fill(part === 3 || (!element && name.startsWith('in_Col')) ? 1 : 0, to, to + count);
      } else if (element.type <= ElementType.float4) {
        const countsTexels = !batch.geometry && element.usage === Usage.texture;
        const unit = !countsTexels ? 1 : part === 0 ? texture.width : texture.height;
        for (let at = 0; at < count; at++) floats[to + at] = geometry.floats[from + at * stride + part] / unit;
      } else {
        const unit = element.type === ElementType.colour ? 255 : 1;
        const numbered =
          batch.gpu.pipeline.cornerIds && !batch.geometry && batch.topology === Topology.quads && part % 2 === 0;
        for (let at = 0; at < count; at++) {
          const byte = (geometry.ints[from + at * stride] >>> (part * 8)) & 255;
          floats[to + at] = (numbered ? (byte & ~1) | ((at >> (part >> 1)) & 1) : byte) / unit;
        }
      }
      // The lanes that overhang must not run on what an earlier draw left.
      floats.fill(floats[to], to + count, to + ((count + 3) & ~3));
    }
  }
}
