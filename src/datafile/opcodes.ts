import type { Access, AssetKind, Comparison, DataType, ExtendedOp } from '../game/bytecode.ts';

/** Each operation's opcode from bytecode 15 on, and before it. */
export const opcodes = {
  conv: [0x07, 0x03],
  mul: [0x08, 0x04],
  div: [0x09, 0x05],
  rem: [0x0a, 0x06],
  mod: [0x0b, 0x07],
  add: [0x0c, 0x08],
  sub: [0x0d, 0x09],
  and: [0x0e, 0x0a],
  or: [0x0f, 0x0b],
  xor: [0x10, 0x0c],
  neg: [0x11, 0x0d],
  not: [0x12, 0x0e],
  shl: [0x13, 0x0f],
  shr: [0x14, 0x10],
  cmp: [0x15, 0x11, 0x12, 0x13, 0x14, 0x15, 0x16],
  pop: [0x45, 0x41],
  pushi: [0x84],
  dup: [0x86, 0x82],
  callv: [0x99],
  ret: [0x9c, 0x9d],
  exit: [0x9d, 0x9e],
  popz: [0x9e, 0x9f],
  b: [0xb6, 0xb7],
  bt: [0xb7, 0xb8],
  bf: [0xb8, 0xb9],
  pushenv: [0xba, 0xbb],
  popenv: [0xbb, 0xbc],
  push: [0xc0, 0xc0],
  pushloc: [0xc1],
  pushglb: [0xc2],
  pushbltn: [0xc3],
  call: [0xd9, 0xda],
  extended: [0xff, 0xff],
} as const;

export type Opcode = keyof typeof opcodes;

export const typeCodes: Readonly<Record<DataType, number>> = { d: 0, i: 2, l: 3, b: 4, v: 5, s: 6, e: 15 };

/** Numbered from 1. */
export const comparisons: readonly Comparison[] = ['lt', 'le', 'eq', 'ne', 'ge', 'gt'];

/** Numbered from -1 downwards. */
export const extendedOps: readonly (ExtendedOp | 'pushref')[] = [
  'chkindex',
  'pushaf',
  'popaf',
  'pushac',
  'setowner',
  'isstaticok',
  'setstatic',
  'savearef',
  'restorearef',
  'isnullish',
  'pushref',
];

/** The top five bits of a variable's operand. */
export const accessCodes: Readonly<Record<Access, number>> = {
  array: 0x00,
  arrayPush: 0x10,
  stackTop: 0x80,
  arrayPop: 0x90,
  plain: 0xa0,
  instance: 0xe0,
};

/** In place of a `popenv`'s distance. */
export const dropEnvironment = 0xf00000;

const oldKinds = [
  'object',
  'sprite',
  'sound',
  'room',
  'background',
  'path',
  'script',
  'font',
  'timeline',
  undefined,
  'shader',
  'sequence',
  'animcurve',
  'particlesystem',
  'instance',
] as const;
const newKinds = [
  'object',
  'sprite',
  'sound',
  'room',
  'path',
  'script',
  'font',
  'timeline',
  'shader',
  'sequence',
  'animcurve',
  'particlesystem',
  undefined,
  'background',
  'instance',
] as const;

/** Kinds of asset, by the number in the top byte of a reference. */
export function assetKinds(renumbered: boolean): readonly (AssetKind | undefined)[] {
  return renumbered ? newKinds : oldKinds;
}
