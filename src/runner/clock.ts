const readsBeforeDrift = 1000;

/** Virtual time. It gains one frame's length after each frame. */
export class Clock {
  /** The length of the last frame, in microseconds. */
  delta = 0;
  /** Microseconds since the start, without counting as a read by the game. */
  elapsed = 0;
  /** `delta` in whole microseconds, with the fraction carried over, as between two readings of a real clock. */
  wholeDelta = 0;
  private carried = 0;
  private reads = 0;

  /** Microseconds since the start. Past 1,000 reads in a frame each adds 1 ms, so a loop that waits on it ends. */
  read(): number {
    if (++this.reads > readsBeforeDrift) this.elapsed += 1000;
    // The sum of frame lengths may fall a hair short of a whole number.
    return Math.floor(this.elapsed + 0.001);
  }

  /** Sets the length of the last frame. The first frame has none before it, and is told of one all the same. */
  measure(framesPerSecond: number): void {
    this.delta = 1e6 / framesPerSecond;
    this.wholeDelta = Math.floor(this.carried + this.delta + 0.001);
    this.carried += this.delta - this.wholeDelta;
  }

  tick(framesPerSecond: number): void {
    this.measure(framesPerSecond);
    this.elapsed += this.delta;
    this.reads = 0;
  }
}
