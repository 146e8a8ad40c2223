import type { Area } from '../area.ts';
import type { Target } from '../backend.ts';
import { type Pixels, Planes, SurfaceFormat, type SurfaceKind } from '../planes.ts';
import type { DisplayList } from './display-list.ts';
import { paintLastFrames } from './last-frames.ts';
import { OcclusionPass } from './occlusion-pass.ts';
import { PartPainter, type Pending } from './paint-part.ts';
import { type CommandSink, replay } from './replay.ts';
import type { Store } from './store.ts';

/**
 * One version of a surface: an earlier version, or nothing, with a list of commands on top. It is counted by its
 * holders, which are its surface, the version after it and the commands that sample it. While it has more than one
 * holder it does not change.
 */
export class SurfaceVersion implements Pending {
  readonly width: number;
  readonly height: number;
  readonly kind: SurfaceKind;
  list: DisplayList;
  base: SurfaceVersion | undefined;
  /** Whether the pixels owe something to commands that are no longer kept. */
  historyLost = false;
  /** Whether it, or a version before it, has used the depth or the stencil. */
  usesDepth: boolean;
  /** The longest chain of versions that sample one another below this one. */
  nesting: number;
  private readonly store: Store;
  private holders = 1;
  /** The versions that the list samples, each with the last command that does so. */
  private sources: Map<SurfaceVersion, number> | undefined = undefined;
  private bitmap: Pixels | undefined = undefined;
  /** How many of the list's words `bitmap` shows. */
  private painted = 0;
  /** The next version has pixels of its own, and will not ask for these. */
  private inherited = false;
  /** What was thrown while it was being painted. Half-painted pixels are never shown. */
  private failure: unknown = undefined;

  /** Takes over the caller's hold on `base`. */
  constructor(store: Store, { width, height, kind }: Target, base?: SurfaceVersion) {
    this.store = store;
    this.width = width;
    this.height = height;
    this.kind = kind;
    this.list = store.takeList();
    this.base = base;
    this.usesDepth = base?.usesDepth ?? false;
    this.nesting = base?.nesting ?? 0;
  }

  get isShared(): boolean {
    return this.holders > 1;
  }

  /** Whether some of it has been painted, or it was given pixels. */
  get hasPixels(): boolean {
    return this.bitmap !== undefined;
  }

  private get isPlain(): boolean {
    return !this.usesDepth && this.kind.format === SurfaceFormat.rgba8;
  }

  hold(): this {
    this.holders++;
    return this;
  }

  release(): void {
    // A loop, because a surface that is never cleared has a version for every frame.
    for (let version: SurfaceVersion | undefined = this; version; ) {
      if (--version.holders > 0) {
        if (version.holders === 1 && version.inherited) version.dropBitmap();
        return;
      }
      version.dropBitmap();
      version.dropCommands();
      version = version.detachBase();
    }
  }

  /** Notes that the next command samples `source`, and takes over the caller's hold on it. */
  sample(source: SurfaceVersion): void {
    this.sources ??= new Map();
    if (this.sources.has(source)) source.release();
    this.sources.set(source, this.list.length);
    this.nesting = Math.max(this.nesting, source.nesting + 1);
  }

  /** Paints what is pending. The result is valid until the version changes or is released. */
  pixels(): Pixels {
    if (this.bitmap && this.painted === this.list.length) return this.bitmap;
    const own = this.occlusionPass();
    const bases = this.basesThatShow(own);
    const decided = bases.length > 0 && this.fromLastFrames([...bases, [this, own]]);
    if (decided) return decided;
    for (const [version, pass] of bases) version.paint(pass);
    return this.paint(own);
  }

  /** Paints it without its earlier bases, if they would not show. Only the first of the versions can have pixels. */
  private fromLastFrames(versions: readonly [SurfaceVersion, OcclusionPass][]): Pixels | undefined {
    const { store } = this;
    // A backend with no tester does not promise exact rules.
    if (!this.isPlain || versions.some(([{ failure }]) => failure) || !store.backend.occlusionTester?.(this))
      return undefined;
    const lists = versions.map(([{ list }, pass]) => ({ list, pass }));
    this.bitmap = paintLastFrames(store, this, lists);
    if (this.bitmap) this.painted = this.list.length;
    return this.bitmap;
  }

  /** A throwaway picture in which only `area` is right, unless it had better be painted whole. */
  part(area: Area): Pixels | undefined {
    return this.bitmap ? undefined : new PartPainter(this.store).read(this, area);
  }

  pendingLists(): ReturnType<Pending['pendingLists']> {
    if (this.bitmap) return undefined;
    const own = this.occlusionPass();
    const versions = [...this.basesThatShow(own), [this, own] as const];
    if (versions.some(([version]) => version.bitmap || version.failure)) return undefined;
    return versions.map(([{ list }, pass]) => ({ list, pass }));
  }

  *pendingSources(): Iterable<Pending> {
    for (let version: SurfaceVersion | undefined = this; version && !version.bitmap; version = version.base)
      yield* version.sources?.keys() ?? [];
  }

