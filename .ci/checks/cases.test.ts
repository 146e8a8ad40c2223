// The faults that users of other runners reported, each with what the official runner printed.

import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { playOnGmrun } from '../../test/probes/support/sides.ts';
import { root } from '../../test/support/workspace.ts';
import knownFailures from '../known-failures.json' with { type: 'json' };

const suite = 'reported/cases.json';
const file = resolve(root, process.env.GMRUN_SHARED ?? '../shared', 'conformance', suite);
const known = knownFailures[suite];
const cases = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : [];

it.skipIf(cases.length === 0)(`${suite} has each case that is listed as a known failure`, () =>
  expect(cases.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(known))),
);

for (const { name, gmVersion, frames, code, expected } of cases) {
  it(`${suite}: ${name}`, async ({ skip }) => {
    const { script, ...events } = code;
    const game = {
      objects: { obj_probe: events },
      scripts: script ? { scr_probe: script } : {},
      rooms: { rm: { width: 64, height: 64, instances: ['obj_probe'] } },
    };
    const lines = await playOnGmrun({ runners: [], game, frames }, gmVersion).then((played) => played.lines, String);
    if (!Object.hasOwn(known, name)) return expect(lines).toEqual(expected);
    expect(lines, 'update .ci/known-failures.json').not.toEqual(expected);
    skip(`known failure: ${known[name].why}`);
  });
}
