import type { Position } from '../diagnostics.ts';
import type { Token } from '../lexer.ts';
import { type EnumMember, type Expression, type FunctionDefinition, newDefinition, type Statement } from '../syntax.ts';
import { parseArguments, parseExpression } from './expressions.ts';
import type { Parser } from './parser.ts';
import { parseBlock } from './statements.ts';

/** A function at the top of a script keeps its name. Any other is named after the code around it. */
function functionPath(parser: Parser, at: Position, name: string | undefined): string {
  const { declarations, quirks } = parser.setting;
  const separator = quirks.atSignInFunctionNames ? '@' : '_';
  const isGlobal = name !== undefined && !parser.scope.outer && parser.unit.kind === 'script';
  if (isGlobal && declarations.paths.has(name)) parser.report(at, `the function ${name} is already declared`);
  const own = name ?? `anon${separator}${at.offset}`;
  let path = isGlobal ? name : `${own}${separator}${parser.scope.path}`;
  // Macros and the pieces of an event can put several functions at one offset.
  if (declarations.paths.has(path)) path += `${separator}${declarations.paths.size - parser.setting.pathsBefore}`;
  declarations.paths.add(path);
  return path;
}

/** Reads what follows the keyword `function`. */
export function parseFunction(parser: Parser, at: Position): FunctionDefinition {
  const name = parser.is('name') ? parser.next().text : undefined;
  const outer = parser.scope;
  const definition = newDefinition(functionPath(parser, at, name), outer, name);
  definition.hoisted = parser.setting.quirks.eventsHoistFunctions || !parser.unit.name.startsWith('gml_Object_');
  if (name !== undefined) {
    outer.functions.set(name, definition);
    parser.setting.declarations.variables.add(name);
  }
  parser.scope = definition;
  parser.expect('(');
  parser.list(')', () => parseParameter(parser));
  if (parser.accept(':')) {
    const parent = parser.expect('name', 'the name of a constructor');
    const callee = parser.named(parent, parent.text);
    definition.parentCall = { kind: 'call', at: parent, callee, args: parseArguments(parser) };
    if (parser.peek().text !== 'constructor') parser.report(parent, 'only a constructor can inherit');
  }
  definition.isConstructor = parser.peek().text === 'constructor' && parser.accept('name');
  definition.body.push(parseBlock(parser));
  parser.scope = outer;
  return definition;
}

function parseParameter(parser: Parser): void {
  const { parameters, defaults } = parser.scope;
  const token = parser.expect('name', 'the name of an argument');
  if (parameters.includes(token.text)) parser.report(token, `there is already an argument called ${token.text}`);
  parameters.push(token.text);
  parser.setting.declarations.variables.add(token.text);
  if (parser.accept('=')) defaults.set(token.text, parseExpression(parser));
}

/** Reads what follows `var`, `globalvar` or `static`, and gives the assignments that happen in its place. */
export function parseVariables(parser: Parser, keyword: Token): Statement {
  const { scope, setting } = parser;
  const body: Statement[] = [];
  if (keyword.kind === 'static' && !scope.outer) parser.report(keyword, 'a static can only be declared in a function');
  if (!parser.is(';') && !parser.is('name') && !parser.is('var')) parser.failExpecting('the name of a variable');
  while (parser.is('name')) {
    const at = parser.next();
    const name = at.text;
    setting.declarations.variables.add(name);
    const value = parser.accept('=') ? parseExpression(parser) : undefined;
    if (keyword.kind === 'static') {
      scope.statics.set(name, value);
    } else {
      (keyword.kind === 'var' ? scope.locals : setting.declarations.globalVariables).add(name);
      if (value) body.push({ kind: 'assign', at, target: parser.named(at, name), operator: '', value });
    }
    if (!parser.accept(',')) break;
  }
  return { kind: 'block', at: keyword, body };
}

/** Reads what follows the keyword `enum`. */
export function parseEnum(parser: Parser): void {
  const { enums } = parser.setting.declarations;
  const name = parser.expect('name', 'the name of the enum');
  if (enums.has(name.text)) parser.report(name, `the enum ${name.text} is already declared`);
  const members = new Map<string, EnumMember>();
  enums.set(name.text, members);
  let base: Expression | undefined;
  let distance = 0;
  parser.expect('{');
  parser.list('}', () => {
    const at = parser.expectWord();
    if (parser.accept('=')) {
      base = parseExpression(parser);
      distance = 0;
    }
    members.set(at.text, { at, base, distance: distance++ });
  });
}
