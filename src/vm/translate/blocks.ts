import { type CodeEntry, type Instruction, stackSize } from '../../game/bytecode.ts';
import { tryEndings, tryHook } from './calls.ts';
import { asBoolean } from './expressions.ts';
import type { Frame, Line } from './frame.ts';
import { translateInstruction } from './instructions.ts';
import { gmlValue, MalformedCode, mergeStacks, type Slot } from './stack.ts';
import { continueWith, enterWith } from './with.ts';

export interface Jump {
  /** The position of the first instruction of a block. */
  readonly to: number;
  /** JavaScript; the jump is always taken without one. */
  readonly condition?: string;
  readonly line?: number;
}

/** Straight-line code. Unless it ends in a jump or a return, it runs on into the next block. */
export interface Block {
  readonly start: number;
  lines: Line[];
  jump?: Jump;
  stack: Slot[];
  withDepth: number;
}

const effects: readonly Instruction['op'][] = ['pop', 'popaf', 'call', 'callv'];
const throwFunction = '@@throw@@';

/** Translates the instructions that an entry can reach into blocks, following the stack through every jump. */
export class BlockBuilder {
  /** True when the code has a `try`, whose handlers are reached by no jump. */
  hasHandlers = false;
  private readonly frame: Frame;
  private readonly entry: CodeEntry;
  private readonly code: readonly Instruction[];
  private readonly starts = new Set<number>();
  private readonly blocks = new Map<number, Block>();
  private readonly pending: Block[] = [];

  constructor(frame: Frame, entry: CodeEntry) {
    this.frame = frame;
    this.entry = entry;
    this.code = entry.block.instructions();
  }

  /** In the order of the bytecode; `first` is where the entry starts. */
  build(): { blocks: Block[]; first: number } {
    const first = this.positionOf(this.entry.offset);
    this.findStarts(first);
    this.reach(first, [], 0);
    for (let block = this.pending.pop(); block; block = this.pending.pop()) this.translateBlock(block);
    return { blocks: [...this.blocks.values()].sort((a, b) => a.start - b.start), first };
  }

  private positionOf(address: number): number {
    let [low, high] = [0, this.code.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.code[middle].address < address) low = middle + 1;
      else high = middle;
    }
    if (low < this.code.length ? this.code[low].address === address : address >= this.entry.block.length) return low;
    throw new MalformedCode(`it jumps to address ${address}, where no instruction starts`);
  }

  /** Where an instruction may go other than to the next one. An empty `with` skips its `popenv` too. */
  private targetsOf(position: number): number[] {
    const instruction = this.code[position];
    if ('target' in instruction) return [this.positionOf(instruction.target) + (instruction.op === 'pushenv' ? 1 : 0)];
    if (instruction.op !== 'call' || instruction.name !== tryHook) return [];
    return this.handlerAddresses(position).flatMap((address) => (address < 0 ? [] : [this.positionOf(address)]));
  }

  /** The `finally` and `catch` addresses: the two constants pushed, and converted, before the hook. */
  private handlerAddresses(position: number): number[] {
    return [4, 2].map((back) => {
      const push = this.code[position - back];
      if (push?.op === 'push' && typeof push.value === 'number') return push.value;
      throw new MalformedCode('a try has no constant handler addresses');
    });
  }

  private findStarts(first: number): void {
    const seen = new Set<number>();
    const open = [first];
    for (let start = open.pop(); start !== undefined; start = open.pop()) {
      this.starts.add(start);
      for (let at = start; at < this.code.length && !seen.has(at); at++) {
        seen.add(at);
        open.push(...this.targetsOf(at));
        if (endsFlow(this.code[at])) break;
        if ('target' in this.code[at]) this.starts.add(at + 1);
      }
    }
  }

  private reach(start: number, stack: Slot[], withDepth: number): void {
    let block = this.blocks.get(start);
    if (!block) {
      block = { start, lines: [], stack, withDepth };
      this.blocks.set(start, block);
    } else {
      const merged = mergeStacks(block.stack, stack);
      if (merged === block.stack && withDepth >= block.withDepth) return;
      block.withDepth = Math.min(block.withDepth, withDepth);
      block.stack = merged;
    }
    if (!this.pending.includes(block)) this.pending.push(block);
  }

  private translateBlock(block: Block): void {
    const { frame } = this;
    block.lines = [];
    frame.lines = block.lines;
    frame.stack.slots = [...block.stack];
    frame.withDepth = block.withDepth;
    for (let at = block.start; at < this.code.length; at++) {
      const instruction = this.code[at];
      frame.sourceLine = instruction.line;
      const counter = frame.vm.instruments.reach?.(this.entry, instruction.address, at === block.start);
      if (counter) frame.emit(`${frame.constant(counter)}.count++;`);
      if ('target' in instruction) {
        block.jump = this.branch(instruction, at);
        return;
      }
      if (instruction.op === 'ret' || instruction.op === 'exit') {
        this.leave(instruction.op === 'ret' ? gmlValue(frame.stack.pop()) : undefined);
        return;
      }
      if (instruction.op === 'call' && tryEndings.includes(instruction.name)) this.hasHandlers = true;
      if (instruction.op === 'call' && instruction.name === tryHook) this.hook(at);
      else translateInstruction(frame, instruction);
      if (endsFlow(instruction)) return;
      if (frame.vm.instruments.effect && effects.includes(instruction.op)) frame.emit('vm.instruments.effect(false);');
      if (this.starts.has(at + 1)) {
        this.reach(at + 1, frame.stack.settle(), frame.withDepth);
        return;
      }
    }
    this.leave(undefined);
  }

  private leave(value: string | undefined): void {
    this.frame.emit(
      `vm.depth = depth; return ${value ?? (this.frame.vm.quirks.scriptsReturnZero ? '0' : 'undefined')};`,
    );
  }

  private branch(instruction: Instruction & { target: number }, at: number): Jump {
    const { frame } = this;
    const [to] = this.targetsOf(at);
    const depthBefore = frame.withDepth;
    const condition = this.conditionOf(instruction.op);
    const stack = frame.stack.settle();
    this.reach(to, stack, depthBefore);
    if (condition !== undefined) this.reach(at + 1, stack, frame.withDepth);
    return { to, condition, line: instruction.line };
  }

  private conditionOf(op: Instruction['op']): string | undefined {
    const { frame } = this;
    if (op === 'b') return undefined;
    if (op === 'pushenv') return enterWith(frame);
    if (op === 'popenv') return continueWith(frame);
    return `${op === 'bf' ? '!' : ''}(${asBoolean(frame.stack.pop())})`;
  }

  private hook(at: number): void {
    const { frame } = this;
    const [finallyAt, catchAt] = this.handlerAddresses(at).map((address) =>
      address < 0 ? -1 : this.positionOf(address),
    );
    frame.stack.popMany(2);
    const stack = frame.stack.settle();
    this.hasHandlers = true;
    frame.emit(`handlers.push({ finallyAt: ${finallyAt}, catchAt: ${catchAt}, self, other });`);
    if (catchAt >= 0)
      this.reach(catchAt, [...stack, { code: 'thrown', kind: 'any', size: stackSize.v }], frame.withDepth);
    if (finallyAt >= 0) this.reach(finallyAt, stack, frame.withDepth);
    frame.stack.push({ code: 'undefined', kind: 'any', size: stackSize.v });
  }
}

function endsFlow(instruction: Instruction): boolean {
  const { op } = instruction;
  return op === 'b' || op === 'ret' || op === 'exit' || (op === 'call' && instruction.name === throwFunction);
}
