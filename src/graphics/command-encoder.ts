import { type Area, coversAll, intersect, isEmpty } from './area.ts';
import type { Shading, Topology } from './backend.ts';
import { packColour, type Tint } from './colour.ts';
import { DrawAuditor } from './draw-auditor.ts';
import type { Geometry } from './geometry.ts';
import { Gpu } from './gpu.ts';
import { hidesTarget } from './hides-target.ts';
import {
  CommandKind,
  type DisplayList,
  type DrawContext,
  GroupWords,
  type Mesh,
  MeshWords,
  QuadWords,
} from './list/display-list.ts';
import type { Group, Pose } from './list/group.ts';
import { Quad, writeTint } from './list/quad.ts';
import type { Store } from './list/store.ts';
import { SurfaceVersion } from './list/surface-version.ts';
import type { Shaders } from './shaders.ts';
import type { Surface } from './surface.ts';
import type { Surfaces } from './surfaces.ts';
import type { Texture } from './textures.ts';
import type { Transform } from './transform.ts';

/** Painting recurses through surfaces that sample one another, so their chain is cut at this length. */
const deepestNesting = 100;

function holdForSampling(source: SurfaceVersion): SurfaceVersion {
  if (source.nesting >= deepestNesting) {
    source.prune();
    if (source.nesting >= deepestNesting / 2) source.flatten();
  }
  return source.hold();
}

/** Appends commands to the target's display list. */
export class CommandEncoder implements DrawContext {
  object = -1;
  instance = -1;
  event = -1;
  /** While set, draws are dropped. */
  hidden = false;
  /** The z of flat drawing. */
  depth = 0;
  target: Surface;
  /** More targets, by the shader output that each takes. */
  extraTargets: ReadonlyMap<number, Surface> | undefined = undefined;
  transform: Transform;
  /** That of the command being added. */
  shading: Shading | undefined = undefined;
  /** Told of a list whose last command is new, and of its surface's id. */
  watcher: ((list: DisplayList, surface: number) => void) | undefined = undefined;
  private output = 0;
  private readonly shaders: Shaders;
  readonly gpu = new Gpu();
  /** Filled in by the caller of `addQuad`. */
  readonly quad = new Quad();
  private readonly store: Store;
  private readonly surfaces: Surfaces;
  private readonly auditor: DrawAuditor;
  /** Without them, each command is painted at once over all that came before. */
  private readonly shortcuts: boolean;

  constructor(store: Store, surfaces: Surfaces, shaders: Shaders, shortcuts: boolean) {
    this.shortcuts = shortcuts;
    this.auditor = new DrawAuditor(store);
    this.shaders = shaders;
    this.store = store;
    this.quad.sumsExactly = store.device.isDirect3d9;
    this.surfaces = surfaces;
    this.target = surfaces.window;
    this.transform = surfaces.window.transform;
  }

  private get isIdle(): boolean {
    return this.hidden || this.target.isFreed;
  }

  /** Sets the pixels of an area, or of the whole target, whatever the blend mode. */
  clear(colour: number, alpha: number, within: Area | undefined): void {
    if (this.isIdle) return;
    if (this.extraTargets) this.onExtraTargets(this.clear, colour, alpha, within);
    const { target } = this;
    const area = this.clearedArea(within);
    if (isEmpty(area)) return;
    if (coversAll(area, target) && !target.usesDepth) this.dropHistory();
    this.listForClear().addClear(this, area, packColour(colour, alpha));
    this.finish();
  }

  /** Sets the depth and the stencil of an area, or of the whole target. A value of undefined leaves that one alone. */
  clearDepth(depth: number | undefined, stencil: number | undefined, within: Area | undefined): void {
    if (this.isIdle) return;
    if (this.extraTargets) this.onExtraTargets(this.clearDepth, depth, stencil, within);
    const { target } = this;
    const isPlain = (depth ?? 1) === 1 && !stencil;
    const changesNothing = isPlain && !target.usesDepth;
    if (changesNothing && this.shortcuts) return;
    const area = this.clearedArea(within);
    if (isEmpty(area)) return;
    this.listForClear().addClearDepth(this, area, depth, stencil);
    target.version.usesDepth = true;
    target.usesDepth = !changesNothing && !(depth === 1 && stencil === 0 && coversAll(area, target));
    this.finish();
  }

