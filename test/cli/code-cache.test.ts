import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { execute, root, workspace } from '../support/workspace.ts';

const probe =
  "const { isCached, main } = require('./bin/launch.js').launch(); console.log(isCached); main(['--help']);";
const replaced = (old, text) => (bytes) => Buffer.from(bytes.toString('latin1').replace(old, text), 'latin1');

it.each([
  ['is used as built', 'cli.cjs', (bytes) => bytes, true],
  [
    'is left when another Node made it',
    'cli.cjs.cache',
    replaced(`"node":"${process.versions.node}"`, '"node":"0"'),
    false,
  ],
  ['is left when it is damaged', 'cli.cjs.cache', (bytes) => bytes.fill(255, bytes.length >> 1), false],
  ['is left when it is empty', 'cli.cjs.cache', () => '', false],
  ['is left when the bundle changes but not its length', 'cli.cjs', replaced('use strict', 'use-strict'), false],
])('the cached bytecode %s', async (_, file, change, isCached) => {
  const space = workspace({ 'probe.cjs': probe });
  for (const name of ['bin', 'dist', 'package.json']) cpSync(join(root, name), space.path(name), { recursive: true });
  symlinkSync(join(root, 'node_modules'), space.path('node_modules'), 'junction');
  space.write(`dist/${file}`, change(readFileSync(space.path(`dist/${file}`))));
  const { code, stdout } = await execute(process.execPath, ['probe.cjs'], space.path());
  expect([code, stdout]).toEqual([0, expect.stringMatching(`^${isCached}\nUsage: gmrun`)]);
});
