import type { Area } from '../../graphics/area.ts';
import { firstPixelFrom, type ScreenVertex } from '../vertex-stage.ts';
import type { TexelPlanes } from './texel-planes.ts';

// A pixel is covered when its centre is inside, or on a left or top edge. Vertices lie on the sub-pixel grid, so the
// products here are exact in doubles, and two triangles work out the edge they share in the very same way.

/** What colours the pixels that a primitive covers. */
export interface SpanSink<Corner> {
  readonly gradients: {
    overTriangle(a: Corner, b: Corner, c: Corner): void;
    alongLine(from: Corner, to: Corner, isWide: boolean): void;
  };
  fillSpan(y: number, left: number, right: number): void;
}

export interface RectangleSink extends SpanSink<ScreenVertex> {
  /** While set, they choose the texels of `fillSpan` in place of the gradients. */
  planes: TexelPlanes | undefined;
  fillRectangle(left: number, top: number, right: number, bottom: number): void;
}

/** The first pixel at or right of an edge, which runs downwards, on the row through `centreY`. */
function crossing(upper: ScreenVertex, lower: ScreenVertex, centreY: number): number {
  const height = lower.y - upper.y;
  return Math.ceil(((upper.x - 0.5) * height + (centreY - upper.y) * (lower.x - upper.x)) / height);
}

export function fillTriangle<Corner extends ScreenVertex>(
  stage: SpanSink<Corner>,
  clip: Area,
  a: Corner,
  b: Corner,
  c: Corner,
): void {
  if (isDegenerate(a, b, c)) return;
  stage.gradients.overTriangle(a, b, c);
  coverTriangle(stage, clip, a, b, c);
}

export function isDegenerate(a: ScreenVertex, b: ScreenVertex, c: ScreenVertex): boolean {
  return (b.x - a.x) * (c.y - a.y) === (b.y - a.y) * (c.x - a.x);
}

/** Fills a triangle's spans with the gradients as they stand. */
export function coverTriangle(
  stage: Pick<SpanSink<never>, 'fillSpan'>,
  clip: Area,
  a: ScreenVertex,
  b: ScreenVertex,
  c: ScreenVertex,
): void {
  const upper = a.y <= b.y ? a : b;
  const lower = upper === a ? b : a;
  const top = c.y < upper.y ? c : upper;
  const bottom = c.y >= lower.y ? c : lower;
  const middle = top === c ? upper : bottom === c ? lower : c;
  const end = Math.min(clip.bottom, firstPixelFrom(bottom.y));
  for (let y = Math.max(clip.top, firstPixelFrom(top.y)); y < end; y++) {
    const centreY = y + 0.5;
    const long = crossing(top, bottom, centreY);
    const short = centreY < middle.y ? crossing(top, middle, centreY) : crossing(middle, bottom, centreY);
    const left = Math.max(clip.left, Math.min(long, short));
    const right = Math.min(clip.right, Math.max(long, short));
    if (left < right) stage.fillSpan(y | 0, left | 0, right | 0);
  }
}

/** The pixels that an upright quad covers, given two opposite corners. */
export function uprightPixels(clip: Area, a: ScreenVertex, c: ScreenVertex): Area {
  return {
    left: Math.max(clip.left, firstPixelFrom(Math.min(a.x, c.x))),
    top: Math.max(clip.top, firstPixelFrom(Math.min(a.y, c.y))),
    right: Math.min(clip.right, firstPixelFrom(Math.max(a.x, c.x))),
    bottom: Math.min(clip.bottom, firstPixelFrom(Math.max(a.y, c.y))),
  };
}

/** Holds all the pixels that a primitive of `corners` vertices may cover. */
export function reachOf(clip: Area, vertices: readonly ScreenVertex[], corners: number): Area {
  let { x: left, x: right, y: top, y: bottom } = vertices[0];
  for (let corner = 1; corner < corners; corner++) {
    const { x, y } = vertices[corner];
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  // A line's end can reach into the next pixel.
  return {
    left: Math.max(clip.left, Math.floor(left) - 2),
    top: Math.max(clip.top, Math.floor(top) - 2),
    right: Math.min(clip.right, Math.ceil(right) + 2),
    bottom: Math.min(clip.bottom, Math.ceil(bottom) + 2),
  };
}

/** Fills an upright quad, given three of its corners in order. */
export function fillUpright(stage: RectangleSink, clip: Area, a: ScreenVertex, b: ScreenVertex, c: ScreenVertex): void {
  const { left, top, right, bottom } = uprightPixels(clip, a, c);
  if (left >= right || top >= bottom) return;
  stage.gradients.overTriangle(a, b, c);
  stage.fillRectangle(left | 0, top | 0, right | 0, bottom | 0);
}

function fillPixel(stage: SpanSink<never>, clip: Area, x: number, y: number): void {
  if (x >= clip.left && x < clip.right && y >= clip.top && y < clip.bottom) stage.fillSpan(y | 0, x | 0, (x | 0) + 1);
}

export function fillPoint<Corner extends ScreenVertex>(stage: SpanSink<Corner>, clip: Area, point: Corner): void {
  stage.gradients.alongLine(point, point, true);
  fillPixel(stage, clip, firstPixelFrom(point.x - 0.5), firstPixelFrom(point.y - 0.5));
}

/**
 * Where a line's end counts as lying, along its longer axis. A line draws the pixels whose diamonds it leaves, so an
 * end inside a diamond moves to just before that pixel's centre.
 */
function diamondEnd(along: number, aside: number, direction: number): number {
  const centre = Math.floor(along) + 0.5;
  const inside = Math.abs(along - centre) + Math.abs(aside - Math.floor(aside) - 0.5) < 0.5;
  return inside ? centre - direction / 4 : along;
}

/** Draws a line one pixel wide. */
export function fillLine<Corner extends ScreenVertex>(
  stage: SpanSink<Corner>,
  clip: Area,
  from: Corner,
  to: Corner,
): void {
  const isWide = Math.abs(to.x - from.x) >= Math.abs(to.y - from.y);
  const [along, aside] = isWide ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const run = to[along] - from[along];
  const rise = to[aside] - from[aside];
  if (run === 0) return;
  const start = diamondEnd(from[along], from[aside], Math.sign(run));
  const stop = diamondEnd(to[along], to[aside], Math.sign(run));
  const first = Math.max(isWide ? clip.left : clip.top, firstPixelFrom(Math.min(start, stop)));
  const end = Math.min(isWide ? clip.right : clip.bottom, firstPixelFrom(Math.max(start, stop)));
  // The lower side of a wide line that falls to the right is its left edge, so it wins a tie.
  const tiesGoDown = isWide && run * rise > 0;
  stage.gradients.alongLine(from, to, isWide);
  for (let step = first; step < end; step++) {
    const middle = from[aside] + ((step + 0.5 - from[along]) * rise) / run;
    const pixel = tiesGoDown ? Math.floor(middle) : Math.ceil(middle) - 1;
    fillPixel(stage, clip, isWide ? step : pixel, isWide ? pixel : step);
  }
}
