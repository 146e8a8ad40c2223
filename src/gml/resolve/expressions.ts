// Between parsing and emitting: decides what each name in an expression stands for, and folds constants where the
// official compiler does.
import type { CallExpression, ChainExpression, Expression, MemberExpression, StructExpression } from '../syntax.ts';
import { enumValue } from './enums.ts';
import { foldBinary, foldCall, foldUnary } from './fold.ts';
import {
  argumentElement,
  freeVariable,
  gameFunction,
  ownPlace,
  resolveName,
  type Site,
  scopeKeywords,
} from './names.ts';
import { resolveIndex, resolveStep, withImplicitIndex } from './places.ts';
import { call, constant, newArray, newObject, type Value } from './values.ts';

export function resolve(site: Site, expression: Expression): Value {
  switch (expression.kind) {
    case 'literal':
      return constant(expression.value);
    case 'name':
      return withImplicitIndex(site, resolveName(site, expression));
    case 'member':
      return withImplicitIndex(site, resolveMember(site, expression));
    case 'index':
      return resolveIndex(site, expression);
    case 'call':
      return resolveCall(site, expression);
    case 'new':
      return resolveNew(site, expression);
    case 'step':
      return resolveStep(site, expression);
    case 'chain':
      return resolveChain(site, expression);
    case 'unary':
      return unary(expression.operator, resolve(site, expression.operand));
    case 'conditional': {
      const [test, yes, no] = resolveAll(site, [expression.test, expression.yes, expression.no]);
      return { kind: 'conditional', test, yes, no };
    }
    case 'array':
      return { kind: 'call', name: newArray, args: resolveAll(site, expression.items) };
    case 'template': {
      const name = site.symbols.quirks.templateStringFunction ? '@@string@@' : 'string';
      return { kind: 'call', name, args: [constant(expression.format), ...resolveAll(site, expression.items)] };
    }
    case 'struct':
      return resolveStruct(site, expression);
    case 'function':
      return expression;
  }
}

export function resolveAll(site: Site, expressions: readonly Expression[]): Value[] {
  return expressions.map((expression) => resolve(site, expression));
}

function unary(operator: string, operand: Value): Value {
  if (operator === '+') return operand;
  const folded = operand.kind === 'constant' ? foldUnary(operator, operand.value) : undefined;
  return folded === undefined ? { kind: 'unary', operator, operand } : constant(folded);
}

/** Like the official compiler, this folds only the constants at the start of a chain. */
function resolveChain(site: Site, { operands, operators }: ChainExpression): Value {
  const values = resolveAll(site, operands);
  let done = 0;
  for (; done < operators.length; done++) {
    const [left, right] = [values[done], values[done + 1]];
    if (left.kind !== 'constant' || right.kind !== 'constant') break;
    const folded = foldBinary(operators[done], left.value, right.value);
    if (folded === undefined) break;
    values[done + 1] = constant(folded);
  }
  if (done === operators.length) return values[done];
  return { kind: 'chain', operands: values.slice(done), operators: operators.slice(done) };
}

/** Whether an instruction can hold this owner: a scope, an object, or one of the first room instances. */
function fitsInstruction(owner: number): boolean {
  return Number.isInteger(owner) && owner >= -5 && (owner < 0x8000 || (owner >= 100000 && owner < 100000 + 0x8000));
}

export function resolveMember(site: Site, expression: MemberExpression): Value {
  const member = enumValue(site, expression);
  if (member !== undefined) return constant(site.symbols.quirks.int64Enums ? member : Number(member));
  const keyword = expression.owner.kind === 'name' ? scopeKeywords.get(expression.owner.name) : undefined;
  return { kind: 'variable', name: expression.name, owner: keyword ?? resolveOwner(site, expression), dotted: true };
}

function resolveOwner(site: Site, expression: MemberExpression): number | Value {
  const owner = resolve(site, expression.owner);
  if (owner.kind === 'reference') return call('static_get', { ...owner, typed: false });
  const isNumber = owner.kind === 'constant' && typeof owner.value === 'number';
  return isNumber && fitsInstruction(Number(owner.value)) ? Number(owner.value) : owner;
}

function resolveCall(site: Site, { callee, args: written }: CallExpression): Value {
  const args = resolveAll(site, written);
  if (callee.kind !== 'name') return { kind: 'callValue', callee: resolve(site, callee), args };
  const { symbols } = site;
  const { name } = callee;
  const own = gameFunction(site, name);
  if (own !== undefined) return { kind: 'call', name: own, args };
  if (symbols.isNativeFunction(name)) {
    const [first] = args;
    const folded =
      args.length === 1 && first.kind === 'constant' ? foldCall(name, first.value, symbols.quirks) : undefined;
    return folded === undefined ? { kind: 'call', name, args } : constant(folded);
  }
  if (!symbols.quirks.functionSyntax) symbols.diagnostics.report(callee.at, `there is no function or script ${name}`);
  return { kind: 'callValue', callee: ownPlace(site, callee) ?? freeVariable(site, name), args };
}

function resolveNew(site: Site, { callee, args }: CallExpression): Value {
  const maker = resolve(site, callee);
  const first = maker.kind === 'reference' ? { ...maker, typed: false } : maker;
  return { kind: 'call', name: newObject, args: [first, ...resolveAll(site, args)] };
}

/**
 * A struct literal is a call of a constructor made for it. Constants and functions go inside, which binds the
 * functions to the new struct. To the official compiler a bare `self` or `other` is a constant too, so there it means
 * the new struct or its maker. Other values are worked out by the surrounding code and passed as arguments.
 */
function resolveStruct(site: Site, expression: StructExpression): Value {
  if (expression.fields.length === 0 && site.symbols.quirks.compactFunctionDeclarations) return call(newObject);
  const isScope = (value: Value): boolean => value.kind === 'call' && ['@@This@@', '@@Other@@'].includes(value.name);
  const passed: Value[] = [];
  const pass = (value: Value): Value =>
    ['constant', 'asset', 'function', 'struct'].includes(value.kind) || isScope(value)
      ? value
      : argumentElement(passed.push(value) - 1);
  const fields = expression.fields.map(({ name, value: written }) => {
    const value = resolve(site, written);
    const isLiteral = value.kind === 'call' && (written.kind === 'array' || written.kind === 'struct');
    return { name, value: isLiteral ? { ...value, args: value.args.map(pass) } : pass(value) };
  });
  return { kind: 'call', name: newObject, args: [{ kind: 'struct', fields }, ...passed] };
}
