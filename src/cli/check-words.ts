import type { Command, Option } from 'commander';
import { InputError } from '../game/errors.ts';

/** Options for which an empty value means something, and checks no less. */
const mayBeEmpty = ['--game-args', '--grep'];
/** Options whose value may look like a flag, so long as it is none of the command's. */
const takeAnyText = [...mayBeEmpty, '--expect', '--fail-on', '--until'];

/** Refuses what an unset variable leaves of a command: an empty word, or a flag that has taken the next as its value. */
export function checkWords(command: Command, words: readonly string[]): void {
  const optionOf = (word: string): Option | undefined =>
    command.options.find(({ long, short }) => [long, short ?? long].includes(word.split('=')[0]));
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    if (word === '') throw new InputError('an argument is empty; is a variable unset?');
    const { long = '', required } = optionOf(word) ?? {};
    if (!required) continue;
    const isJoined = word.includes('=');
    const value = isJoined ? word.slice(word.indexOf('=') + 1) : words.at(++at);
    if (value === '' && !mayBeEmpty.includes(long))
      throw new InputError(`${long} has an empty value; is a variable unset?`);
    if (isJoined || !value) continue;
    if (optionOf(value) || (/^--[a-z]/.test(value) && !takeAnyText.includes(long))) {
      throw new InputError(
        `${long} has no value, as ${value} follows it; if that is its value, write ${long}=${value}`,
      );
    }
  }
}
