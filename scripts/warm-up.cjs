// Runs the usual commands once and saves V8's bytecode for them, for bin/launch.js to start from.
const { execFileSync } = require('node:child_process');
const { mkdtempSync, rmSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { launch } = require('../bin/launch.js');

async function warmUp() {
  const { main, saveCache } = launch();
  const scratch = mkdtempSync(join(tmpdir(), 'gmrun-'));
  process.env.GMRUN_CACHE = join(scratch, 'cache');
  const [game, picture] = ['data.win', 'frame.png'].map((name) => join(scratch, name));
  // In a process of its own, as every run would pay for the bytecode of writing a data file.
  execFileSync(
    process.execPath,
    ['../bin/gmrun.js', 'build', '../games/petals/petals.yyp', '--out', game, '--no-cache'],
    { cwd: __dirname },
  );
  // The second finds the cache filled.
  for (const _ of [1, 2]) await main(['render', '--demo', '--frame', '2', '--out', picture]);
  await main(['render', game, '--frame', '2', '--golden', picture, '--results', scratch]);
  rmSync(scratch, { recursive: true });
  saveCache();
  process.exitCode = 0;
}

warmUp();
