import { expect, test } from 'vitest';
import { printed } from '../support/play.ts';

test.each([['var f = abs; say(f + 0)', 'var g = sign;']])(
  'code that never runs does not change `%s`',
  (code, unreached) => {
    expect(printed(`if (x > 99) { ${unreached} } ${code}`)).toEqual(printed(code));
  },
);

test('the id of a made-up name does not depend on which code has run', () => {
  const code = (runs) => `function early() { made = 1; } if (x + ${runs}) early(); say(variable_get_hash("late"))`;
  expect(printed(code(1))).toEqual(printed(code(0)));
});
