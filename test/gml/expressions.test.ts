import fc from 'fast-check';
import { expect, test } from 'vitest';
import { printed } from '../support/play.ts';

interface Sample {
  readonly text: string;
  readonly value: number;
  /** Of its outermost operator; higher binds tighter. */
  readonly level: number;
}

const whole = (apply: (a: bigint, b: bigint) => bigint) => (a: number, b: number) =>
  Number(apply(BigInt(a), BigInt(b)));

/** The reference: GML's operators on whole numbers. NaN marks what a sample may not do. */
const operators: [string, number, (a: number, b: number) => number | boolean][] = [
  ['||', 1, (a, b) => a > 0.5 || b > 0.5],
  ['and', 2, (a, b) => a > 0.5 && b > 0.5],
  ['^^', 3, (a, b) => a > 0.5 !== b > 0.5],
  ['==', 4, (a, b) => a === b],
  ['<', 4, (a, b) => a < b],
  ['>=', 4, (a, b) => a >= b],
  ['&', 5, whole((a, b) => a & b)],
  ['|', 5, whole((a, b) => a | b)],
  ['^', 5, whole((a, b) => a ^ b)],
  ['<<', 6, (a, b) => (b < 0 || b > 4 ? Number.NaN : a * 2 ** b)],
  ['+', 7, (a, b) => a + b],
  ['-', 7, (a, b) => a - b],
  ['*', 8, (a, b) => a * b],
  ['div', 8, (a, b) => Math.trunc(a / b)],
  ['mod', 8, (a, b) => a % b],
];
const tightest = 9;

const atLeast = (level: number, sample: Sample) => (sample.level < level ? `(${sample.text})` : sample.text);

/** A leaf is a constant, which the compiler may fold, or the same number out of an array. */
const leaves = fc
  .tuple(fc.nat(9), fc.boolean())
  .map(([value, hidden]): Sample => ({ text: hidden ? `n[${value}]` : `${value}`, value, level: tightest }));

function samples(depth: number): fc.Arbitrary<Sample> {
  if (depth === 0) return leaves;
  const inner = samples(depth - 1);
  const binary = fc.tuple(inner, fc.constantFrom(...operators), inner).map(([a, [symbol, level, apply], b]) => ({
    text: `${atLeast(level, a)} ${symbol} ${atLeast(level + 1, b)}`,
    value: Number(apply(a.value, b.value)),
    level,
  }));
  const unary = fc.tuple(fc.constantFrom('-', '!', '~'), inner).map(([symbol, a]) => ({
    text: `${symbol} ${atLeast(tightest, a)}`,
    value: { '-': -a.value, '!': Number(a.value <= 0.5), '~': ~a.value }[symbol],
    level: tightest,
  }));
  return fc.oneof(leaves, unary, binary, binary, binary).filter(({ value }) => Math.abs(value) < 2 ** 30);
}

test.each(['1.4.9999', '2024.14'])('random expressions agree with a reference evaluator in %s', (version) => {
  const batch = fc.sample(samples(4), { seed: 3, numRuns: 400 });
  const lines = batch.map(({ text }) => `show_debug_message(floor(${text}) + 0)`);
  const output = printed(`for (i = 0; i < 10; i++) n[i] = i\n${lines.join('\n')}`, { version });
  expect(batch.map(({ text }, at) => `${text} = ${output[at]}`)).toEqual(
    batch.map(({ text, value }) => `${text} = ${value}`),
  );
});
