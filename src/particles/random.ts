/** The stream that only particles draw from, so that they never move the game's own random numbers: xorshift32. */
export class ParticleRandom {
  private state = 0x9e3779b9 | 0;

  bits(): number {
    let { state } = this;
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    this.state = state;
    return state;
  }

  /** From 0 up to, but not including, 1. */
  unit(): number {
    return (this.bits() >>> 8) / 2 ** 24;
  }

  /** A reversed or empty range gives its first bound, and draws nothing. */
  range(min: number, max: number): number {
    return max > min ? min + this.unit() * (max - min) : min;
  }

  /** Both bounds are included. */
  whole(min: number, max: number): number {
    return max > min ? min + Math.floor(this.unit() * (max - min + 1)) : min;
  }

  /** How many particles a count gives: -n is one chance in n, and a fraction is the chance of one more. */
  count(wanted: number): number {
    if (wanted < 0) return this.unit() * -wanted < 1 ? 1 : 0;
    const whole = Math.trunc(wanted);
    return wanted > whole && this.unit() < wanted - whole ? whole + 1 : whole;
  }
}
