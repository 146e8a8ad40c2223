import type { VersionRange } from '../../game/version.ts';
import type { Instance } from '../../runner/instance.ts';
import type { Runner } from '../../runner/runner.ts';
import type { NativeFunction, Parameter } from '../../vm/host.ts';
import type { Value } from '../../vm/values.ts';

/**
 * `approximate` gives an approximation, and `inert` has no effect in a run without a window, speakers or network. A
 * builtin that should do something and does not is left undeclared.
 */
export type Status = 'implemented' | 'approximate' | 'inert';

export type Param<T> = Parameter<T, Runner>;
type Converted<Params> = { -readonly [At in keyof Params]: Params[At] extends Param<infer T> ? T : never };

// biome-ignore lint/suspicious/noConfusingVoidType: most builtins return nothing
export type Result = Value | void;

interface Declaration {
  /** Separated by spaces. A name with `colour` in it also stands for its `color` spelling. */
  readonly names: string;
  readonly status: Status;
  readonly range?: VersionRange;
}

export interface Builtin extends Declaration, NativeFunction<Runner> {}

function declarer(status: Status) {
  return <const Params extends readonly Param<unknown>[]>(
    names: string,
    parameters: Params,
    body: (run: Runner, ...args: Converted<Params>) => Result,
    range?: VersionRange,
  ): Builtin => ({ names, status, range, parameters, body: body as unknown as Builtin['body'] });
}

/** Declares a function: `builtin('sqr', [real], (_, x) => x * x)`. The parameter types are in parameters.ts. */
export const builtin = declarer('implemented');

/** Declares a function that gives an approximation. It should say so, through `run.notice`, when that can be seen. */
export const approximate = declarer('approximate');

/** Declares functions that have no effect in a headless run, and what they return. */
export function inert(names: string, result: Value = undefined, range?: VersionRange): Builtin {
  return { names, status: 'inert', range, parameters: [], body: () => result };
}

type ValueField = { [Field in keyof Instance]: Instance[Field] extends Value ? Field : never }[keyof Instance];

/** Without `set` it is read-only. `index` is 0 unless it is used as an array. */
export interface Variable extends Declaration {
  readonly perInstance: boolean;
  /** The field that `get` reads, if that is all it does. */
  readonly field?: ValueField;
  readonly get: (run: Runner, owner: Instance, index: number) => Value;
  readonly set?: (run: Runner, owner: Instance, value: Value, index: number) => void;
}

export function instanceVariable(names: string, get: Variable['get'], set?: Variable['set']): Variable {
  return { names, status: 'implemented', perInstance: true, get, set };
}

/** One that reads as a field of the instance, which translated code then does in place. */
export function instanceField(names: string, field: ValueField, set?: Variable['set']): Variable {
  return { ...instanceVariable(names, (_, it) => it[field], set), field };
}

export function globalVariable(
  names: string,
  get: (run: Runner, index: number) => Value,
  set?: (run: Runner, value: Value, index: number) => void,
): Variable {
  return {
    names,
    status: 'implemented',
    perInstance: false,
    get: (run, _owner, index) => get(run, index),
    set: set && ((run, _owner, value, index) => set(run, value, index)),
  };
}

export function namesOf({ names }: Declaration): string[] {
  const listed = names.trim().split(/\s+/);
  if (!names.includes('colour')) return listed;
  return listed.flatMap((name) => (name.includes('colour') ? [name, name.replaceAll('colour', 'color')] : name));
}

/** The declarations of one folder, as a list for each file. */
export interface Subject {
  readonly functions: readonly (readonly Builtin[])[];
  readonly variables: readonly (readonly Variable[])[];
}
