import type { BinaryOp, Comparison, DataType } from '../../game/bytecode.ts';
import type { Chain, Value } from '../resolve/values.ts';
import { Label } from './assembler.ts';
import type { Context } from './context.ts';
import { emitAs, emitValue } from './values.ts';

const comparisons: Readonly<Record<string, Comparison | undefined>> = {
  '<': 'lt',
  '<=': 'le',
  '==': 'eq',
  '!=': 'ne',
  '>=': 'ge',
  '>': 'gt',
};

export const binaryOps: Readonly<Record<string, BinaryOp>> = {
  '+': 'add',
  '-': 'sub',
  '*': 'mul',
  '/': 'div',
  div: 'rem',
  '%': 'mod',
  '&': 'and',
  '&&': 'and',
  '|': 'or',
  '||': 'or',
  '^': 'xor',
  '^^': 'xor',
  '<<': 'shl',
  '>>': 'shr',
};

/** Of two operand types, the result takes the one that comes first here. */
const typesByRank: readonly DataType[] = ['v', 'd', 'l', 'i', 'b', 's'];

/** The type that an operand is converted to before `operator` is applied. */
function operandType(operator: string, type: DataType): DataType {
  switch (operator) {
    case '/':
      return type === 'v' ? 'v' : 'd';
    case '&&':
    case '||':
    case '^^':
      return 'b';
    case '<<':
    case '>>':
      return 'l';
    case '&':
    case '|':
    case '^':
      return type === 'l' || type === 'v' || type === 'd' ? 'l' : 'i';
    default:
      return type === 'b' && !comparisons[operator] ? 'i' : type;
  }
}

export function emitChain(context: Context, chain: Chain): DataType {
  const { code } = context;
  const { operands, operators } = chain;
  if (operators[0] === '??') return emitCoalescing(context, operands);
  if (context.shortCircuit && (operators[0] === '&&' || operators[0] === '||')) return emitShortCircuit(context, chain);
  let left = emitValue(context, operands[0]);
  for (const [index, operator] of operators.entries()) {
    const type2 = index === 0 || operator === '/' ? code.convert(left, operandType(operator, left)) : left;
    const right = emitValue(context, operands[index + 1]);
    const type1 = code.convert(right, operandType(operator, right));
    const comparison = comparisons[operator];
    code.emit(comparison ? { op: 'cmp', comparison, type1, type2 } : { op: binaryOps[operator], type1, type2 });
    left = comparison ? 'b' : typesByRank[Math.min(typesByRank.indexOf(type1), typesByRank.indexOf(type2))];
    if (operator === '*' && type1 === 's') left = type2 === 'v' ? 'v' : 's';
  }
  return left;
}

function emitShortCircuit(context: Context, { operands, operators }: Chain): DataType {
  const { code } = context;
  const isAnd = operators[0] === '&&';
  const [decided, end] = [new Label(), new Label()];
  for (const [index, operand] of operands.entries()) {
    emitAs(context, operand, 'b');
    if (index < operators.length) code.branch(isAnd ? 'bf' : 'bt', decided);
  }
  code.branch('b', end);
  code.place(decided);
  code.emit({ op: 'push', type: 'e', value: isAnd ? 0 : 1 });
  code.place(end);
  return 'b';
}

/** Leaves `value` on the stack and goes to `present`, or drops it and carries on if it is nullish. */
export function emitNullishTest(context: Context, value: Value, present: Label): void {
  emitAs(context, value, 'v');
  context.code.emit({ op: 'isnullish' });
  context.code.branch('bf', present);
  context.code.discard();
}

function emitCoalescing(context: Context, operands: readonly Value[]): DataType {
  const end = new Label();
  for (const operand of operands.slice(0, -1)) emitNullishTest(context, operand, end);
  emitAs(context, operands[operands.length - 1], 'v');
  context.code.place(end);
  return 'v';
}

export function emitUnary(context: Context, operator: string, operand: Value): DataType {
  const from = emitValue(context, operand);
  let type: DataType = operator === '!' ? 'b' : from === 'b' ? 'i' : from;
  if (operator === '~') type = operandType('&', from);
  context.code.convert(from, type);
  context.code.emit({ op: operator === '-' ? 'neg' : 'not', type });
  return type;
}

/** Applies the operator of `+=` or the like to the variable's value, which is on the stack. */
export function emitUpdate(context: Context, operator: string, operand: Value): void {
  const from = emitValue(context, operand);
  const bitwiseType = context.quirks.wideBitwiseAssignment || from === 'l' ? 'l' : 'i';
  const type1 = context.code.convert(from, '&|^'.includes(operator) ? bitwiseType : from === 'b' ? 'i' : from);
  context.code.emit({ op: binaryOps[operator], type1, type2: 'v' });
}
