import type { Translations } from './translate/translations.ts';
import type { Struct, Value } from './values.ts';

/** How a builtin receives one of its parameters. */
export interface Parameter<T = unknown, Context = never> {
  /** `self` and `other` take no argument; `rest` takes all that remain, as an array. */
  readonly source: 'argument' | 'self' | 'other' | 'rest';
  /** Values of this JavaScript type, or all values, need no conversion. */
  readonly passes?: 'number' | 'string' | 'boolean' | 'all';
  /** What `convert` makes of a real, so that translated code can do it in place. */
  readonly rounds?: 'int32' | 'float';
  convert(value: Value, context: Context): T;
}

/** Throws if an argument that the call gives is refused. One that the call leaves out is not checked. */
export interface ArgumentCheck<Context = never> {
  readonly passesNumbers: boolean;
  check(value: Value, context: Context): unknown;
}

export interface NativeFunction<Context = never> {
  /** By the position of the argument, with gaps. They run before the parameters are converted. */
  readonly checks?: readonly (ArgumentCheck<Context> | undefined)[];
  readonly parameters: readonly Parameter<unknown, Context>[];
  /** What the game gets where the body gives nothing; or `real`, for a boolean that it gets as 1 or 0. */
  readonly result?: number | 'real';
  /** The steps that a call counts for. */
  readonly cost: number;
  /** Takes the context, then one converted value for each parameter. */
  readonly body: (context: Context, ...args: never[]) => unknown;
}

export interface NativeVariable<Context = never> {
  /** Each instance has its own, and a struct has an ordinary variable of that name. */
  readonly perInstance: boolean;
  /** The field of an instance that `get` merely reads. It never comes from a game. */
  readonly field?: string;
  get(context: Context, owner: never, index: number): Value;
  set(context: Context, owner: never, value: Value, index: number): void;
}

export interface Call {
  readonly self: Struct;
  readonly other: Struct;
  readonly args: readonly Value[];
}

/** What the VM needs from the runner. */
export interface Host {
  /** Handed to every builtin. */
  readonly context: unknown;
  readonly translations?: Translations;
  nativeFunction(name: string): NativeFunction | undefined;
  /** Told now and then of the frame's steps so far, first of 0. Throws if the game takes too much time or memory. */
  watch(steps: number): void;
  nativeVariable(name: string): NativeVariable | undefined;
  /** Stands in for a function that neither the game nor gmrun has. */
  callUnknown(name: string, call?: Call): Value;
  hasStub(name: string): boolean;
  /** Makes errors of some things that the official runner lets by. */
  readonly isStrict: boolean;
  /** The instance with this id, even if deactivated; else the first instance of this object. */
  firstInstance(target: number): Struct | undefined;
  /** An instance of no object, in no room. */
  blankInstance(): Struct;
  /** A copy of the instances meant by an id, an object or `all`, in the order of `with`. */
  selectInstances(target: number): Struct[];
  /** Those that a write to an object reaches. */
  activeInstances(target: number): Struct[];
  /** The object's name for an instance, and for an object index. */
  objectName(target: Struct | number): string | undefined;
  assetName(kind: string, index: number): string | undefined;
}