  /** The earliest is first. */
  private basesThatShow(own: OcclusionPass): [SurfaceVersion, OcclusionPass][] {
    const bases: [SurfaceVersion, OcclusionPass][] = [];
    for (
      let next: SurfaceVersion = this, pass = own;
      !next.bitmap && next.base && !pass.coversTarget;
      next = next.base
    ) {
      pass = next.base.occlusionPass();
      bases.push([next.base, pass]);
    }
    return bases.reverse();
  }

  /** Paints what is pending and keeps only the pixels. */
  flatten(): void {
    if (this.list.length === 0 && !this.base) return;
    this.pixels();
    this.forget();
  }

  /** Lets go of the earlier versions that later commands hide, here and in all that it samples. It paints nothing. */
  prune(done: Set<SurfaceVersion> = new Set()): void {
    const chain: SurfaceVersion[] = [];
    for (let version: SurfaceVersion | undefined = this; version && !done.has(version); version = version.base) {
      chain.push(version);
      if (!version.base || version.bitmap || !version.occlusionPass().coversTarget) continue;
      version.detachBase()?.release();
      version.historyLost = true;
    }
    for (const version of chain.reverse()) {
      done.add(version);
      version.nesting = version.base?.nesting ?? 0;
      for (const source of version.sources?.keys() ?? []) {
        source.prune(done);
        version.nesting = Math.max(version.nesting, source.nesting + 1);
      }
    }
  }

  /** Gives a new version a copy of these pixels. */
  load(content: Pixels): void {
    const bitmap = this.store.takeBitmap(this.width, this.height, content);
    this.bitmap = { ...bitmap, planes: bitmap.planes ?? Planes.over(this.kind, bitmap.data) };
    this.usesDepth = content.planes !== undefined;
    this.historyLost = true;
  }

  /** What shows of the commands that have not been painted. */
  occlusionPass(): OcclusionPass {
    return new OcclusionPass(
      this.list,
      this.painted,
      this.isPlain ? this.store.backend.occlusionTester?.(this) : undefined,
    );
  }

  private paint(pass: OcclusionPass): Pixels {
    if (this.bitmap && this.painted === this.list.length) return this.bitmap;
    if (this.failure) throw this.failure;
    const { width, height, store } = this;
    const { data, planes = Planes.over(this.kind, data) } = this.bitmap ?? this.inheritBitmap(pass.coversTarget);
    // A new object each time, because the rasteriser keeps copies of textures by their identity.
    const bitmap = { width, height, data, planes };
    this.bitmap = bitmap;
    try {
      // Depth and stencil do not travel between threads.
      const isPainted = !this.usesDepth && store.backend.paintTogether?.(bitmap, this.list, pass);
      const lostSources = !isPainted && this.replayOnto(bitmap, pass);
      this.painted = this.list.length;
      if (lostSources || store.isFull) this.forget();
      return bitmap;
    } catch (error) {
      this.failure = error;
      this.dropBitmap();
      throw error;
    }
  }

  /** Returns whether it let go of a source to save memory. */
  private replayOnto(bitmap: Pixels, pass: OcclusionPass): boolean {
    const { store } = this;
    const painter = store.backend.open(bitmap, store.report);
    if (pass.coversTarget) painter.discard?.();
    let sampled: SurfaceVersion | undefined;
    let mustForget = false;
    const sink: CommandSink = {
      clear: (area, colour) => painter.clear(area, colour),
      clearDepth: (area, depth, stencil) => painter.clearDepth(area, depth, stencil),
      draw: (batch, texture, { command }) => {
        if (sampled && sampled !== texture && store.isFull && this.dropSource(sampled, command)) mustForget = true;
        if (texture instanceof SurfaceVersion) sampled = texture;
        painter.draw(batch, texture?.pixels());
      },
    };
    try {
      replay(this.list, pass.start, pass.filter(sink));
    } finally {
      painter.close();
    }
    return mustForget;
  }

  private inheritBitmap(willBeCovered: boolean): Pixels {
    const { base, store, width, height } = this;
    if (base) base.inherited = true;
    if (willBeCovered) {
      if (base && !base.isShared) base.dropBitmap();
      return store.takeUnclearedBitmap(width, height);
    }
    const content = base?.bitmap;
    if (!base || !content || base.isShared) return store.takeBitmap(width, height, content);
    base.bitmap = undefined;
    return content;
  }

  /** Lets go of a source, unless `command` or a later one samples it. */
  private dropSource(source: SurfaceVersion, command: number): boolean {
    if ((this.sources?.get(source) ?? command) >= command) return false;
    this.sources?.delete(source);
    source.release();
    return true;
  }

  private forget(): void {
    this.dropCommands();
    this.detachBase()?.release();
    this.list = this.store.takeList();
    this.painted = 0;
    this.nesting = 0;
    this.historyLost = true;
  }

  private detachBase(): SurfaceVersion | undefined {
    const { base } = this;
    if (base) base.inherited = false;
    this.base = undefined;
    return base;
  }

  private dropCommands(): void {
    this.store.returnList(this.list);
    if (this.sources) for (const source of this.sources.keys()) source.release();
    this.sources = undefined;
  }

  private dropBitmap(): void {
    if (this.bitmap) this.store.returnBitmap(this.bitmap);
    this.bitmap = undefined;
  }
}
