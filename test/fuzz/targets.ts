import { InputError } from '../../src/game/errors.ts';
import { GameError } from '../../src/playback/public.ts';
import { builtinTarget } from './builtin-target.ts';
import { Dice } from './dice.ts';
import { fileTargets } from './file-targets.ts';

type Target = (dice: Dice, seed: number, tell: (what: string) => void) => unknown;

export const targets: Record<string, Target> = { ...fileTargets, builtins: builtinTarget };

/** Runs one case. Any error but a plain refusal is thrown on. `tell` hears what the case is about to do. */
export async function tryCase(name: string, seed: number, tell = (_: string) => {}): Promise<'accepted' | 'refused'> {
  try {
    await targets[name](new Dice(seed), seed, tell);
    return 'accepted';
  } catch (error) {
    if (error instanceof InputError || error instanceof GameError) return 'refused';
    throw error;
  }
}
