import { spawnSync } from 'node:child_process';
import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { execute, root, walker, workspace } from '../../test/support/workspace.ts';

async function mustRun(folder, program, ...args) {
  const { code, stdout, stderr } = await execute(program, args, folder);
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

/** Packs a copy, since packing builds anew and other checks are using this build. */
async function packed() {
  const copy = workspace();
  const files = await mustRun(root, 'git', 'ls-files', '-z');
  for (const file of files.split('\0').filter(Boolean)) cpSync(join(root, file), copy.path(file));
  symlinkSync(join(root, 'node_modules'), copy.path('node_modules'));
  await mustRun(copy.path(), 'npm', 'pack');
  return copy.path(copy.list().find((name) => name.endsWith('.tgz')));
}

const library = `import { openGame, type Game } from 'gmrun';
const game: Game = await openGame('data.win');
game.step(2);
console.log(game.frame satisfies number);`;

it.each([
  ['npm pack', packed],
  ['git', () => `git+${pathToFileURL(root)}`],
])('installs from %s into an empty folder, and runs', async (_, source) => {
  const space = workspace({ 'package.json': { type: 'module' }, 'data.win': walker(), 'use.ts': library });
  const folder = space.path();
  await mustRun(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', await source());
  for (const command of ['render --demo --frame 9000', 'init', 'test --update', 'test --reporter html']) {
    await mustRun(folder, 'npx', '--no', 'gmrun', ...command.split(' '));
  }
  expect(space.has('frame-9000.png')).toBe(true);
  expect(space.has(JSON.parse(space.text('gmrun.config.json')).$schema)).toBe(true);
  await mustRun(folder, join(root, 'node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'use.ts');
  expect(await mustRun(folder, process.execPath, 'use.js')).toBe('2\n');
});

it.skipIf(spawnSync('actionlint', ['-version']).error)('has and writes workflows that pass actionlint', async () => {
  const space = workspace({ 'data.win': walker() });
  await space.gmrun('init');
  await mustRun(root, 'actionlint', space.path('.github/workflows/gmrun.yml'));
  await mustRun(root, 'actionlint');
});
