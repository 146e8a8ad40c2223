// Kernels that work on four lanes at once. A `Builder` collects their operations, and assemble.ts writes them as
// WebAssembly SIMD with no toolchain. maths.ts builds its functions from those operations, so every host gives the same
// bits.
import { bitFolds, floatFolds, maskFolds, type Operation, type Shift } from './operations.ts';

type Source =
  'constant' | 'variable' | 'copy' | 'splat' | 'load' | 'gather' | 'gatherPairs' | 'unzip' | 'shuffle' | 'cursor';

/** Four 32-bit values, one for each of four pixels or vertices. A mask has all bits set in its true lanes. */
export interface Lanes {
  readonly kind: Operation | Shift | Source;
  readonly operands: readonly Lanes[];
  /** A constant's bits, an address, a shift's count or a shuffle's lanes. */
  readonly detail: number;
  /** Whether it is the same throughout a call of the kernel, so that it is worked out once, before the loop. */
  readonly fixed: boolean;
  readonly id: number;
}

/** A number stands for that float in every lane. */
export type Operand = Lanes | number;

export type Statement =
  | { readonly kind: 'compute'; readonly value: Lanes }
  | { readonly kind: 'set'; readonly variable: Lanes; readonly value: Lanes }
  | { readonly kind: 'store'; readonly address: number; readonly value: Lanes }
  | { readonly kind: 'when'; readonly value: Lanes; readonly body: Statement[] }
  | { readonly kind: 'loop'; readonly body: Statement[] }
  | { readonly kind: 'leaveUnless' | 'stopIf'; readonly value: Lanes };

/** Adding this to a small whole float leaves it in the low bits. */
const wholeBias = 12582912;

/** Puts together the body of a kernel: a loop that moves a cursor along arrays, four lanes at a time. */
export class Builder {
  readonly prologue: Statement[] = [];
  readonly body: Statement[] = [];
  /** How many values have been made. */
  size = 0;
  /** The most turns that its loops can take together. */
  turns = 0;
  hasLoops = false;
  private block = this.body;
  private readonly shared = new Map<string, Lanes>();
  /** The keys in `shared` of what the present block works out, which is not there for those after it. */
  private local: string[] = [];
  /** The masks that are known to hold a constant at this point. */
  private settled = new Map<Lanes, Lanes>();
  private readonly masks = new Set<Lanes>();
  private readonly float = new Float32Array(1);
  private readonly int = new Int32Array(this.float.buffer);

  bits(bits: number): Lanes {
    return this.make('constant', [], bits | 0, true);
  }

  mask(truth: boolean): Lanes {
    return this.bits(truth ? -1 : 0);
  }

  of(operand: Operand): Lanes {
    if (typeof operand !== 'number') return operand;
    this.float[0] = operand;
    return this.bits(Number.isNaN(operand) ? 0x7fc00000 : this.int[0]);
  }

  /** The float in a constant. */
  known({ kind, detail }: Lanes): number | undefined {
    this.int[0] = detail;
    return kind === 'constant' ? this.float[0] : undefined;
  }

  apply(operation: Operation, ...given: Operand[]): Lanes {
    const operands = given.map((operand) => this.of(operand));
    const folded = operands.every(({ kind }) => kind === 'constant') && this.fold(operation, operands);
    return folded || this.unchanged(operation, operands) || this.derive(operation, operands, 0);
  }

  add(a: Operand, b: Operand): Lanes {
    return this.apply('add', a, b);
  }

  subtract(a: Operand, b: Operand): Lanes {
    return this.apply('subtract', a, b);
  }

  multiply(a: Operand, b: Operand): Lanes {
    const one = this.of(1);
    if (this.of(a) === one) return this.of(b);
    return this.of(b) === one ? this.of(a) : this.apply('multiply', a, b);
  }

  divide(a: Operand, b: Operand): Lanes {
    return this.apply('divide', a, b);
  }

  less(a: Operand, b: Operand): Lanes {
    return this.apply('less', a, b);
  }

  /** NaN gives `low`. */
  clamp(value: Operand, low: Operand, high: Operand): Lanes {
    return this.apply('min', high, this.apply('max', low, value));
  }

  choose(mask: Lanes, yes: Operand, no: Operand): Lanes {
    if (mask.kind === 'constant') return this.of(mask.detail ? yes : no);
    return this.apply('choose', yes, no, mask);
  }

  shift(shift: Shift, value: Lanes, count: number): Lanes {
    return count === 0 ? value : this.derive(shift, [value], count);
  }

  /** The nearest integer to a float of less than 2²². */
  toInt(value: Operand): Lanes {
    return this.apply('subtractInts', this.add(value, wholeBias), wholeBias);
  }

  shuffle(value: Lanes, lanes: readonly [number, number, number, number]): Lanes {
    return this.derive('shuffle', [value], lanes[0] | (lanes[1] << 2) | (lanes[2] << 4) | (lanes[3] << 6));
  }

  /** The word at an address, in every lane. */
  splat(address: number): Lanes {
    return this.make('splat', [], address, true);
  }

  /** The four words at an address. */
  vector(address: number): Lanes {
    return this.make('load', [], address, true);
  }

