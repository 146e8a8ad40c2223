import { isNullish, isTruthy, toInt32, toNumber } from '../convert.ts';
import { Thrown } from '../errors.ts';
import { arithmeticOperators, bitwiseOperators, compareValues, orderValues, toWide } from '../operators.ts';
import { Int32, Method, Struct, type Value } from '../values.ts';
import type { Vm } from '../vm.ts';

function raise(value: Value): never {
  throw new Thrown(value);
}

function rethrow(error: unknown): never {
  throw error;
}

/** Everything that translated code may name, besides its constants. */
export function runtimeOf(vm: Vm): Record<string, unknown> {
  const { globals, variables, arrays, functions, host } = vm;
  return {
    ...{ vm, globals, variables, arrays, functions, context: host.context },
    ...{ Struct, Method, Int32, isArray: Array.isArray, isTruthy, isNullish, toInt32, toNumber, toWide },
    ...{ compareValues: vm.quirks.stringsEqualNumbers ? orderValues : compareValues, orderValues, raise, rethrow },
    ...arithmeticOperators,
    ...bitwiseOperators,
  };
}
