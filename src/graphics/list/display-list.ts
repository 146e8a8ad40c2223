import type { Area } from '../area.ts';
import type { Shading, Topology } from '../backend.ts';
import type { Geometry } from '../geometry.ts';
import type { GpuState } from '../gpu.ts';
import type { Texture } from '../textures.ts';
import type { Transform } from '../transform.ts';
import type { Group, Issuer } from './group.ts';

export const CommandKind = { clear: 0, quad: 1, vertices: 2, mesh: 3, geometry: 4, clearDepth: 5, group: 6 } as const;

/** The words that start every command. `state`, `texture` and `label` index the list's tables. */
export const Header = {
  kind: 0,
  length: 1,
  state: 2,
  texture: 3,
  label: 4,
  object: 5,
  instance: 6,
  event: 7,
  size: 8,
} as const;

/** An area as left, top, right and bottom, then its colour. */
export const ClearWords = { area: 0, colour: 4, size: 5 } as const;
/** An area, then a depth and a stencil value, each below 0 if it stays. */
export const ClearDepthWords = { area: 0, depth: 4, stencil: 5, size: 6 } as const;
/** Four corners, a texel rectangle and four colours, repeated over a grid of columns, rows and two steps. */
export const QuadWords = { corners: 0, z: 8, texels: 9, colours: 13, grid: 17, size: 21 } as const;
/** The vertices follow the topology. */
export const VerticesWords = { topology: 0, size: 1 } as const;
/** A mesh by its index, and where it is put. */
export const MeshWords = { mesh: 0, x: 1, y: 2, z: 3, scaleX: 4, scaleY: 5, angle: 6, colours: 7, size: 11 } as const;

/** A group by its index, and the z of its quads. */
export const GroupWords = { group: 0, z: 1, size: 2 } as const;

/** An upright piece of a texture. `fadeLeft` and `fadeRight` say how far its sides are from left colour to right. */
export interface MeshQuad {
  readonly texture: Texture;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly u: number;
  readonly v: number;
  readonly texelsWide: number;
  readonly texelsHigh: number;
  readonly fadeLeft: number;
  readonly fadeRight: number;
}

/** Quads that never change and are recorded as one command, such as a sprite or a text. They may be worked out late. */
export interface Mesh {
  quads(): readonly MeshQuad[];
}

/** Who is drawing, and with what state. */
export interface DrawContext extends Issuer {
  readonly gpu: { readonly state: GpuState };
  readonly transform: Transform;
  readonly shading: Shading | undefined;
}

/** Objects that commands name by index. A run of the same one is stored once, and the storage is used again. */
class Table<Entry> {
  readonly entries: (Entry | undefined)[] = [];
  private count = 0;

  indexOf(entry: Entry): number {
    return this.count > 0 && this.entries[this.count - 1] === entry ? this.count - 1 : this.add(entry);
  }

  add(entry: Entry): number {
    this.entries[this.count] = entry;
    return this.count++;
  }

  all(): Entry[] {
    return this.entries.slice(0, this.count) as Entry[];
  }

  clear(): void {
    while (this.count > 0) this.entries[--this.count] = undefined;
  }
}

const initialWords = 256;
const arrayOverhead = 256;

/** Draw commands as 32-bit words. Adding one allocates nothing once the list has grown to the size of a frame. */
export class DisplayList {
  ints: Int32Array;
  floats: Float32Array;
  length = 0;
  /** The word at which the newest command starts. */
  lastCommand = 0;
  /** These three are filled in step, and share an index. */
  readonly gpuStates = new Table<GpuState>();
  readonly transforms = new Table<Transform>();
  readonly shadings = new Table<Shading | undefined>();
  readonly geometries = new Table<Geometry>();
  readonly textures = new Table<Texture | undefined>();
  readonly labels = new Table<string>();
  readonly meshes = new Table<Mesh>();
  readonly groups = new Table<Group>();
  private state = -1;
  /** The uniforms and vertices that it holds. */
  private retained: Set<ArrayBufferView> | undefined = undefined;
  /** The bytes of those, and of its groups. */
  private heldBytes = 0;
  private readonly usage: { bytes: number };

  /** Growth is added to `usage`. */
  constructor(usage: { bytes: number }, ints: Int32Array = new Int32Array(initialWords)) {
    this.usage = usage;
    this.ints = ints;
    this.floats = new Float32Array(ints.buffer);
  }

