import type { Builder, Lanes, Statement } from './builder.ts';
import { instantiate, type Memory, signed, unsigned } from './module.ts';
import { type Operation, opcodes, type Shift, shiftCodes } from './operations.ts';

/** Runs the body until the cursor reaches `end` bytes. Returns 0 if its loops spent their budget, or it was stopped. */
export type Kernel = (end: number) => number;

/** The turns that the loops of one pass through the body may take together. */
export const loopBudget = 100_000;

const Code = {
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  end: 0x0b,
  branch: 0x0c,
  branchIf: 0x0d,
  return: 0x0f,
  noResult: 0x40,
  get: 0x20,
  set: 0x21,
  tee: 0x22,
  int: 0x41,
  isZero: 0x45,
  below: 0x49,
  add: 0x6a,
  shiftRight: 0x76,
  intType: 0x7f,
  vectorType: 0x7b,
  vector: 0xfd,
} as const;

const VectorCode = {
  load: 0x00,
  splatLoad: 0x09,
  store: 0x0b,
  constant: 0x0c,
  shuffle: 0x0d,
  splat: 0x11,
  extract: 0x1b,
  anyTrue: 0x53,
  loadLane: 0x56,
  loadPairLane: 0x57,
  loadFirst: 0x5c,
  loadFirstPair: 0x5d,
} as const;

const Local = { end: 0, cursor: 1, fuel: 2, firstVector: 3 } as const;
const wordAligned = 2;

/** The values that something stored, or some branch, depends on. */
export function liveValues({ body }: Builder): Set<Lanes> {
  const assigned = new Map<Lanes, Lanes[]>();
  const live = new Set<Lanes>();
  const visit = (statement: Statement): void => {
    if (statement.kind === 'set') {
      if (!assigned.get(statement.variable)?.push(statement.value)) assigned.set(statement.variable, [statement.value]);
    } else if (statement.kind !== 'compute' && statement.kind !== 'loop') live.add(statement.value);
    if ('body' in statement) statement.body.forEach(visit);
  };
  body.forEach(visit);
  for (const value of live) for (const needed of assigned.get(value) ?? value.operands) live.add(needed);
  return live;
}

class FunctionWriter {
  readonly code: number[] = [];
  readonly locals = new Map<Lanes, number>();
  private readonly live: ReadonlySet<Lanes>;

  constructor(live: ReadonlySet<Lanes>) {
    this.live = live;
  }

  kernel({ prologue, body }: Builder, step: number): void {
    const { code } = this;
    this.block(prologue);
    code.push(Code.loop, Code.noResult, Code.int, ...signed(loopBudget), Code.set, Local.fuel);
    this.block(body);
    code.push(Code.get, Local.cursor, Code.int, ...signed(step), Code.add, Code.tee, Local.cursor);
    code.push(Code.get, Local.end, Code.below, Code.branchIf, 0, Code.end, Code.int, 1, Code.end);
  }

  private block(statements: readonly Statement[]): void {
    for (const statement of statements) this.statement(statement);
  }

  private statement(statement: Statement): void {
    const { code, live } = this;
    switch (statement.kind) {
      case 'compute':
        if (!live.has(statement.value)) return;
        this.compute(statement.value);
        this.local(Code.set, statement.value);
        return;
      case 'set':
        if (!live.has(statement.variable)) return;
        this.local(Code.get, statement.value);
        this.local(Code.set, statement.variable);
        return;
      case 'store':
        code.push(Code.get, Local.cursor);
        this.local(Code.get, statement.value);
        this.access(VectorCode.store, statement.address);
        return;
      case 'when':
        this.local(Code.get, statement.value);
        code.push(Code.vector, VectorCode.anyTrue, Code.if, Code.noResult);
        this.block(statement.body);
        code.push(Code.end);
        return;
      case 'stopIf':
        this.local(Code.get, statement.value);
        code.push(Code.vector, VectorCode.anyTrue, Code.if, Code.noResult, Code.int, 0, Code.return, Code.end);
        return;
      case 'leaveUnless':
        this.local(Code.get, statement.value);
        code.push(Code.vector, VectorCode.anyTrue, Code.isZero, Code.branchIf, 1);
        return;
      default:
        code.push(Code.block, Code.noResult, Code.loop, Code.noResult);
        code.push(Code.get, Local.fuel, Code.int, ...signed(-1), Code.add, Code.tee, Local.fuel);
        code.push(Code.isZero, Code.if, Code.noResult, Code.int, 0, Code.return, Code.end);
        this.block(statement.body);
        code.push(Code.branch, 0, Code.end, Code.end);
    }
  }

