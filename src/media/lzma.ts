const half = 1024;
const stateCount = 12;
const firstMatchState = 7;

/** Where each family of probabilities starts. A length coder takes 1024 places. */
const Model = {
  isMatch: 0,
  isRepeat: 192,
  isOlder: 192 + stateCount,
  isThird: 192 + 2 * stateCount,
  isFourth: 192 + 3 * stateCount,
  isLong: 256,
  slot: 512,
  nearBits: 768,
  alignBits: 1008,
  matchLength: 1024,
  repeatLength: 2048,
  literal: 3072,
} as const;

/** Decodes into one buffer, which is also the dictionary. Throws on damaged data. */
class Decoder {
  readonly output: Uint8Array;
  filled = 0;
  /** Where the dictionary was last emptied. */
  origin = 0;
  private input: Uint8Array = new Uint8Array(0);
  private at = 0;
  private range = 0;
  private code = 0;
  private odds = new Uint16Array(0);
  private contextBits = 0;
  private literalMask = 0;
  private positionMask = 0;
  private state = 0;
  private distances = [1, 1, 1, 1];

  constructor(length: number) {
    this.output = new Uint8Array(length);
  }

  configure(properties: number): void {
    if (!(properties < 225)) throw new Error('its compression settings are invalid');
    this.contextBits = properties % 9;
    this.literalMask = (1 << (Math.floor(properties / 9) % 5)) - 1;
    this.positionMask = (1 << Math.floor(properties / 45)) - 1;
    this.odds = new Uint16Array(Model.literal + ((768 * (this.literalMask + 1)) << this.contextBits));
  }

  reset(): void {
    this.odds.fill(half);
    this.state = 0;
    this.distances = [1, 1, 1, 1];
  }

  decode(input: Uint8Array, length: number): void {
    const end = this.filled + length;
    if (end > this.output.length) throw new Error('it holds more than it says');
    this.input = input;
    this.code = ((input[1] << 24) | (input[2] << 16) | (input[3] << 8) | input[4]) >>> 0;
    this.range = 0xffffffff;
    this.at = 5;
    while (this.filled < end) {
      if (this.at > input.length) throw new Error('its compressed data is cut off');
      const position = (this.filled - this.origin) & this.positionMask;
      if (this.bit(Model.isMatch + this.state * 16 + position) === 0) this.literal();
      else this.copy(this.bit(Model.isRepeat + this.state) ? this.repeat(position) : this.match(position), end);
    }
  }

  private normalise(): void {
    if (this.range >= 0x1000000) return;
    this.range *= 256;
    this.code = ((this.code << 8) | this.input[this.at++]) >>> 0;
  }

  private bit(index: number): number {
    const odds = this.odds[index];
    const bound = (this.range >>> 11) * odds;
    const bit = this.code < bound ? 0 : 1;
    this.odds[index] = bit ? odds - (odds >> 5) : odds + ((2 * half - odds) >> 5);
    this.range = bit ? this.range - bound : bound;
    if (bit) this.code -= bound;
    this.normalise();
    return bit;
  }

  private tree(base: number, bits: number): number {
    let node = 1;
    for (let left = bits; left > 0; left--) node = node * 2 + this.bit(base + node);
    return node - (1 << bits);
  }

  private reversedTree(base: number, bits: number): number {
    const value = this.tree(base, bits);
    let reversed = 0;
    for (let bit = 0; bit < bits; bit++) reversed = reversed * 2 + ((value >> bit) & 1);
    return reversed;
  }

  private plainBits(bits: number): number {
    let value = 0;
    for (let left = bits; left > 0; left--) {
      this.range >>>= 1;
      const bit = this.code >= this.range ? 1 : 0;
      this.code -= bit * this.range;
      value = value * 2 + bit;
      this.normalise();
    }
    return value;
  }

