// Bundles src/ into dist/: a few large modules load much faster than hundreds of small ones.
import { execSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const common = { absWorkingDir: root, bundle: true, format: 'esm', logLevel: 'warning' };

rmSync(`${root}dist`, { recursive: true, force: true });
await build({
  ...common,
  entryPoints: {
    index: 'src/index.ts',
    cli: 'src/cli/main.ts',
    worker: 'src/suite/worker.ts',
    schema: 'src/suite/schema.ts',
  },
  outdir: 'dist',
  splitting: true,
  packages: 'external',
  platform: 'node',
  target: 'node20',
});
await build({
  ...common,
  entryPoints: [
    'src/**/page/*.css',
    'src/**/page/*.html',
    'src/suite/reports/page/report.ts',
    'src/recorder/page/recorder.ts',
  ],
  entryNames: '[name]',
  outdir: 'dist/pages',
  loader: { '.html': 'copy' },
});
const { suiteJsonSchema } = await import('../dist/schema.js');
writeFileSync(`${root}dist/suite.schema.json`, `${JSON.stringify(suiteJsonSchema(), null, 2)}\n`);
if (process.argv.includes('--types')) execSync('npx tsc', { cwd: root, stdio: 'inherit' });
