import type { Lanes } from '../simd/builder.ts';
import type { Context } from './context.ts';
import { callBuiltIn } from './library.ts';
import { binary, construct, unary } from './operators.ts';
import { elementOf, fieldOf, load, type Place, placeOf } from './places.ts';
import type { Expression } from './syntax.ts';
import { builtInType, namesOf, type Value, vectorOf } from './types.ts';

type Of<Kind> = Extract<Expression, { kind: Kind }>;

export function evaluate(context: Context, expression: Expression): Value {
  return load(locate(context, expression));
}

export function test(context: Context, expression: Expression): Lanes {
  return context.expectType(vectorOf('bool'), evaluate(context, expression)).parts[0];
}

function locate(context: Context, expression: Expression): Place {
  return context.at(expression.line, () => {
    switch (expression.kind) {
      case 'name':
        return context.scope.place(expression.name) ?? context.fail(`${expression.name} is not declared`);
      case 'field': {
        const whole = locate(context, expression.of);
        return fieldOf(whole, expression.name) ?? context.fail(`${whole.type.name} has no field ${expression.name}`);
      }
      case 'index': {
        const whole = locate(context, expression.of);
        const element = whole.type.element ?? context.fail(`${whole.type.name} cannot be indexed`);
        const index = context.expectType(vectorOf('int'), evaluate(context, expression.index));
        return elementOf(context.b, whole, element, index.parts[0]);
      }
      default:
        return placeOf(compute(context, expression));
    }
  });
}

function compute(context: Context, expression: Exclude<Expression, Of<'name' | 'field' | 'index'>>): Value {
  const { b } = context;
  switch (expression.kind) {
    case 'literal': {
      const { type, value } = expression;
      return { type: vectorOf(type), parts: [type === 'bool' ? b.mask(value === 1) : b.of(value)] };
    }
    case 'unary': {
      const value = evaluate(context, expression.of);
      return (
        unary(b, expression.operator, value) ?? context.fail(`${expression.operator} cannot take ${value.type.name}`)
      );
    }
    case 'binary':
      return operate(context, expression);
    case 'assign': {
      const target = locate(context, expression.left);
      const right = evaluate(context, expression.right);
      const value = expression.operator ? combine(context, expression.operator, load(target), right) : right;
      context.assign(target, value);
      return value;
    }
    case 'step': {
      const target = locate(context, expression.of);
      const old = load(target);
      const value = combine(context, expression.operator, old, {
        type: vectorOf(old.type.scalar ?? 'int'),
        parts: [b.of(1)],
      });
      context.assign(target, value);
      return expression.givesOld ? old : value;
    }
    case 'choice':
      return choose(context, expression);
    default:
      return call(context, expression);
  }
}

function combine(context: Context, operator: string, left: Value, right: Value): Value {
  return (
    binary(context.b, operator, left, right) ??
    context.fail(`${operator} cannot take ${left.type.name} and ${right.type.name}`)
  );
}

function operate(context: Context, { operator, left, right }: Of<'binary'>): Value {
  if (operator !== '&&' && operator !== '||')
    return combine(context, operator, evaluate(context, left), evaluate(context, right));
  const first = test(context, left);
  const second = context.under(operator === '&&' ? first : context.b.apply('not', first), () => test(context, right));
  return { type: vectorOf('bool'), parts: [context.b.apply(operator === '&&' ? 'and' : 'or', first, second)] };
}

function choose(context: Context, expression: Of<'choice'>): Value {
  const { b } = context;
  const mask = test(context, expression.test);
  const { type, parts } = context.under(mask, () => evaluate(context, expression.yes));
  const no = context.under(b.apply('not', mask), () => context.expectType(type, evaluate(context, expression.no)));
  return { type, parts: parts.map((part, at) => b.choose(mask, part, no.parts[at])) };
}

function call(context: Context, { name, args }: Of<'call'>): Value {
  const places = args.map((argument) => {
    const place = locate(context, argument);
    // Read now, since a later argument may change it.
    return { type: place.type, cells: load(place).parts.map((part, at) => ({ ...place.cells[at], get: () => part })) };
  });
  const types = namesOf(places);
  const own = context.functions.get(name)?.find(({ parameters }) => namesOf(parameters) === types);
  if (own) return context.inline(own, places);
  const values = places.map(load);
  const type = context.scope.struct(name) ?? builtInType(name);
  if (type) return construct(context.b, type, values) ?? context.fail(`${name} cannot be made from (${types})`);
  return callBuiltIn(context.host, name, values) ?? context.fail(`there is no function ${name}(${types})`);
}