  private compute({ kind, operands, detail, fixed }: Lanes): void {
    const { code } = this;
    if (kind === 'gather' || kind === 'gatherPairs') {
      this[kind](operands[0], detail);
      return;
    }
    for (const operand of operands) this.local(Code.get, operand);
    if (kind === 'constant') {
      code.push(Code.vector, VectorCode.constant);
      for (let byte = 0; byte < 16; byte++) code.push((detail >>> ((byte & 3) * 8)) & 255);
    } else if (kind === 'splat' || kind === 'load') {
      code.push(...(fixed ? [Code.int, 0] : [Code.get, Local.cursor]));
      this.access(kind === 'splat' ? VectorCode.splatLoad : VectorCode.load, detail);
    } else if (kind === 'shuffle') {
      this.local(Code.get, operands[0]);
      code.push(Code.vector, VectorCode.shuffle);
      for (let byte = 0; byte < 16; byte++) code.push(((detail >> ((byte >> 2) * 2)) & 3) * 4 + (byte & 3));
    } else if (kind === 'unzip') {
      code.push(Code.vector, VectorCode.shuffle);
      for (let byte = 0; byte < 16; byte++) code.push((byte >> 2) * 8 + detail * 4 + (byte & 3));
    } else if (kind === 'cursor') {
      code.push(Code.get, Local.cursor, Code.int, 2, Code.shiftRight, Code.vector, VectorCode.splat);
      code.push(Code.vector, ...unsigned(opcodes.fromInt));
    } else if (kind in shiftCodes) code.push(Code.int, detail, Code.vector, ...unsigned(shiftCodes[kind as Shift]));
    else if (kind !== 'copy') code.push(Code.vector, ...unsigned(opcodes[kind as Operation]));
  }

  private gather(addresses: Lanes, offset: number): void {
    for (let lane = 3; lane >= 0; lane--) {
      this.local(Code.get, addresses);
      this.code.push(Code.vector, VectorCode.extract, lane);
    }
    this.access(VectorCode.loadFirst, offset);
    for (let lane = 1; lane < 4; lane++) {
      this.access(VectorCode.loadLane, offset);
      this.code.push(lane);
    }
  }

  /** Two words each, for the lane `first` and the next. */
  private gatherPairs(addresses: Lanes, first: number): void {
    for (const lane of [first + 1, first]) {
      this.local(Code.get, addresses);
      this.code.push(Code.vector, VectorCode.extract, lane);
    }
    this.access(VectorCode.loadFirstPair, 0);
    this.access(VectorCode.loadPairLane, 0);
    this.code.push(1);
  }

  private access(code: number, address: number): void {
    this.code.push(Code.vector, code, wordAligned, ...unsigned(address));
  }

  private local(code: number, value: Lanes): void {
    const index = this.locals.get(value) ?? this.locals.size + Local.firstVector;
    this.locals.set(value, index);
    this.code.push(code, ...unsigned(index));
  }
}

/** The most live values in a kernel, which is a little below WebAssembly's limit on locals. */
export const mostValues = 49_000;

/** Makes a kernel whose cursor moves `step` bytes at a time. It can reach nothing but `memory`. */
export function assemble(builder: Builder, step: number, memory: Memory): Kernel | undefined {
  const live = liveValues(builder);
  if (live.size > mostValues) return undefined;
  const writer = new FunctionWriter(live);
  writer.kernel(builder, step);
  const body = [2, 2, Code.intType, ...unsigned(writer.locals.size), Code.vectorType].concat(writer.code);
  return instantiate([1, Code.intType, 1, Code.intType], body, memory);
}
