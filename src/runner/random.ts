import type { Quirks } from '../game/quirks/index.ts';

const outputs = 2 ** 32;

/** The game's random stream: WELL512, seeded and read as the official runner does. */
export class Random {
  seed = 0;
  protected readonly state = new Int32Array(16);
  protected index = 0;
  private readonly quirks: Quirks;

  constructor(quirks: Quirks, seed: number) {
    this.quirks = quirks;
    this.setSeed(seed);
  }

  setSeed(seed: number): void {
    const { seedsWith15Bits, seedsWithSignedShift } = this.quirks;
    this.seed = seed;
    this.index = 0;
    let word = seedsWith15Bits && seed >= 2 ** 31 ? 0 : seed | 0;
    for (let at = 0; at < 16; at++) {
      const mixed = (Math.imul(word, 214013) + 2531011) | 0;
      word = seedsWithSignedShift ? (mixed >> 16) & 0x7fffffff : (mixed >>> 16) & (seedsWith15Bits ? 0x7fff : 0xffff);
      this.state[at] = word;
    }
  }

  /** All that decides what comes next, with the next word first. */
  snapshot(): { seed: number; state: number[] } {
    return { seed: this.seed, state: Array.from(this.state, (_, at) => this.state[(this.index + at) & 15] >>> 0) };
  }

  isInStepWith({ seed, state, index }: Random): boolean {
    return (
      seed === this.seed && state.every((_, at) => state[(index + at) & 15] === this.state[(this.index + at) & 15])
    );
  }

  /** From 0 to 2³² − 1. */
  next(): number {
    const { state, index } = this;
    const first = state[index];
    const second = state[(index + 13) & 15];
    const third = state[(index + 9) & 15];
    const p = first ^ (first << 16) ^ second ^ (second << 15);
    const q = third ^ (third >>> 11);
    const m = p ^ q;
    state[index] = m;
    this.index = (index + 15) & 15;
    const last = state[this.index];
    const output = last ^ (last << 2) ^ p ^ (p << 18) ^ (q << 28) ^ m ^ ((m << 5) & 0xda442d24);
    state[this.index] = output;
    return output >>> 0;
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return this.next() / outputs;
  }

  between(a: number, b: number): number {
    return Math.min(a, b) + Math.abs(b - a) * this.fraction();
  }

  /** `irandom`. */
  wholeUpTo(limit: number): number {
    return Math.sign(limit) * this.below(Math.abs(Math.trunc(limit)) + 1) + 0;
  }

  /** `irandom_range`. */
  wholeBetween(a: number, b: number): number {
    const low = Math.trunc(Math.min(a, b));
    const high = Math.trunc(Math.max(a, b));
    return low + this.below(high - low + 1);
  }

  /** 63 bits from two outputs, modulo `count`. */
  protected below(count: number): number {
    const low = this.next();
    const high = this.next() & 0x7fffffff;
    if (count <= 2 ** 20) return ((high % count) * outputs + low) % count;
    return Number.isFinite(count) ? Number(((BigInt(high) << 32n) + BigInt(low)) % BigInt(count)) : 0;
  }
}

/** The stream that Butterscotch's stored screenshots were made with. */
export class ButterscotchRandom extends Random {
  override setSeed(seed: number): void {
    this.seed = seed;
    let word = seed | 0;
    for (let at = 0; at < 16; at++) {
      this.state[at] = word;
      word = (Math.imul(0x6c078965, word ^ (word >>> 30)) + at + 1) | 0;
    }
  }

  override fraction(): number {
    return this.next() / (outputs - 1);
  }

  override between(a: number, b: number): number {
    return a + (b - a) * this.fraction();
  }

  override wholeUpTo(limit: number): number {
    return limit >= 1 ? this.below(Math.trunc(limit) + 1) : 0;
  }

  protected override below(count: number): number {
    return this.next() % count;
  }
}
