import { Scope } from '../../game/bytecode.ts';
import { GameFault } from '../../game/errors.ts';
import { Instance } from '../../runner/instance.ts';
import type { Runner } from '../../runner/runner.ts';
import { isTruthy, leadingNumber, numericValue, toIndex, toInt32, toInt64, wrongType } from '../../vm/convert.ts';
import { type GmlArray, Struct, type Value } from '../../vm/values.ts';
import type { Param } from './declare.ts';

/** A parameter type of your own, such as one that turns an id into the thing it names. */
export function parameter<T>(convert: (value: Value, run: Runner) => T, passes?: Param<T>['passes']): Param<T> {
  return { source: 'argument', convert, passes };
}

/** One that makes `value | 0` of a real. */
function wholeParameter(convert: (value: Value, run: Runner) => number): Param<number> {
  return { ...parameter(convert), rounds: 'int32' };
}

/** On newer runners, text that only starts with a number is NaN. */
function numberInText(text: string, { quirks }: Runner): number | undefined {
  const leading = leadingNumber(text);
  return leading !== undefined && quirks.realRefusesTrailingText ? Number(text) : leading;
}

/** A value where a builtin wants a number. */
export function toReal(value: Value, run: Runner): number {
  if (typeof value === 'number') return value;
  const number = typeof value === 'string' ? numberInText(value, run) : numericValue(value);
  if (number !== undefined) return number;
  if (value instanceof Struct && run.quirks.structsPassForNumbers) return Number.NaN;
  if (!run.quirks.looseArguments) throw wrongType('a number', value);
  return 0;
}

export function toInt(value: Value, run: Runner): number {
  if (typeof value === 'number') return value | 0;
  return typeof value === 'bigint' ? toInt32(value) : toReal(value, run) | 0;
}

export const real = parameter(toReal, 'number');
/** Rounded to 32 bits. */
export const float: Param<number> = { ...parameter((value, run) => Math.fround(toReal(value, run))), rounds: 'float' };
/** Truncated to 32 bits. Handles give their index. */
export const int = wholeParameter(toInt);
export const int64 = parameter(toInt64);
export const bool = parameter(isTruthy, 'boolean');
/** Any value, as `string` prints it. */
export const text = parameter((value, run) => run.vm.display(value), 'string');
/** Numbers are printed. Older runners refuse undefined and arrays. */
export const strictText = parameter((value, run) => {
  const isRefused =
    (value === undefined || Array.isArray(value)) && run.quirks.structs && !run.quirks.stringFunctionsTakeAnything;
  if (isRefused) throw wrongType('a string', value);
  return run.vm.display(value);
}, 'string');
export const anything = parameter((value) => value, 'all');
/** An index, or -1 for a value that is none: for functions that ask whether something exists. */
export const maybeIndex = wholeParameter(toIndex);

export const array = parameter((value): GmlArray => {
  if (!Array.isArray(value)) throw wrongType('an array', value);
  return value;
});

/** An id, an object, `all`, `self` or `other`. Pass it through `targetOf` to resolve the last two. */
export const target = wholeParameter((value, run) => (value === undefined ? Scope.noone : toInt(value, run)));

export function targetOf(id: number, self: Struct, other: Struct): number {
  return id === Scope.self
    ? (self.asNumber() ?? Scope.noone)
    : id === Scope.other
      ? (other.asNumber() ?? Scope.noone)
      : id;
}

/** The calling instance. It takes no argument. */
export const caller: Param<Instance> = {
  source: 'self',
  convert(value) {
    if (value instanceof Instance) return value;
    throw new GameFault('only an instance can call this function, and the caller is a struct');
  },
};

/** The caller's `self` and `other`, which may be structs. They take no argument. */
export const selfScope: Param<Struct> = { source: 'self', passes: 'all', convert: (value) => value as Struct };
export const otherScope: Param<Struct> = { ...selfScope, source: 'other' };

/** May be left out, or be undefined. */
export function optional<T>(type: Param<T>): Param<T | undefined>;
export function optional<T>(type: Param<T>, fallback: T): Param<T>;
export function optional<T>(type: Param<T>, fallback?: T): Param<T | undefined> {
  const passes = type.passes === 'all' ? undefined : type.passes;
  return parameter((value, run) => (value === undefined ? fallback : type.convert(value, run)), passes);
}

/** All remaining arguments, as a new array. */
export function rest<T>(type: Param<T>): Param<T[]> {
  return { ...type, source: 'rest' } as unknown as Param<T[]>;
}

/** Fails unless `holds`, on the runners that check. Returns `holds`. */
export function demand(run: Runner, holds: boolean, fault: string): boolean {
  if (!holds && run.quirks.argumentsAreChecked) throw new GameFault(fault);
  return holds;
}

/** A whole number that newer runners refuse outside a range. */
export function within(what: string, low: number, high: number): Param<number> {
  const fault = `${what} must be from ${low} to ${high}`;
  return parameter((value, run) => {
    const number = toInt(value, run);
    demand(run, number >= low && number <= high, fault);
    return number;
  });
}
