import { instantiate, type Memory, signed, unsigned } from './module.ts';
import { opcodes, shiftCodes } from './operations.ts';

/** WebAssembly code. Helpers take their operands' code, so that a kernel reads as expressions. */
export type Code = readonly number[];

export const Type = { int: 0x7f, double: 0x7c, vector: 0x7b } as const;

const vector =
  (opcode: number, ...immediates: number[]) =>
  (...operands: Code[]): Code => [...operands.flat(), 0xfd, ...unsigned(opcode), ...immediates];

const shift = (opcode: number) => (value: Code, count: number) => vector(opcode)(value, int(count));
const wordAligned = 2;

export const int = (value: number): Code => [0x41, ...signed(value)];
export const set = (variable: Code, value: Code): Code => [...value, 0x21, variable[1]];
export const plus = (a: Code, b: Code): Code => [...a, ...b, 0x6a];
export const isLess = (a: Code, b: Code): Code => [...a, ...b, 0x48];
export const when = (condition: Code, ...body: Code[]): Code => [...condition, 0x04, 0x40, ...body.flat(), 0x0b];
export const either = (condition: Code, yes: Code, no: Code): Code => when(condition, yes, [0x05], no);
export const repeatWhile = (body: Code[], test: Code): Code => [0x03, 0x40, ...body.flat(), ...test, 0x0d, 0, 0x0b];

export const load = vector(0x00, wordAligned, 0);
export const store = vector(0x0b, wordAligned, 0);
export const and = vector(opcodes.and);
export const or = vector(opcodes.or);
export const xor = vector(opcodes.xor);
export const anyTrue = vector(0x53);
export const not = vector(opcodes.not);
/** Takes the two choices, then the mask. */
export const choose = vector(opcodes.choose);

const highestBytes = vector(0x0d, ...Array.from({ length: 16 }, (_, byte) => byte | 3));

export const bytes = {
  addUpTo255: vector(0x70),
  subtractDownTo0: vector(0x73),
  min: vector(0x77),
  max: vector(0x79),
  /** Fills each word of a variable with its highest byte. */
  highest: (variable: Code): Code => highestBytes(variable, variable),
};

export const shorts = {
  shiftRight: shift(shiftCodes.shiftShortsRight),
  add: vector(opcodes.addShorts),
  subtract: vector(opcodes.subtractShorts),
  multiply: vector(opcodes.multiplyShorts),
};

export const words = {
  of: (...values: number[]): Code => vector(0x0c, ...new Uint8Array(Int32Array.from(values).buffer))(),
  each: (value: number): Code => words.of(value, value, value, value),
  splat: vector(0x11),
  equal: vector(0x37),
  less: vector(0x39),
  allTrue: vector(0xa3),
  shiftLeft: shift(shiftCodes.shiftLeft),
  shiftRight: shift(0xac),
  shiftRightUnsigned: shift(shiftCodes.shiftRight),
  add: vector(opcodes.addInts),
  multiply: vector(opcodes.multiplyInts),
  minUnsigned: vector(0xb7),
  max: vector(0xb8),
  /** Takes these words of two vectors, which are numbered from 0 to 7. */
  pick: (...lanes: number[]) => vector(0x0d, ...lanes.flatMap((lane) => [0, 1, 2, 3].map((byte) => lane * 4 + byte))),
};

export const doubles = {
  of: (...values: number[]): Code => vector(0x0c, ...new Uint8Array(Float64Array.from(values).buffer))(),
  each: (value: number): Code => doubles.of(value, value),
  splat: vector(0x14),
  floor: vector(0x75),
  add: vector(0xf0),
  subtract: vector(0xf1),
  multiply: vector(0xf2),
  divide: vector(0xf3),
  /** As `Math.min` and `Math.max`. */
  min: vector(0xf4),
  max: vector(0xf5),
  /** Each gives its first operand if the second is NaN. */
  atMost: vector(0xf6),
  atLeast: vector(0xf7),
  lowWords: vector(0x0d, ...[0, 8, 16, 24].flatMap((byte) => [byte, byte + 1, byte + 2, byte + 3])),
};

export const floats = {
  each: (value: number): Code => words.each(new Int32Array(Float32Array.of(value).buffer)[0]),
  /** Two doubles as the low two floats, and back. */
  narrowed: vector(0x5e),
  widened: vector(0x5f),
  lowHalves: vector(0x0d, ...[0, 4, 16, 20].flatMap((byte) => [byte, byte + 1, byte + 2, byte + 3])),
  highHalf: (variable: Code): Code => words.pick(2, 3, 2, 3)(variable, variable),
  floor: vector(0x68),
  add: vector(opcodes.add),
  multiply: vector(0xe6),
  /** Each gives its first operand if the second is NaN. */
  min: vector(0xea),
  max: vector(0xeb),
  toWords: vector(0xf8),
};

/** The word at each lane's own byte address, plus `offset`. */
export function gather(addresses: Code, offset: number): Code {
  const lane = (index: number): Code => vector(0x1b, index)(addresses);
  const first = vector(0x5c, wordAligned, offset)(lane(0));
  return [1, 2, 3].reduce((rest, index) => vector(0x56, wordAligned, offset, index)(lane(index), rest), first);
}

/** A function without a result: its parameters and local variables, and then its encoding. */
export class Routine {
  private readonly parameterTypes: number[] = [];
  private readonly localTypes: number[] = [];

  /** Parameters come before any local. */
  parameters(type: number, count: number): Code[] {
    return Array.from({ length: count }, () => [0x20, this.parameterTypes.push(type) - 1]);
  }

  local(type: number): Code {
    return [0x20, this.parameterTypes.length + this.localTypes.push(type) - 1];
  }

  vectors(count: number): Code[] {
    return Array.from({ length: count }, () => this.local(Type.vector));
  }

  compile<Kernel>(memory: Memory, ...statements: Code[]): Kernel {
    const body = [this.localTypes.length, ...this.localTypes.flatMap((type) => [1, type]), ...statements.flat(), 0x0b];
    return instantiate([this.parameterTypes.length, ...this.parameterTypes, 0], body, memory);
  }
}
