import type { Point } from '../game/point.ts';
import { type Area, areaAt, boundsOf, intersect, union } from './area.ts';
import { type Backend, type Batch, Topology, Vertex } from './backend.ts';
import { plainBatch } from './geometry.ts';
import { blendsNormally } from './gpu.ts';
import { type Call, replay } from './list/replay.ts';
import { SurfaceVersion } from './list/surface-version.ts';
import { type Mark, PixelWitness } from './pixel-witness.ts';
import { SurfaceFormat } from './planes.ts';
import { type Texture, texelIndex } from './textures.ts';
import { snap } from './transform.ts';

/** A draw call that touched some of the pixels asked about. */
export interface DrawCall extends Partial<Mark> {
  /** As given to `setIssuer`. */
  readonly object: number;
  readonly instance: number;
  readonly event: number;
  /** A sprite's or background's name, or words such as `rectangle`, `surface 2` and `text "Hi"`. */
  readonly what: string;
  /** In pixels of the surface that it drew on. */
  readonly bounds: Area;
  /** How many of the pixels it touched. Wholly transparent texels do not count. */
  readonly pixels: number;
  /** Where it drew a surface: what made the pixels that it took from there. */
  readonly source?: Explanation;
}

export interface Explanation {
  /** Oldest first. */
  readonly calls: readonly DrawCall[];
  /** False if earlier calls were painted and then dropped to save memory. */
  readonly complete: boolean;
}

export interface Corner extends Point {
  readonly u: number;
  readonly v: number;
}

interface Tally {
  readonly call: Call;
  bounds: Area;
  readonly touched: Set<number>;
  source: SurfaceVersion | undefined;
  readonly sampled: Set<number>;
  mark?: Mark;
}

/** Lists the calls behind pixels, each given as y × width + x. With a backend, it follows the colour of a single pixel. */
export function explain(latest: SurfaceVersion, pixels: ReadonlySet<number>, backend?: Backend): Explanation {
  const versions: SurfaceVersion[] = [];
  for (let version: SurfaceVersion | undefined = latest; version; version = version.base) versions.push(version);
  // Everything is painted before it is examined, since painting may drop history.
  latest.pixels();
  const kept = versions.slice(0, versions.findIndex((version) => !version.base) + 1).reverse();
  const complete = !kept[0].historyLost;
  const canFollow = backend && complete && pixels.size === 1 && latest.kind.format === SurfaceFormat.rgba8;
  const inquiry = new Inquiry(
    latest,
    pixels,
    canFollow ? new PixelWitness(backend, latest, [...pixels][0]) : undefined,
  );
  return { calls: kept.flatMap((version) => inquiry.callsOf(version, backend)), complete };
}

class Inquiry {
  private readonly width: number;
  private readonly pixels: ReadonlySet<number>;
  private readonly witness: PixelWitness | undefined;
  private area: Area = { left: Infinity, top: Infinity, right: 0, bottom: 0 };

  constructor({ width, height }: SurfaceVersion, pixels: ReadonlySet<number>, witness: PixelWitness | undefined) {
    this.witness = witness;
    this.width = width;
    this.pixels = pixels;
    for (const pixel of pixels) this.area = union(this.area, areaAt(pixel % width, Math.floor(pixel / width), 1, 1));
    this.area = intersect(this.area, areaAt(0, 0, width, height));
  }

  callsOf({ list }: SurfaceVersion, backend: Backend | undefined): DrawCall[] {
    const tallies = new Map<number, Tally>();
    const tallyOf = (call: Call, bounds: Area): Tally => {
      const tally = tallies.get(call.serial) ?? {
        call: { ...call },
        bounds,
        touched: new Set(),
        source: undefined,
        sampled: new Set(),
      };
      tally.bounds = union(tally.bounds, bounds);
      tallies.set(call.serial, tally);
      return tally;
    };
    const { witness } = this;
    replay(list, 0, {
      clear: (area, colour, call) => {
        const tally = tallyOf(call, area);
        this.forEachPixel(area, (pixel) => tally.touched.add(pixel));
        if (tally.touched.size > 0) tally.mark = witness?.paint((painter) => painter.clear(this.area, colour));
      },
      clearDepth: (area, depth, stencil) => witness?.paint((painter) => painter.clearDepth(area, depth, stencil)),
      draw: (batch, texture, call) => {
        let covering: Tally | undefined;
        for (const triangle of trianglesOf(plainBatch(batch, texture))) {
          const tally = tallyOf(call, boundsOf(triangle));
          if (this.examine(triangle, batch, texture, tally)) covering = tally;
        }
        // A vertex shader may move a draw anywhere.
        const mark = covering || batch.shading ? witness?.draw(batch, texture?.pixels()) : undefined;
        if (covering && mark && (!mark.blockedBy || !covering.mark)) covering.mark = mark;
      },
    });
    return [...tallies.values()]
      .filter((tally) => tally.touched.size > 0)
      .map(({ call, bounds, touched, source, sampled, mark }) => ({
        object: call.object,
        instance: call.instance,
        event: call.event,
        what: call.label,
        bounds,
        pixels: touched.size,
        ...mark,
        ...(source && { source: explain(source, sampled, backend) }),
      }));
  }

