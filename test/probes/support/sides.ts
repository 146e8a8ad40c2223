import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { writeDataFile } from '../../../src/datafile/index.ts';
import { comparePictures } from '../../../src/job/compare.ts';
import { runJob } from '../../../src/job/job-run.ts';
import { decodePng, encodePng } from '../../../src/media/index.ts';
import { compileProbe, failedLine, lastFrameOf, type Probe, type Results } from './probe.ts';

/** The files of a probe's game, by their paths in its folder. */
export function filesOf(probe: Probe, runner: string): Record<string, string | Uint8Array> {
  return { ...probe.files, 'data.win': writeDataFile(compileProbe(probe, runner)), 'input.txt': probe.recording ?? '' };
}

export function writeFiles(folder: string, files: ReturnType<typeof filesOf>): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** Plays the same data file that the official runner is given. */
export async function playOnGmrun(probe: Probe, runner: string): Promise<Results & { error: string | null }> {
  const folder = mkdtempSync(join(tmpdir(), 'gmrun-probe-'));
  const lines: string[] = [];
  const pictures = new Map<number, Uint8Array>();
  try {
    writeFiles(folder, filesOf(probe, runner));
    const frames = [...(probe.pictures ?? []), lastFrameOf(probe)];
    const { error } = await runJob(
      {
        game: join(folder, 'data.win'),
        recording: join(folder, 'input.txt'),
        gmVersion: runner,
        frames,
        particles: 'official',
        runnerAssets: probe.runnerAssets?.(runner),
      },
      {
        line: (text) => lines.push(text),
        shot: ({ frame }, session) =>
          probe.pictures?.includes(frame) && pictures.set(frame, encodePng(session.picture())),
      },
    );
    return { lines: error ? [...lines, failedLine] : lines, pictures, error };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function stemOf(probeFile: string, runner: string): string {
  return probeFile.replace(/\.probe\.ts$/, `.${runner}`);
}

export function readStored(probeFile: string, probe: Probe, runner: string): Results | undefined {
  const stem = stemOf(probeFile, runner);
  if (!existsSync(`${stem}.txt`)) return undefined;
  return {
    lines: readFileSync(`${stem}.txt`, 'utf8').split(/\r?\n/).slice(0, -1),
    pictures: new Map(probe.pictures?.map((frame) => [frame, readFileSync(`${stem}.${frame}.png`)])),
  };
}

export function store(probeFile: string, runner: string, { lines, pictures }: Results): void {
  const stem = stemOf(probeFile, runner);
  writeFileSync(`${stem}.txt`, lines.map((line) => `${line}\n`).join(''));
  for (const [frame, png] of pictures) writeFileSync(`${stem}.${frame}.png`, encodePng(decodePng(png)));
}

/** A line goes by its label, or if it has none, by its place among such lines. */
function byLabel(lines: readonly string[]): Map<string, string> {
  const found = new Map<string, string>();
  let unlabelled = 0;
  for (const line of lines) {
    const label = /^([^\s:]+): /.exec(line)?.[1];
    found.set(label && !found.has(label) ? label : `line ${++unlabelled}`, line);
  }
  return found;
}

/** What differs, by label, and how many results there are. */
export async function differencesOf(probe: Probe, official: Results, ours: Results) {
  const [expected, actual] = [byLabel(official.lines), byLabel(ours.lines)];
  const differences = new Map<string, string>();
  for (const label of new Set([...expected.keys(), ...actual.keys()])) {
    const [a, b] = [expected, actual].map((lines) => lines.get(label)?.replace(`${label}: `, '') ?? '(no line)');
    if (a !== b) differences.set(label, `official ${a}, gmrun ${b}`);
  }
  const order = (lines: Map<string, string>) => [...lines.keys()].filter((it) => expected.has(it) && actual.has(it));
  if (String(order(expected)) !== String(order(actual))) differences.set('order', 'the lines come in another order');
  for (const frame of probe.pictures ?? []) {
    const [a, b] = [official, ours].map(({ pictures }) => pictures.get(frame));
    const comparison = a && b && (await comparePictures(decodePng(a), decodePng(b), { tolerance: probe.tolerance }));
    if (!comparison?.matches) differences.set(`frame ${frame}`, comparison?.message ?? 'one side has no picture');
  }
  return { differences, count: expected.size + (probe.pictures?.length ?? 0) };
}

/** The labels that are known to differ on a runner. */
export function knownOn({ knownDifferences = {} }: Probe, runner: string): string[] {
  return Object.keys(knownDifferences).flatMap((key) => {
    const [, only, label] = /^(?:(\d[\d.]*) )?(.*)$/.exec(key);
    return only === undefined || only === runner ? label : [];
  });
}
