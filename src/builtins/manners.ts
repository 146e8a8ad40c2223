import { readTable } from '../game/names/table.ts';
import { usualResults } from '../game/names/usual-results.ts';
import { type GmVersion, isInRange } from '../game/version.ts';
import { argumentChecks } from './argument-checks.ts';
import type { Builtin } from './kit/declare.ts';

type Manners = Pick<Builtin, 'checks' | 'result'>;

/** What the measured tables add to each declaration on one runner: the checks before a call, and the form of its result. */
export function mannersOf(version: GmVersion): ReadonlyMap<string, Manners> {
  const manners = new Map<string, Manners>();
  const add = (name: string, more: Manners): void => {
    for (const spelling of [name, name.replace('colour', 'color')])
      manners.set(spelling, { ...manners.get(spelling), ...more });
  };
  for (const [name, checks] of argumentChecks(version)) add(name, { checks });
  for (const { word, heading, range } of readTable(usualResults))
    if (isInRange(version, range)) add(word, { result: heading === 'real' ? heading : Number(heading) });
  return manners;
}
