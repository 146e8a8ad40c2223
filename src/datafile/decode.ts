import type { Access, DataType, Instruction, VariableReference } from '../game/bytecode.ts';
import type { Symbols } from './chunks/symbols.ts';
import type { Container } from './container.ts';
import type { Layout } from './layout.ts';
import {
  accessCodes,
  assetKinds,
  comparisons,
  dropEnvironment,
  extendedOps,
  type Opcode,
  opcodes,
  typeCodes,
} from './opcodes.ts';

export interface EncodedBlock {
  readonly file: Container;
  readonly layout: Layout;
  readonly symbols: Symbols;
  readonly name: string;
  readonly start: number;
  readonly length: number;
}

function invert<Name extends string, Entry>(
  table: Readonly<Record<Name, Entry>>,
  codes: (entry: Entry) => readonly number[],
): (Name | undefined)[] {
  const names: (Name | undefined)[] = new Array(256);
  for (const name of Object.keys(table) as Name[]) for (const code of codes(table[name])) names[code] = name;
  return names;
}

const newOpcodes = invert<Opcode, readonly number[]>(opcodes, (codes) => codes.slice(0, 1));
const oldOpcodes = invert<Opcode, readonly number[]>(opcodes, (codes) => codes.slice(1));
const types = invert<DataType, number>(typeCodes, (code) => [code]);
const accesses = invert<Access, number>(accessCodes, (code) => [code]);

export function decodeBlock(block: EncodedBlock): Instruction[] {
  return new Decoder(block).all();
}

class Decoder {
  private readonly block: EncodedBlock;
  private readonly modern: boolean;
  /** Of the instruction being decoded, and of the first byte not yet read. */
  private address = 0;
  private next = 0;

  constructor(block: EncodedBlock) {
    this.block = block;
    this.modern = block.layout.bytecode >= 15;
  }

  all(): Instruction[] {
    const instructions: Instruction[] = [];
    const starts = new Uint8Array((this.block.length >> 2) + 1);
    for (; this.next < this.block.length; this.address = this.next) {
      starts[this.address >> 2] = 1;
      instructions.push(this.instruction(this.block.file.i32(this.take(4))));
    }
    starts[this.address >> 2] = 1;
    for (const instruction of instructions) {
      this.address = instruction.address;
      if ('target' in instruction && !starts[instruction.target >> 2]) this.fail('a jump to no instruction');
    }
    return instructions;
  }

  private fail(what: string): never {
    return this.block.file.fail(`${this.block.name} has ${what} at address ${this.address}`);
  }

  /** Steps over `length` bytes, and returns their offset in the file. */
  private take(length: number): number {
    this.next += length;
    if (this.next > this.block.length) this.fail('a cut-off instruction');
    return this.block.start + this.next - length;
  }

  private type(bits: number): DataType {
    return types[bits & 15] ?? this.fail(`the unknown operand type ${bits & 15}`);
  }

  private instruction(word: number): Instruction {
    const { address } = this;
    const code = word >>> 24;
    const op = (this.modern ? newOpcodes : oldOpcodes)[code] ?? this.fail(`the unknown opcode ${code}`);
    switch (op) {
      case 'conv':
        return { op, from: this.type(word >> 16), to: this.type(word >> 20), address };
      case 'cmp': {
        const comparison =
          comparisons[this.modern ? ((word >> 8) & 255) - 1 : code - 0x11] ?? this.fail('an unknown comparison');
        return { op, comparison, type1: this.type(word >> 16), type2: this.type(word >> 20), address };
      }
      case 'neg':
      case 'not':
      case 'ret':
      case 'popz':
        return { op, type: this.type(word >> 16), address };
      case 'exit':
        return { op, address };
      case 'dup':
        return this.duplicate(word);
      case 'b':
      case 'bt':
      case 'bf':
      case 'pushenv':
      case 'popenv':
        if (op === 'popenv' && (word & 0xffffff) === dropEnvironment) return { op: 'dropenv', address };
        return { op, target: address + ((word << 9) >> 9) * 4, address };
      case 'push':
      case 'pushi':
        return this.push(word, op === 'pushi');
      case 'pushloc':
      case 'pushglb':
      case 'pushbltn':
        return { op, variable: this.variable(word), address };
      case 'pop':
        if (this.type(word >> 16) === 'e') return { op: 'popswap', size: word & 0xffff, address };
        return {
          op,
          variable: this.variable(word),
          type1: this.type(word >> 16),
          type2: this.type(word >> 20),
          address,
        };
      case 'call':
        return { op, name: this.callee(this.take(4)), argumentCount: word & 0xffff, address };
      case 'callv':
        return { op, argumentCount: word & 0xffff, address };
      case 'extended':
        return this.extended(word);
      default:
        return { op, type1: this.type(word >> 16), type2: this.type(word >> 20), address };
    }
  }

  private duplicate(word: number): Instruction {
    const { address } = this;
    const type = this.type(word >> 16);
    const low = word & 255;
    const high = (word >> 11) & 15;
    // This form swaps its two counts, so that the lower part may be the larger.
    if (type === 'e' && high > 0) return { op: 'dupswap', type: 'v', top: high, under: low, address };
    return high === 0
      ? { op: 'dup', type, count: low, address }
      : { op: 'dupswap', type, top: low, under: high, address };
  }

  private name(operand: number): string {
    return (this.block.symbols.at(operand) ?? this.fail('an operand with no name')).name;
  }

  /** Modding tools can drop a function from FUNC and leave its last call, whose operand is the name's string. */
  private callee(operand: number): string {
    const { file, symbols } = this.block;
    return symbols.at(operand)?.name ?? symbols.string(file.u32(operand));
  }

  private variable(word: number): VariableReference {
    const operand = this.take(4);
    const access = accesses[this.block.file.bytes[operand + 3] & 0xf8] ?? this.fail('an unknown kind of variable');
    return { name: this.name(operand), scope: (word << 16) >> 16, access };
  }

  private push(word: number, immediate: boolean): Instruction {
    const { address } = this;
    const { file, symbols } = this.block;
    const type = this.type(word >> 16);
    switch (type) {
      case 'e':
        return { op: 'push', type, value: (word << 16) >> 16, immediate, address };
      case 'd':
        return { op: 'push', type, value: file.view.getFloat64(this.take(8), true), address };
      case 'l':
        return { op: 'push', type, value: file.view.getBigInt64(this.take(8), true), address };
      case 's':
        return { op: 'push', type, value: symbols.string(file.u32(this.take(4))), address };
      case 'v':
        return { op: 'pushvar', variable: this.variable(word), address };
      default: {
        const operand = this.take(4);
        const symbol = symbols.at(operand);
        if (symbol) return { op: symbol.isFunction ? 'pushfunction' : 'pushhash', name: symbol.name, address };
        return { op: 'push', type, value: file.i32(operand), address };
      }
    }
  }

  private extended(word: number): Instruction {
    const { address } = this;
    const op = extendedOps[~word & 0xffff] ?? this.fail(`the unknown extended opcode ${(word << 16) >> 16}`);
    if (op !== 'pushref') return { op, address };
    const { file, layout, symbols } = this.block;
    const operand = this.take(4);
    const symbol = symbols.at(operand);
    if (symbol) return { op, kind: 'script', index: 0, functionName: symbol.name, address };
    const reference = file.u32(operand);
    const kind = assetKinds(layout.renumberedAssetKinds)[reference >>> 24] ?? this.fail('an unknown kind of asset');
    return { op, kind, index: reference & 0xffffff, address };
  }
}
