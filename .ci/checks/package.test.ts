import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { execute, root, walker, workspace } from '../../test/support/workspace.ts';

const lacksMicromamba = Boolean(spawnSync('micromamba', ['--version']).error);

async function mustRunWith(env, folder, program, ...args) {
  const { code, stdout, stderr } = await execute(program, args, folder, env);
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

const mustRun = (...words) => mustRunWith({}, ...words);
const searching = (...folders) => ({ PATH: [...folders, process.env.PATH].join(delimiter) });

/** The folder of a release of Node: this one, or conda-forge's. */
async function nodeFolder(release) {
  if (process.version.startsWith(`v${release}.`)) return dirname(process.execPath);
  const prefix = join(root, 'node_modules/.cache', `node-${release}`);
  if (!existsSync(join(prefix, 'bin/node'))) {
    await mustRun(root, 'micromamba', 'create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', `nodejs=${release}`);
  }
  return join(prefix, 'bin');
}

/** Packs a copy, since packing builds anew and other checks are using this build. */
async function packed(env = {}) {
  const copy = workspace();
  const files = await mustRun(root, 'git', 'ls-files', '-z');
  for (const file of files.split('\0').filter(Boolean)) cpSync(join(root, file), copy.path(file));
  symlinkSync(join(root, 'node_modules'), copy.path('node_modules'));
  await mustRunWith(env, copy.path(), 'npm', 'pack');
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
  space.write('.npmrc', 'allow-git=root\n');
  await mustRun(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', await source());
  for (const command of ['render --demo --frame 9000', 'init', 'test --update', 'test --reporter html']) {
    await mustRun(folder, 'npx', '--no', 'gmrun', ...command.split(' '));
  }
  expect(space.has('frame-9000.png')).toBe(true);
  expect(space.has(JSON.parse(space.text('gmrun.config.json')).$schema)).toBe(true);
  await mustRun(folder, join(root, 'node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'use.ts');
  expect(await mustRun(folder, process.execPath, 'use.js')).toBe('2\n');
});

it.skipIf(lacksMicromamba)('is packed on Node 20.20, and draws the same on 20.19, 22 and 24', async () => {
  const archive = await packed(searching(await nodeFolder('20.20')));
  const folder = workspace({ 'package.json': {} }).path();
  await mustRun(folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', archive);
  const render = 'node_modules/gmrun/bin/gmrun.js render --demo --frame 600 --json'.split(' ');
  const hashes = [];
  for (const release of ['20.20', '20.19', '22', '24']) {
    const { captures } = JSON.parse(await mustRun(folder, join(await nodeFolder(release), 'node'), ...render));
    hashes.push(captures[0].sha256);
  }
  expect(hashes[0]).toMatch(/^[0-9a-f]{64}$/);
  expect(hashes).toEqual(Array(4).fill(hashes[0]));
});

it.skipIf(lacksMicromamba)("installs from git on npm 12 with the README's lines", async () => {
  const tools = workspace({ 'package.json': {} });
  await mustRun(tools.path(), 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', 'npm@12');
  const env = searching(tools.path('node_modules/.bin'), await nodeFolder('24'));
  const space = workspace({ 'package.json': {} });
  const [, lines] = /```sh\n(npm config set allow-git[^`]*)\n```/.exec(readFileSync(join(root, 'README.md'), 'utf8'));
  expect(await mustRunWith(env, space.path(), 'npm', '--version')).toMatch(/^12\./);
  for (const line of [...lines.split('\n'), 'npx --no gmrun render --demo --frame 2']) {
    const words = line.split(' ').map((word) => (word.startsWith('git+') ? `git+${pathToFileURL(root)}` : word));
    await mustRunWith(env, space.path(), ...words);
  }
  expect(space.has('frame-2.png')).toBe(true);
});

it.skipIf(spawnSync('actionlint', ['-version']).error)('has and writes workflows that pass actionlint', async () => {
  const space = workspace({ 'data.win': walker() });
  await space.gmrun('init');
  await mustRun(root, 'actionlint', space.path('.github/workflows/gmrun.yml'));
  await mustRun(root, 'actionlint');
});
