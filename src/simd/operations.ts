/** WebAssembly's codes for the operations that take whole vectors and give one. */
export const opcodes = {
  equal: 0x41,
  notEqual: 0x42,
  less: 0x43,
  lessOrEqual: 0x45,
  not: 0x4d,
  and: 0x4e,
  andNot: 0x4f,
  or: 0x50,
  xor: 0x51,
  /** Takes the two choices, then the mask. */
  choose: 0x52,
  ceil: 0x67,
  floor: 0x68,
  trunc: 0x69,
  nearest: 0x6a,
  addShorts: 0x8e,
  subtractShorts: 0x91,
  multiplyShorts: 0x95,
  addInts: 0xae,
  subtractInts: 0xb1,
  multiplyInts: 0xb5,
  abs: 0xe0,
  negate: 0xe1,
  sqrt: 0xe3,
  add: 0xe4,
  subtract: 0xe5,
  multiply: 0xe6,
  divide: 0xe7,
  /** These two give their first operand when either is NaN. */
  min: 0xea,
  max: 0xeb,
  fromInt: 0xfa,
} as const;

/** Those that also take a count of bits. */
export const shiftCodes = { shiftShortsRight: 0x8d, shiftLeft: 0xab, shiftRight: 0xad } as const;

export type Operation = keyof typeof opcodes;
export type Shift = keyof typeof shiftCodes;

type Fold<Result> = Partial<Record<Operation, (a: number, b: number) => Result>>;

/** What can be worked out while compiling: from floats to a float, from floats to a mask, and from bits to bits. */
export const floatFolds: Fold<number> = {
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  multiply: (a, b) => a * b,
  divide: (a, b) => a / b,
  min: (a, b) => (Number.isNaN(b) ? a : Math.min(a, b)),
  max: (a, b) => (Number.isNaN(b) ? a : Math.max(a, b)),
  negate: (a) => -a,
  abs: Math.abs,
  sqrt: Math.sqrt,
  floor: Math.floor,
  ceil: Math.ceil,
  trunc: Math.trunc,
};

export const maskFolds: Fold<boolean> = {
  equal: (a, b) => a === b,
  notEqual: (a, b) => a !== b,
  less: (a, b) => a < b,
  lessOrEqual: (a, b) => a <= b,
};

export const bitFolds: Fold<number> = {
  not: (a) => ~a,
  and: (a, b) => a & b,
  andNot: (a, b) => a & ~b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
};
