import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createProgram } from '../../src/cli/program.ts';
import { Terminal } from '../../src/cli/terminal.ts';
import { butterscotchCommand } from '../../src/suite/butterscotch/arguments.ts';
import { root, walker, workspace } from '../support/workspace.ts';

// Later releases may add to what is listed here, but never take from it or change the stored files.
const loading = 'gm-version config limit json';
const running = `${loading} demo recording seed rng save-folder save-out room backend eager allow-unknown stub expect
  fail-on until dump-state hide os-type window-size display-size language game-args env max-particles lose-surfaces-at
  repro print-unknown-functions`;
const comparing = 'tolerance max-diff-pixels ignore threshold results json';
const promised = {
  render: `${running} ${comparing} frame out sheet surface golden update`,
  run: `${running} frames`,
  explain: `${running} frame pixel surface`,
  record: `${running} out from gamepad port force`,
  test: `${comparing} update grep list workers shard skip-missing timeout backend eager allow-unknown reporter`,
  'merge-reports': 'reporter results json',
  diff: comparing,
  init: 'json',
  audit: `${loading} demo stub`,
  info: `${loading} demo`,
  disassemble: `${loading} demo`,
  build: `${loading} out`,
  gmrun: `headless playback-inputs exit-at-frame screenshot screenshot-at-frame screenshot-surfaces seed save-folder
    screenshot-surfaces-at-frame os-type game-args window-size dump-frame-json dump-frame-json-file print-rooms rng
    print-objects print-declared-functions print-unknown-functions lazy-textures lazy-rooms disable-log-colours`,
};

it.each(Object.entries(promised))('keeps the flags of %s', (name, flags) => {
  const commands = [...createProgram(new Terminal(), () => {}).commands, butterscotchCommand()];
  const { options } = commands.find((command) => command.name() === name);
  expect(options.map((option) => option.name())).toEqual(expect.arrayContaining(flags.split(/\s+/)));
});

it('opens a file of each stored format at version 1', async () => {
  const space = workspace({ 'data.win': walker() });
  cpSync(join(root, 'test/fixtures/version-1'), space.path(), { recursive: true });
  const outcome = ({ tests }) => tests.map(({ name, status, frames }) => ({ name, status, frames }));
  expect(outcome(await space.json('test'))).toEqual(outcome(await space.json('merge-reports report.json')));
  expect((await space.json('render --repro repro.json --dump-state now.json')).failures).toMatchObject([{ frame: 2 }]);
  expect((await space.gmrun('diff state.json now.json')).code).toBe(0);
});
