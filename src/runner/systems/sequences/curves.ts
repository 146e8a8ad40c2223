import type { AnimationCurveAsset, CurveChannel, CurvePoint } from '../../../game/sequences.ts';
import { toIndex } from '../../../vm/convert.ts';
import { Struct, type Value } from '../../../vm/values.ts';
import type { Runner } from '../../runner.ts';
import { fieldsOf } from './struct-fields.ts';

/** By the values of the `animcurvetype_*` constants. */
const kinds: readonly CurveChannel['kind'][] = ['linear', 'smooth', 'bezier'];

export class Curves {
  private readonly run: Runner;
  private readonly assets = new Map<number, Struct>();
  /** Bézier handles, which the struct of a point does not show. */
  readonly handles = new WeakMap<object, CurvePoint>();

  /** The curves that have not been destroyed. */
  readonly alive = new WeakSet<Struct>();

  constructor(run: Runner) {
    this.run = run;
  }

  /** The struct of a curve given as one, or as an asset. */
  find(curve: Value): Struct | undefined {
    if (curve instanceof Struct) return curve;
    const index = toIndex(curve);
    const asset = this.run.game.animationCurves[index];
    if (asset && !this.assets.has(index)) this.assets.set(index, this.structOf(asset));
    return this.assets.get(index);
  }

  structOf({ name, channels }: AnimationCurveAsset): Struct {
    const fields = fieldsOf(this.run);
    const pointOf = (point: CurvePoint): Struct => {
      const struct = fields.make({ posx: point.x, value: point.value });
      this.handles.set(struct, point);
      return struct;
    };
    const channelOf = ({ kind, points, ...rest }: CurveChannel): Struct =>
      fields.make({ ...rest, type: kinds.indexOf(kind), points: points.map(pointOf) });
    const curve = fields.make({ name, channels: channels.map(channelOf) });
    this.alive.add(curve);
    return curve;
  }
}

type Sample = readonly [x: number, value: number];
const mix = (a: Sample, b: Sample, amount: number): Sample => [
  a[0] + (b[0] - a[0]) * amount,
  a[1] + (b[1] - a[1]) * amount,
];

function bezier([a, b, c, d]: Sample[], t: number): Sample {
  const [ab, bc, cd] = [mix(a, b, t), mix(b, c, t), mix(c, d, t)];
  return mix(mix(ab, bc, t), mix(bc, cd, t), t);
}

/**
 * A centripetal Catmull-Rom spline between the middle two of four points. Distances are measured with values divided by
 * `scale`, and are at least 0.01, which matters where an end point is doubled.
 */
function catmullRom(points: Sample[], t: number, scale: number): Sample {
  const [before, piece, after] = [0, 1, 2].map((at) => {
    const [from, to] = [points[at], points[at + 1]];
    return Math.sqrt(Math.max(0.01, Math.hypot(to[0] - from[0], (to[1] - from[1]) / scale)));
  });
  const knots = [-before, 0, piece, piece + after];
  const time = knots[1] + (knots[2] - knots[1]) * t;
  const between = (a: Sample, b: Sample, from: number, to: number): Sample =>
    mix(a, b, (time - knots[from]) / (knots[to] - knots[from]));
  const [a, b, c] = [0, 1, 2].map((at) => between(points[at], points[at + 1], at, at + 1));
  return between(between(a, b, 0, 2), between(b, c, 1, 3), 1, 2);
}

/** The straight pieces that stand for the curve from one point to the next. */
function piecesAfter(run: Runner, channel: Value, points: Value[], first: number): Sample[] {
  const fields = fieldsOf(run);
  const sample = (at: number): Sample => [fields.number(points[at], 'posx'), fields.number(points[at], 'value')];
  const [from, to] = [sample(first), sample(first + 1)];
  const kind = kinds[fields.number(channel, 'type')] ?? 'linear';
  if (kind === 'linear') return [from, to];
  const steps = Math.max(1, Math.min(256, fields.number(channel, 'iterations', 16))) * (kind === 'bezier' ? 2 : 1);
  const [start, end] = [points[first], points[first + 1]].map((point) =>
    run.service(Curves).handles.get(point as object),
  );
  const controls: Sample[] =
    kind === 'bezier'
      ? [
          from,
          [from[0] + (start?.afterX ?? 0), from[1] + (start?.afterY ?? 0)],
          [to[0] + (end?.beforeX ?? 0), to[1] + (end?.beforeY ?? 0)],
          to,
        ]
      : [first > 0 ? sample(first - 1) : from, from, to, first + 2 < points.length ? sample(first + 2) : to];
  const values = points.map((_, at) => sample(at)[1]);
  const scale = Math.max(1, values.reduce((a, b) => Math.max(a, b)) - values.reduce((a, b) => Math.min(a, b)));
  return Array.from({ length: steps + 1 }, (_, step) =>
    (kind === 'bezier' ? bezier : catmullRom)(controls, step / steps, scale),
  );
}

export function evaluateChannel(run: Runner, channel: Value, position: number): number {
  const fields = fieldsOf(run);
  const points = fields.list(channel, 'points');
  if (points.length < 2) return fields.number(points[0], 'value');
  const x = Math.max(0, Math.min(1, position));
  const first = Math.max(
    0,
    points.findLastIndex((point, at) => at < points.length - 1 && fields.number(point, 'posx') <= x),
  );
  const pieces = piecesAfter(run, channel, points, first);
  const piece = Math.max(
    0,
    pieces.findLastIndex(([start], at) => at < pieces.length - 1 && start <= x),
  );
  const [from, to] = [pieces[piece], pieces[piece + 1]];
  return Math.fround(mix(from, to, (x - from[0]) / (to[0] - from[0]) || 0)[1]);
}
