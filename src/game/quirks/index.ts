import type { GameOptions } from '../general.ts';
import { type GmVersion, isInRange } from '../version.ts';
import { buildingQuirks } from './building.ts';
import { compilerQuirks } from './compiler.ts';
import { drawingQuirks } from './drawing.ts';
import { languageQuirks } from './language.ts';
import { libraryQuirks } from './library.ts';
import { particleQuirks } from './particles.ts';
import type { QuirkRule } from './rule.ts';
import { runnerQuirks } from './runner.ts';
import { worldQuirks } from './world.ts';

const rules = {
  ...compilerQuirks,
  ...languageQuirks,
  ...runnerQuirks,
  ...worldQuirks,
  ...drawingQuirks,
  ...particleQuirks,
  ...libraryQuirks,
  ...buildingQuirks,
};

/** Every difference between runners, by name. Code asks for a quirk and never compares version numbers. */
export type Quirks = { readonly [Name in keyof typeof rules]: boolean };

export function quirksOf(version: GmVersion, options: Partial<GameOptions> = {}): Quirks {
  const holds = (rule: QuirkRule): boolean =>
    !(rule.unlessOption && options[rule.unlessOption]) &&
    !(rule.except && isInRange(version, rule.except)) &&
    (isInRange(version, rule) || Boolean(rule.orOption && options[rule.orOption]));
  return Object.fromEntries(Object.entries<QuirkRule>(rules).map(([name, rule]) => [name, holds(rule)])) as Quirks;
}
