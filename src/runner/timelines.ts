import type { GmlFunction } from '../vm/values.ts';
import type { Instance } from './instance.ts';
import type { Runner } from './runner.ts';

export interface Timeline {
  readonly name: string;
  /** In order of their steps. */
  readonly moments: readonly { readonly step: number; readonly fn: GmlFunction | undefined }[];
}

/** The `timeline_*` variables of one instance. */
export class TimelinePlayer {
  index = -1;
  position = 0;
  speed = 1;
  running = false;
  loops = false;
  /** Whether the game has set the index, the position or the speed. */
  isSet = false;

  /** Runs the moments from the present position up to, but not including, the next. */
  advance(run: Runner, instance: Instance): void {
    const moments = run.timelines.get(this.index)?.moments;
    if (!moments || !this.running || this.speed === 0) return;
    const [from, to] = [this.position, Math.fround(this.position + this.speed)];
    const last = moments.at(-1)?.step ?? 0;
    // Played backwards, it leaves out the lowest moment that it reaches or passes in a step.
    const stop = moments.find(({ step }) => step >= to)?.step ?? to;
    const due =
      to > from
        ? moments.filter(({ step }) => step >= from && step < to)
        : moments.filter(({ step }) => step <= from && step > stop).reverse();

    for (const { fn } of due) if (fn) run.events.runFunction(fn, instance);
    if (this.position === from) this.position = this.loops && to > last ? 0 : this.loops && to < 0 ? last : to;
  }
}

export function playerOf(run: Runner, instance: Instance): TimelinePlayer {
  run.usesTimelines = true;
  instance.timeline ??= new TimelinePlayer();
  return instance.timeline;
}
