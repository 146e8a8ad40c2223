import { loopBudget } from '../simd/assemble.ts';
import type { Context } from './context.ts';
import { evaluate } from './expressions.ts';
import type { Expression, Loop } from './syntax.ts';

const comparisons: Readonly<Record<string, (counter: number, limit: number) => boolean>> = {
  '<': (counter, limit) => counter < limit,
  '<=': (counter, limit) => counter <= limit,
  '>': (counter, limit) => counter > limit,
  '>=': (counter, limit) => counter >= limit,
};

/** Whether building it once more changes nothing. */
function isPure(expression: Expression): boolean {
  if (expression.kind === 'unary' || expression.kind === 'field') return isPure(expression.of);
  if (expression.kind === 'binary') return isPure(expression.left) && isPure(expression.right);
  if (expression.kind === 'call') return ['float', 'int'].includes(expression.name) && expression.args.every(isPure);
  return expression.kind === 'literal' || expression.kind === 'name';
}

/** NaN if it is no constant. */
function constantOf(context: Context, expression: Expression | undefined): number {
  const parts = expression && isPure(expression) ? evaluate(context, expression).parts : [];
  return (parts.length === 1 ? context.b.known(parts[0]) : undefined) ?? Number.NaN;
}

const names = (expression: Expression, name: string): boolean => expression.kind === 'name' && expression.name === name;

function strideOf(context: Context, step: Expression, name: string): number {
  if (step.kind !== 'step' && step.kind !== 'assign') return Number.NaN;
  if (!names(step.kind === 'step' ? step.of : step.left, name)) return Number.NaN;
  const sign = step.operator === '+' ? 1 : step.operator === '-' ? -1 : Number.NaN;
  return sign * (step.kind === 'step' ? 1 : constantOf(context, step.right));
}

/** The counter of a loop that goes from one constant to another, and its values, if there are fewer than `most`. */
export function countOf(
  context: Context,
  { start, test, step }: Loop,
  most: number,
): { name: string; values: number[] } | undefined {
  if (start?.kind !== 'declaration' || start.declarators.length !== 1 || test?.kind !== 'binary' || !step)
    return undefined;
  const [{ name, initial }] = start.declarators;
  const goesOn = comparisons[test.operator];
  if (!goesOn || !names(test.left, name) || context.scope.place(name)?.cells.length !== 1) return undefined;
  const [limit, stride] = [constantOf(context, test.right), strideOf(context, step, name)];
  let counter = constantOf(context, initial);
  if (Number.isNaN(counter + limit + stride)) return undefined;
  for (const values: number[] = []; values.length < most; counter = Math.fround(counter + stride)) {
    if (!goesOn(counter, limit)) return { name, values };
    values.push(counter);
  }
  return undefined;
}

/** The most turns of a loop that has just been built, if only its step changes its counter. Otherwise Infinity. */
export function mostTurns(context: Context, loop: Loop): number {
  const count = countOf(context, loop, loopBudget);
  const cell = count && context.scope.place(count.name)?.cells[0];
  return cell && context.writes.get(cell) === 1 ? count.values.length : Infinity;
}
