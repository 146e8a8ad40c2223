import type { Token } from '../lexer.ts';
import type { CallExpression, Expression, IfBranch, Statement, SwitchCase, TryStatement } from '../syntax.ts';
import { parseEnum, parseVariables } from './declarations.ts';
import { isAssignable, parseExpression, parseOperand } from './expressions.ts';
import { type Parser, SyntaxFault } from './parser.ts';

const assignmentOperators: ReadonlySet<string> = new Set(['=', '+=', '-=', '*=', '/=', '%=', '&=', '|=', '^=', '??=']);
const effectKinds: ReadonlySet<string> = new Set(['call', 'new', 'step', 'function']);

/** Adds the statements of a whole piece of code to the parser's scope. */
export function parsePiece(parser: Parser): void {
  const { scope } = parser;
  try {
    scope.body.push({ kind: 'block', at: parser.peek(), body: parseStatements(parser, []) });
  } catch (error) {
    if (!(error instanceof SyntaxFault)) throw error;
  }
}

function parseStatements(parser: Parser, closers: readonly string[]): Statement[] {
  const statements: Statement[] = [];
  const { depth, scope } = parser;
  for (parser.skipSemicolons(); !parser.is('end') && !closers.includes(parser.peek().kind); parser.skipSemicolons()) {
    const start = parser.index;
    try {
      statements.push(parseStatement(parser));
    } catch (error) {
      if (!(error instanceof SyntaxFault) || parser.abandoned) throw error;
      parser.depth = depth;
      parser.scope = scope;
      skipBrokenStatement(parser, start);
    }
  }
  return statements;
}

function braceChange({ kind }: Token): number {
  return kind === '{' ? 1 : kind === '}' ? -1 : 0;
}

/** Moves to the next `;` or line that is outside the statement's braces, so that one slip makes one error. */
function skipBrokenStatement(parser: Parser, start: number): void {
  if (parser.index === start) parser.next();
  let open = parser.tokens.slice(start, parser.index).reduce((sum, token) => sum + braceChange(token), 0);
  while (!parser.is('end')) {
    const token = parser.peek();
    const startsLine = token.line > parser.peek(-1).line && /^[A-Za-z_]/.test(token.text) && token.kind !== 'else';
    if (open <= 0 && (startsLine || token.kind === '}' || (token.kind === ';' && parser.peek(1).line > token.line))) {
      return;
    }
    open += braceChange(parser.next());
  }
}

export function parseBlock(parser: Parser): Statement {
  const at = parser.expect('{');
  const body = parseStatements(parser, ['}']);
  if (!parser.accept('}')) parser.fail('this "{" is never closed', at);
  return { kind: 'block', at, body };
}

function parseStatement(parser: Parser): Statement {
  parser.descend();
  const statement = parser.is('{') ? parseBlock(parser) : (parseKeywordStatement(parser) ?? parseSimple(parser));
  parser.depth--;
  return statement;
}

function nothing(at: Token): Statement {
  return { kind: 'block', at, body: [] };
}

function parseKeywordStatement(parser: Parser): Statement | undefined {
  const at = parser.peek();
  const { kind } = at;
  if (kind === 'name' || kind === 'end') return undefined;
  if (kind === ';') return nothing(at);
  parser.next();
  switch (kind) {
    case 'var':
    case 'globalvar':
    case 'static':
      return parseVariables(parser, at);
    case 'enum':
      parseEnum(parser);
      return nothing(at);
    case 'if':
      return parseIf(parser, at);
    case 'while':
    case 'repeat':
    case 'with':
      return { kind, at, subject: parseSubject(parser), body: parseStatement(parser) };
    case 'do':
      return parseDo(parser, at);
    case 'for':
      return parseFor(parser, at);
    case 'switch':
      return parseSwitch(parser, at);
    case 'try':
      return parseTry(parser, at);
    case 'break':
    case 'continue':
    case 'exit':
      return { kind, at };
    case 'return':
      return startsValue(parser, at) ? { kind, at, value: parseExpression(parser) } : { kind: 'exit', at };
    case 'throw':
      return { kind, at, value: parseExpression(parser) };
    case 'delete':
      return { kind: 'assign', at, target: parseOperand(parser), operator: '', value: parser.named(at, 'undefined') };
    default:
      parser.index--;
      return undefined;
  }
}

