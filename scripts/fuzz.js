// Bundles the long fuzz run, because Node 20 cannot run TypeScript, and starts it.
import { build } from 'esbuild';

const outfile = '.fuzz/long-run.js';
await build({
  entryPoints: ['test/fuzz/long-run.ts'],
  outfile,
  bundle: true,
  format: 'esm',
  packages: 'external',
  platform: 'node',
  sourcemap: 'inline',
});
await import(`../${outfile}`);
