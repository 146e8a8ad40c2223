import { GameFault } from '../../game/errors.ts';
import { isNullish, isTruthy, toInt32, toNumber } from '../convert.ts';
import { Thrown } from '../errors.ts';
import {
  arithmeticOperators,
  bitwiseOperators,
  compareLoosely,
  compareValues,
  fromWide,
  growingOperators,
  orderValues,
  toWide,
  wrappingShl,
} from '../operators.ts';
import { type GmlFunction, Handle, Int32, Method, Struct, type Value } from '../values.ts';
import type { Vm } from '../vm.ts';

function raise(value: Value): never {
  throw new Thrown(value);
}

function unsetLocal(name: string): never {
  throw new GameFault(`local variable ${name} was read before it was set`);
}

function calledWithoutNew({ shortName }: GmlFunction): never {
  throw new GameFault(`${shortName} is a constructor, so calling it needs new`);
}

/** A string that passes through a `finally` with no `catch` arrives further out as the message of an exception. */
function rethrow(error: unknown): never {
  throw error instanceof Thrown && typeof error.value === 'string' ? new GameFault(error.value) : error;
}

type Operators = Record<string, (a: Value, b: Value) => Value>;

function refusingHandles(operators: Operators): Operators {
  const guarded = Object.entries(operators).map(([name, apply]) => [
    name,
    (a: Value, b: Value) => {
      if (a instanceof Handle || b instanceof Handle)
        throw new GameFault('arithmetic needs a number, and real() makes one of a handle');
      return apply(a, b);
    },
  ]);
  return Object.fromEntries(guarded);
}

/** Everything that translated code may name, besides its constants. */
export function runtimeOf(vm: Vm): Record<string, unknown> {
  const { globals, variables, arrays, functions, host } = vm;
  const arithmetic = { ...arithmeticOperators, ...growingOperators((length) => vm.checkString(length)) };
  return {
    vm,
    globals,
    variables,
    arrays,
    functions,
    context: host.context,
    Struct,
    Method,
    Int32,
    isArray: Array.isArray,
    isTruthy,
    isNullish,
    toInt32,
    toNumber,
    toWide,
    fromWide,
    fround: Math.fround,
    compareValues: vm.quirks.stringsEqualNumbers ? compareLoosely : compareValues,
    orderValues: vm.quirks.stringsEqualNumbers ? orderValues : compareLoosely,
    raise,
    unsetLocal,
    calledWithoutNew,
    rethrow,
    ...(vm.quirks.handlesRefuseArithmetic ? refusingHandles(arithmetic) : arithmetic),
    ...bitwiseOperators,
    ...(vm.quirks.shiftCountsWrap && { shl: wrappingShl }),
  };
}