function startsValue(parser: Parser, keyword: Token): boolean {
  const { kind, line } = parser.peek();
  if (kind === 'function') return line === keyword.line || parser.peek(1).kind === '(';
  return /^(name|literal|template|new|[-+!~([{]|\+\+|--)$/.test(kind);
}

function parseSubject(parser: Parser): Expression {
  const subject = parseExpression(parser);
  parser.accept('do');
  return subject;
}

/** An assignment, or an expression that has an effect. */
function parseSimple(parser: Parser): Statement {
  const at = parser.peek();
  if (!/^(name|literal|function|new|[([]|\+\+|--)$/.test(at.kind)) parser.failExpecting('a statement');
  const target = parseOperand(parser);
  if (isAssignable(target) && assignmentOperators.has(parser.peek().kind)) {
    if (target.kind === 'name' || target.kind === 'member') parser.setting.declarations.variables.add(target.name);
    if (target.kind === 'index' && target.base.kind === 'name') {
      parser.setting.declarations.variables.add(target.base.name);
    }
    const operator = parser.next().kind.slice(0, -1);
    return { kind: 'assign', at, target, operator, value: parseExpression(parser) };
  }
  if (target.kind === 'call' && at.text === 'gml_pragma') return notePragma(parser, target, at);
  if (effectKinds.has(target.kind)) return { kind: 'expression', at, value: target };
  // The official compiler lets a variable stand alone, as in `global.lives;`, and does nothing with it.
  const standsAlone = parser.is(';') || (target.kind !== 'name' && parser.peek().line > at.line);
  if (isAssignable(target) && standsAlone) return nothing(at);
  return parser.fail('expected an assignment or a call', at);
}

function notePragma(parser: Parser, { args }: CallExpression, at: Token): Statement {
  const [command, text] = args.map((argument) => (argument.kind === 'literal' ? argument.value : undefined));
  if (command === 'global' && typeof text === 'string') parser.setting.declarations.startUpCode.push({ at, text });
  else if (command === 'global') parser.report(at, 'the code for gml_pragma("global", ...) must be a single string');
  return nothing(at);
}

function parseIf(parser: Parser, at: Token): Statement {
  const branches: IfBranch[] = [];
  do {
    const test = parseExpression(parser);
    parser.accept('then');
    branches.push({ test, body: parseStatement(parser) });
    if (!acceptAfterSemicolons(parser, 'else')) return { kind: 'if', at, branches };
  } while (parser.accept('if'));
  return { kind: 'if', at, branches, otherwise: parseStatement(parser) };
}

function acceptAfterSemicolons(parser: Parser, keyword: string): boolean {
  parser.skipSemicolons();
  return parser.accept(keyword);
}

function parseDo(parser: Parser, at: Token): Statement {
  const body = parseStatement(parser);
  if (!acceptAfterSemicolons(parser, 'until')) parser.failExpecting('"until"');
  return { kind: 'do', at, body, subject: parseExpression(parser) };
}

function parseFor(parser: Parser, at: Token): Statement {
  parser.expect('(');
  const start = parseStatement(parser);
  parser.accept(';');
  const test = parser.is(';') ? undefined : parseExpression(parser);
  parser.accept(';');
  const next = parser.is(')') ? undefined : parseStatement(parser);
  parser.skipSemicolons();
  parser.expect(')');
  return { kind: 'for', at, start, test, next, body: parseStatement(parser) };
}

function parseSwitch(parser: Parser, at: Token): Statement {
  const subject = parseExpression(parser);
  const cases: SwitchCase[] = [];
  parser.expect('{');
  parser.skipSemicolons();
  while (!parser.accept('}')) {
    const isDefault = parser.accept('default');
    if (!isDefault) parser.expect('case', '"case", "default" or "}"');
    const test = isDefault ? undefined : parseExpression(parser);
    parser.expect(':');
    cases.push({ test, body: parseStatements(parser, ['case', 'default', '}']) });
  }
  return { kind: 'switch', at, subject, cases };
}

function parseTry(parser: Parser, at: Token): Statement {
  const body = parseStatement(parser);
  const handler = acceptAfterSemicolons(parser, 'catch') ? parseHandler(parser) : undefined;
  const finaliser = acceptAfterSemicolons(parser, 'finally') ? parseStatement(parser) : undefined;
  return handler || finaliser ? { kind: 'try', at, body, handler, finaliser } : body;
}

function parseHandler(parser: Parser): TryStatement['handler'] {
  parser.expect('(');
  const variable = parser.expect('name', 'the name of a variable').text;
  parser.expect(')');
  parser.scope.locals.add(variable);
  return { variable, body: parseStatement(parser) };
}
