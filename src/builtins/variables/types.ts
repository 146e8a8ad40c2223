import { GameFault } from '../../game/errors.ts';
import type { Runner } from '../../runner/runner.ts';
import { isTruthy, leadingNumber, numericValue, toInt64, typeName, wrongType } from '../../vm/convert.ts';
import { Handle, Int32, Method, Pointer, Struct, type Value } from '../../vm/values.ts';
import { type Builtin, builtin } from '../kit/declare.ts';
import { anything, toReal } from '../kit/parameters.ts';

const decimalText = /^\s*([+-]?)((?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)/i;
const numberText = /^\s*([+-]?)(?:(0x[\da-f]+|0b[01]+|(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)|(inf(?:inity)?|nan))/i;

/** `real` of a string. */
export function parseReal({ quirks }: Runner, text: string): number {
  const { realReadsHexadecimal, realRefusesTrailingText } = quirks;
  const [read, sign, digits, word] = (realReadsHexadecimal ? numberText : decimalText).exec(text) ?? [];
  const isWhole = read !== undefined && (read.length === text.length || !realRefusesTrailingText);
  const size = word
    ? /^i/i.test(word)
      ? Infinity
      : Number.NaN
    : /^0b/.test(digits) && !realRefusesTrailingText
      ? 0
      : Number(digits);
  const number = isWhole ? (sign === '-' ? -size : size) : undefined;
  if (number === undefined && quirks.realNeedsNumber) throw new GameFault(`"${text.slice(0, 40)}" is not a number`);
  return number ?? 0;
}

function realOf(run: Runner, value: Value): number {
  if (value instanceof Pointer) throw wrongType('a number', value);
  if (value instanceof Struct && !run.quirks.realRefusesStructs) return value.asNumber() ?? Number.NaN;
  return typeof value === 'string' ? parseReal(run, value) : toReal(value, run);
}

function isNumeric(value: Value): boolean {
  return !(value instanceof Pointer || value instanceof Struct) && numericValue(value) !== undefined;
}

/** Gives structs and arrays addresses in the order they are first asked for. */
class Addresses {
  private readonly known = new WeakMap<object, Pointer>();
  private last = 0x2000000000n;

  of(target: object): Pointer {
    const pointer = this.known.get(target) ?? new Pointer(this.last + 0x100n, target);
    if (pointer.address > this.last) this.last = pointer.address;
    this.known.set(target, pointer);
    return pointer;
  }
}

function toPointer(run: Runner, value: Value): Pointer {
  if (value instanceof Pointer) return value;
  if (value instanceof Struct || Array.isArray(value)) return run.service(Addresses).of(value);
  if (typeof value !== 'string') return new Pointer(toInt64(value));
  return new Pointer(BigInt(`0x${/^(?:0x)?([\da-f]+)/i.exec(value)?.[1] ?? 0}`));
}

function parseInt64({ quirks }: Runner, value: Value): bigint {
  if (!quirks.realRefusesStructs && value instanceof Struct) return BigInt(value.asNumber() ?? 0);
  if (typeof value !== 'string') return toInt64(value);
  if (quirks.resourceHandles && /^\s*([+-]?\d+|0x[\da-f]+|0b[01]+)$/i.test(value))
    return BigInt.asIntN(64, BigInt(value));
  if (quirks.realRefusesTrailingText) throw wrongType('a whole number', value);
  return toInt64(value);
}

function asker(names: string, holds: (value: Value, run: Runner) => boolean): Builtin {
  return builtin.free(names, [anything], (run, value) => holds(value, run));
}

export const typeBuiltins: readonly Builtin[] = [
  builtin('typeof', [anything], (_, value) => typeName(value)),
  builtin('real', [anything], realOf),
  builtin('int64', [anything], parseInt64),
  builtin('ptr', [anything], toPointer),
  builtin('bool', [anything], (_, value) => {
    if (Array.isArray(value)) throw wrongType('a boolean', value);
    return isTruthy(value);
  }),
  asker(
    'is_real',
    (value, run) => typeof value === 'number' || (typeof value === 'boolean' && run.quirks.booleansAreReals),
  ),
  asker('is_numeric', isNumeric),
  asker('is_string', (value) => typeof value === 'string'),
  asker('is_bool', (value) => typeof value === 'boolean'),
  asker('is_int32', (value) => value instanceof Int32),
  asker('is_int64', (value) => typeof value === 'bigint'),
  asker('is_ptr', (value) => value instanceof Pointer),
  asker('is_handle', (value) => value instanceof Handle),
  asker('is_array', (value) => Array.isArray(value)),
  asker('is_undefined', (value) => value === undefined),
  asker('is_struct', (value) => value instanceof Struct && !value.isInstance),
  asker('is_method', (value) => value instanceof Method),
  asker(
    'is_callable',
    (value, run) =>
      !(value instanceof Pointer || (value instanceof Handle && value.kind !== 'script')) &&
      run.vm.functions.find(value) !== undefined,
  ),
  asker('is_nan', (value) =>
    Number.isNaN(typeof value === 'string' ? (leadingNumber(value) ?? NaN) : (numericValue(value) ?? NaN)),
  ),
  asker('is_infinity', (value) => value === Infinity || value === -Infinity),
  // The language has no such values.
  asker('is_vec3 is_vec4 is_matrix', () => false),
];
