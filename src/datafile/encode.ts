import type { Instruction } from '../game/bytecode.ts';
import { InputError } from '../game/errors.ts';
import type { SymbolTable } from './chunks/symbol-table.ts';
import { f64 } from './codec.ts';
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
import type { Writer } from './writer.ts';

function word(op: Opcode, types: number, low = 0): number {
  return (opcodes[op][0] << 24) | (types << 16) | (low & 0xffff);
}

function typePair({ type1, type2 }: Extract<Instruction, { type1: unknown }>): number {
  return typeCodes[type1] | (typeCodes[type2] << 4);
}

/** The second count has only four bits, so a larger lower part takes the form with the counts exchanged. */
function swapWord({ type, top, under }: Extract<Instruction, { op: 'dupswap' }>): number {
  if (under < 16) return word('dup', typeCodes[type], 0x8000 | (under << 11) | top);
  if (type === 'v' && top < 16 && under < 256) return word('dup', typeCodes.e, 0x8000 | (top << 11) | under);
  throw new InputError(`A call with ${under} arguments does not fit GameMaker's bytecode`);
}

function firstWord(instruction: Instruction): number {
  const { op } = instruction;
  switch (op) {
    case 'conv':
      return word(op, typeCodes[instruction.from] | (typeCodes[instruction.to] << 4));
    case 'cmp':
      return word(op, typePair(instruction), (comparisons.indexOf(instruction.comparison) + 1) << 8);
    case 'exit':
      return word(op, typeCodes.i);
    case 'dup':
      return word(op, typeCodes[instruction.type], instruction.count);
    case 'dupswap':
      return swapWord(instruction);
    case 'popswap':
      return word('pop', typeCodes.e | (typeCodes.v << 4), instruction.size);
    case 'dropenv':
      return word('popenv', dropEnvironment >> 16);
    case 'push':
      if (instruction.type !== 'e') return word(op, typeCodes[instruction.type]);
      return word(instruction.immediate ? 'pushi' : op, typeCodes.e, instruction.value);
    case 'pushfunction':
    case 'pushhash':
      return word('push', typeCodes.i);
    case 'pushvar':
    case 'pushloc':
    case 'pushglb':
    case 'pushbltn':
      return word(op === 'pushvar' ? 'push' : op, typeCodes.v, instruction.variable.scope);
    case 'pop':
      return word(op, typePair(instruction), instruction.variable.scope);
    case 'call':
    case 'callv':
      return word(op, op === 'call' ? typeCodes.i : typeCodes.v, instruction.argumentCount);
    default:
      if ('type1' in instruction) return word(instruction.op, typePair(instruction));
      if ('type' in instruction) return word(instruction.op, typeCodes[instruction.type]);
      if ('target' in instruction)
        return word(instruction.op, 0) | (((instruction.target - instruction.address) >> 2) & 0x7fffff);
      return word('extended', op === 'pushref' ? typeCodes.i : typeCodes.e, ~extendedOps.indexOf(instruction.op));
  }
}

function writeConstant(writer: Writer, push: Extract<Instruction, { op: 'push' }>): void {
  if (push.type === 's') writer.u32(writer.strings.indexOf(push.value));
  else if (push.type === 'l') writer.append(new Uint8Array(BigInt64Array.of(push.value).buffer));
  else if (push.type === 'd') f64.write(writer, push.value);
  else if (push.type !== 'e') writer.u32(push.value);
}

/** Writes an instruction as bytecode 17. */
export function writeInstruction(writer: Writer, symbols: SymbolTable, instruction: Instruction): void {
  writer.u32(firstWord(instruction));
  if ('variable' in instruction) {
    const { name, scope, access } = instruction.variable;
    symbols.useVariable(name, scope, accessCodes[access] << 24);
  } else if (instruction.op === 'push') writeConstant(writer, instruction);
  else if (instruction.op === 'pushhash') symbols.useVariable(instruction.name, 0, 0);
  else if ('name' in instruction) symbols.useFunction(instruction.name);
  else if (instruction.op === 'pushref') {
    const kind = assetKinds(writer.layout.renumberedAssetKinds).indexOf(instruction.kind);
    if (instruction.functionName === undefined) writer.u32((kind << 24) | instruction.index);
    else symbols.useFunction(instruction.functionName);
  }
}
