/** Operand types, by their usual letters: double, int32, int64, boolean, variable, string and int16. */
export type DataType = 'd' | 'i' | 'l' | 'b' | 'v' | 's' | 'e';

/** Bytes on the stack, which is what `dup` counts. */
export const stackSize: Readonly<Record<DataType, number>> = { d: 8, i: 4, l: 8, b: 4, v: 16, s: 4, e: 4 };

/** Whose variable is meant. A number that is 0 or more is an object index. */
export const Scope = {
  self: -1,
  other: -2,
  all: -3,
  noone: -4,
  global: -5,
  builtin: -6,
  local: -7,
  stackTop: -9,
  argument: -15,
  static: -16,
} as const;

/**
 * How a variable is reached.
 * - `plain`: through `scope`.
 * - `instance`: through the room instance whose id is `scope` + 100000.
 * - `stackTop`: through an owner on the stack.
 * - `array`: one element, with the owner and the index on the stack.
 * - `arrayPush`, `arrayPop`: like `array`, as the first level of a nested read or write.
 */
export type Access = 'plain' | 'instance' | 'stackTop' | 'array' | 'arrayPush' | 'arrayPop';

export interface VariableReference {
  readonly name: string;
  readonly scope: number;
  readonly access: Access;
}

export type BinaryOp = 'mul' | 'div' | 'rem' | 'mod' | 'add' | 'sub' | 'and' | 'or' | 'xor' | 'shl' | 'shr';
export type Comparison = 'lt' | 'le' | 'eq' | 'ne' | 'ge' | 'gt';
export type BranchOp = 'b' | 'bt' | 'bf' | 'pushenv' | 'popenv';

/** The operand-less instructions behind the `break` opcode. */
export type ExtendedOp =
  | 'chkindex'
  | 'pushaf'
  | 'popaf'
  | 'pushac'
  | 'setowner'
  | 'isstaticok'
  | 'setstatic'
  | 'savearef'
  | 'restorearef'
  | 'isnullish';

export type AssetKind =
  | 'object'
  | 'sprite'
  | 'sound'
  | 'room'
  | 'background'
  | 'path'
  | 'script'
  | 'font'
  | 'timeline'
  | 'shader'
  | 'sequence'
  | 'animcurve'
  | 'particlesystem'
  | 'instance';

/** One instruction, the same for every bytecode version. Of two types, `type1` is that of the top of the stack. */
export type Operation =
  | { readonly op: 'conv'; readonly from: DataType; readonly to: DataType }
  | { readonly op: BinaryOp; readonly type1: DataType; readonly type2: DataType }
  | { readonly op: 'cmp'; readonly comparison: Comparison; readonly type1: DataType; readonly type2: DataType }
  | { readonly op: 'neg' | 'not' | 'ret' | 'popz'; readonly type: DataType }
  | { readonly op: 'exit' }
  /** Copies the top (`count` + 1) × size bytes. */
  | { readonly op: 'dup'; readonly type: DataType; readonly count: number }
  /** The swap form of `dup`: moves the top `top` × size bytes under the `under` × size bytes below them. */
  | { readonly op: 'dupswap'; readonly type: DataType; readonly top: number; readonly under: number }
  /** `pop.e`, which reorders the stack for `a.b++` (size 5) and `a[i]++` (size 6) before 2.3. */
  | { readonly op: 'popswap'; readonly size: number }
  /** `target` is an address. */
  | { readonly op: BranchOp; readonly target: number }
  /** Leaves a `with` without looping. */
  | { readonly op: 'dropenv' }
  /** `immediate` marks `pushi`, as opposed to `push.e`. */
  | { readonly op: 'push'; readonly type: 'd' | 'i' | 'e' | 'b'; readonly value: number; readonly immediate?: boolean }
  | { readonly op: 'push'; readonly type: 'l'; readonly value: bigint }
  | { readonly op: 'push'; readonly type: 's'; readonly value: string }
  /** `push.i` of a function's index. */
  | { readonly op: 'pushfunction'; readonly name: string }
  /** `push.i` of a variable's hash. */
  | { readonly op: 'pushhash'; readonly name: string }
  /** A typed reference, of type `v`: to an asset, or to a function by name. */
  | { readonly op: 'pushref'; readonly kind: AssetKind; readonly index: number; readonly functionName?: string }
  /** Reads a variable. The four differ only in their encoding. */
  | { readonly op: 'pushvar' | 'pushloc' | 'pushglb' | 'pushbltn'; readonly variable: VariableReference }
  /** Writes a variable. `type1` is `v`, or `i` when the value lies above its owner and index; `type2` is the value's. */
  | { readonly op: 'pop'; readonly variable: VariableReference; readonly type1: DataType; readonly type2: DataType }
  | { readonly op: 'call'; readonly name: string; readonly argumentCount: number }
  | { readonly op: 'callv'; readonly argumentCount: number }
  | { readonly op: ExtendedOp };

/** `address` is the byte offset in the block. `line` is known only for code compiled from source. */
export type Instruction = Operation & { readonly address: number; readonly line?: number };

/** The size of an instruction in a data file, in bytes. */
export function encodedSize(operation: Operation): number {
  switch (operation.op) {
    case 'push':
      return operation.type === 'e' ? 4 : operation.type === 'd' || operation.type === 'l' ? 12 : 8;
    case 'pushfunction':
    case 'pushhash':
    case 'pushref':
    case 'pushvar':
    case 'pushloc':
    case 'pushglb':
    case 'pushbltn':
    case 'pop':
    case 'call':
      return 8;
    default:
      return 4;
  }
}

/** The bytecode of one event or script file. From 2.3 it also holds the functions declared inside. */
export interface CodeBlock {
  /** In bytes. A branch may target it, which exits. */
  readonly length: number;
  /** The GML file it was compiled from, relative to the project. */
  readonly sourceFile?: string;
  /** Decodes on first use. */
  instructions(): readonly Instruction[];
  /** Letters and digits that differ for any other block, where its translation is worth keeping. */
  digest?(): string;
  /** What the instructions hold, in order and without repeats, where that is known without decoding them. */
  readonly summary?: {
    variables(): readonly string[];
    calls(): readonly (readonly [name: string, argumentCount: number])[];
  };
}

export interface CodeEntry {
  /** Such as `gml_Object_obj_player_Step_0` or `gml_Script_move`. */
  readonly name: string;
  /** Shared between an entry and the functions declared in it. */
  readonly block: CodeBlock;
  /** The address at which it starts. */
  readonly offset: number;
  readonly argumentCount: number;
  readonly localCount: number;
}
