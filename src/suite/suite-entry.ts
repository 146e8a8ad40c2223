import { basename, dirname, extname, join, relative } from 'node:path';
import { applyEdits, modify } from 'jsonc-parser';
import { InputError } from '../game/errors.ts';
import { readText, statOf } from '../io/read-files.ts';
import { isWithin, writeWhole } from '../io/write-files.ts';
import { type Job, mapPaths } from '../job/job.ts';
import { withSlashes } from '../job/repro.ts';
import { configName, nearestConfig, readConfig } from './config-file.ts';

/** The test for a new recording, in the suite nearest to it. */
export class SuiteEntry {
  readonly suite: string;
  readonly name: string;
  /** A pattern. */
  readonly golden: string;
  private readonly recording: string;

  constructor(recording: string) {
    const folder = dirname(recording);
    this.recording = recording;
    this.suite = nearestConfig(folder) ?? join(isWithin('.', recording) ? '.' : folder, configName);
    this.name = basename(recording, extname(recording));
    this.golden = join(join(dirname(this.suite), 'golden', this.name).replaceAll('%', '%%'), '%s.png');
  }

  /** Throws if the suite cannot be read, or unless `mayReplace`, if adding the test would replace anything. */
  async check(mayReplace: boolean): Promise<void> {
    const { tests = [] } = statOf(this.suite) ? await readConfig(this.suite) : {};
    const goldens = join(dirname(this.suite), 'golden', this.name);
    const taken = [
      statOf(this.recording)?.size && this.recording,
      tests.some(({ name }) => name === this.name) && `a test named ${this.name} in ${this.suite}`,
      statOf(goldens) && goldens,
    ].find(Boolean);
    if (taken && !mayReplace)
      throw new InputError(`${taken} exists already; choose another --out, or replace it with --force`);
  }

  /** Adds or replaces the test, and leaves the rest of the file as it is, comments included. */
  async write({ dumpState, saveOut, ...job }: Job): Promise<void> {
    const exists = statOf(this.suite) !== undefined;
    const text = exists ? readText(this.suite) : '{\n  "version": 1,\n  "tests": []\n}\n';
    const { defaults = {}, tests } = exists ? await readConfig(this.suite) : { tests: [] };
    const fields = mapPaths({ ...job, recording: this.recording, golden: this.golden }, (path) =>
      withSlashes(relative(dirname(this.suite), path)),
    );
    const inherited = new Map(Object.entries(defaults));
    // A default that the recording was made without must not apply to it.
    const takenBack = [...inherited.keys()].filter((field) => !['timeout', 'note'].includes(field));
    const own = Object.entries({ ...Object.fromEntries(takenBack.map((field) => [field, null])), ...fields }).filter(
      ([field, value]) => JSON.stringify(value) !== JSON.stringify(inherited.get(field)),
    );
    const at = tests?.findIndex(({ name }) => name === this.name) ?? -1;
    const options = { formattingOptions: { insertSpaces: true, tabSize: 2 } };
    const edits = modify(text, ['tests', at], { name: this.name, ...Object.fromEntries(own) }, options);
    writeWhole(this.suite, applyEdits(text, edits));
  }
}
