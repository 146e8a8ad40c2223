const readsBeforeDrift = 1000;

/** Virtual time. It gains one frame's length after each frame. */
export class Clock {
  /** The length of the last frame, in microseconds. */
  delta = 0;
  /** Microseconds since the start, without counting as a read by the game. */
  elapsed = 0;
  private reads = 0;

  /** Microseconds since the start. Past 1,000 reads in a frame each adds 1 ms, so a loop that waits on it ends. */
  read(): number {
    if (++this.reads > readsBeforeDrift) this.elapsed += 1000;
    // The sum of frame lengths may fall a hair short of a whole number.
    return Math.floor(this.elapsed + 0.001);
  }

  tick(framesPerSecond: number): void {
    this.delta = 1e6 / framesPerSecond;
    this.elapsed += this.delta;
    this.reads = 0;
  }
}
