// npm run fuzz -- [--cases N] [--from SEED] [--seconds S] [TARGET...]

import { parseArgs } from 'node:util';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { targets, tryCase } from './targets.ts';

const heapMegabytes = 1024;

async function work({ name, from, to }): Promise<void> {
  for (let seed = from; seed < to; seed++) {
    const tell = (doing: string) => parentPort.postMessage({ seed, doing });
    tell('');
    const outcome = await tryCase(name, seed, tell).catch((error) => ({ fault: String(error.stack ?? error) }));
    parentPort.postMessage({ seed, outcome });
  }
}

/** Runs cases on a thread until they are done, or one hangs or fills the heap. Gives the next seed to try. */
function supervise(name: string, from: number, to: number, seconds: number, note): Promise<number> {
  const resourceLimits = { maxOldGenerationSizeMb: heapMegabytes, stackSizeMb: 1.2 };
  const worker = new Worker(new URL(import.meta.url), { workerData: { name, from, to }, resourceLimits });
  let current = { seed: from, doing: [] };
  const stop = (fault: string) => {
    note(current, { fault });
    worker.removeAllListeners('message').terminate();
  };
  const timer = setTimeout(
    () => stop(`no end within ${seconds} s, in ${current.doing.at(-1)?.split('(')[0] ?? name}`),
    seconds * 1000,
  );
  worker.on('error', (error) => stop(error.message));
  worker.on('message', ({ seed, doing, outcome }) => {
    timer.refresh();
    if (outcome) note(current, outcome);
    else current = { seed, doing: doing ? [...current.doing, doing] : [] };
  });
  return new Promise((resolve) => worker.on('exit', () => resolve(current.seed + 1))).finally(() =>
    clearTimeout(timer),
  );
}

async function fuzz(name: string, from: number, cases: number, seconds: number): Promise<number> {
  const counts = { accepted: 0, refused: 0, faults: 0 };
  const seen = new Set<string>();
  const note = ({ seed, doing }, outcome) => {
    counts[outcome.fault ? 'faults' : outcome]++;
    const lines = outcome.fault?.split('\n').slice(0, 4) ?? [];
    const kind = lines.find((line) => /\bsrc\//.test(line)) ?? lines[0];
    if (kind === undefined || seen.has(kind)) return;
    seen.add(kind);
    console.log(`${name}, seed ${seed}: ${doing.slice(-2).join(' ')}\n  ${lines.join('\n')}`);
  };
  const start = performance.now();
  for (let seed = from; seed < from + cases; ) seed = await supervise(name, seed, from + cases, seconds, note);
  const peak = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(name, counts, `${Math.round((performance.now() - start) / 1000)} s, peak so far ${peak} MB`);
  return counts.faults;
}

if (isMainThread) {
  const number = (value: number) => ({ type: 'string', default: String(value) }) as const;
  const options = { cases: number(10_000), from: number(0), seconds: number(10) };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  for (const name of positionals.length > 0 ? positionals : Object.keys(targets)) {
    if (!Object.hasOwn(targets, name)) throw new Error(`The targets are ${Object.keys(targets).join(', ')}`);
    if ((await fuzz(name, Number(values.from), Number(values.cases), Number(values.seconds))) > 0) process.exitCode = 1;
  }
} else await work(workerData);
