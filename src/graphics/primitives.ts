import { Topology, Vertex } from './backend.ts';
import { packColour } from './colour.ts';
import type { CommandEncoder } from './command-encoder.ts';
import { PrimitiveKind } from './primitive-kind.ts';
import type { Texture } from './textures.ts';

/** Collects vertices, and records them as separate points, lines or triangles. */
export class PrimitiveBuilder {
  private readonly encoder: CommandEncoder;
  private ints = new Int32Array(64 * Vertex.size);
  private floats = new Float32Array(this.ints.buffer);
  private length = 0;
  private kind = 0;

  constructor(encoder: CommandEncoder) {
    this.encoder = encoder;
  }

  begin(kind: number): void {
    this.kind = kind;
    this.length = 0;
  }

  /** `u` and `v` count texels. */
  vertex(x: number, y: number, colour: number, alpha: number, u = 0, v = 0): void {
    if (this.kind === 0) return;
    this.repeatSharedVertices();
    const at = this.reserve();
    const { floats } = this;
    floats[at + Vertex.x] = x;
    floats[at + Vertex.y] = y;
    floats[at + Vertex.z] = this.encoder.depth;
    floats[at + Vertex.u] = u;
    floats[at + Vertex.v] = v;
    this.ints[at + Vertex.colour] = packColour(colour, alpha);
  }

  end(label: string, texture?: Texture): void {
    const { kind, length } = this;
    this.begin(0);
    if (kind < PrimitiveKind.pointList || kind > PrimitiveKind.triangleFan) return;
    let topology: Topology = Topology.triangles;
    if (kind < PrimitiveKind.triangleList)
      topology = kind === PrimitiveKind.pointList ? Topology.points : Topology.lines;
    this.encoder.addVertices(topology, this.ints, length - (length % (topology * Vertex.size)), texture, label);
  }

  private repeatSharedVertices(): void {
    const count = this.length / Vertex.size;
    if (this.kind === PrimitiveKind.lineStrip && count >= 2) {
      this.repeat(count - 1);
    } else if (this.kind === PrimitiveKind.triangleFan && count >= 3) {
      this.repeat(0);
      this.repeat(count - 1);
    } else if (this.kind === PrimitiveKind.triangleStrip && count >= 3) {
      // Every other triangle swaps its first two vertices, so that all wind the same way.
      const swapped = (count / 3) % 2 === 1;
      this.repeat(swapped ? count - 1 : count - 3);
      this.repeat(swapped ? count - 2 : count - 1);
    }
  }

  private repeat(vertex: number): void {
    const at = this.reserve();
    const { ints } = this;
    for (let word = 0; word < Vertex.size; word++) ints[at + word] = ints[vertex * Vertex.size + word];
  }

  private reserve(): number {
    if (this.length === this.ints.length) {
      const grown = new Int32Array(this.length * 2);
      grown.set(this.ints);
      this.ints = grown;
      this.floats = new Float32Array(grown.buffer);
    }
    this.length += Vertex.size;
    return this.length - Vertex.size;
  }
}