  private literal(): void {
    const { output, filled, contextBits } = this;
    const previous = filled > this.origin ? output[filled - 1] : 0;
    const context = (((filled - this.origin) & this.literalMask) << contextBits) + (previous >> (8 - contextBits));
    const base = Model.literal + 768 * context;
    let node = 1;
    // After a match, the byte that would have continued it guides the odds until they first disagree.
    let guided = this.state >= firstMatchState;
    for (let shift = 7; shift >= 0; shift--) {
      const expected: number = guided ? (output[filled - this.distances[0]] >> shift) & 1 : -1;
      const bit = this.bit(base + (expected + 1) * 256 + node);
      guided = bit === expected;
      node = node * 2 + bit;
    }
    output[this.filled++] = node;
    this.state = this.state < 4 ? 0 : this.state - (this.state < 10 ? 3 : 6);
  }

  private length(base: number, position: number): number {
    if (this.bit(base) === 0) return 2 + this.tree(base + 128 + position * 8, 3);
    return this.bit(base + 1) === 0 ? 10 + this.tree(base + 256 + position * 8, 3) : 18 + this.tree(base + 512, 8);
  }

  private match(position: number): number {
    const length = this.length(Model.matchLength, position);
    const slot = this.tree(Model.slot + Math.min(length - 2, 3) * 64, 6);
    const bits = (slot >> 1) - 1;
    let distance = slot < 4 ? slot : (2 + (slot & 1)) * 2 ** bits;
    if (slot >= 14) distance += this.plainBits(bits - 4) * 16 + this.reversedTree(Model.alignBits, 4);
    else if (slot >= 4) distance += this.reversedTree(Model.nearBits + distance - slot, bits);
    this.distances.copyWithin(1, 0)[0] = distance + 1;
    this.state = this.state < firstMatchState ? 7 : 10;
    return length;
  }

  private repeat(position: number): number {
    const { state, distances } = this;
    const age =
      this.bit(Model.isOlder + state) && 1 + (this.bit(Model.isThird + state) && 1 + this.bit(Model.isFourth + state));
    const isOneByte = age === 0 && this.bit(Model.isLong + state * 16 + position) === 0;
    const distance = distances[age];
    distances.copyWithin(1, 0, age)[0] = distance;
    this.state = state >= firstMatchState ? 11 : isOneByte ? 9 : 8;
    return isOneByte ? 1 : this.length(Model.repeatLength, position);
  }

  private copy(length: number, end: number): void {
    const { output } = this;
    const [distance] = this.distances;
    if (distance > this.filled - this.origin) throw new Error('its compressed data is invalid');
    const stop = Math.min(this.filled + length, end);
    for (; this.filled < stop; this.filled++) output[this.filled] = output[this.filled - distance];
  }
}

export function decodeLzma(input: Uint8Array, length: number, properties: Uint8Array): Uint8Array {
  const decoder = new Decoder(length);
  decoder.configure(properties[0]);
  decoder.reset();
  decoder.decode(input, length);
  return decoder.output;
}

/** LZMA2 is a row of chunks, stored or compressed, each of which says how much of the decoder to reset. */
export function decodeLzma2(input: Uint8Array, length: number): Uint8Array {
  const decoder = new Decoder(length);
  const size = (at: number): number => input[at] * 256 + input[at + 1] + 1;
  for (let at = 0; decoder.filled < length; ) {
    const control = input[at];
    if (!control || at + 3 > input.length) throw new Error('its compressed data is cut off');
    if (control === 1 || control >= 0xe0) decoder.origin = decoder.filled;
    const isStored = control < 0x80;
    const start = at + (isStored ? 3 : control >= 0xc0 ? 6 : 5);
    const chunk = input.subarray(start, start + size(at + (isStored ? 1 : 3)));
    if (isStored) {
      decoder.output.set(chunk, decoder.filled);
      decoder.filled += chunk.length;
    } else {
      if (control >= 0xc0) decoder.configure(input[at + 5]);
      if (control >= 0xa0) decoder.reset();
      decoder.decode(chunk, (control & 31) * 65536 + size(at + 1));
    }
    at = start + chunk.length;
  }
  return decoder.output;
}