  /** Returns whether the triangle covers any of the pixels. */
  private examine(
    triangle: Corner[],
    { gpu, transform, shading }: Batch,
    texture: Texture | undefined,
    tally: Tally,
  ): boolean {
    const [a, b, c] = triangle;
    const whole = side(a, b, c.x, c.y);
    if (whole === 0) return false;
    let covers = false;
    const scissor = this.witness ? undefined : gpu.scissor;
    this.forEachPixel(intersect(intersect(boundsOf(triangle), transform.viewport), scissor), (pixel, x, y) => {
      const [ofA, ofB, ofC] = [side(b, c, x, y) / whole, side(c, a, x, y) / whole, side(a, b, x, y) / whole];
      if (!(ofA >= 0 && ofB >= 0 && ofC >= 0)) return;
      covers = true;
      if (texture) {
        const { width, height, data } = texture.pixels();
        const column = texelIndex(Math.floor(a.u * ofA + b.u * ofB + c.u * ofC), width, gpu.repeat);
        const texel = texelIndex(Math.floor(a.v * ofA + b.v * ofB + c.v * ofC), height, gpu.repeat) * width + column;
        if (data[texel * 4 + 3] === 0 && blendsNormally(gpu) && !shading) return;
        if (texture instanceof SurfaceVersion) {
          tally.source = texture;
          tally.sampled.add(texel);
        }
      }
      tally.touched.add(pixel);
    });
    return covers;
  }

  /** Visits the pixels asked about whose centres lie in an area. */
  private forEachPixel(area: Area, visit: (pixel: number, centreX: number, centreY: number) => void): void {
    const { left, top, right, bottom } = intersect(this.area, area);
    for (let y = Math.ceil(top - 0.5); y + 0.5 < bottom; y++) {
      for (let x = Math.ceil(left - 0.5); x + 0.5 < right; x++) {
        if (this.pixels.has(y * this.width + x)) visit(y * this.width + x, x + 0.5, y + 0.5);
      }
    }
  }
}

function side(from: Point, to: Point, x: number, y: number): number {
  return (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
}

/** A batch as triangles in pixels. Points and lines become strips one pixel wide. */
export function* trianglesOf({ topology, floats, start, end, transform }: Batch): Generator<Corner[]> {
  for (let first = start; first < end; first += topology * Vertex.size) {
    let corners: Corner[] = Array.from({ length: topology }, (_, index) => {
      const at = first + index * Vertex.size;
      const corner = { x: 0, y: 0, clipX: 0, clipY: 0, u: floats[at + Vertex.u], v: floats[at + Vertex.v] };
      transform.project(floats[at + Vertex.x], floats[at + Vertex.y], floats[at + Vertex.z], corner);
      return { ...corner, x: snap(corner.x), y: snap(corner.y) };
    });
    if (topology < Topology.triangles) corners = thicken(corners[0], corners[topology - 1]);
    yield corners.slice(0, 3);
    if (corners.length === 4) yield [corners[2], corners[3], corners[0]];
  }
}

function thicken(from: Corner, to: Corner): Corner[] {
  const moved = (corner: Corner, x: number, y: number): Corner => ({ ...corner, x: corner.x + x, y: corner.y + y });
  if (from === to) return thicken(moved(from, -0.5, 0), moved(from, 0.5, 0));
  const [x, y] = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y) ? [0, 0.5] : [0.5, 0];
  return [moved(from, -x, -y), moved(to, -x, -y), moved(to, x, y), moved(from, x, y)];
}
