// Every draw call of a picture with its place in that picture, found without painting anything.

import type { Point } from '../game/point.ts';
import { type Area, boundsOf, intersect, union } from './area.ts';
import { Vertex } from './backend.ts';
import { type Corner, trianglesOf } from './explain.ts';
import { plainBatch } from './geometry.ts';
import type { DisplayList } from './list/display-list.ts';
import { type Call, replay } from './list/replay.ts';
import { SurfaceVersion } from './list/surface-version.ts';

export interface OutlinedCall {
  readonly call: Call;
  readonly list: DisplayList;
  /** In pixels of the outermost surface. */
  bounds: Area;
  /** A hash of its corners, depth, colours and blending. Places on a texture page are left out: any new sprite moves them. */
  look: number;
}

type Mapping = (point: Point) => Point;

/** A surface that is never cleared has the calls of every frame. */
const mostVersions = 64;

const mixed = (hash: number, word: number): number => Math.imul(hash ^ word, 0x01000193) ^ (hash >>> 15);

function mapped(to: Mapping, { left, top, right, bottom }: Area): Area {
  return boundsOf([left, right].flatMap((x) => [top, bottom].map((y) => to({ x, y }))));
}

/** From the texels of a triangle's texture to the pixels that it is drawn on. */
function mappingOf([a, b, c]: readonly Corner[]): Mapping | undefined {
  const whole = (b.u - a.u) * (c.v - a.v) - (c.u - a.u) * (b.v - a.v);
  if (!whole) return undefined;
  return ({ x: u, y: v }) => {
    const ofB = ((u - a.u) * (c.v - a.v) - (c.u - a.u) * (v - a.v)) / whole;
    const ofC = ((b.u - a.u) * (v - a.v) - (u - a.u) * (b.v - a.v)) / whole;
    return { x: a.x + ofB * (b.x - a.x) + ofC * (c.x - a.x), y: a.y + ofB * (b.y - a.y) + ofC * (c.y - a.y) };
  };
}

/** Oldest first. The calls of a surface come before the one that first draws it. */
export function outline(latest: SurfaceVersion): OutlinedCall[] {
  const found: OutlinedCall[] = [];
  const seen = new Set<SurfaceVersion>();
  const visit = (newest: SurfaceVersion, to: Mapping): void => {
    const versions: SurfaceVersion[] = [];
    for (let next: SurfaceVersion | undefined = newest; next && !seen.has(next); next = next.base) {
      seen.add(next);
      if (versions.length < mostVersions) versions.unshift(next);
    }
    for (const { list } of versions) {
      const add = (call: Call, area: Area, words: readonly number[]): void => {
        if (!(area.right > area.left && area.bottom > area.top)) return;
        const bounds = mapped(to, area);
        const last = found.at(-1);
        const isSame = last?.list === list && last.call.serial === call.serial;
        const own = isSame ? last : { call: { ...call }, list, bounds, look: 0 };
        own.bounds = union(own.bounds, bounds);
        own.look = words.reduce(mixed, own.look);
        if (!isSame) found.push(own);
      };
      replay(list, 0, {
        clear: (area, colour, call) => add(call, area, [colour]),
        draw(given, texture, call): void {
          const batch = plainBatch(given, texture);
          const { gpu, ints, start, end, transform } = batch;
          const triangles = [...trianglesOf(batch)];
          const inner = texture instanceof SurfaceVersion && triangles.length > 0 && mappingOf(triangles[0]);
          if (inner) visit(texture, (point) => to(inner(point)));
          const words = [Number(gpu.blend), gpu.source, gpu.destination, Number(batch.shading !== undefined)];
          for (let at = start; at < end; at += Vertex.size) words.push(ints[at + Vertex.z], ints[at + Vertex.colour]);
          const corners = triangles.flat();
          for (const { x, y } of corners) words.push(x * 256, y * 256);
          add(call, intersect(intersect(boundsOf(corners), transform.viewport), gpu.scissor), words);
        },
      });
    }
  };
  visit(latest, (point) => point);
  return found;
}
