// Plays probes on the official runner and on gmrun; see docs/probes.md. It bundles them, as Node 20 cannot run TypeScript.
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';

const flag = { type: 'boolean' };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runner: { type: 'string', multiple: true }, store: flag, print: flag, afresh: flag },
});
if (positionals.length === 0)
  throw new Error('usage: npm run probe -- FILE... [--runner V] [--store] [--print] [--afresh]');

const outfile = resolve(`.probe/bundle-${process.pid}.js`);
const imports = positionals.map((file, at) => `import probe${at} from ${JSON.stringify(resolve(file))};`);
const contents = `${imports.join('\n')}
  export { measure } from './test/probes/support/measure.ts';
  export const probes = [${positionals.map((_, at) => `probe${at}`)}];`;
await build({
  stdin: { contents, resolveDir: '.' },
  outfile,
  bundle: true,
  format: 'esm',
  packages: 'external',
  platform: 'node',
});
const { measure, probes } = await import(pathToFileURL(outfile).href);
rmSync(outfile);
for (const [at, file] of positionals.entries()) if (await measure(file, probes[at], values)) process.exitCode = 1;
