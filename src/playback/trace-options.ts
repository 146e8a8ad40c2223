import { InputError } from '../game/errors.ts';
import { listOf, wildcard } from './option-values.ts';
import type { OneOrMany, TraceRecord } from './public.ts';

const kinds: readonly TraceRecord['kind'][] = ['calls', 'events', 'instances', 'writes', 'random', 'draws', 'sounds'];

/** For each kind that is traced, the patterns of the names that are wanted. */
export function tracedKinds(trace: OneOrMany | undefined): Map<TraceRecord['kind'], RegExp[]> {
  const traced = new Map<TraceRecord['kind'], RegExp[]>();
  for (const text of listOf(trace)) {
    const [, name, pattern = '*'] = /^([^=]*)(?:=(.+))?$/s.exec(text) ?? [];
    const kind = kinds.find((known) => known === name);
    if (!kind) throw new InputError(`"${text}" cannot be traced; write KIND or KIND=PATTERN, of ${kinds.join(', ')}`);
    traced.set(kind, [...(traced.get(kind) ?? []), wildcard(pattern)]);
  }
  return traced;
}
