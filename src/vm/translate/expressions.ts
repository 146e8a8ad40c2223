import { type BinaryOp, type Comparison, type DataType, stackSize } from '../../game/bytecode.ts';
import type { Frame } from './frame.ts';
import { gmlValue, holdsNumber, isNumeric, type Kind, numberSlot, type Slot } from './stack.ts';

export function asBoolean(slot: Slot): string {
  const { code, kind } = slot;
  if (kind === 'boolean') return code;
  if (isNumeric(slot) || kind === 'wide') return `${code} > 0.5`;
  return `(typeof ${code} === 'number' ? ${code} > 0.5 : ${code} === true || (${code} !== false && isTruthy(${code})))`;
}

export function asInt32(slot: Slot): string {
  const { code, kind } = slot;
  if (kind === 'int32' || (kind === 'wide' && slot.constant !== undefined)) return code;
  if (kind === 'number' || kind === 'boolean') return `(${code} | 0)`;
  return `(typeof ${code} === 'number' ? ${code} | 0 : toInt32(${code}))`;
}

function asNumber(slot: Slot): string {
  const { code } = slot;
  return isNumeric(slot) ? code : `(typeof ${code} === 'number' ? ${code} : toNumber(${code}))`;
}

function asWide(slot: Slot): string {
  return slot.kind === 'wide' || slot.kind === 'int32' ? slot.code : `toWide(${slot.code})`;
}

export function convert({ stack }: Frame, from: DataType, to: DataType): void {
  const slot = stack.pop();
  const size = stackSize[to];
  const whole = slot.constant !== undefined && Math.abs(slot.constant) < 2 ** 31 ? slot.constant | 0 : undefined;
  if (to === 'b' || (from === 'b' && to === 'v')) stack.compute(asBoolean(slot), 'boolean', size);
  else if (to === 'v' || to === 's') stack.push({ ...slot, size, kind: slot.kind === 'int32' ? 'number' : slot.kind });
  else if (to === 'd') {
    if (slot.constant === undefined) stack.compute(asNumber(slot), 'number', size);
    else stack.push(numberSlot(slot.constant, 'number', size));
  } else if (whole !== undefined) stack.push(numberSlot(whole, to === 'l' ? 'wide' : 'int32', size));
  else if (to === 'l') stack.compute(asWide(slot), 'wide', size);
  else stack.compute(asInt32(slot), 'int32', size);
}

/** `fast` where both operands are reals at run time, else `slow`. */
function whenNumbers(a: Slot, b: Slot, fast: string, slow: string, alsoIf?: string): string {
  const tests = [a, b].filter((slot) => !holdsNumber(slot)).map(({ code }) => `typeof ${code} === 'number'`);
  if (alsoIf) tests.push(alsoIf);
  return tests.length === 0 ? fast : `${tests.join(' && ')} ? ${fast} : ${slow}`;
}

/** A whole-number literal keeps an int64 beside it an int64. */
function typedOperand(frame: Frame, slot: Slot, beside: Slot): string {
  if (slot.kind !== 'int32' || isNumeric(beside)) return gmlValue(slot);
  return slot.constant === undefined
    ? `new Int32(${slot.code})`
    : frame.hoist(`new Int32(${numberSlot(slot.constant, 'int32', 0).code})`);
}

type ArithmeticOp = 'add' | 'sub' | 'mul' | 'div' | 'mod' | 'rem';
const arithmeticSigns = { add: '+', sub: '-', mul: '*', div: '/', mod: '%' } as const;

function arithmetic(frame: Frame, op: ArithmeticOp, a: Slot, b: Slot, size: number): void {
  const slow = `${op}(${typedOperand(frame, a, b)}, ${typedOperand(frame, b, a)})`;
  if (a.kind === 'wide' || b.kind === 'wide') {
    frame.stack.compute(slow, 'any', size);
    return;
  }
  const fast =
    op === 'rem'
      ? `Math.trunc(Math.trunc(${a.code}) / Math.trunc(${b.code}))`
      : `${a.code} ${arithmeticSigns[op]} ${b.code}`;
  const safeDivisor = Math.abs(b.constant ?? 0) >= 1;
  const nonZero = op === 'mod' ? `${b.code} !== 0` : op === 'rem' ? `Math.abs(${b.code}) >= 1` : undefined;
  // A real on either side makes the result a real, except that `*` can repeat a string.
  const hasReal = b.kind === 'number' || (a.kind === 'number' && op !== 'mul');
  const kind: Kind = hasReal || (isNumeric(a) && isNumeric(b)) ? 'number' : 'any';
  frame.stack.compute(whenNumbers(a, b, fast, slow, safeDivisor ? undefined : nonZero), kind, size);
}

