import { deserialize, serialize } from 'node:v8';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileGame, compileWithCache } from '../../src/gml/index.ts';

const statements = [
  '#macro A 1',
  '#macro A B + "x"',
  '#macro B E.two',
  '#macro B function() { return 1; }',
  'enum E { one, two }',
  'enum E { one = 5, two = F.one }',
  'enum F { one = A }',
  'enum F { one = spr }',
  'globalvar g;',
  'function f(a) { return a; }',
  'function f() constructor { static s = 1; }',
  'function string(a) { return 0; }',
  'function spr() {}',
  'v = A;',
  'v = [B, B];',
  'v = E.two;',
  'g = f;',
  'f(spr, -0.0, 1e400, 5000000000);',
  'w[0] = $"{v}";',
  'abs = 1;',
  'v = abs;',
  'v = { "abs k": 1, "": 2 };',
  'v = { k: other_script };',
  'try { g++; } catch (e) {}',
  'gml_pragma("global", "v = A");',
  '\n',
  'v = (1;',
  'function f() { if',
  'enum E { one,',
  '#macro A )',
  'v = E.three; break;',
];

const index = (below) => fc.nat(below - 1);
const edits = fc.array(
  fc.oneof(
    { weight: 6, arbitrary: fc.record({ unit: index(4), add: fc.constantFrom(...statements) }) },
    fc.record({ unit: index(4), drop: index(3) }),
    fc.record({ sprite: index(3) }),
    fc.record({ removed: index(5) }),
  ),
  { minLength: 10, maxLength: 25 },
);

function outcome(compile) {
  try {
    const { code, ...rest } = compile();
    const entries = code.map(({ block, ...entry }) => ({ ...entry, ends: block.length, code: block.instructions() }));
    return { ...rest, entries };
  } catch (error) {
    return error.message;
  }
}

function memoryCache() {
  const entries = new Map();
  return { get: (key) => entries.get(String(key)), set: (key, bytes) => entries.set(String(key), bytes) };
}

const script = (name, text) => ({ name: `gml_GlobalScript_${name}`, kind: 'script', pieces: [{ file: name, text }] });

test.each([[[2024, 14]], [[2, 3, 7]]])('after any edits, a cached build of %s is that of a fresh one', (version) => {
  const property = fc.property(edits, (steps) => {
    const cache = memoryCache();
    const state = { lines: [[], [], [], []], sprite: 0, removed: 4 };
    for (const { unit, add, drop, ...settings } of steps) {
      const before = structuredClone(state);
      Object.assign(state, settings);
      if (add) state.lines[unit].push(add);
      if (drop !== undefined) state.lines[unit].splice(drop, 1);
      const [event, ...texts] = state.lines.map((lines) => lines.join('\n'));
      const input = {
        version,
        assets: new Map(state.sprite ? [['spr', { kind: 'sprite', index: state.sprite }]] : []),
        units: [
          { name: 'gml_Object_o_Step_0', kind: 'event', pieces: [{ file: 'step', text: event }] },
          { name: 'gml_Object_o_PreCreate_0', kind: 'event', pieces: [], bindsFunctionsOf: [0] },
          ...['one', 'other_script', 'three'].flatMap((name, at) =>
            at === state.removed ? [] : script(name, texts[at]),
          ),
        ],
      };
      const fresh = outcome(() => compileGame(input));
      expect(outcome(() => compileWithCache(input, cache, 'p'))).toEqual(fresh);
      if (typeof fresh === 'string') Object.assign(state, before);
    }
  });
  fc.assert(property, { seed: 7, numRuns: 15 });
});

test('an edit compiles only what it affects', () => {
  const cache = memoryCache();
  const set = (key, bytes) => {
    const stored = deserialize(bytes);
    for (const { code } of stored.units.values()) code.digest = 'stored';
    cache.set(key, serialize(stored));
  };
  const build = (value) => {
    const units = [script('a', `enum E { one = ${value} }`), script('b', 'v = E.one'), script('c', 'v = 2')];
    const { code } = compileWithCache({ version: [2024, 14], units }, { ...cache, set }, 'p');
    return code.filter(({ block }) => block.digest() !== 'stored').map(({ name }) => name.at(-1));
  };
  expect([build(1), build(1), build(2)]).toEqual([['a', 'b', 'c'], [], ['a', 'b']]);
});
