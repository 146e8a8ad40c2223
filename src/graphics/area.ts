import { loosenFields } from '../game/loose-fields.ts';

/** A rectangle whose right and bottom edges are exclusive. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function areaAt(x: number, y: number, width: number, height: number): Area {
  return { left: x, top: y, right: x + width, bottom: y + height };
}

loosenFields(areaAt(0, 0, 0, 0));

export function intersect(a: Area, b: Area | undefined): Area {
  if (!b) return a;
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function union(a: Area, b: Area): Area {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

export function isSameArea(a: Area, b: Area): boolean {
  return a.left === b.left && a.top === b.top && a.right === b.right && a.bottom === b.bottom;
}

export function isEmpty(area: Area): boolean {
  return !(area.left < area.right && area.top < area.bottom);
}

export function coversAll(area: Area, { width, height }: Size): boolean {
  return area.left <= 0 && area.top <= 0 && area.right >= width && area.bottom >= height;
}

export function boundsOf(points: readonly { readonly x: number; readonly y: number }[]): Area {
  const xs = points.map((point) => point.x);
  const ys = points.map((point) => point.y);
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}
