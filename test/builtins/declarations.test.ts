import { expect, test } from 'vitest';
import { allBuiltins, allVariables } from '../../src/builtins/all.ts';
import { namesOf } from '../../src/builtins/kit/declare.ts';
import { builtinFunctions } from '../../src/game/names/functions.ts';
import { builtinVariables } from '../../src/game/names/variables.ts';

test('every declared function is one that GameMaker has', () => {
  const official = builtinFunctions();
  expect(allBuiltins.flatMap(namesOf).filter((name) => !official.has(name))).toEqual([]);
});

test('every declared variable is one that GameMaker has, of the same scope', () => {
  const official = builtinVariables();
  const isWrong = (name: string, perInstance: boolean) =>
    official.get(name)?.scope !== (perInstance ? 'instance' : 'global');
  expect(
    allVariables.flatMap((variable) => namesOf(variable).filter((name) => isWrong(name, variable.perInstance))),
  ).toEqual([]);
});

test('no name is declared twice', () => {
  const keys = [...allBuiltins, ...allVariables].flatMap((declared) =>
    namesOf(declared).map((name) => `${'get' in declared} ${name}`),
  );
  expect(keys.filter((key, at) => keys.indexOf(key) !== at)).toEqual([]);
});
