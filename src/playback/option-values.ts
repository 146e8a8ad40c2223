import type { OneOrMany, Pairs } from './public.ts';

export function listOf(value: OneOrMany = []): readonly string[] {
  return typeof value === 'string' ? [value] : value;
}

export function pairsOf(pairs: Pairs = []): [name: string, value: string | undefined][] {
  if (typeof pairs !== 'string' && !Array.isArray(pairs)) {
    return Object.entries(pairs).map(([name, value]) => [name, value === null ? undefined : String(value)]);
  }
  return listOf(pairs).map((pair) => {
    const [name, ...rest] = pair.split('=');
    return [name, rest.length > 0 ? rest.join('=') : undefined];
  });
}

/** Matches whole names, where `*` is any text. */
export function wildcard(pattern: string): RegExp {
  const parts = pattern.split(/\*+/).map(escapeRegExp);
  return new RegExp(`^${parts.join('.*')}$`, 's');
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
