// A triangle that leaves the viewport is cut at its sides, in 32 bits and in llvmpipe's order. The new corners are
// rounded, which moves a slanted edge a little and decides texel ties.
import type { Area, Size } from '../../graphics/area.ts';
import type { Transform } from '../../graphics/transform.ts';
import { ScreenVertex, settle } from '../vertex-stage.ts';
import { coverTriangle, isDegenerate, type RectangleSink } from './coverage.ts';

const { fround } = Math;
const exactly = (value: number): number => value;

/** How far inside the right, left, top and bottom side a vertex lies. */
function inside(side: number, { clipX, clipY }: ScreenVertex): number {
  const coordinate = side < 2 ? clipX : clipY;
  return fround(side & 1 ? 1 + coordinate : 1 - coordinate);
}

/** A bit for each side that the vertex lies beyond. */
function sidesPassed({ clipX, clipY }: ScreenVertex): number {
  return (clipX > 1 ? 1 : clipX < -1 ? 2 : 0) | (clipY > 1 ? 4 : clipY < -1 ? 8 : 0);
}

/** The point where an edge meets a side, measured from the end that is nearer to it. */
function crossing(side: number, from: ScreenVertex, to: ScreenVertex, transform: Transform): ScreenVertex {
  const [outer, inner] = inside(side, to) < 0 ? [to, from] : [from, to];
  const [start, end] = -inside(side, outer) < inside(side, inner) ? [outer, inner] : [inner, outer];
  const { viewport, device } = transform;
  // A 32-bit program rounds only what it stores. A 64-bit one rounds every step, even those that `toPixels` fuses.
  const round = device.is32Bit ? exactly : fround;
  const share = fround(inside(side, start) / fround(inside(side, start) - inside(side, end)));
  const made = new ScreenVertex();
  for (const part of ['clipX', 'clipY', 's', 't'] as const) {
    made[part] = fround(start[part] + round(share * round(end[part] - start[part])));
  }
  const [halfWidth, halfHeight] = [(viewport.right - viewport.left) / 2, (viewport.bottom - viewport.top) / 2];
  made.x = fround(viewport.left + halfWidth + round(made.clipX * halfWidth));
  made.y = fround(viewport.top + halfHeight - round(made.clipY * halfHeight));
  settle(made);
  return made;
}

/** The corners of what is left of a triangle: a fan about the first. */
function clipTriangle(a: ScreenVertex, b: ScreenVertex, c: ScreenVertex, transform: Transform): ScreenVertex[] {
  const sides = sidesPassed(a) | sidesPassed(b) | sidesPassed(c);
  let corners = [a, b, c];
  for (let side = 0; side < 4 && corners.length >= 3; side++) {
    if (!(sides & (1 << side))) continue;
    const kept: ScreenVertex[] = [];
    for (const [index, here] of corners.entries()) {
      const next = corners[(index + 1) % corners.length];
      const isIn = inside(side, here) >= 0;
      if (isIn) kept.push(here);
      if (isIn !== inside(side, next) >= 0) kept.push(crossing(side, here, next, transform));
    }
    corners = kept;
  }
  return corners;
}

function fillPiece(stage: RectangleSink, clip: Area, a: ScreenVertex, b: ScreenVertex, c: ScreenVertex): void {
  stage.planes?.overTriangle(a, b, c);
  coverTriangle(stage, clip, a, b, c);
}

/** Fills a triangle piece by piece. Colours and filtered texels, which have no ties, come from the whole one. */
export function fillClipped(
  stage: RectangleSink,
  clip: Area,
  transform: Transform,
  texture: Size | undefined,
  a: ScreenVertex,
  b: ScreenVertex,
  c: ScreenVertex,
): void {
  if (isDegenerate(a, b, c)) return;
  stage.gradients.overTriangle(a, b, c);
  if (texture) stage.planes?.begin(texture, a, b, c);
  if ((sidesPassed(a) | sidesPassed(b) | sidesPassed(c)) === 0) {
    fillPiece(stage, clip, a, b, c);
    return;
  }
  const fan = clipTriangle(a, b, c, transform);
  for (let last = 2; last < fan.length; last++) {
    if (!isDegenerate(fan[0], fan[last - 1], fan[last])) fillPiece(stage, clip, fan[0], fan[last - 1], fan[last]);
  }
}