const bitSigns = { and: '&', or: '|', xor: '^' } as const;
const booleanSigns = { and: '&&', or: '||', xor: '!==' } as const;

function bitwise(frame: Frame, op: Exclude<BinaryOp, ArithmeticOp>, a: Slot, b: Slot, type: DataType): void {
  const { stack } = frame;
  if (type === 'b' && op !== 'shl' && op !== 'shr') {
    stack.compute(`(${asBoolean(a)}) ${booleanSigns[op]} (${asBoolean(b)})`, 'boolean', stackSize.b);
    return;
  }
  frame.emit(`t = ${asWide(a)}; u = ${asWide(b)};`);
  const slow = `${op}(t, u)`;
  const result =
    op === 'shl' || op === 'shr'
      ? slow
      : `typeof t === 'number' && typeof u === 'number' ? t ${bitSigns[op]} u : ${slow}`;
  if (type === 'i') stack.compute(`toInt32(${result})`, 'int32', stackSize.i);
  else stack.compute(result, 'wide', stackSize[type]);
}

/** The type that an operation on two types leaves on the stack. */
function resultType(type1: DataType, type2: DataType): DataType {
  const order: DataType[] = ['v', 'd', 'l', 's', 'i', 'e', 'b'];
  const wider = order[Math.min(order.indexOf(type1), order.indexOf(type2))];
  return wider === 'e' ? 'i' : wider;
}

export function binary(frame: Frame, op: BinaryOp, type1: DataType, type2: DataType): void {
  const b = frame.stack.pop();
  const a = frame.stack.pop();
  const type = resultType(type1, type2);
  if (op === 'and' || op === 'or' || op === 'xor' || op === 'shl' || op === 'shr') bitwise(frame, op, a, b, type);
  else arithmetic(frame, op, a, b, stackSize[type]);
}

function compareNumbers(comparison: Comparison, a: string, b: string): string {
  switch (comparison) {
    case 'lt':
      return `${b} - ${a} > vm.epsilon`;
    case 'gt':
      return `${a} - ${b} > vm.epsilon`;
    case 'le':
      return `(${a} <= ${b} || ${a} - ${b} <= vm.epsilon)`;
    case 'ge':
      return `(${a} >= ${b} || ${b} - ${a} <= vm.epsilon)`;
    default:
      return `${comparison === 'ne' ? '!' : ''}(${a} === ${b} || (${a} - ${b} <= vm.epsilon && ${b} - ${a} <= vm.epsilon))`;
  }
}

const comparisonSigns = { lt: '<', le: '<=', eq: '===', ne: '!==', ge: '>=', gt: '>' } as const;

const equalsOnlyItself = ({ kind, code }: Slot): boolean => kind === 'string' || code === 'undefined';

export function compare({ stack }: Frame, comparison: Comparison): void {
  const b = stack.pop();
  const a = stack.pop();
  const sign = comparisonSigns[comparison];
  const isEquality = comparison === 'eq' || comparison === 'ne';
  const slow = `${isEquality ? 'compareValues' : 'orderValues'}(${gmlValue(a)}, ${gmlValue(b)}, vm.epsilon) ${sign} 0`;
  const result =
    isEquality && [a, b].some(equalsOnlyItself)
      ? `${a.code} ${sign} ${b.code}`
      : whenNumbers(a, b, compareNumbers(comparison, a.code, b.code), slow);
  stack.compute(result, 'boolean', stackSize.b);
}

export function negate({ stack }: Frame): void {
  const slot = stack.pop();
  if (isNumeric(slot)) stack.compute(`-${slot.code}`, 'number', slot.size);
  else if (slot.kind === 'wide') stack.compute(`toWide(-${slot.code})`, 'wide', slot.size);
  else stack.compute(`typeof ${slot.code} === 'number' ? -${slot.code} : negative(${slot.code})`, 'any', slot.size);
}

export function not({ stack }: Frame, type: DataType): void {
  const slot = stack.pop();
  if (type === 'b') stack.compute(`!(${asBoolean(slot)})`, 'boolean', slot.size);
  else if (type === 'i') stack.compute(`~${asInt32(slot)}`, 'int32', slot.size);
  else stack.compute(`~${asWide(slot)}`, 'wide', slot.size);
}
