import type { Builder, Lanes } from '../simd/builder.ts';
import { dot, transform } from '../simd/maths.ts';
import { isMatrix, namesOf, type Scalar, scalarsOf, type Type, type Value, vectorOf } from './types.ts';

// Each function here gives undefined where the types do not suit it.

const arithmetic = new Map([
  ['+', 'add'],
  ['-', 'subtract'],
  ['*', 'multiply'],
  ['/', 'divide'],
] as const);
const logic = new Map([
  ['&&', 'and'],
  ['||', 'or'],
  ['^^', 'xor'],
] as const);

export function boolean(mask: Lanes): Value {
  return { type: vectorOf('bool'), parts: [mask] };
}

export function compare(b: Builder, operator: string, scalar: Scalar | undefined, x: Lanes, y: Lanes): Lanes {
  if (operator === '!=') return b.apply(scalar === 'bool' ? 'xor' : 'notEqual', x, y);
  if (operator === '==') return scalar === 'bool' ? b.apply('not', b.apply('xor', x, y)) : b.apply('equal', x, y);
  const operation = operator.endsWith('=') ? 'lessOrEqual' : 'less';
  return operator.startsWith('<') ? b.apply(operation, x, y) : b.apply(operation, y, x);
}

function columnsOf({ type, parts }: Value): Lanes[][] {
  const height = isMatrix(type) ? Math.sqrt(type.size) : type.size;
  return Array.from({ length: type.size / height }, (_, column) => parts.slice(column * height, (column + 1) * height));
}

function matrixProduct(b: Builder, left: Value, right: Value): Value | undefined {
  const columns = columnsOf(right);
  if (columnsOf(left)[0].length !== columns[0].length) return undefined;
  if (!isMatrix(left.type)) return { type: left.type, parts: columns.map((column) => dot(b, left.parts, column)) };
  return { type: right.type, parts: columns.flatMap((column) => transform(b, left.parts, column)) };
}

function calculate(b: Builder, operator: string, left: Value, right: Value): Value | undefined {
  const operation = arithmetic.get(operator as '+');
  const { scalar } = left.type;
  if (!operation || !scalar || scalar === 'bool' || scalar !== right.type.scalar) return undefined;
  if (left.type.size > 1 && right.type.size > 1) {
    if (operator === '*' && (isMatrix(left.type) || isMatrix(right.type))) return matrixProduct(b, left, right);
    if (left.type.name !== right.type.name) return undefined;
  }
  const { type, parts } = left.type.size > 1 ? left : right;
  const results = parts.map((_, at) =>
    b[operation](left.parts[at] ?? left.parts[0], right.parts[at] ?? right.parts[0]),
  );
  return {
    type,
    parts: scalar === 'int' && operator === '/' ? results.map((part) => b.apply('trunc', part)) : results,
  };
}

export function binary(b: Builder, operator: string, left: Value, right: Value): Value | undefined {
  const { type } = left;
  if (operator === ',') return right;
  if (arithmetic.has(operator as '+')) return calculate(b, operator, left, right);
  if (type.name !== right.type.name || type.size === 0) return undefined;
  const connective = logic.get(operator as '&&');
  if (connective) return type.name === 'bool' ? boolean(b.apply(connective, left.parts[0], right.parts[0])) : undefined;
  const orders = /^[<>]=?$/.test(operator) && (type.name === 'float' || type.name === 'int');
  if (!orders && operator !== '==' && operator !== '!=') return undefined;
  const tests = scalarsOf(type).map((scalar, at) => compare(b, operator, scalar, left.parts[at], right.parts[at]));
  return boolean(tests.reduce((all, test) => b.apply(operator === '==' ? 'and' : 'or', all, test)));
}

export function unary(b: Builder, operator: string, value: Value): Value | undefined {
  const { type, parts } = value;
  if (operator === '!') return type.name === 'bool' ? boolean(b.apply('not', parts[0])) : undefined;
  if (!type.scalar || type.scalar === 'bool') return undefined;
  return operator === '+' ? value : { type, parts: parts.map((part) => b.apply('negate', part)) };
}

export function convert(b: Builder, part: Lanes, from: Scalar | undefined, to: Scalar | undefined): Lanes {
  if (from === to) return part;
  if (from === 'bool') return b.apply('and', part, 1);
  if (to === 'bool') return b.apply('notEqual', part, 0);
  return to === 'int' ? b.apply('trunc', part) : part;
}

export function construct(b: Builder, type: Type, args: readonly Value[]): Value | undefined {
  if (type.members) {
    const wanted = namesOf([...type.members.values()].map((member) => ({ type: member })));
    return namesOf(args) === wanted ? { type, parts: args.flatMap(({ parts }) => parts) } : undefined;
  }
  if (!type.scalar || args.length === 0 || args.some((value) => !value.type.scalar)) return undefined;
  const given = args.flatMap((value) => value.parts.map((part) => convert(b, part, value.type.scalar, type.scalar)));
  const each = (part: (at: number) => Lanes): Value => ({
    type,
    parts: Array.from({ length: type.size }, (_, at) => part(at)),
  });
  if (isMatrix(type) && args.length === 1 && (given.length === 1 || isMatrix(args[0].type))) {
    const side = Math.sqrt(type.size);
    const [columns, diagonal] = given.length === 1 ? [[], given[0]] : [columnsOf(args[0]), 1];
    return each((at) => columns[Math.floor(at / side)]?.[at % side] ?? b.of(at % (side + 1) === 0 ? diagonal : 0));
  }
  if (given.length === 1) return each(() => given[0]);
  const usesLast = given.length - args[args.length - 1].type.size < type.size;
  return given.length >= type.size && usesLast ? each((at) => given[at]) : undefined;
}