  addGeometry(geometry: Geometry, texture: Texture | undefined, label: string): void {
    if (this.isIdle || geometry.count === 0) return;
    if (this.extraTargets && this.shaders.current) this.onExtraTargets(this.addGeometry, geometry, texture, label);
    this.listFor(texture).addGeometry(this, geometry, texture, label);
    this.finish(geometry);
  }

  addQuad(texture: Texture | undefined, label: string): void {
    if (this.isIdle) return;
    if (this.extraTargets && this.shaders.current) this.onExtraTargets(this.addQuad, texture, label);
    const hides = !this.shaders.current && hidesTarget(this.quad, this.depth, texture !== undefined, this, this.target);
    const list = this.listFor(texture, hides);
    const at = list.open(CommandKind.quad, QuadWords.size, this, texture, label);
    list.ints.set(this.quad.ints, at);
    list.floats[at + QuadWords.z] = this.depth;
    this.finish();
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
    if (this.extraTargets && this.shaders.current)
      this.onExtraTargets(this.addVertices, topology, words, length, texture, label);
    this.listFor(texture).addVertices(this, topology, words, 0, length, texture, label);
    this.finish();
  }

  addMesh(mesh: Mesh, label: string, pose: Pose, tint: Tint, alpha: number): void {
    if (this.isIdle) return;
    if (this.extraTargets && this.shaders.current) this.onExtraTargets(this.addMesh, mesh, label, pose, tint, alpha);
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
    this.finish();
  }

  addGroup(group: Group): void {
    if (this.isIdle) return;
    if (this.extraTargets && this.shaders.current) this.onExtraTargets(this.addGroup, group);
    const list = this.listFor(undefined);
    const at = list.open(CommandKind.group, GroupWords.size, this, undefined, '');
    list.ints[at + GroupWords.group] = list.groups.add(group);
    list.floats[at + GroupWords.z] = this.depth;
    list.hold(group.bytes);
    this.finish();
  }

  /** Each target records the command for itself, and keeps its own colour of the shader's. */
  private onExtraTargets<Args extends unknown[]>(add: (...args: Args) => void, ...args: Args): void {
    const { target, extraTargets } = this;
    this.extraTargets = undefined;
    for (const [output, surface] of extraTargets ?? []) {
      this.target = surface;
      this.output = output;
      add.apply(this, args);
    }
    this.target = target;
    this.output = 0;
    this.extraTargets = extraTargets;
  }

  private clearedArea(within: Area | undefined): Area {
    return intersect(intersect(this.target.transform.viewport, within), this.gpu.state.scissor);
  }

  private listForClear(): DisplayList {
    if (this.store.isFull) this.surfaces.flatten();
    this.shading = undefined;
    return this.target.writable().list;
  }

  private listFor(texture: Texture | undefined, coversTarget = false): DisplayList {
    if (this.store.isFull) this.surfaces.flatten();
    // Held first, in case it is the target's own version.
    const source = texture instanceof SurfaceVersion ? holdForSampling(texture) : undefined;
    const { current } = this.shaders;
    const { pipeline } = this.gpu.state;
    this.shading = current && this.shaders.snapshot(current, this.output);
    const staged = this.shading?.textures.filter((each) => each instanceof SurfaceVersion);
    if (staged) for (const each of staged) holdForSampling(each);
    if (coversTarget) this.dropHistory();
    const version = this.target.writable();
    if (pipeline.depthTest || pipeline.stencil) version.usesDepth = this.target.usesDepth = true;
    if (source) version.sample(source);
    if (staged) for (const each of staged) version.sample(each);
    return version.list;
  }

  /** Call once the target's list has the whole of a command. */
  private finish(geometry?: Geometry): void {
    this.watcher?.(this.target.version.list, this.target.id);
    this.auditor.audit(this, this.target, geometry?.format);
    if (!this.shortcuts) this.target.peek();
  }

  /** The next command replaces every pixel of the target. */
  private dropHistory(): void {
    if (this.shortcuts) this.target.discard();
    else this.target.restart();
  }
}
