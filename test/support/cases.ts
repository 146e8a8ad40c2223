import { expect, test } from 'vitest';
import { type PlayOptions, printed } from './play.ts';
import type { TestGame } from './test-game.ts';

/** A test for each row: GML for a Create event, and the lines it prints, joined by spaces. */
export function printsEach(
  rows: readonly (readonly [string, string])[],
  game: TestGame = {},
  options: PlayOptions = {},
) {
  test.each(rows)('%s', (code, expected) => {
    expect(printed(code, game, options).join(' ')).toBe(expected);
  });
}

/** A test for each row: GML for a Create event, and part of the error that ends the game. */
export function failsEach(
  rows: readonly (readonly [string, string])[],
  game: TestGame = {},
  options: PlayOptions = {},
) {
  test.each(rows)('%s fails', (code, message) => {
    expect(() => printed(code, game, options)).toThrow(message);
  });
}
