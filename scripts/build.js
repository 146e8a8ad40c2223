// Bundles src/ into dist/: a few large modules load much faster than hundreds of small ones.
import { isAscii } from 'node:buffer';
import { execFileSync, execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const { dependencies } = JSON.parse(readFileSync(`${root}package.json`, 'utf8'));
// Entries of the cache are keyed by it.
const hash = createHash('sha256').update(JSON.stringify(dependencies));
const sources = readdirSync(`${root}src`, { recursive: true }).filter((path) => path.endsWith('.ts'));
for (const path of sources.sort()) hash.update(readFileSync(`${root}src/${path}`));
const define = { gmrunBuild: JSON.stringify(hash.digest('hex')) };
const common = { absWorkingDir: root, bundle: true, format: 'esm', logLevel: 'warning', define };
// commander is always needed, and the others are ES modules, which `require` is slow to load or cannot.
const bundled = ['commander', 'chalk', 'pixelmatch', '@exodus/bytes', 'yoga-layout'];

rmSync(`${root}dist`, { recursive: true, force: true });
await build({
  ...common,
  entryPoints: {
    index: 'src/index.ts',
    worker: 'src/suite/worker.ts',
    'render-worker': 'src/playback/render-workers/worker.ts',
    'band-worker': 'src/playback/render-workers/band-worker.ts',
    schema: 'src/job/schema.ts',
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
// The command is one function, so that bin/launch.js can load it from cached bytecode.
await build({
  ...common,
  entryPoints: ['src/cli/main.ts'],
  outfile: 'dist/cli.cjs',
  format: 'cjs',
  platform: 'node',
  target: 'node20',
  external: Object.keys(dependencies).filter((name) => !bundled.includes(name)),
  supported: { 'dynamic-import': false },
  define: { ...define, 'import.meta.url': 'bundleUrl' },
  banner: { js: "(function (module, require, bundleUrl) { 'use strict';" },
  footer: { js: '})' },
  minifyWhitespace: true,
  lineLimit: 160,
});
if (!isAscii(readFileSync(`${root}dist/cli.cjs`))) throw new Error('bin/launch.js needs the bundle to be ASCII');
copyFileSync(`${root}src/drivers/official/proxy.c`, `${root}dist/proxy.c`);
const { suiteJsonSchema } = await import('../dist/schema.js');
writeFileSync(`${root}dist/suite.schema.json`, `${JSON.stringify(suiteJsonSchema(), null, 2)}\n`);
execFileSync(process.execPath, ['scripts/warm-up.cjs'], { cwd: root, stdio: 'pipe' });
if (process.argv.includes('--types')) execSync('npx tsc', { cwd: root, stdio: 'inherit' });