  /** The four words at the cursor in an array. */
  load(address: number): Lanes {
    return this.make('load', [], address, false);
  }

  /** The word at each lane's own address, plus `offset`. */
  gather(addresses: Lanes, offset: number): Lanes {
    return this.derive('gather', [addresses], offset);
  }

  /** The word at each lane's own address, and the word after it. */
  gatherPairs(addresses: Lanes): Lanes[] {
    const halves = [0, 2].map((lane) => this.derive('gatherPairs', [addresses], lane));
    return [0, 1].map((word) => this.derive('unzip', halves, word));
  }

  /** The cursor's place in words, as a float. */
  cursor(): Lanes {
    return this.make('cursor', [], 0, false);
  }

  store(address: number, value: Operand): void {
    this.block.push({ kind: 'store', address, value: this.of(value) });
  }

  /** Only `read` and `set` may be given it. */
  variable(initial: Operand): Lanes {
    const variable: Lanes = { kind: 'variable', operands: [], detail: 0, fixed: false, id: this.size++ };
    this.set(variable, initial);
    return variable;
  }

  /** A variable whose value is followed while it is constant, so that code which every lane runs needs no masks. */
  maskVariable(truth: boolean): Lanes {
    const variable = this.variable(this.mask(truth));
    this.masks.add(variable);
    this.settled.set(variable, this.mask(truth));
    return variable;
  }

  /** The same in every lane and throughout a call, but never taken for a constant. */
  unfolded(value: number): Lanes {
    return this.derive('copy', [this.of(value)], 0);
  }

  read(variable: Lanes): Lanes {
    return this.settled.get(variable) ?? this.make('copy', [variable], 0, false);
  }

  set(variable: Lanes, given: Operand): void {
    const value = this.of(given);
    if (value.kind === 'constant' && this.masks.has(variable)) this.settled.set(variable, value);
    else this.settled.delete(variable);
    this.block.push({ kind: 'set', variable, value });
  }

  /** Skips what `fill` builds when no lane of the mask is true. */
  when(value: Lanes, fill: () => void): void {
    const before = new Map(this.settled);
    const body = this.nested(fill);
    this.settled = new Map([...before].filter(([variable, held]) => this.settled.get(variable) === held));
    this.block.push({ kind: 'when', value, body });
  }

  /** `fill` returns the most times that the body can run to its end. */
  loop(fill: () => number): void {
    const before = this.turns;
    this.hasLoops = true;
    this.turns = 0;
    this.settled.clear();
    const body = this.nested(() => {
      const runs = fill();
      this.turns = before + (runs + 1) * (this.turns + 1);
    });
    this.settled.clear();
    this.block.push({ kind: 'loop', body });
  }

  /** Ends the loop, in whose own body it must stand, when no lane is true. */
  leaveUnless(value: Lanes): void {
    this.block.push({ kind: 'leaveUnless', value });
  }

  /** Ends the kernel, which returns 0, when any lane is true. */
  stopIf(value: Lanes): void {
    this.block.push({ kind: 'stopIf', value });
  }

  private nested(fill: () => void): Statement[] {
    const { block, local } = this;
    const body: Statement[] = [];
    this.block = body;
    this.local = [];
    fill();
    for (const key of this.local) this.shared.delete(key);
    this.block = block;
    this.local = local;
    return body;
  }

  /** The first operand, where the second leaves it as it is. */
  private unchanged(operation: Operation, [a, b]: readonly Lanes[]): Lanes | undefined {
    const neutral = operation === 'and' ? -1 : operation === 'or' || operation === 'andNot' ? 0 : undefined;
    return b?.kind === 'constant' && b.detail === neutral ? a : undefined;
  }

  private fold(operation: Operation, [a, b = a]: readonly Lanes[]): Lanes | undefined {
    const [x, y] = [this.known(a) ?? 0, this.known(b) ?? 0];
    const float = floatFolds[operation]?.(x, y);
    if (float !== undefined) return this.of(float);
    const truth = maskFolds[operation]?.(x, y);
    if (truth !== undefined) return this.mask(truth);
    const bits = bitFolds[operation]?.(a.detail, b.detail);
    return bits === undefined ? undefined : this.bits(bits);
  }

  private derive(kind: Lanes['kind'], operands: readonly Lanes[], detail: number): Lanes {
    return this.make(
      kind,
      operands,
      detail,
      operands.every(({ fixed }) => fixed),
    );
  }

  private make(kind: Lanes['kind'], operands: readonly Lanes[], detail: number, fixed: boolean): Lanes {
    // A variable or an array may have changed since it was last read.
    const isPure = fixed || (kind !== 'copy' && kind !== 'load');
    const key = isPure ? `${kind} ${detail} ${operands.map(({ id }) => id)}` : '';
    const same = this.shared.get(key);
    if (same) return same;
    const value = { kind, operands, detail, fixed, id: this.size++ };
    if (isPure) this.shared.set(key, value);
    if (isPure && !fixed) this.local.push(key);
    (fixed ? this.prologue : this.block).push({ kind: 'compute', value });
    return value;
  }
}
