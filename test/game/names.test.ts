import { expect, test } from 'vitest';
import { builtinConstants } from '../../src/game/names/constants.ts';
import { builtinFunctions } from '../../src/game/names/functions.ts';
import { builtinVariables } from '../../src/game/names/variables.ts';

test('a function has its subject and versions', () => {
  const functions = builtinFunctions();
  expect(functions.get('ds_list_add')).toMatchObject({ inManual: true, subject: 'Data Structures: DS Lists' });
  expect(functions.get('instance_create')).toMatchObject({ inManual: false, range: { before: '2' } });
});

test('a variable is builtin only in its versions', () => {
  expect(builtinVariables([1, 4]).has('layer')).toBe(false);
  expect(builtinVariables([2]).get('layer')).toMatchObject({ scope: 'instance', array: false, readOnly: false });
  expect(builtinVariables().get('background_width')).toMatchObject({ scope: 'global', array: true, readOnly: true });
});

test('every constant is a number, and no name is both a constant and a variable', () => {
  const variables = builtinVariables();
  const faulty = [...builtinConstants([2024, 14])].filter(
    ([name, { value }]) => Number.isNaN(value) || variables.has(name),
  );
  expect(faulty).toEqual([]);
});