  /** Adds a command, and returns where the caller is to write its `words` words. */
  open(kind: number, words: number, context: DrawContext, texture: Texture | undefined, label: string): number {
    const at = this.length;
    this.lastCommand = at;
    this.length = at + Header.size + words;
    if (this.length > this.ints.length) this.grow();
    const { ints } = this;
    ints[at + Header.kind] = kind;
    ints[at + Header.length] = Header.size + words;
    ints[at + Header.state] = this.stateIndex(context.gpu.state, context.transform, context.shading);
    ints[at + Header.texture] = this.textures.indexOf(texture);
    ints[at + Header.label] = this.labels.indexOf(label);
    ints[at + Header.object] = context.object;
    ints[at + Header.instance] = context.instance;
    ints[at + Header.event] = context.event;
    return at + Header.size;
  }

  addClear(context: DrawContext, area: Area, colour: number): void {
    const at = this.openWithArea(CommandKind.clear, ClearWords.size, context, area);
    this.ints[at + ClearWords.colour] = colour;
  }

  /** A value of undefined leaves that plane alone. */
  addClearDepth(context: DrawContext, area: Area, depth: number | undefined, stencil: number | undefined): void {
    const at = this.openWithArea(CommandKind.clearDepth, ClearDepthWords.size, context, area);
    this.floats[at + ClearDepthWords.depth] = depth ?? -1;
    this.ints[at + ClearDepthWords.stencil] = stencil ?? -1;
  }

  addGeometry(context: DrawContext, geometry: Geometry, texture: Texture | undefined, label: string): void {
    const at = this.open(CommandKind.geometry, 1, context, texture, label);
    this.ints[at] = this.geometries.add(geometry);
    this.retain(geometry.ints);
  }

  /** Adds the vertices that lie in `words` from `start` up to `end`. */
  addVertices(
    context: DrawContext,
    topology: Topology,
    words: Int32Array,
    start: number,
    end: number,
    texture: Texture | undefined,
    label: string,
  ): void {
    const at = this.open(CommandKind.vertices, VerticesWords.size + end - start, context, texture, label);
    const { ints } = this;
    ints[at + VerticesWords.topology] = topology;
    for (let from = start, to = at + VerticesWords.size; from < end; from++, to++) ints[to] = words[from];
  }

  private openWithArea(kind: number, words: number, context: DrawContext, { left, top, right, bottom }: Area): number {
    const at = this.open(kind, words, context, undefined, 'clear');
    const { ints } = this;
    ints[at] = left;
    ints[at + 1] = top;
    ints[at + 2] = right;
    ints[at + 3] = bottom;
    return at;
  }

  /** Counts an array that a command holds, once. */
  private retain(array: ArrayBufferView): void {
    this.retained ??= new Set();
    if (!this.retained.has(array)) this.hold(array.byteLength);
    this.retained.add(array);
  }

  /** Counts memory that a command holds. */
  hold(bytes: number): void {
    this.heldBytes += bytes + arrayOverhead;
    this.usage.bytes += bytes + arrayOverhead;
  }

  releaseHeld(): void {
    this.usage.bytes -= this.heldBytes;
    this.heldBytes = 0;
    this.retained = undefined;
  }

  clear(): void {
    this.length = 0;
    this.state = -1;
    this.gpuStates.clear();
    this.transforms.clear();
    this.shadings.clear();
    this.geometries.clear();
    this.textures.clear();
    this.labels.clear();
    this.meshes.clear();
    this.groups.clear();
  }

  private stateIndex(gpu: GpuState, transform: Transform, shading: Shading | undefined): number {
    const { state } = this;
    if (
      state < 0 ||
      this.gpuStates.entries[state] !== gpu ||
      this.transforms.entries[state] !== transform ||
      this.shadings.entries[state] !== shading
    ) {
      this.state = this.gpuStates.add(gpu);
      this.transforms.add(transform);
      this.shadings.add(shading);
      if (shading) this.retain(shading.uniforms);
    }
    return this.state;
  }

  private grow(): void {
    const grown = new Int32Array(Math.max(this.length, this.ints.length * 2));
    grown.set(this.ints);
    this.usage.bytes += grown.byteLength - this.ints.byteLength;
    this.ints = grown;
    this.floats = new Float32Array(grown.buffer);
  }
}
