import type { Position } from '../diagnostics.ts';
import type { Token } from '../lexer.ts';
import type { Accessor, Expression, Field } from '../syntax.ts';
import { parseFunction } from './declarations.ts';
import type { Parser } from './parser.ts';

/** From the loosest to the tightest. Unlike in C, the bitwise operators share a level above the comparisons. */
const levels = ['??', '||', '&&', '^^', '== = != < <= > >=', '& | ^', '<< >>', '+ -', '* / % div'];
const precedence: ReadonlyMap<string, number> = new Map(
  levels.flatMap((operators, level) => operators.split(' ').map((operator) => [operator, level] as const)),
);

export function parseExpression(parser: Parser): Expression {
  const test = parseBinary(parser, 0);
  if (!parser.accept('?')) return test;
  parser.descend();
  const yes = parseExpression(parser);
  parser.expect(':');
  const no = parseExpression(parser);
  parser.depth--;
  return { kind: 'conditional', at: test.at, test, yes, no };
}

function parseBinary(parser: Parser, loosest: number): Expression {
  const { depth } = parser;
  let left = parseOperand(parser);
  for (let level = levelAhead(parser); level >= loosest; level = levelAhead(parser)) {
    parser.descend();
    const operands = [left];
    const operators: string[] = [];
    while (levelAhead(parser) === level) {
      const { kind } = parser.next();
      operators.push(kind === '=' ? '==' : kind);
      operands.push(parseBinary(parser, level + 1));
    }
    left = { kind: 'chain', at: left.at, operands, operators };
  }
  parser.depth = depth;
  return left;
}

function levelAhead(parser: Parser): number {
  return precedence.get(parser.peek().kind) ?? -1;
}

/** A value with its prefix and postfix operators. */
export function parseOperand(parser: Parser): Expression {
  const { depth } = parser;
  parser.descend();
  const operand = parsePrefixed(parser);
  parser.depth = depth;
  return operand;
}

function parsePrefixed(parser: Parser): Expression {
  const at = parser.peek();
  if (parser.accept('++') || parser.accept('--')) return step(at, parseOperand(parser), true);
  if (parser.accept('!') || parser.accept('-') || parser.accept('+') || parser.accept('~')) {
    return { kind: 'unary', at, operator: at.kind, operand: parseOperand(parser) };
  }
  const primary = parsePrimary(parser);
  // What follows the body of a named function is the next statement.
  if (primary.kind === 'function' && primary.definition.name) return primary;
  const operand = parseSuffixes(parser, primary, true);
  return isPostfixStep(parser, operand) ? step(parser.next(), operand, false) : operand;
}

function step(at: Token, target: Expression, prefix: boolean): Expression {
  return { kind: 'step', at, target, operator: at.kind === '++' ? '+' : '-', prefix };
}

export function isAssignable({ kind }: Expression): boolean {
  return kind === 'name' || kind === 'member' || kind === 'index';
}

/** In `if (a) ++b`, and at the start of a line, the operator belongs to the name after it. */
function isPostfixStep(parser: Parser, operand: Expression): boolean {
  if (!(parser.is('++') || parser.is('--')) || !isAssignable(operand)) return false;
  const [previous, operator, following] = [parser.peek(-1), parser.peek(), parser.peek(1)];
  const touchesName = following.kind === 'name' && following.line === operator.line;
  return !touchesName || (previous.kind !== ')' && previous.line === operator.line);
}

function parseSuffixes(parser: Parser, primary: Expression, withCalls: boolean): Expression {
  let value = primary;
  for (;;) {
    const at = parser.peek();
    if (parser.accept('.')) {
      value = { kind: 'member', at, owner: value, name: parser.expectWord().text };
    } else if (at.kind.startsWith('[')) {
      value = parseIndex(parser, value);
    } else if (at.kind === '(' && withCalls && isCallable(parser, value)) {
      value = { kind: 'call', at: value.at, callee: value, args: parseArguments(parser) };
    } else {
      return value;
    }
    parser.descend();
  }
}

function isCallable(parser: Parser, value: Expression): boolean {
  if (!parser.setting.quirks.functionSyntax) return value.kind === 'name' && parser.peek(-1).kind === 'name';
  return value.kind !== 'literal' && (value.kind !== 'chain' || value.operators[0] === '??');
}

function parseIndex(parser: Parser, base: Expression): Expression {
  const at = parser.next();
  const accessor = at.kind as Accessor;
  const indices = [parseExpression(parser)];
  if (accessor === '[#' || (parser.is(',') && (accessor === '[' || accessor === '[@'))) {
    parser.expect(',');
    indices.push(parseExpression(parser));
  }
  parser.expect(']');
  return { kind: 'index', at, base, accessor, indices };
}

export function parseArguments(parser: Parser): Expression[] {
  parser.expect('(');
  return parser.list(')', () => (parser.is(',') ? parser.named(parser.peek(), 'undefined') : parseExpression(parser)));
}

function parsePrimary(parser: Parser): Expression {
  const at = parser.peek();
  if (parser.accept('literal')) return { kind: 'literal', at, value: at.value ?? 0 };
  if (parser.accept('name')) return parseName(parser, at);
  if (parser.accept('(')) {
    const inner = parseExpression(parser);
    parser.expect(')');
    return inner;
  }
  if (parser.accept('[')) return { kind: 'array', at, items: parser.list(']', () => parseExpression(parser)) };
  if (parser.accept('template')) return parseTemplate(parser, at);
  if (parser.accept('function')) return { kind: 'function', at, definition: parseFunction(parser, at) };
  if (parser.accept('new')) {
    parser.descend();
    const callee = parseSuffixes(parser, parsePrimary(parser), false);
    return { kind: 'new', at, callee, args: parser.is('(') ? parseArguments(parser) : [] };
  }
  if (parser.setting.quirks.functionSyntax && parser.accept('{')) {
    return { kind: 'struct', at, fields: parser.list('}', () => parseField(parser)) };
  }
  return parser.failExpecting('a value');
}

function parseName(parser: Parser, at: Token): Expression {
  if (at.text !== 'nameof' || !parser.setting.quirks.nameofOperator || !parser.accept('(')) {
    return parser.named(at, at.text);
  }
  const parts = [parser.expectWord().text];
  while (parser.accept('.')) parts.push(parser.expectWord().text);
  parser.expect(')');
  return { kind: 'literal', at, value: parts.join('.') };
}

function parseField(parser: Parser): Field<Expression> {
  const at = typeof parser.peek().value === 'string' ? parser.next() : parser.expectWord();
  const name = String(at.value ?? at.text);
  // A quoted key may be any text, but only a word can be named in code.
  if (!/\s/.test(name)) parser.setting.declarations.variables.add(name);
  if (parser.is(',') || parser.is('}')) return { name, value: parser.named(at, name) };
  parser.expect(':');
  return { name, value: parseExpression(parser) };
}

function parseTemplate(parser: Parser, at: Position): Expression {
  let format = String(parser.next().value);
  const items: Expression[] = [];
  while (parser.accept('field')) {
    items.push(parseExpression(parser));
    parser.expect('field end', '"}"');
    format += `{${items.length - 1}}${parser.next().value}`;
  }
  parser.expect('template end');
  return items.length === 0 ? { kind: 'literal', at, value: format } : { kind: 'template', at, format, items };
}
