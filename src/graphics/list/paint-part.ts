// Paints only what a one-pixel read needs. A sampled surface is guessed to be needed near the same place, as it is for
// lighting and bloom. The sampler checks the guess, and after a miss the sources are painted whole.
import { type Area, areaAt, intersect, isSameArea, type Size, union } from '../area.ts';
import type { Batch, Shading, Target } from '../backend.ts';
import { blankBitmap } from '../bitmap.ts';
import { type Pixels, Planes, SurfaceFormat } from '../planes.ts';
import type { Texture } from '../textures.ts';
import type { DisplayList } from './display-list.ts';
import type { OcclusionPass } from './occlusion-pass.ts';
import { type CommandSink, replay } from './replay.ts';
import type { Store } from './store.ts';

/** In texels, on each side of the guess. */
const margin = 4;
/** For one read. Any further sources are painted whole. */
const mostSources = 32;
const mostPlanningSteps = 1024;

/** The commands of one version, and what shows of them. */
export interface PendingList {
  readonly list: DisplayList;
  readonly pass: OcclusionPass;
}

/** A version of a surface. */
export interface Pending extends Texture, Target {
  readonly kind: Target['kind'];
  /** What paints it from nothing. Undefined if there are pixels to go on from, as that is cheaper. */
  pendingLists(): PendingList[] | undefined;
  /** The versions that its unpainted commands sample. */
  pendingSources(): Iterable<Pending>;
}

const isPending = (texture: Texture): texture is Pending => 'pendingLists' in texture;

const holds = (outer: Area | undefined, inner: Area): boolean => !!outer && isSameArea(union(outer, inner), outer);

function sameRegion({ left, top, right, bottom }: Area, from: Size, { width, height }: Size): Area {
  return intersect(areaAt(0, 0, width, height), {
    left: Math.floor((left * width) / from.width) - margin,
    top: Math.floor((top * height) / from.height) - margin,
    right: Math.ceil((right * width) / from.width) + margin,
    bottom: Math.ceil((bottom * height) / from.height) + margin,
  });
}

/** Serves one read. Its pictures are thrown away, and the commands stay pending. */
export class PartPainter {
  private readonly store: Store;
  private readonly sources = new Map<Texture, Pixels>();
  private readonly planned = new Map<Texture, Area>();
  private sourcesLeft = mostSources;
  private stepsLeft = mostPlanningSteps;

  constructor(store: Store) {
    this.store = store;
  }

  /** Undefined if the version had better be painted whole. */
  read(version: Pending, area: Area): Pixels | undefined {
    this.plan(version, area);
    return this.paint(version, area);
  }

  /** Gathers all that is wanted of each source, so that one which is reached by several ways is painted once. */
  private plan(version: Pending, area: Area): void {
    for (const source of version.pendingSources()) {
      if (this.stepsLeft-- <= 0) return;
      const [known, wanted] = [this.planned.get(source), sameRegion(area, version, source)];
      if (holds(known, wanted)) continue;
      const both = union(known ?? wanted, wanted);
      this.planned.set(source, both);
      this.plan(source, both);
    }
  }

  private paint(version: Pending, area: Area): Pixels | undefined {
    const guessed = this.attempt(version, area, true);
    const pixels = guessed === 'missed' ? this.attempt(version, area, false) : guessed;
    return pixels === 'missed' ? undefined : pixels;
  }

  private attempt(version: Pending, area: Area, guesses: boolean): Pixels | 'missed' | undefined {
    const { store } = this;
    const { width, height, kind } = version;
    const lists = store.backend.openPart && version.pendingLists();
    if (!lists) return undefined;
    // Memory that is never written costs next to nothing.
    const { data } = blankBitmap(width, height);
    const planes = Planes.over(kind, data, area.top * width, area.bottom * width);
    const painter = store.backend.openPart?.({ width, height, data, planes }, store.report, area);
    if (!painter) return undefined;
    const standIn = (texture: Texture | undefined): Texture | undefined =>
      guesses && texture && isPending(texture)
        ? {
            width: texture.width,
            height: texture.height,
            pixels: () => this.source(texture, sameRegion(area, version, texture)),
          }
        : texture;
    const shadings = new Map<Shading, Shading>();
    const draw = (batch: Batch, texture: Texture | undefined): void => {
      const { shading } = batch;
      // Only the shaded pipeline checks what it samples.
      const isChecked = shading || [kind, texture?.kind ?? kind].some(({ format }) => format !== SurfaceFormat.rgba8);
      if (shading && !shadings.has(shading))
        shadings.set(shading, { ...shading, textures: shading.textures.map(standIn) });
      painter.draw(
        { ...batch, shading: shading && shadings.get(shading) },
        (isChecked ? standIn(texture) : texture)?.pixels(),
      );
    };
    // Only painting for good can let go of sources that fill the store.
    let isFull = false;
    const sink: CommandSink = {
      clear: (cleared, colour) => painter.clear(cleared, colour),
      clearDepth: (cleared, depth, stencil) => painter.clearDepth(cleared, depth, stencil),
      draw: (batch, texture) => {
        isFull ||= store.isFull;
        if (!isFull && !painter.hasMissed() && painter.reaches(batch)) draw(batch, texture);
      },
    };
    try {
      for (const { list, pass } of lists) replay(list, pass.start, pass.filter(sink));
    } finally {
      painter.close();
    }
    if (isFull) return undefined;
    return painter.hasMissed() ? 'missed' : { width, height, data, planes, valid: area };
  }

  private source(version: Pending, wanted: Area): Pixels {
    const known = this.sources.get(version);
    if (known && holds(known.valid, wanted)) return known;
    const area = union(this.planned.get(version) ?? wanted, wanted);
    const isSmall = (area.right - area.left) * (area.bottom - area.top) * 2 < version.width * version.height;
    const pixels = isSmall && this.sourcesLeft-- > 0 ? this.paint(version, area) : undefined;
    if (pixels) this.sources.set(version, pixels);
    return pixels ?? version.pixels();
  }
}
