import type { PathAsset } from '../game/game-data.ts';
import { Event } from './event-keys.ts';
import { lengthOf } from './geometry.ts';
import type { Instance } from './instance.ts';
import { moveTo, setSpeed, setVelocity } from './motion.ts';
import type { Runner } from './runner.ts';

const { fround } = Math;

export interface PathPoint {
  readonly x: number;
  readonly y: number;
  readonly speed: number;
}

export function pathPoint(x: number, y: number, speed: number): PathPoint {
  return { x: fround(x), y: fround(y), speed: fround(speed) };
}

/** Mixes two points field by field. Each step of the runner's sums is rounded to 32 bits. */
function mix(a: PathPoint, b: PathPoint, between: (from: number, to: number) => number): PathPoint {
  return pathPoint(between(a.x, b.x), between(a.y, b.y), between(a.speed, b.speed));
}

const halfway = (a: PathPoint, b: PathPoint): PathPoint => mix(a, b, (from, to) => (from + to) / 2);

/** Splits a quadratic curve into straight pieces, and adds the points between its ends. */
function subdivide(line: PathPoint[], depth: number, from: PathPoint, control: PathPoint, to: PathPoint): void {
  if (depth <= 0) return;
  const [before, after] = [halfway(from, control), halfway(control, to)];
  const quarter = (field: keyof PathPoint): number =>
    fround(fround(from[field] + control[field]) + control[field]) + to[field];
  const middle = pathPoint(quarter('x') / 4, quarter('y') / 4, quarter('speed') / 4);
  if (lengthOf(control.x - from.x, control.y - from.y) > 4) subdivide(line, depth - 1, from, before, middle);
  line.push(middle);
  if (lengthOf(control.x - to.x, control.y - to.y) > 4) subdivide(line, depth - 1, middle, after, to);
}

function flatten({ points, smooth, closed, precision }: PathAsset): PathPoint[] {
  if (points.length === 0) return [];
  if (!smooth) return closed ? [...points, points[0]] : [...points];
  const line = closed ? [] : [points[0]];
  for (let at = 0; at < (closed ? points.length : points.length - 2); at++) {
    const [a, b, c] = [0, 1, 2].map((ahead) => points[(at + ahead) % points.length]);
    subdivide(line, precision, halfway(a, b), b, halfway(b, c));
  }
  return [...line, closed ? (line[0] ?? points[0]) : points[points.length - 1]];
}

/** A path with its length and positions. Never changed: editing one puts another in its place. */
export class Path {
  readonly asset: PathAsset;
  private measured: { line: PathPoint[]; distances: number[] } | undefined = undefined;

  constructor(asset: PathAsset) {
    this.asset = asset;
  }

  get length(): number {
    return this.measure().distances.at(-1) ?? 0;
  }

  /** `position` runs from 0 to 1. */
  at(position: number): PathPoint {
    const { line, distances } = this.measure();
    if (line.length === 0) return pathPoint(0, 0, 100);
    if (!(position > 0) || this.length === 0) return line[0];
    if (position >= 1) return line[line.length - 1];
    const distance = fround(this.length * position);
    let piece = 0;
    while (piece < line.length - 2 && distance >= distances[piece + 1]) piece++;
    const size = fround(distances[piece + 1] - distances[piece]);
    const gone = fround(distance - distances[piece]);
    if (size === 0) return line[piece];
    return mix(line[piece], line[piece + 1], (from, to) => from + fround(fround(gone * fround(to - from)) / size));
  }

  private measure(): { line: PathPoint[]; distances: number[] } {
    if (!this.measured) {
      const line = flatten(this.asset);
      let total = 0;
      const distances = line.map((point, at) => {
        if (at > 0)
          total = fround(total + lengthOf(fround(point.x - line[at - 1].x), fround(point.y - line[at - 1].y)));
        return total;
      });
      this.measured = { line, distances };
    }
    return this.measured;
  }
}

export const PathEnd = { stop: 0, restart: 1, continue: 2, reverse: 3 } as const;

/** The `path_*` variables of one instance. */
export class PathFollower {
  index = -1;
  position = 0;
  previousPosition = 0;
  speed = 0;
  scale = 1;
  orientation = 0;
  endAction: number = PathEnd.stop;
  /** Where the path's first point lies in the room. */
  private startX = 0;
  private startY = 0;

  start(run: Runner, instance: Instance, index: number, speed: number, endAction: number, absolute: boolean): void {
    const path = run.paths.get(index);
    this.index = path && path.length > 0 ? index : -1;
    if (!path || this.index < 0) return;
    Object.assign(this, { speed: fround(speed), endAction, scale: 1, orientation: 0 });
    this.position = this.previousPosition = speed < 0 ? 1 : 0;
    const here = path.at(this.position);
    if (absolute) moveTo(instance, here.x, here.y);
    const first = absolute ? path.at(0) : instance;
    this.startX = first.x;
    this.startY = first.y;
  }

  advance(run: Runner, instance: Instance): void {
    const path = run.paths.get(this.index);
    if (!path || path.length === 0) return;
    const pace = fround(path.at(this.position).speed / fround(100 * this.scale));
    this.position = fround(this.position + fround(fround(this.speed * pace) / path.length));
    const ended = this.speed !== 0 && (this.position >= 1 || this.position <= 0);
    if (ended) this.turnAtEnd(run, path);
    const offset = this.offsetAt(run, path, this.position);
    const [x, y] = [fround(this.startX + offset.x), fround(this.startY + offset.y)];
    // One axis at a time, which decides the direction that is left when it has not moved.
    setVelocity(run, instance, x - instance.x, instance.vspeed);
    setVelocity(run, instance, instance.hspeed, y - instance.y);
    setSpeed(run, instance, 0);
    moveTo(instance, x, y);
    if (ended) run.events.perform(instance, Event.pathEnded);
  }

  private turnAtEnd(run: Runner, path: Path): void {
    const way = this.position >= 1 ? 1 : -1;
    if (run.quirks.pathEndsDropOvershoot) this.position = Math.max(0, way);
    if (this.endAction === PathEnd.restart || this.endAction === PathEnd.continue) {
      const lap = this.endAction === PathEnd.continue ? this.offsetAt(run, path, 1) : { x: 0, y: 0 };
      this.startX += way * lap.x;
      this.startY += way * lap.y;
      this.position = fround(this.position - way);
    } else if (this.endAction === PathEnd.reverse) {
      this.position = fround(way + 1 - this.position);
      this.speed = -way * Math.abs(this.speed);
    } else {
      this.position = Math.max(0, way);
      this.index = -1;
    }
  }

  /** From the path's first point, scaled and turned. */
  private offsetAt({ geometry }: Runner, path: Path, position: number): { x: number; y: number } {
    const [first, point] = [path.at(0), path.at(position)];
    const [x, y] = [fround(point.x - first.x), fround(point.y - first.y)];
    const [cos, sin] = [geometry.cos(this.orientation), geometry.sin(this.orientation)];
    const turned = (along: number, across: number): number =>
      geometry.narrow(this.scale * geometry.narrow(geometry.narrow(along * cos) + geometry.narrow(across * sin)));
    return { x: turned(x, y), y: turned(y, -x) };
  }
}

export function followerOf(instance: Instance): PathFollower {
  instance.path ??= new PathFollower();
  return instance.path;
}
