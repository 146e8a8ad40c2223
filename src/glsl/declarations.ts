import { limits } from '../simd/program.ts';
import type { Context } from './context.ts';
import { evaluate } from './expressions.ts';
import { blank, placeOf, variableOf } from './places.ts';
import type { Declaration, Declarator, Expression, TypeSyntax } from './syntax.ts';
import { arrayOf, builtInType, type Type, vectorOf } from './types.ts';

function sized(context: Context, type: Type, length: Expression | undefined): Type {
  if (!length) return type;
  const count = context.b.known(context.expectType(vectorOf('int'), evaluate(context, length)).parts[0]) ?? 0;
  if (!(count >= 1 && type.size > 0)) context.fail('the length of an array must be a constant above 0');
  if (count * type.size > limits.uniforms / 2) context.fail('this array is too large');
  return arrayOf(type, count);
}

/** Also defines the struct, if it is one. */
export function resolveType(context: Context, { name, members, length }: TypeSyntax): Type {
  if (members) {
    const fields = new Map(members.flatMap((member) => declared(context, member)).map((it) => [it.name, it.type]));
    const size = [...fields.values()].reduce((sum, field) => sum + field.size, 0);
    if (size > limits.uniforms / 2) context.fail('this struct is too large');
    context.scope.structs.set(name, { name, size, members: fields });
  }
  return sized(
    context,
    context.scope.struct(name) ?? builtInType(name) ?? context.fail(`${name} is not a type`),
    length,
  );
}

export function declared(context: Context, { type, declarators }: Declaration): (Declarator & { type: Type })[] {
  const base = resolveType(context, type);
  return declarators.map((declarator) => ({ ...declarator, type: sized(context, base, declarator.length) }));
}

/** Declares plain variables. One that is not among the `written` is simply a name for its first value. */
export function declare(context: Context, declaration: Declaration, written: ReadonlySet<string>): void {
  const { b, scope } = context;
  for (const { name, type, initial } of declared(context, declaration)) {
    const value = initial ? context.expectType(type, evaluate(context, initial)) : blank(b, type);
    if (scope.places.has(name)) context.fail(`${name} is already declared`);
    scope.places.set(
      name,
      written.has(name) && declaration.qualifier !== 'const' ? variableOf(b, value) : placeOf(value),
    );
  }
}
