import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { playOnOfficial } from './oracle.ts';
import type { Probe } from './probe.ts';
import { differencesOf, knownOn, playOnGmrun, store } from './sides.ts';

interface Options {
  readonly runner?: readonly string[];
  readonly store?: boolean;
  readonly print?: boolean;
  readonly afresh?: boolean;
}

const mostShown = 200;

/** Plays a probe on both sides, and prints what differs. Returns whether anything does that is not known to. */
export async function measure(file: string, probe: Probe, options: Options): Promise<boolean> {
  let differs = false;
  for (const runner of options.runner ?? probe.runners) {
    const official = playOnOfficial(probe, runner, options.afresh === true);
    const ours = await playOnGmrun(probe, runner);
    const { differences, count } = await differencesOf(probe, official, ours);
    const known = knownOn(probe, runner);
    for (const [frame, png] of ours.pictures) writeFileSync(join(official.folder, `gmrun-${frame}.png`), png);
    console.log(`${file} on ${runner}: ${differences.size} of ${count} results differ (${official.folder})`);
    if (options.print) console.log(official.lines.join('\n'));
    if (official.told) console.log(`  The official runner: ${official.told.trim().replaceAll('\n', '\n    ')}`);
    if (ours.error) console.log(`  gmrun: ${ours.error}`);
    for (const [label, how] of [...differences].slice(0, mostShown)) {
      console.log(`  ${label}${known.includes(label) ? ' (known)' : ''}: ${how}`);
    }
    differs ||= [...differences.keys()].some((label) => !known.includes(label));
    if (options.store) store(file, runner, official);
  }
  return differs;
}
