import type { Instance } from './instance.ts';

/** Lets a step pass over the instances for which it would change nothing: those at rest whose animation stands still. */
export class Sleepers {
  /** For each place in the list of all instances, the first from there on whose instance was awake. */
  private skips: Int32Array = new Int32Array(0);
  /** How many places that holds for. */
  private known = 0;
  private hasNews = false;

  /** The first place from `at` on whose instance may be awake. */
  next(at: number): number {
    return at < this.known ? this.skips[at] : at;
  }

  add(instance: Instance): void {
    instance.sleepsAmong = this;
    this.hasNews = true;
  }

  /** Call when one has woken, or when instances have left the list. */
  forgetPlaces(): void {
    this.known = 0;
    this.hasNews = true;
  }

  findPlaces(all: readonly Instance[]): void {
    if (!this.hasNews) return;
    if (this.skips.length < all.length) this.skips = new Int32Array(2 * all.length);
    for (let at = all.length - 1, awake = all.length; at >= 0; at--) {
      if (all[at].sleepsAmong === undefined) awake = at;
      this.skips[at] = awake;
    }
    this.known = all.length;
    this.hasNews = false;
  }
}
