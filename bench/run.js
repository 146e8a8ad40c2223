// Runs the measurements in this folder, or those named: `npm run bench -- compile workers`.
// `--peer PATH` names a Butterscotch binary to compare with, and `--release FOLDER` a built checkout of an earlier gmrun.
// Each is a module whose `measure()` gives { name, ours, reference?, unit }, and each gets a process of its own.
import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));
const all = readdirSync(`${root}bench`).flatMap((file) => (file.endsWith('.ts') ? file.slice(0, -3) : []));
const options = { peer: { type: 'string' }, release: { type: 'string' } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const chosen = positionals.length > 0 ? positionals : all;
if (values.peer) process.env.GMRUN_PEER = resolve(values.peer);
if (values.release) process.env.GMRUN_RELEASE = resolve(values.release, 'bin/gmrun.js');
// Node reads this file at every start, which would add the same tens of milliseconds to both sides of a ratio.
delete process.env.NODE_EXTRA_CA_CERTS;
const outfile = `${root}dist/bench.js`;

async function measure(name) {
  const contents = `import { measure } from './bench/${name}.ts'; console.log(JSON.stringify(await measure()));`;
  const stdin = { contents, resolveDir: root };
  await build({ stdin, outfile, bundle: true, packages: 'external', format: 'esm', platform: 'node' });
  const printed = execFileSync(process.execPath, [outfile], {
    cwd: root,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  rmSync(outfile);
  return JSON.parse(printed.trim().split('\n').at(-1));
}

function describe({ name, ours, reference, unit }) {
  const rounded = (value) => Number(value.toPrecision(3));
  const against = reference ? `, against ${rounded(reference)} (ratio ${rounded(reference / ours)})` : '';
  return `  ${name}: ${rounded(ours)} ${unit}${against}`;
}

const stranger = chosen.find((name) => !all.includes(name));
if (stranger) {
  console.error(`There is no measurement named ${stranger}; there are ${all.join(', ')}.`);
  process.exit(2);
}
console.log(`Node ${process.versions.node}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
for (const name of chosen) console.log([name, ...(await measure(name)).map(describe)].join('\n'));
