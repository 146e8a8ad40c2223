import { expect, test } from 'vitest';
import { printed } from '../support/play.ts';

test.each([
  ['say(variable_get_hash("late"))', 'early = 1; other_name = 2;'],
  ['var f = abs; say(f + 0)', 'var g = sign;'],
])('code that never runs does not change `%s`', (code, unreached) => {
  expect(printed(`if (x > 99) { ${unreached} } ${code}`)).toEqual(printed(code));
});
