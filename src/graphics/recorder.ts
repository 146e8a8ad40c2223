import { type Area, areaAt, coversAll, intersect, isEmpty } from './area.ts';
import type { Topology } from './backend.ts';
import { packColour, type Tint } from './colour.ts';
import { allChannels, blendsNormally, Gpu, replacesPixels } from './gpu.ts';
import {
  ClearWords,
  CommandKind,
  type DisplayList,
  type DrawContext,
  type Mesh,
  MeshWords,
  QuadWords,
  VerticesWords,
} from './list/display-list.ts';
import { Drawing } from './list/drawing.ts';
import { Quad, writeTint } from './list/quad.ts';
import type { Store } from './list/store.ts';
import type { Surface } from './surface.ts';
import type { Surfaces } from './surfaces.ts';
import type { Texture } from './textures.ts';
import { Transform } from './transform.ts';

/** Painting recurses through surfaces that sample one another, so their chain is cut at this length. */
const deepestNesting = 100;

/** Where a picture goes: its anchor, its scale, and degrees anticlockwise. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly scaleX: number;
  readonly scaleY: number;
  readonly angle: number;
}

/** Appends commands to the target's display list. */
export class Recorder implements DrawContext {
  object = -1;
  instance = -1;
  event = -1;
  /** While set, draws are dropped. */
  hidden = false;
  /** The z of flat drawing. */
  depth = 0;
  target: Surface;
  transform: Transform;
  readonly gpu = new Gpu();
  /** Filled in by the caller of `addQuad`. */
  readonly quad = new Quad();
  private readonly store: Store;
  private readonly surfaces: Surfaces;

  constructor(store: Store, surfaces: Surfaces) {
    this.store = store;
    this.surfaces = surfaces;
    this.target = surfaces.window;
    this.transform = Transform.over(surfaces.window);
  }

  private get isIdle(): boolean {
    return this.hidden || this.target.isFreed;
  }

  /** Sets the pixels of an area, or of the whole target, whatever the blend mode. */
  clear(colour: number, alpha: number, within: Area | undefined): void {
    if (this.isIdle) return;
    const { target } = this;
    const area = intersect(intersect(areaAt(0, 0, target.width, target.height), within), this.gpu.state.scissor);
    if (isEmpty(area)) return;
    if (coversAll(area, target)) target.discard();
    const list = this.listFor(undefined);
    const at = list.open(CommandKind.clear, ClearWords.size, this, undefined, 'clear');
    const { ints } = list;
    ints[at + ClearWords.area] = area.left;
    ints[at + ClearWords.area + 1] = area.top;
    ints[at + ClearWords.area + 2] = area.right;
    ints[at + ClearWords.area + 3] = area.bottom;
    ints[at + ClearWords.colour] = packColour(colour, alpha);
  }

  addQuad(texture: Texture | undefined, label: string): void {
    if (this.isIdle) return;
    const list = this.listFor(texture, this.quadHidesTarget(texture));
    const at = list.open(CommandKind.quad, QuadWords.size, this, texture, label);
    list.ints.set(this.quad.ints, at);
    list.floats[at + QuadWords.z] = this.depth;
  }

  /** Adds the vertices in the first `length` of the words. */
  addVertices(
    topology: Topology,
    words: Int32Array,
    length: number,
    texture: Texture | undefined,
    label: string,
  ): void {
    if (this.isIdle || length === 0) return;
    const list = this.listFor(texture);
    const at = list.open(CommandKind.vertices, VerticesWords.size + length, this, texture, label);
    const { ints } = list;
    ints[at + VerticesWords.topology] = topology;
    for (let word = 0; word < length; word++) ints[at + VerticesWords.size + word] = words[word];
  }

  addMesh(mesh: Mesh, label: string, pose: Pose, tint: Tint, alpha: number): void {
    if (this.isIdle) return;
    const list = this.listFor(undefined);
    const at = list.open(CommandKind.mesh, MeshWords.size, this, undefined, label);
    const { ints, floats } = list;
    ints[at + MeshWords.mesh] = list.meshes.indexOf(mesh);
    floats[at + MeshWords.x] = pose.x;
    floats[at + MeshWords.y] = pose.y;
    floats[at + MeshWords.z] = this.depth;
    floats[at + MeshWords.scaleX] = pose.scaleX;
    floats[at + MeshWords.scaleY] = pose.scaleY;
    floats[at + MeshWords.angle] = pose.angle;
    writeTint(ints, at + MeshWords.colours, tint, alpha);
  }

  private listFor(texture: Texture | undefined, discard = false): DisplayList {
    if (this.store.isFull) this.surfaces.flatten();
    // Held first, in case it is the target's own version.
    const source = texture instanceof Drawing ? texture.hold() : undefined;
    if (discard) this.target.discard();
    const drawing = this.target.writable();
    if (source) {
      if (source.nesting >= deepestNesting) source.flatten();
      drawing.sample(source);
    }
    return drawing.list;
  }

  /** Whether the quad certainly leaves nothing of what was drawn before. */
  private quadHidesTarget(texture: Texture | undefined): boolean {
    const { state } = this.gpu;
    const { ints, floats } = this.quad;
    if (!replacesPixels(state)) {
      if (texture) return false;
      const { colours } = QuadWords;
      const alpha = (ints[colours] & ints[colours + 1] & ints[colours + 2] & ints[colours + 3]) >>> 24;
      if (alpha !== 255 || !blendsNormally(state)) return false;
    }
    if (state.alphaTest || state.scissor || state.colourMask !== allChannels) return false;
    const view = this.transform.uprightArea;
    if (!view || isEmpty(view) || !coversAll(this.transform.viewport, this.target)) return false;
    const upright =
      floats[0] === floats[6] && floats[1] === floats[3] && floats[2] === floats[4] && floats[5] === floats[7];
    return (
      upright && floats[0] <= view.left && floats[1] <= view.top && floats[4] >= view.right && floats[5] >= view.bottom
    );
  }
}
