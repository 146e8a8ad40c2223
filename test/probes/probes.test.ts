import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { allProbes } from './support/all.ts';
import { differencesOf, knownOn, playOnGmrun, readStored } from './support/sides.ts';

for (const [path, probe] of Object.entries(allProbes)) {
  it.each(probe.runners)(`${path.slice(3)} gives what %s gave`, async (runner) => {
    const official = readStored(fileURLToPath(new URL(`support/${path}`, import.meta.url)), probe, runner);
    expect(official, 'measure it with `npm run probe -- FILE --store`').toBeDefined();
    const { differences, count } = await differencesOf(probe, official, await playOnGmrun(probe, runner));
    const known = knownOn(probe, runner);
    expect(count).toBeGreaterThan(0);
    expect([...differences].filter(([label]) => !known.includes(label))).toEqual([]);
    expect(
      known.filter((label) => !differences.has(label)),
      'these no longer differ',
    ).toEqual([]);
  });
}
