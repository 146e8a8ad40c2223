import type { Instance } from '../instance.ts';
import { compareDrawing } from './draw-order.ts';

/** The instances that one draw pass has yet to reach: those of `instances` from `next` up to `end`. */
export class DrawQueue {
  instances: readonly Instance[];
  next = 0;
  end: number;

  constructor(instances: readonly Instance[]) {
    this.instances = instances;
    this.end = instances.length;
  }

  /**
   * The runner walks its lists as they change. So one that is made, or put on a layer, during a pass is drawn in it if
   * its place is still to come. `drawn` had the last event, at `depth`.
   */
  admit(latecomers: ReadonlySet<Instance>, drawn: Instance, depth: number): void {
    const isAhead = (it: Instance): boolean =>
      latecomers.has(drawn) ? it.drawDepth < depth : compareDrawing(it, drawn) > 0;
    const waiting = this.instances.slice(this.next, this.end).filter((it) => !latecomers.has(it));
    for (const latecomer of latecomers) {
      if (latecomer.layer?.space || !isAhead(latecomer)) continue;
      const at = waiting.findIndex((it) => compareDrawing(it, latecomer) > 0);
      waiting.splice(at < 0 ? waiting.length : at, 0, latecomer);
    }
    this.instances = waiting;
    this.next = 0;
    this.end = waiting.length;
  }
}
