import type { Area } from '../area.ts';
import type { Target } from '../backend.ts';
import { blankBitmap } from '../bitmap.ts';
import { type Pixels, Planes } from '../planes.ts';
import type { DisplayList } from './display-list.ts';
import type { OcclusionPass } from './occlusion-pass.ts';
import { type CommandSink, replay } from './replay.ts';
import type { Store } from './store.ts';

/**
 * Paints part of a transparent target, and leaves the lists pending. It gives up if the surfaces that they sample
 * fill the store, because only painting for good can let those go.
 */
export function paintPart(
  store: Store,
  { width, height, kind }: Target,
  lists: readonly { readonly list: DisplayList; readonly pass: OcclusionPass }[],
  part: Area,
): Pixels | undefined {
  // Memory that is never written costs next to nothing.
  const { data } = blankBitmap(width, height);
  const planes = Planes.over(kind, data, part.top * width, part.bottom * width);
  const pixels = { width, height, data, planes };
  const painter = store.backend.openPart?.(pixels, store.report, part);
  if (!painter) return undefined;
  let gaveUp = false;
  const sink: CommandSink = {
    clear: (area, colour) => painter.clear(area, colour),
    clearDepth: (area, depth, stencil) => painter.clearDepth(area, depth, stencil),
    draw: (batch, texture) => {
      gaveUp ||= store.isFull;
      if (!gaveUp && painter.reaches?.(batch) !== false) painter.draw(batch, texture?.pixels());
    },
  };
  try {
    for (const { list, pass } of lists) replay(list, pass.start, pass.filter(sink));
  } finally {
    painter.close();
  }
  return gaveUp ? undefined : pixels;
}
