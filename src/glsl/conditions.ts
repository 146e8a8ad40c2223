import { integerOf, isName, precedenceOf, type Token, TokenReader } from './tokens.ts';

const binary = new Map<string, (a: number, b: number) => number | boolean>([
  ['||', (a, b) => a !== 0 || b !== 0],
  ['&&', (a, b) => a !== 0 && b !== 0],
  ['|', (a, b) => a | b],
  ['^', (a, b) => a ^ b],
  ['&', (a, b) => a & b],
  ['==', (a, b) => a === b],
  ['!=', (a, b) => a !== b],
  ['<', (a, b) => a < b],
  ['>', (a, b) => a > b],
  ['<=', (a, b) => a <= b],
  ['>=', (a, b) => a >= b],
  ['<<', (a, b) => a << b],
  ['>>', (a, b) => a >> b],
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', Math.imul],
  ['/', (a, b) => a / b],
  ['%', (a, b) => a % b],
]);

function operand(reader: TokenReader): number {
  return reader.nested(() => {
    if (reader.accept('!')) return Number(operand(reader) === 0);
    if (reader.accept('-')) return -operand(reader);
    if (reader.accept('~')) return ~operand(reader);
    if (reader.accept('+')) return operand(reader);
    if (reader.accept('(')) {
      const value = expression(reader, 1);
      reader.expect(')');
      return value;
    }
    const value = isName(reader.peek()) ? 0 : (integerOf(reader.peek()) ?? reader.expected('a whole number'));
    reader.next();
    return value;
  });
}

function expression(reader: TokenReader, lowest: number): number {
  let value = operand(reader);
  for (let level = precedenceOf(reader.peek()); level >= lowest; level = precedenceOf(reader.peek())) {
    const combine = binary.get(reader.peek()) ?? reader.expected('an operator');
    reader.next();
    value = Number(combine(value, expression(reader, level + 1))) | 0;
  }
  return value;
}

/** Whether the condition of an `#if` holds. Its macros have been expanded. */
export function holds(tokens: readonly Token[]): boolean {
  const reader = new TokenReader(tokens);
  const value = expression(reader, 1);
  reader.expect('');
  return value !== 0;
}
