import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/game/errors.ts';
import { compiled } from './compiled.ts';

function errorOf(...args: Parameters<typeof compiled>): string {
  try {
    compiled(...args);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  return '';
}

test('all errors come at once, each with its place and its line', () => {
  const other = { name: 'e', kind: 'event', pieces: [{ file: 'b.xml', text: '\n\tx = ]', firstLine: 10 }] } as const;
  expect(errorOf('a = 1 +;\nif (b) {\n  c = (2;\n}\nd = 3', '2024.14', { units: [other] }).split('\n')).toEqual([
    "3 errors in the game's code",
    'a.gml:1:8: expected a value, but found ";"',
    '  a = 1 +;',
    '         ^',
    'a.gml:3:9: expected ")", but found ";"',
    '    c = (2;',
    '          ^',
    'b.xml:11:6: expected a value, but found "]"',
    '  \tx = ]',
    '  \t    ^',
  ]);
});

test.each([
  ['a = "open', '1:5: this string is not closed'],
  ["a = 'b'", 'strings take double quotes'],
  ['if (a) {\nb = 1', '1:8: this "{" is never closed'],
  ['a = 1 }', '1:7: expected a statement'],
  ['a + 1', 'expected an assignment or a call'],
  ['c_red = 1', 'c_red is a constant'],
  ['break', 'there is no loop'],
  ['switch (a) { case 1: continue }', 'there is no loop'],
  ['try {} finally { exit }', 'a finally block cannot be left'],
  ['static a = 1', 'only be declared in a function'],
  ['enum E { a } b = E.c', 'the enum E has no member c'],
  ['enum E { a = E.b, b = E.a }', 'depends on itself'],
  ['enum E { a = x }', 'must be a constant number'],
  ['#macro A B\n#macro B A\nc = A', '3:5: the macro A refers to itself (A → B → A)'],
  ['#macro A 1\n#macro A 2', '2:1: the macro A is already defined'],
])('%j is refused', (text, message) => {
  expect(errorOf(text)).toContain(message);
});

test('before 2.3 a call must name a function', () => {
  expect(errorOf('missing(1)', '2.2.5')).toContain('there is no function or script missing');
  expect(errorOf('missing(1)', '2.2.5', { extensionFunctions: ['missing'] })).toBe('');
});

test.each(['(', '[', '{a:', '-', '!', 'f(', 'new ', 'b ? 1 : ', 'function(){return ', '$"{'])(
  'endless nesting of %j is an error',
  (opener) => {
    expect(errorOf(`a = ${opener.repeat(5000)}`)).toContain('nested too deeply');
  },
);

test.each(['{', 'if (a) ', 'with (a) ', 'try '])('endless nesting of the statement %j is an error', (opener) => {
  expect(errorOf(opener.repeat(5000))).toContain('nested too deeply');
});

test('long code is not deep code', () => {
  expect(errorOf(`a = b${' + b'.repeat(20000)}`)).toBe('');
  expect(errorOf(`if (a) b = 1${' else if (a) b = 1'.repeat(5000)}`)).toBe('');
  expect(errorOf(`a = ${'f(['.repeat(150)}1${'])'.repeat(150)}`)).toBe('');
});

test('macros that double at each step are an error', () => {
  const macros = Array.from({ length: 60 }, (_, n) => `#macro M${n} M${n + 1} + M${n + 1}\n`);
  expect(errorOf(`${macros.join('')}a = M0`)).toContain('expands too far');
});

test('any run of tokens either compiles or is refused with a place', () => {
  const words =
    `a b f 1 "s" $"{ }" ( ) [ ] [? [@ [# { } . , ; : = += ??= ++ - ?? ? && if else while do until for repeat with
    switch case default break continue return var static enum function constructor new delete try catch(e) finally throw
    self global #macro \\ ' @ /* $`.split(/\s+/);
  const texts = fc.array(fc.constantFrom(...words, '\n'), { maxLength: 14, size: 'max' });
  fc.assert(
    fc.property(texts, fc.constantFrom('1.4.9999', '2.3', '2024.14'), (tokens, version) => {
      expect(errorOf(tokens.join(' '), version)).toMatch(/^$|a\.gml:\d+:\d+: /);
    }),
    { seed: 1, numRuns: 200 },
  );
});
