// What each name means throughout a game, as text. A unit must be compiled again if one of its words changes meaning.

import type { CompileInput } from '../api.ts';
import type { Symbols } from '../resolve/symbols.ts';

export type Meanings = ReadonlyMap<string, string>;

/** Every enum must have been worked out. */
export function meaningsOf(input: CompileInput, symbols: Symbols): Meanings {
  const meanings = new Map<string, string>();
  const add = (name: string, meaning: string): unknown => meanings.set(name, `${meanings.get(name) ?? ''}${meaning};`);
  const { variables, globalVariables, enums } = symbols.declarations;
  for (const name of variables) meanings.set(name, 'v');
  for (const name of globalVariables) add(name, 'g');
  for (const name of input.extensionFunctions ?? []) add(name, 'x');
  for (const [name, { kind, index }] of symbols.assets) add(name, `${kind} ${index}`);
  for (const [name, entry] of symbols.scriptFunctions) add(name, `f ${entry} ${symbols.scripts.has(name)}`);
  if (!symbols.quirks.functionSyntax) for (const [name, index] of symbols.scripts) add(name, `s ${index}`);
  for (const [name, members] of enums)
    add(name, `e ${[...members].map(([key, member]) => `${key}=${symbols.enumValues.get(member)}`)}`);
  return meanings;
}

export function changedNames(before: Meanings, now: Meanings): Set<string> {
  const changed = new Set<string>();
  for (const [name, meaning] of now) if (before.get(name) !== meaning) changed.add(name);
  for (const name of before.keys()) if (!now.has(name)) changed.add(name);
  return changed;
}
