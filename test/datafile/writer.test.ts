import { expect, test } from 'vitest';
import { layoutOf } from '../../src/datafile/layout.ts';
import { Writer } from '../../src/datafile/writer.ts';
import { InputError } from '../../src/game/errors.ts';

test('refuses to grow past what a data file can address', () => {
  expect(() => new Writer(layoutOf([2, 3], 17)).reserve(2 ** 31)).toThrow(InputError);
});
