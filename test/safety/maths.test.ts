import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { power } from '../../src/builtins/maths/power.ts';
import { Dice } from '../fuzz/dice.ts';

function fingerprint(apply: (a: number, b: number) => number): string {
  const dice = new Dice(1);
  const upTo = (size: number) => (dice.below(2 ** 32) / 2 ** 31 - 1) * size;
  const results = Array.from({ length: 20000 }, () => apply(upTo(dice.pick([1, 7, 400, 1e6])), upTo(9)));
  return createHash('sha256').update(results.join()).digest('hex').slice(0, 12);
}

// The language leaves the last bit of these to the engine. If one fails, frames may differ on this engine or
// processor, and gmrun must compute that function itself, as it does `power`.
it('gets the same bits from the engine as everywhere else', () => {
  const names = 'sin cos tan asin acos atan atan2 exp log log2 log10 hypot'.split(' ');
  const functions = [
    ...names.map((name) => [name, Math[name]]),
    ['square', (a) => a ** 2],
    ['power of two', (a) => 2 ** Math.round(a)],
    ['power', power],
  ];
  expect(Object.fromEntries(functions.map(([name, apply]) => [name, fingerprint(apply)]))).toMatchInlineSnapshot(`
    {
      "acos": "eda8fecb3a9b",
      "asin": "1868afef4f8f",
      "atan": "38bf92d4b123",
      "atan2": "a1c9f591145a",
      "cos": "5591aa869401",
      "exp": "919e660dc770",
      "hypot": "625b6ed715e7",
      "log": "05a321db520a",
      "log10": "89443e947b6c",
      "log2": "55d404272a6e",
      "power": "fb4bf950e133",
      "power of two": "0954a8a99ba3",
      "sin": "80d6c99436bf",
      "square": "b08536d4d602",
      "tan": "4823e30770b8",
    }
  `);
});

it.each([
  [10, 22, 1e22],
  [10, -5, 1e-5],
  [10, 308, 1e308],
  [2, -1074, Number.MIN_VALUE],
  [2, 1024, Infinity],
  [9, 1.5, 27],
  [4, 0.25, Math.SQRT2],
  [-2, 3, -8],
  [-8, 0.5, Number.NaN],
  [0, 0, 1],
  [1, Number.NaN, 1],
])('power(%d, %d) is %d', (base, exponent, result) => {
  expect(power(base, exponent)).toBe(result);
});
