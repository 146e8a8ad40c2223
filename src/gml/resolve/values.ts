import type { NamedAsset } from '../api.ts';
import type { ConstantValue, Field, FunctionDefinition } from '../syntax.ts';

/** Expressions once their names are looked up, their constants folded and their accessors turned into calls. */
export type Value =
  | Constant
  | Place
  | Chain
  | Call
  | Step
  | Struct
  | FunctionReference
  | { readonly kind: 'asset'; readonly asset: NamedAsset }
  | { readonly kind: 'callValue'; readonly callee: Value; readonly args: readonly Value[] }
  | { readonly kind: 'unary'; readonly operator: string; readonly operand: Value }
  | { readonly kind: 'conditional'; readonly test: Value; readonly yes: Value; readonly no: Value }
  | { readonly kind: 'function'; readonly definition: FunctionDefinition };

export interface Constant {
  readonly kind: 'constant';
  readonly value: ConstantValue;
}

export interface Variable {
  readonly kind: 'variable';
  readonly name: string;
  /** A `Scope`, an object index or an instance id; or else the value that gives the owner. */
  readonly owner: number | Value;
  /** Whether the owner is written out, with a dot. */
  readonly dotted: boolean;
  readonly builtinGlobal?: boolean;
}

export interface Element {
  readonly kind: 'element';
  readonly base: Place;
  /** Two only before arrays could be nested. */
  readonly indices: readonly Value[];
}

export type Place = Variable | Element;

export interface Chain {
  readonly kind: 'chain';
  readonly operands: readonly Value[];
  readonly operators: readonly string[];
}

export interface Call {
  readonly kind: 'call';
  readonly name: string;
  readonly args: readonly Value[];
}

export interface Step {
  readonly kind: 'step';
  readonly target: Place;
  readonly operator: '+' | '-';
  readonly prefix: boolean;
}

/** The constructor of a struct literal. Fields that depend on the code around it read them from its arguments. */
export interface Struct {
  readonly kind: 'struct';
  readonly fields: readonly Field<Value>[];
}

export interface FunctionReference {
  readonly kind: 'reference';
  readonly name: string;
  /** Whether it is pushed as a typed reference rather than as an index. */
  readonly typed: boolean;
}

export interface Store {
  readonly kind: 'store';
  readonly target: Place;
  readonly operator: string;
  readonly value: Value;
}

/** `value` is assigned by `action`, but only when it is undefined or a null pointer. */
export interface NullishAction {
  readonly kind: 'ifNullish';
  readonly value: Value;
  readonly action: Store | Call;
}

export const newArray = '@@NewGMLArray@@';
export const newObject = '@@NewGMLObject@@';

export function constant(value: ConstantValue): Constant {
  return { kind: 'constant', value };
}

export function call(name: string, ...args: Value[]): Call {
  return { kind: 'call', name, args };
}

export function variable(name: string, owner: number): Variable {
  return { kind: 'variable', name, owner, dotted: false };
}

export function isPlace(value: Value): value is Place {
  return value.kind === 'variable' || value.kind === 'element';
}

export function rootOf(place: Place): Variable {
  return place.kind === 'variable' ? place : rootOf(place.base);
}
