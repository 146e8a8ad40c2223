import type { Quirks } from '../game/quirks/index.ts';

/** From 2.3 script indices start at 100000, and smaller numbers are builtins. */
export const firstScriptIndex = (quirks: Quirks): number => (quirks.structs ? 100000 : 0);

/** The number by which GML knows the script at this position of the game's list. */
export function scriptIndexOf(quirks: Quirks, position: number): number {
  return position < firstScriptIndex(quirks) ? position + firstScriptIndex(quirks) : position;
}
