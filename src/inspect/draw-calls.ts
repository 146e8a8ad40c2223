import type { Area } from '../graphics/area.ts';
import type { Explanation } from '../graphics/explain.ts';
import type { Mark } from '../graphics/pixel-witness.ts';
import type { Playback } from '../playback/index.ts';
import { describeEvent } from '../runner/event-keys.ts';

export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A draw call behind some pixels. */
export interface Drawn extends Partial<Mark> {
  readonly what: string;
  /** All null for what the runner draws by itself, such as a background. */
  readonly object: string | null;
  readonly instance: number | null;
  readonly event: string | null;
  /** The GML that issued it, in a project. */
  readonly file?: string;
  readonly line?: number;
  /** The lines that led there, as `file:line`, the nearest first. */
  readonly callers?: readonly string[];
  /** How it differs from the golden's calls. */
  readonly change?: 'new' | 'gone' | 'changed';
  /** In pixels of the picture if it is a culprit, and otherwise of the surface that it drew on. */
  readonly bounds: Rectangle;
  /** How many of the pixels it touched. */
  readonly pixels: number;
  /** Where it drew a surface: the calls behind the pixels that it took from there. */
  readonly source?: DrawHistory;
}

export interface DrawHistory {
  /** Oldest first. */
  readonly calls: readonly Drawn[];
  /** False if earlier calls were dropped to save memory. */
  readonly complete: boolean;
}

export const mostCulprits = 5;
/** Of them, those that the room drew, so that its many layers leave space for objects. */
const mostScenery = 2;

export function rectangleOf({ left, top, right, bottom }: Area): Rectangle {
  const [x, y] = [Math.round(left), Math.round(top)];
  return { x, y, width: Math.round(right) - x, height: Math.round(bottom) - y };
}

/** The calls behind pixels of the window or a surface, each pixel given as y × width + x. */
export function drawHistory(
  playback: Playback,
  pixels: Iterable<number>,
  surfaceId?: number,
  followsColour = false,
): DrawHistory {
  const { graphics, objects } = playback.run;
  const named = ({ calls, complete }: Explanation): DrawHistory => ({
    complete,
    calls: calls.map(({ what, object, instance, event, bounds, pixels, source, ...mark }) => {
      const name = objects.get(object)?.asset.name ?? null;
      const issuer = name ? { instance, event: describeEvent(event) } : { instance: null, event: null };
      return {
        what,
        object: name,
        ...issuer,
        bounds: rectangleOf(bounds),
        pixels,
        ...mark,
        source: source && named(source),
      };
    }),
  });
  return named(
    graphics.explain(playback.surface(surfaceId), pixels, followsColour ? playback.run.host.backend : undefined),
  );
}

function leavesOf({ calls }: DrawHistory): Drawn[] {
  return calls.flatMap((call) => (call.source?.calls.length ? leavesOf(call.source) : [call]));
}

/**
 * The calls most likely to have changed, one for each object and event. A backdrop touches every differing pixel too,
 * so calls are also weighed by how much of their own area differs.
 */
export function culpritsOf(history: DrawHistory): Drawn[] {
  const weight = ({ pixels, bounds }: Drawn): number => (pixels * pixels) / Math.max(1, bounds.width * bounds.height);
  const best = new Map<string, Drawn>();
  for (const call of leavesOf(history)
    .toReversed()
    .sort((a, b) => weight(b) - weight(a))) {
    const issuer = call.object ? `${call.object} ${call.event}` : call.what;
    if (!best.has(issuer)) best.set(issuer, { ...call, source: undefined });
  }
  const scenery = [...best.values()].filter(({ object }) => !object).slice(mostScenery);
  return [...best.values()].filter((call) => !scenery.includes(call)).slice(0, mostCulprits);
}

export function describeRectangle({ x, y, width, height }: Rectangle): string {
  return `${width}x${height} at ${x},${y}`;
}

export function describeDrawn({ object, instance, event, what, bounds, file, line, callers = [] }: Drawn): string {
  const place = [`${file}:${line}`, ...callers].join(', from ');
  const issuer = object ? `${object} (instance ${instance}, ${event} event)` : 'the room';
  return `${issuer}: ${what}, ${describeRectangle(bounds)}${file ? `, at ${place}` : ''}`;
}
