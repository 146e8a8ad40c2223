const { fround } = Math;

/** The game's own generator, read as the official runner's particles read it. */
export class OfficialRandom {
  /** The next output, from 0 to 2³² − 1. */
  readonly next: () => number;

  constructor(next: () => number) {
    this.next = next;
  }

  unit(): number {
    return this.next() / 2 ** 32;
  }

  /** A reversed or empty range gives its first bound, and draws nothing. */
  range(min: number, max: number): number {
    const spread = fround(fround(max) - fround(min));
    return spread > 0 ? fround(fround(min) + this.unit() * spread) : fround(min);
  }

  /** The upper bound is never reached. */
  whole(min: number, max: number): number {
    return max > min ? min + (this.next() % (max - min)) : min;
  }
}
