import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { failedLine, lastFrameOf, type Probe, type Results } from './probe.ts';
import { filesOf, writeFiles } from './sides.ts';

/** Plays a probe on an official runner. A game that has been played before is not played again, unless `afresh`. */
export function playOnOfficial(
  probe: Probe,
  runner: string,
  afresh: boolean,
): Results & { folder: string; told: string } {
  const files = filesOf(probe, runner);
  const flags = ['--runner', runner, '--frames', String(lastFrameOf(probe)), '--timeout', '45'];
  if (probe.pictures?.length) flags.push('--frame', probe.pictures.join(','));
  const hash = createHash('sha256').update(String(flags));
  for (const [path, content] of Object.entries(files)) hash.update(path).update(content);
  const folder = resolve('.probe', hash.digest('hex').slice(0, 16));
  const kept = join(folder, 'result.json');
  if (afresh || !existsSync(kept)) {
    writeFiles(join(folder, 'game'), files);
    const program = resolve(process.env.GMRUN_SHARED ?? '../shared', 'oracle/official.py');
    const words = ['game/data.win', '--recording', 'game/input.txt', '--out', 'official-%d.png', ...flags];
    const { status, stdout, stderr, error } = spawnSync(program, words, {
      cwd: folder,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    });
    if (status !== 0 && status !== 3) throw error ?? Object.assign(new Error(stderr), { stdout });
    writeFileSync(kept, JSON.stringify({ status, stdout, stderr }));
  }
  const { status, stdout, stderr } = JSON.parse(readFileSync(kept, 'utf8'));
  // The runner prints its own account of an error.
  const printed = stdout
    .replace(/^Warning! - gml_.*\r?\n(\r?\n)?/gm, '')
    .split(/^(?:ERROR!!! :: )?#{20,}|^_{20,}/m)[0]
    .split(/\r?\n/)
    .slice(0, -1)
    .filter((line: string) => !probe.onlyLabelled || /^\w+\.\d+:/.test(line))
    .filter((line: string) => !/^(Doing|Done) Persistent Instances$/.test(line));
  const shots = probe.pictures?.map((frame) => [frame, join(folder, `official-${frame}.png`)]) ?? [];
  return {
    lines: status === 0 ? printed : [...printed, failedLine],
    pictures: new Map(shots.filter(([, file]) => existsSync(file)).map(([frame, file]) => [frame, readFileSync(file)])),
    folder,
    told: stderr,
  };
}
