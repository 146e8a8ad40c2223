import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gmrun, type Measurement } from './processes.ts';

export interface Command {
  readonly program: string;
  readonly args: readonly string[];
  readonly environment?: Readonly<Record<string, string>>;
  /** Runs under Xvfb, whose own start is not timed. */
  readonly needsDisplay?: boolean;
  /** It finds the cache as the last run in its folder left it. Otherwise the cache is empty. */
  readonly isWarm?: boolean;
}

export interface Cost {
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly megabytes: number;
  readonly stdout: string;
}

export const ours = (...args: string[]): Command => ({ program: process.execPath, args: [gmrun, ...args] });

export const warm = (...args: string[]): Command => ({ ...ours(...args), isWarm: true });

/** The gmrun given with `--release`, if any. */
export function released(...args: string[]): Command[] {
  const path = process.env.GMRUN_RELEASE;
  return path ? [{ program: process.execPath, args: [path, ...args] }] : [];
}

/** The Butterscotch binary given with `--peer`. */
export const peerPath = process.env.GMRUN_PEER;

/** Butterscotch on llvmpipe, or with Mesa drawing nothing at all. */
export function peer(rasteriser: 'llvmpipe' | 'none', ...args: string[]): Command {
  const environment = rasteriser === 'none' ? { GALLIUM_NOOP: '1' } : { GALLIUM_DRIVER: 'llvmpipe' };
  return {
    program: peerPath ?? '',
    args: [...args, '--headless', '--save-folder', '.'],
    environment,
    needsDisplay: true,
  };
}

/** One whole process, measured by GNU time; undefined if it fails. */
export function costOf(
  folder: string,
  { program, args, environment, needsDisplay, isWarm }: Command,
): Cost | undefined {
  const cache = join(folder, isWarm ? 'warm-cache' : 'cold-cache');
  if (!isWarm) rmSync(cache, { recursive: true, force: true });
  const report = join(folder, 'time.txt');
  const words = [
    ...(needsDisplay ? ['xvfb-run', '-a'] : []),
    'time',
    '-o',
    report,
    '-f',
    '%e %U %S %M',
    program,
    ...args,
  ];
  const start = performance.now();
  const options = {
    cwd: folder,
    env: { ...process.env, GMRUN_CACHE: cache, ...environment },
    maxBuffer: 2 ** 28,
    timeout: 600_000,
  };
  const { status, stdout } = spawnSync(words[0], words.slice(1), options);
  const finer = (performance.now() - start) / 1000;
  if (status !== 0) return undefined;
  const [seconds, user, system, kilobytes] = readFileSync(report, 'utf8').split(' ').map(Number);
  return {
    seconds: needsDisplay ? seconds : finer,
    cpuSeconds: user + system,
    megabytes: kilobytes / 1024,
    stdout: String(stdout),
  };
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs the commands in turn, round after round, and gives the medians of each. One that takes long runs only once. */
export function race(folder: string, commands: readonly Command[], rounds = 5): Cost[] {
  const runs = commands.map((): Cost[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, command] of commands.entries()) {
      if (runs[at][0]?.seconds > 10) continue;
      const cost = costOf(folder, command);
      if (!cost) throw new Error(`${command.program} ${command.args.join(' ')} failed`);
      runs[at].push(cost);
    }
  }
  const middle = (costs: Cost[], field: Exclude<keyof Cost, 'stdout'>): number =>
    median(costs.map((cost) => cost[field]));
  return runs.map((costs) => ({
    ...costs[0],
    seconds: middle(costs, 'seconds'),
    cpuSeconds: middle(costs, 'cpuSeconds'),
    megabytes: middle(costs, 'megabytes'),
  }));
}

export function timeRow(name: string, cost: Cost, reference?: Cost): Measurement {
  return { name, ours: cost.seconds, reference: reference?.seconds, unit: 's' };
}

export function costRows(name: string, cost: Cost, reference?: Cost): Measurement[] {
  return [
    timeRow(name, cost, reference),
    { name: '  CPU time', ours: cost.cpuSeconds, reference: reference?.cpuSeconds, unit: 's' },
    { name: '  peak memory', ours: cost.megabytes, reference: reference?.megabytes, unit: 'MB' },
  ];
}

export function meanRow(rows: readonly Measurement[]): Measurement[] {
  const logarithms = rows.flatMap(({ ours: own, reference }) => (reference ? Math.log(reference / own) : []));
  const mean = Math.exp(logarithms.reduce((sum, value) => sum + value, 0) / logarithms.length);
  return logarithms.length > 0 ? [{ name: 'geometric mean of the ratios', ours: mean, unit: 'times' }] : [];
}
