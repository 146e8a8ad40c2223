import type { Report } from '../../game/notices.ts';
import type { Backend, Bitmap } from '../backend.ts';
import { replay } from '../list/replay.ts';
import { Store } from '../list/store.ts';
import { type Pixels, Planes } from '../planes.ts';
import type { SerializedFrame, SerializedVersion } from './frame.ts';
import { Received } from './received.ts';

/** Paints the frames of one `FrameSerializer`, in the order in which they were serialized. */
export class FramePainter {
  private readonly store: Store;
  private readonly received: Received;

  constructor(backend: Backend, report: Report) {
    this.store = new Store(backend, report, Infinity);
    this.received = new Received(backend);
  }

  /** The picture is on loan to `use`. */
  paint<Result>(frame: SerializedFrame, use: (picture: Bitmap) => Result): Result {
    const { received } = this;
    received.take(frame);
    for (const version of frame.versions) received.keep(version.id, this.paintVersion(version));
    const result = use(received.pixels(frame.picture));
    for (const { id } of frame.versions) {
      this.store.returnBitmap(received.pixels(id));
      received.drop(id);
    }
    return result;
  }

  private paintVersion(version: SerializedVersion): Pixels {
    const { store } = this;
    const { width, height, kind, base, isCovered } = version;
    const { data, planes = Planes.over(kind, data) } = isCovered
      ? store.takeUnclearedBitmap(width, height)
      : store.takeBitmap(width, height, base === undefined ? undefined : this.received.pixels(base));
    const target = { width, height, data, planes };
    const painter = store.backend.open(target, store.report);
    if (isCovered) painter.discard?.();
    try {
      replay(this.received.listOf(version), 0, {
        clear: (area, colour) => painter.clear(area, colour),
        clearDepth: (area, depth, stencil) => painter.clearDepth(area, depth, stencil),
        draw: (batch, texture) => painter.draw(batch, texture?.pixels()),
      });
    } finally {
      painter.close();
    }
    return target;
  }
}
