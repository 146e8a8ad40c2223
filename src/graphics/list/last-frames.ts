// A surface that is never cleared owes its pixels to every frame, but mostly the last few decide them. Most blending
// never gives a lower value over a higher one, so commands that give the same over all 0s and all 255s give it over anything.

import type { Target } from '../backend.ts';
import { BlendEquation, BlendFactor, type GpuState } from '../gpu.ts';
import { type Pixels, Planes } from '../planes.ts';
import { allowsShortcuts } from '../shortcuts.ts';
import type { PendingList } from './paint-part.ts';
import { type CommandSink, replay } from './replay.ts';
import type { Store } from './store.ts';

/** How many of the last lists are tried. Each keeps the surfaces that it samples painted. */
const tries = [1, 4, 16];
/** A try paints its lists twice, so it is made only where there are this many times more. */
const leastSaving = 6;

/** Whether each channel becomes a sum of the source and itself, with weights that come from the source alone. */
function isMonotonic(state: GpuState): boolean {
  const { blend, source, destination, sourceAlpha, destinationAlpha, equation, equationAlpha } = state;
  const adds = equation === BlendEquation.add && equationAlpha === BlendEquation.add;
  const lastFactor = Math.max(source, destination, sourceAlpha, destinationAlpha);
  return allowsShortcuts(state) && (!blend || (adds && lastFactor <= BlendFactor.inverseSourceAlpha));
}

function paintOver(
  store: Store,
  { width, height, kind }: Target,
  lists: readonly PendingList[],
  value: number,
): Pixels {
  const { data } = store.takeUnclearedBitmap(width, height);
  const bitmap = { width, height, data: data.fill(value), planes: Planes.over(kind, data) };
  const painter = store.backend.open(bitmap, store.report);
  const sink: CommandSink = {
    clear: (area, colour) => painter.clear(area, colour),
    draw: (batch, texture) => painter.draw(batch, texture?.pixels()),
  };
  try {
    for (const { list, pass } of lists) replay(list, pass.start, pass.filter(sink));
  } finally {
    painter.close();
  }
  return bitmap;
}

/** The pixels that the lists leave on an 8-bit target with no depth, if the last few decide them. The earliest is first. */
export function paintLastFrames(store: Store, target: Target, lists: readonly PendingList[]): Pixels | undefined {
  for (const count of tries) {
    const last = lists.slice(-count);
    if (lists.length < count * leastSaving || !last.every(({ list }) => list.gpuStates.all().every(isMonotonic))) break;
    const [low, high] = [0, 255].map((value) => paintOver(store, target, last, value));
    store.returnBitmap(high);
    if (Buffer.compare(low.data, high.data) === 0) return low;
    store.returnBitmap(low);
  }
  return undefined;
}
