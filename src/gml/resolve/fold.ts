import type { Quirks } from '../../game/quirks/index.ts';
import { isCodePoint } from '../literals.ts';
import type { ConstantValue } from '../syntax.ts';

/** Each function here gives undefined for what is left to the running game, such as a division by zero. */
type Folded = ConstantValue | undefined;
type Numeric = number | bigint;

function numeric(value: number | bigint | boolean): Numeric {
  return typeof value === 'boolean' ? Number(value) : value;
}

function toInt64(value: Numeric): bigint {
  return typeof value === 'bigint' ? value : BigInt.asIntN(64, BigInt(Math.trunc(value)));
}

export function isTrue(value: number | bigint | boolean): boolean {
  return Number(value) > 0.5;
}

function compare<Operand extends Numeric | string>(operator: string, left: Operand, right: Operand): Folded {
  const [less, greater] = [left < right, left > right];
  if (operator === '==' || operator === '!=') return (less || greater) === (operator === '!=');
  if (operator === '<' || operator === '>=') return less === (operator === '<');
  if (operator === '>' || operator === '<=') return greater === (operator === '>');
  return undefined;
}

function foldBits(operator: string, left: bigint, right: bigint): bigint | undefined {
  if (operator === '&') return left & right;
  if (operator === '|') return left | right;
  if (operator === '^') return left ^ right;
  if (right < 0n) return undefined;
  if (right >= 64n) return 0n;
  return BigInt.asIntN(64, operator === '<<' ? left << right : left >> right);
}

/** A result from two reals stays a real, unless its bit 31 is set or a real cannot hold it. */
function foldBitwise(operator: string, left: Numeric, right: Numeric): Folded {
  const result = foldBits(operator, toInt64(left), toInt64(right));
  if (result === undefined) return undefined;
  const wide = typeof left === 'bigint' || (typeof right === 'bigint' && operator.length === 1);
  return wide || result & 0x80000000n || BigInt(Number(result)) !== result ? result : Number(result);
}

function foldWhole(operator: string, left: bigint, right: bigint): bigint | undefined {
  if (operator === '+') return left + right;
  if (operator === '-') return left - right;
  if (operator === '*') return left * right;
  if (right === 0n) return undefined;
  return operator === '%' ? left % right : left / right;
}

function foldReal(operator: string, left: number, right: number): number | undefined {
  if (operator === '+') return left + right;
  if (operator === '-') return left - right;
  if (operator === '*') return left * right;
  if (right === 0) return undefined;
  return operator === '%' ? left % right : left / right;
}

function foldArithmetic(operator: string, left: Numeric, right: Numeric): Folded {
  const wideCount = Number(typeof left === 'bigint') + Number(typeof right === 'bigint');
  if (wideCount < 2 && operator !== 'div' && !(wideCount === 1 && operator === '%')) {
    const real = foldReal(operator, Number(left), Number(right));
    return Number.isFinite(real) ? real : undefined;
  }
  const whole = foldWhole(operator, toInt64(left), toInt64(right));
  if (whole === undefined) return undefined;
  return wideCount === 0 ? Number(whole) : BigInt.asIntN(64, whole);
}

export function foldBinary(operator: string, left: ConstantValue, right: ConstantValue): Folded {
  if (typeof left === 'string' || typeof right === 'string') {
    if (typeof left !== 'string' || typeof right !== 'string') return undefined;
    return operator === '+' ? left + right : compare(operator, left, right);
  }
  const [a, b] = [numeric(left), numeric(right)];
  if (!Number.isFinite(Number(a)) || !Number.isFinite(Number(b))) return undefined;
  switch (operator) {
    case '&&':
      return Number(isTrue(a) && isTrue(b));
    case '||':
      return Number(isTrue(a) || isTrue(b));
    case '^^':
      return Number(isTrue(a) !== isTrue(b));
    case '&':
    case '|':
    case '^':
    case '<<':
    case '>>':
      return foldBitwise(operator, a, b);
    case '+':
    case '-':
    case '*':
    case '/':
    case '%':
    case 'div':
      return foldArithmetic(operator, a, b);
    default:
      return compare(operator, a, b);
  }
}

export function foldUnary(operator: string, operand: ConstantValue): Folded {
  if (typeof operand === 'string' || !Number.isFinite(Number(operand))) return undefined;
  if (operator === '!') return !isTrue(operand);
  const value = numeric(operand);
  const result = operator === '-' ? -value : ~toInt64(value);
  return typeof value === 'bigint' ? BigInt.asIntN(64, BigInt(result)) : Number(result);
}

/** The builtin functions that the official compiler works out for a constant argument. */
export function foldCall(name: string, argument: ConstantValue, quirks: Quirks): Folded {
  if (typeof argument === 'string') {
    if (name === 'ord') return argument.codePointAt(0) ?? 0;
    if (!quirks.foldsConversions) return undefined;
    if (name === 'real' && /^-?\d+(\.\d+)?$/.test(argument)) return Number(argument);
    return name === 'string' ? argument : undefined;
  }
  const real = Number(argument);
  if (typeof argument === 'boolean' || !Number.isFinite(real)) return undefined;
  if (name === 'chr' && Number.isInteger(real) && isCodePoint(real)) return String.fromCodePoint(real);
  if (name === 'int64') return toInt64(argument);
  return name === 'real' && quirks.foldsConversions ? real : undefined;
}
