import type { ParticleType } from './type.ts';

/** The value in the `type` column of a particle that has died and is about to be removed. */
export const dead = -1;

const noDoubles = new Float64Array(0);
const noInts = new Int32Array(0);
const doubles = [
  'x',
  'y',
  'speed',
  'cos',
  'sin',
  'direction',
  'angle',
  'sizeX',
  'sizeY',
  'seed',
  'frame',
  'alpha',
] as const;
const ints = ['type', 'age', 'life', 'firstColour', 'secondColour', 'thirdColour', 'additive'] as const;

/** The particles of one emitter slot, oldest first: a typed array for each property, used from `first` to `end`. */
export class ParticleList {
  first = 0;
  end = 0;
  x = noDoubles;
  y = noDoubles;
  speed = noDoubles;
  /** The direction, as a unit vector with up positive. */
  cos = noDoubles;
  sin = noDoubles;
  /** The official rules keep it in degrees instead. */
  direction = noDoubles;
  angle = noDoubles;
  sizeX = noDoubles;
  sizeY = noDoubles;
  seed = noDoubles;
  frame = noDoubles;
  alpha = noDoubles;
  type = noInts;
  age = noInts;
  life = noInts;
  /** The colour stops; -1 for those that the particle does not have. */
  firstColour = noInts;
  secondColour = noInts;
  thirdColour = noInts;
  additive = noInts;

  get length(): number {
    return this.end - this.first;
  }

  /** Makes room for one more, and returns its place. The others keep theirs, but the arrays may be replaced. */
  append(): number {
    // Not a power of two, or all the columns would compete for the same lines of the processor's cache.
    if (this.end === this.type.length) this.grow(this.end * 2 + 8);
    return this.end++;
  }

  /** Ages particles from `from` on, up to the first that dies or is of another type. Returns the place of that one. */
  ageQuietly(from: number, id: number): number {
    const { type, age, life, end } = this;
    let at = from;
    for (; at < end && type[at] === id && age[at] + 1 < life[at]; at++) age[at]++;
    return at;
  }

  /** Closes the gaps by moving the older particles up: it is mostly the oldest that die, so few have to move. */
  removeDead(newestDead: number): void {
    let to = newestDead;
    for (let from = newestDead - 1; from >= this.first; from--) if (this.type[from] !== dead) this.move(from, to--);
    this.first = to + 1;
    if (this.first < this.length) return;
    for (const column of [...doubles, ...ints]) this[column].copyWithin(0, this.first, this.end);
    this.end -= this.first;
    this.first = 0;
  }

  clear(types: readonly ParticleType[]): void {
    for (let at = this.first; at < this.end; at++) types[this.type[at]].particles--;
    this.first = this.end = 0;
  }

  private grow(capacity: number): void {
    const buffer = new ArrayBuffer(capacity * (doubles.length * 8 + ints.length * 4));
    for (const [at, column] of doubles.entries()) {
      const grown = new Float64Array(buffer, at * capacity * 8, capacity);
      grown.set(this[column]);
      this[column] = grown;
    }
    for (const [at, column] of ints.entries()) {
      const grown = new Int32Array(buffer, (doubles.length * 8 + at * 4) * capacity, capacity);
      grown.set(this[column]);
      this[column] = grown;
    }
  }

  /** Spelt out, because a loop over the columns is many times slower. */
  private move(from: number, to: number): void {
    this.x[to] = this.x[from];
    this.y[to] = this.y[from];
    this.speed[to] = this.speed[from];
    this.cos[to] = this.cos[from];
    this.sin[to] = this.sin[from];
    this.direction[to] = this.direction[from];
    this.angle[to] = this.angle[from];
    this.sizeX[to] = this.sizeX[from];
    this.sizeY[to] = this.sizeY[from];
    this.seed[to] = this.seed[from];
    this.frame[to] = this.frame[from];
    this.alpha[to] = this.alpha[from];
    this.type[to] = this.type[from];
    this.age[to] = this.age[from];
    this.life[to] = this.life[from];
    this.firstColour[to] = this.firstColour[from];
    this.secondColour[to] = this.secondColour[from];
    this.thirdColour[to] = this.thirdColour[from];
    this.additive[to] = this.additive[from];
  }
}
