// A short loop that counts between constants is built once for each turn. What follows from its counter then leaves the
// kernel's loop, and its turns share what they have in common, as the taps of a blur share a row.

import type { Context } from './context.ts';
import { evaluate, test } from './expressions.ts';
import { countOf } from './loop-bounds.ts';
import type { Expression, Loop, Statement } from './syntax.ts';
import type { Type } from './types.ts';

const mostTurns = 32;
/** In values of the kernel. It is far below their limit, so that unrolling makes no shader too large. */
const mostSize = 12_000;
const sizeOfCall = (name: string): number =>
  /^texture/.test(name) ? 300 : /^(float|int|i?vec\d)$/.test(name) ? 4 : 100;
const otherStatements: readonly string[] = ['loop', 'return', 'break', 'continue', 'discard'];

/** A guess. Infinity for code that may leave the turn, change the counter or call a function of the shader's own. */
function sizeOf(context: Context, syntax: unknown, counter: string, isTarget = false): number {
  if (typeof syntax !== 'object' || syntax === null) return 0;
  const node = syntax as Expression | Statement;
  if (otherStatements.includes(node.kind) || (node.kind === 'call' && context.functions.has(node.name)))
    return Infinity;
  if (node.kind === 'name' && node.name === counter && isTarget) return Infinity;
  const own = node.kind === 'call' ? sizeOfCall(node.name) : 4;
  const changed = node.kind === 'assign' ? node.left : node.kind === 'step' ? node.of : undefined;
  const inner = Object.entries(node).map(([field, part]) =>
    sizeOf(context, part, counter, part === changed || (isTarget && field === 'of')),
  );
  return inner.reduce((sum, size) => sum + size, own);
}

/** Undefined for a loop that stays a loop. Call once its counter is declared. */
export function unrolling(context: Context, loop: Loop): { name: string; type: Type; values: number[] } | undefined {
  // A loop lets discarded lanes rest, which the derivatives of their neighbours can show.
  const count =
    loop.testsLast || loop.testDeclares || context.discards ? undefined : countOf(context, loop, mostTurns + 1);
  const type = count && context.scope.place(count.name)?.type;
  if (!count || !type || !loop.test || !loop.step || count.values.length === 0) return undefined;
  if (context.b.size + sizeOf(context, loop.body, count.name) * count.values.length > mostSize) return undefined;
  // For their errors alone.
  test(context, loop.test);
  evaluate(context, loop.step);
  return { ...count, type };
}
