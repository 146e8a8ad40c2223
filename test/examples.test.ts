import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, it } from 'vitest';
import { readPicture } from '../src/index.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'gmrun-examples-'));
const patience = 120_000;

afterAll(() => rmSync(scratch, { recursive: true }));

function gmrun(cwd: string, ...args: string[]) {
  return spawnSync(process.execPath, [join(root, 'bin/gmrun.js'), ...args], { cwd, encoding: 'utf8' });
}

it('plays every example game to its goldens', { timeout: patience }, () => {
  const { stdout, status } = gmrun(root, 'test', '--json', '--results', join(scratch, 'results'));
  const passed = ['petals', 'emitters', 'confetti', 'gallery', 'planet'].map((name) => ({ name, status: 'passed' }));
  expect(JSON.parse(stdout).tests).toMatchObject(passed);
  expect(status).toBe(0);
});

it('renders the demo from any folder, whatever the seed and the other frames', { timeout: patience }, () => {
  const { stderr, status } = gmrun(scratch, 'render', '--demo', '--frame', '4000,9000', '--seed', '7');
  expect(status, stderr).toBe(0);
  const golden = readPicture(join(root, 'golden/petals/9000.png'));
  expect(Buffer.compare(readPicture(join(scratch, 'frame-9000.png')).data, golden.data)).toBe(0);
});

it('paints the planet again after its map is lost', { timeout: patience }, () => {
  const game = ['games/planet', '--recording', 'recordings/planet.txt', '--lose-surfaces-at', '30'];
  const { stderr, status } = gmrun(
    root,
    'render',
    ...game,
    '--frame',
    '60',
    '--golden',
    'golden/planet/%d.png',
    '--results',
    scratch,
  );
  expect(status, stderr).toBe(0);
});

it('shows the golden frame in the docs', () => {
  const golden = readFileSync(join(root, 'golden/petals/9000.png'));
  expect(readFileSync(join(root, 'docs/petals.png')).equals(golden)).toBe(true);
});
