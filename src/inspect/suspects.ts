import type { Size } from '../graphics/area.ts';
import { type Drawn, mostCulprits, type Rectangle } from './draw-calls.ts';
import type { Stroke } from './sketch.ts';

/** Counts the differing pixels in any rectangle at once. */
export type PixelCounter = (area: Rectangle) => number;

export function counterOf(mask: Uint8Array, { width, height }: Size): PixelCounter {
  const sums = new Int32Array((width + 1) * (height + 1));
  for (let y = 0; y < height; y++) {
    for (let x = 0, row = 0; x < width; x++) {
      row += mask[y * width + x];
      sums[(y + 1) * (width + 1) + x + 1] = sums[y * (width + 1) + x + 1] + row;
    }
  }
  const upTo = (x: number, y: number): number =>
    sums[Math.max(0, Math.min(height, y)) * (width + 1) + Math.max(0, Math.min(width, x))];
  return ({ x, y, width: across, height: down }) =>
    upTo(x + across, y + down) - upTo(x, y + down) - upTo(x + across, y) + upTo(x, y);
}

const keyOf = ({ object, event, what, look, bounds }: Stroke): string =>
  JSON.stringify([object, event, what, look, bounds.x, bounds.y, bounds.width, bounds.height]);

/** Those of `strokes` that `others` has no twin of. */
function unmatched(strokes: readonly Stroke[], others: readonly Stroke[]): Stroke[] {
  const twins = new Map<string, number>();
  for (const key of others.map(keyOf)) twins.set(key, (twins.get(key) ?? 0) + 1);
  return strokes.filter((stroke) => {
    const left = twins.get(keyOf(stroke)) ?? 0;
    twins.set(keyOf(stroke), left - 1);
    return left <= 0;
  });
}

const issuerOf = ({ object, event }: Pick<Drawn, 'object' | 'event'>): string => `${object} ${event}`;
const areaOf = ({ bounds }: Pick<Drawn, 'bounds'>): number => bounds.width * bounds.height;

/** The calls that differ between two pictures, by how many of the differing pixels each reaches. */
export function changedCalls(was: readonly Stroke[], now: readonly Stroke[], count: PixelCounter): Drawn[] {
  const measured = (strokes: Stroke[], change: Drawn['change']): Drawn[] =>
    strokes.flatMap(({ look: _, ...stroke }) => {
      // Bounds are rounded, so an edge at half a pixel may have covered the next one.
      const { x, y, width, height } = stroke.bounds;
      const pixels = count(stroke.bounds) || count({ x: x - 1, y: y - 1, width: width + 2, height: height + 2 });
      return pixels > 0 ? [{ ...stroke, pixels, change }] : [];
    });
  const [gone, come] = [measured(unmatched(was, now), 'gone'), measured(unmatched(now, was), 'new')];
  const likeness = (call: Drawn): string => `${issuerOf(call)} ${call.what.replace(/^text .*/s, 'text')}`;
  const [goneKinds, comeKinds] = [gone, come].map((calls) => new Set(calls.map(likeness)));
  // A call that has changed is named by its line of today.
  const calls = [
    ...come.map((call): Drawn => (goneKinds.has(likeness(call)) ? { ...call, change: 'changed' } : call)),
    ...gone.filter((call) => !comeKinds.has(likeness(call))),
  ];
  const bySite = new Map<string, Drawn>();
  for (const call of calls.sort((a, b) => b.pixels - a.pixels || areaOf(a) - areaOf(b))) {
    const site = `${issuerOf(call)} ${call.file ? `${call.file}:${call.line} ${call.callers}` : call.what}`;
    if (!bySite.has(site)) bySite.set(site, call);
  }
  return [...bySite.values()].slice(0, mostCulprits);
}

/** Gives a call that was found by its pixels its line, and its place in the picture. */
export function located(call: Drawn, sketch: readonly Stroke[], count: PixelCounter): Drawn {
  const isSame = (it: Stroke): boolean =>
    issuerOf(it) === issuerOf(call) && it.instance === call.instance && call.what.startsWith(it.what);
  const [best] = sketch.filter(isSame).sort((a, b) => count(b.bounds) - count(a.bounds));
  if (!best) return call;
  const { bounds, file, line, callers } = best;
  return { ...call, bounds, ...(file && { file, line }), ...(callers && { callers }) };
}
