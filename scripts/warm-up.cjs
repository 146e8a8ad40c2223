// Runs the usual commands once and saves V8's bytecode for them, for bin/launch.js to start from.
const { mkdtempSync, rmSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { launch } = require('../bin/launch.js');

async function warmUp() {
  const { main, saveCache } = launch();
  const scratch = mkdtempSync(join(tmpdir(), 'gmrun-'));
  process.env.GMRUN_CACHE = join(scratch, 'cache');
  const [game, picture] = ['data.win', 'frame.png'].map((name) => join(scratch, name));
  await main(['build', join(__dirname, '../games/petals/petals.yyp'), '--out', game]);
  // The second finds the cache filled.
  for (const _ of [1, 2]) await main(['render', '--demo', '--frame', '2', '--out', picture]);
  await main(['render', game, '--frame', '2', '--golden', picture, '--results', scratch]);
  rmSync(scratch, { recursive: true });
  saveCache();
  process.exitCode = 0;
}

warmUp();
