import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseForeignJson, parseJson } from '../../src/media/json.ts';
import { walker, workspace } from '../support/workspace.ts';

test('any JSON reads as JSON.parse reads it, with or without a comment', () => {
  const property = fc.property(fc.json(), fc.constantFrom('', '// "a": 1\n'), (text, comment) => {
    for (const parse of [parseJson, parseForeignJson]) {
      expect(JSON.stringify(parse(comment + text, 'f'))).toBe(JSON.stringify(JSON.parse(text)));
    }
  });
  fc.assert(property, { seed: 1 });
});

test('a comma before a bracket is dropped between values, and kept in a string', () => {
  expect(parseForeignJson('{"a": [1, 2,],\n"b": "x, ]",\r\n}', 'f')).toEqual({ a: [1, 2], b: 'x, ]' });
});

test.each([
  ['{"a": 1,\n"a": 2}', 2],
  ['{"b": "x:\\":", "a": 1,\r\n\r\n"\\u0061": 2}', 3],
  ['{"a": {"b": 1}, // c\n"a": 2,}', 2],
])('a repeated key in %j is refused, except from another program', (text, line) => {
  expect(() => parseJson(`[{"a": ${text}}]`, 'f')).toThrow(`f, line ${line}: the key "a" is repeated`);
  expect(parseForeignJson(text, 'f').a).toBe(2);
});

test.each([
  ['render data.win --frame 9 --recording f.json', '{"1": {"keysPressed": [39]},\n"1": {}}'],
  ['test f.json', '{"tests": [{"name": "a", "game": "data.win", "frames": [1]}],\n"tests": []}'],
  ['render --repro f.json', '{"version": 1,\n"version": 1}'],
  ['merge-reports f.json', '{"tests": [],\n"tests": []}'],
])('gmrun %s refuses a repeated key', async (command, text) => {
  const { code, stderr } = await workspace({ 'data.win': walker(), 'f.json': text }).gmrun(command);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/f.json, line 2: the key "\w+" is repeated/)]);
});
