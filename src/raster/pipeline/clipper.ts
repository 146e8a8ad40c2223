import type { Area } from '../../graphics/area.ts';
import { Topology } from '../../graphics/backend.ts';
import { limits } from '../../simd/program.ts';

/** How many viewports wide a primitive may reach before it is cut, which keeps coverage exact. */
const guardBand = 32;
const nearestW = 1e-9;
const Plane = { sidesAndEye: 5, withDepth: 7 } as const;
/** The bits of `outside` for the planes at which primitives are cut. The others are sides of the wanted area. */
export const cuttingPlanes = (1 << Plane.withDepth) - 1;

/** In clip space. Within the first, cutting a primitive errs by far less than the second. */
const [largestExact, slack] = [1e6, 1e-6];
/** In pixels. A line's end can reach into the next one. */
const margin = 2;
/** Rounding can dent a polygon, and then each plane may add half as many corners again. */
const polygonFloats = 48 * (4 + limits.varyings);

/** How far inside a clipping plane the position at `at` is. */
function inside(plane: number, values: ArrayLike<number>, at: number): number {
  const w = values[at + 3];
  if (plane < 4) return guardBand * w + (plane & 1 ? values[at + (plane >> 1)] : -values[at + (plane >> 1)]);
  if (plane === 4) return w - nearestW;
  return plane === 5 ? values[at + 2] : w - values[at + 2];
}

/** Tests and cuts the primitives of one draw in clip space. */
export class Clipper {
  /** The corners that `clip` left. */
  polygon = new Float64Array(polygonFloats);
  private spare = new Float64Array(polygonFloats);
  private vertices: Float32Array = new Float32Array(0);
  private stride = 0;
  private planes = 0;
  /** The wanted area's lowest and highest x, then y. */
  private readonly sides = new Float64Array(4);

  begin(vertices: Float32Array, stride: number, clipsDepth: boolean, viewport: Area, wanted: Area | undefined): void {
    this.vertices = vertices;
    this.stride = stride;
    this.planes = clipsDepth ? Plane.withDepth : Plane.sidesAndEye;
    const across = (x: number): number => (2 * (x - viewport.left)) / (viewport.right - viewport.left) - 1;
    const up = (y: number): number => 1 - (2 * (y - viewport.top)) / (viewport.bottom - viewport.top);
    if (!wanted) this.sides.fill(Number.NaN);
    else
      this.sides.set([
        across(wanted.left - margin),
        across(wanted.right + margin),
        up(wanted.bottom + margin),
        up(wanted.top - margin),
      ]);
  }

  /** A bit for each plane that a vertex lies beyond. */
  outside(vertex: number): number {
    const { vertices, sides } = this;
    const at = vertex * this.stride;
    const x = vertices[at];
    const y = vertices[at + 1];
    const w = vertices[at + 3];
    let bits = 0;
    if (Math.abs(x) + Math.abs(y) + Math.abs(w) < largestExact) {
      bits = (x < sides[0] * w - slack ? 1 : 0) | (x > sides[1] * w + slack ? 2 : 0);
      bits |= (y < sides[2] * w - slack ? 4 : 0) | (y > sides[3] * w + slack ? 8 : 0);
      bits <<= Plane.withDepth;
    }
    for (let plane = 0; plane < this.planes; plane++) if (!(inside(plane, vertices, at) >= 0)) bits |= 1 << plane;
    return bits;
  }

  /** Gives the number of corners left. */
  clip(topology: Topology, a: number, b: number, c: number): number {
    const { polygon, vertices, stride } = this;
    for (let part = 0; part < stride; part++) {
      polygon[part] = vertices[a * stride + part];
      polygon[stride + part] = vertices[b * stride + part];
      polygon[2 * stride + part] = vertices[c * stride + part];
    }
    let end = topology * stride;
    for (let plane = 0; plane < this.planes; plane++) {
      let at = 0;
      while (at < end && inside(plane, this.polygon, at) >= 0) at += stride;
      if (at < end) end = this.cut(plane, end, topology === Topology.triangles);
    }
    return end / stride;
  }

  /** Takes and gives the number of floats in the polygon. */
  private cut(plane: number, end: number, isClosed: boolean): number {
    const { polygon: from, spare: to, stride } = this;
    let made = 0;
    for (let here = 0; here < end; here += stride) {
      const next = here + stride < end ? here + stride : isClosed ? 0 : here;
      const isIn = inside(plane, from, here) >= 0;
      if (isIn) for (let part = 0; part < stride; part++) to[made++] = from[here + part];
      if (isIn === inside(plane, from, next) >= 0) continue;
      // Always from the inner end, so that two triangles cut the edge they share at the same point.
      const inner = isIn ? here : next;
      const outer = isIn ? next : here;
      const share = inside(plane, from, inner) / (inside(plane, from, inner) - inside(plane, from, outer));
      for (let part = 0; part < stride; part++)
        to[made++] = from[inner + part] + (from[outer + part] - from[inner + part]) * share;
    }
    this.polygon = to;
    this.spare = from;
    return made;
  }
}
