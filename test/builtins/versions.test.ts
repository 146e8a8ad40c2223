import { expect, test } from 'vitest';
import type { ExtensionAsset } from '../../src/game/game-data.ts';
import { auditGame } from '../../src/inspect/audit.ts';
import { evaluate, folderOf, printed } from '../support/play.ts';
import { type TestGame, testGame } from '../support/test-game.ts';

const audit = (create: string, game: TestGame = {}) =>
  auditGame({ name: 'game', data: testGame({ ...game, objects: { o: { create } } }), folder: folderOf() });
const split = 'string_split("a b", " ")[1]';

test('a function does not exist before its version, or after it', () => {
  expect(() => evaluate(split, { version: '2.3' })).toThrow('string_split does not exist in GameMaker 2.3');
  expect(audit(`x = ${split}`, { version: '2.3' }).unknown).toMatchObject([{ name: 'string_split' }]);
  expect(() => printed('d3d_start()', { version: '2024.14' })).toThrow('d3d_start does not exist');
});

test.each(['2022.9', '2022.11', '2024.14'])('string_split runs in %s', (version) => {
  expect(evaluate(split, { version })).toBe('b');
});

test('a version stands for all its point releases', () => {
  const code = 'sprite_nineslice_create().left';
  expect(evaluate(code, { version: '2.3' })).toBe('0');
  expect(() => evaluate(code, { version: '2.3.1' })).toThrow('does not exist');
});

test('a version that is only inferred rules nothing out', () => {
  expect(evaluate(split, { version: '2.3', data: { isVersionInferred: true } })).toBe('b');
});

test.each(['2.3', '2024.8'])("a game's own function wins in %s", (version) => {
  const scripts = { own: 'function string_split(a, b) { return [0, "own"]; }' };
  expect(evaluate(split, { version, scripts })).toBe('own');
});

test('an extension brings back a function that the runner dropped', () => {
  const functions = [{ name: 'steam_initialised', externalName: 'steam_initialised' }];
  const file = { name: 'steam.dll', kind: 'native', initFunction: '', cleanUpFunction: '', functions } as const;
  const steam: ExtensionAsset = { name: 'Steamworks', version: '1', files: [file], options: new Map() };
  expect(evaluate('steam_initialised()', { version: '2024.14', data: { extensions: [steam] } })).toBe('0');
});

test('the audit lists physics as approximate', () => {
  expect(audit('physics_world_create(0.1)').approximate).toMatchObject([{ name: 'physics_world_create' }]);
});

test('the audit finds a literal fx_create of an effect that the game does not carry', () => {
  expect(audit('fx_create("_filter_tint")').notices).toMatchObject([{ id: 'layer-effect:_filter_tint' }]);
  expect(audit('name = "_filter_tint"; fx_create(name + "x"); fx_create(name)').notices).toEqual([]);
});
