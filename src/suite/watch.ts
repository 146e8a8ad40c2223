import { dirname, resolve } from 'node:path';
import { watch } from 'chokidar';
import { InputError } from '../game/errors.ts';
import { isProject } from '../io/find-game.ts';
import { statOf } from '../io/read-files.ts';
import { isWithin } from '../io/write-files.ts';
import type { Job } from '../job/job.ts';
import { patternMatcher } from '../job/patterns.ts';
import { loadRecording } from '../playback/index.ts';
import type { Test } from './tests.ts';

/** An editor saves several files at once. */
const settlingMilliseconds = 150;

const jobOf = ({ task }: Test): Job | undefined => (task && 'job' in task ? task.job : undefined);

/** The files and folders that a test plays. */
export function inputsOf(test: Test): string[] {
  const { game, recording, stubs, saveFolder } = jobOf(test) ?? {};
  const paths = [game && isProject(game) ? dirname(game) : game, recording, stubs, saveFolder];
  try {
    if (recording) loadRecording(recording, (included) => paths.push(included));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return paths.flatMap((path) => (path ? resolve(path) : []));
}

/** Collects the changes to a suite and to what its tests play, but not to what they write. */
export class SuiteWatcher {
  private readonly changed = new Set<string>();
  private readonly watcher: ReturnType<typeof watch>;
  private readonly results: string;
  private written: RegExp[] = [];
  private saves: string[] = [];
  private wake: (() => void) | undefined = undefined;

  constructor(suite: string, results: string) {
    this.results = resolve(results);
    const ignored = (path: string): boolean =>
      /[\\/](\.git|node_modules)$|\.gmrun-.*\.tmp$/.test(path) || this.isOutput(path);
    this.watcher = watch(resolve(suite), { ignoreInitial: true, ignored }).on('all', (event, path) => {
      if (event.endsWith('Dir') || this.isOutput(path)) return;
      this.changed.add(path);
      this.wake?.();
    });
  }

  follow(tests: readonly Test[]): void {
    const jobs = tests.flatMap((test) => jobOf(test) ?? []);
    const outputs = jobs.flatMap(({ golden, output, state, dumpState }) => [golden, output, state, dumpState]);
    this.written = outputs.flatMap((pattern) => (pattern ? patternMatcher(resolve(pattern)) : []));
    this.saves = jobs.flatMap(({ saveOut }) => saveOut ?? []);
    this.watcher.add([...new Set(tests.flatMap(inputsOf))]);
  }

  /** Waits for a change, and gives all since the last call. */
  async next(): Promise<string[]> {
    if (this.changed.size === 0) await new Promise<void>((wake) => (this.wake = wake));
    await new Promise((settled) => setTimeout(settled, settlingMilliseconds));
    const paths = [...this.changed];
    this.changed.clear();
    return paths;
  }

  private isOutput(path: string): boolean {
    const isWritten = this.written.some((pattern) => pattern.test(path)) && !statOf(path)?.isDirectory();
    return isWritten || [this.results, ...this.saves].some((folder) => isWithin(folder, path));
  }
}

/** Those that are new, are stated differently, or play a file that has changed. */
export function affectedTests(tests: readonly Test[], before: readonly Test[], changed: readonly string[]): Test[] {
  const stated = (test: Test): string => JSON.stringify({ ...test, order: 0 });
  const known = new Set(before.map(stated));
  const playsChanged = (test: Test): boolean =>
    inputsOf(test).some((input) => changed.some((path) => isWithin(input, path)));
  return tests.filter((test) => !known.has(stated(test)) || playsChanged(test));
}
