import { expect, test } from 'vitest';
import { targets, tryCase } from './targets.ts';

const cases = { builtins: 300, project: 60, gml: 80, glsl: 60 };

// `npm run fuzz -- TARGET --from SEED --cases 1` repeats a case.
test.each(Object.keys(targets))('a damaged %s is used or refused plainly', async (name) => {
  const outcomes = [];
  for (let seed = 0; seed < (cases[name] ?? 120); seed++) {
    outcomes.push(await tryCase(name, seed).catch((error) => expect.fail(`seed ${seed}: ${error.stack}`)));
  }
  // Else the sample itself is broken, and the cases test nothing.
  expect(outcomes).toContain('accepted');
});
