import { basename, dirname, extname, join, relative } from 'node:path';
import { applyEdits, type JSONPath, modify } from 'jsonc-parser';
import { InputError } from '../game/errors.ts';
import { readText, statOf } from '../io/read-files.ts';
import { isWithin, realPath, writeWhole } from '../io/write-files.ts';
import { defaultResults, type Job, mapPaths } from '../job/job.ts';
import { withSlashes } from '../job/repro.ts';
import { configName, nearestConfig, readConfig } from './config-file.ts';
import { readSuite, type Test } from './tests.ts';

/** The test for a new recording, in the suite nearest to it. */
export class SuiteEntry {
  readonly suite: string;
  name: string;
  /** A pattern. */
  golden: string;
  /** The fields of the test that is continued. */
  private adopted: Partial<Job> | undefined = undefined;
  private readonly recording: string;

  constructor(recording: string) {
    const folder = dirname(recording);
    this.recording = recording;
    this.suite = nearestConfig(folder) ?? join(isWithin('.', recording) ? '.' : folder, configName);
    this.name = basename(recording, extname(recording));
    this.golden = join(join(dirname(this.suite), 'golden', this.name).replaceAll('%', '%%'), '%s.png');
  }

  /** Stands for the test that already compares the recording's captures, if there is one, and gives its fields. */
  async adopt(): Promise<Partial<Job> | undefined> {
    for (const { name, task } of await this.tests()) {
      const job = task && 'job' in task ? task.job : undefined;
      if (!job?.recording || realPath(job.recording) !== realPath(this.recording)) continue;
      if (!job.golden?.includes('%s') || job.frames !== undefined || job.surface !== undefined) continue;
      const { update, results, traceOut, dumpState, saveOut, ...fields } = job;
      this.name = name;
      this.golden = job.golden;
      this.adopted = fields;
      break;
    }
    return this.adopted;
  }

  /** Throws if the suite cannot be run, or unless `mayReplace`, if adding the test would replace anything. */
  async check(mayReplace: boolean, isContinued: boolean): Promise<void> {
    const tests = await this.tests();
    if (this.adopted) return;
    const goldens = join(dirname(this.suite), 'golden', this.name);
    const taken = [
      !isContinued && statOf(this.recording)?.size && this.recording,
      tests.some(({ name }) => name === this.name) && `a test named ${this.name} in ${this.suite}`,
      !isContinued && statOf(goldens) && goldens,
    ].find(Boolean);
    if (taken && !mayReplace)
      throw new InputError(`${taken} exists already; choose another --out, or replace it with --force`);
  }

  /** Adds or replaces the test, and leaves the rest of the file as it is, comments included. */
  async write({ dumpState, saveOut, ...job }: Job): Promise<'added' | 'updated'> {
    await this.tests();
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
    const before = new Map(at >= 0 && this.adopted ? Object.entries(this.adopted) : []);
    const now = new Map(Object.entries(job));
    const isChanged = (field: string): boolean =>
      field !== 'recording' && now.has(field) && JSON.stringify(now.get(field)) !== JSON.stringify(before.get(field));
    const changes: [JSONPath, unknown][] =
      before.size > 0
        ? Object.entries(fields).flatMap(([field, value]) => (isChanged(field) ? [[['tests', at, field], value]] : []))
        : [[['tests', at], { name: this.name, ...Object.fromEntries(own) }]];
    const edited = changes.reduce(
      (soFar, [path, value]) => applyEdits(soFar, modify(soFar, path, value, options)),
      text,
    );
    writeWhole(this.suite, edited);
    return before.size > 0 ? 'updated' : 'added';
  }

  /** Throws for whatever `gmrun test` would refuse, but a suite with no tests yet. */
  private async tests(): Promise<Test[]> {
    const { tests = [] } = statOf(this.suite) ? await readConfig(this.suite) : {};
    return tests.length > 0 ? readSuite(this.suite, { results: defaultResults }) : [];
  }
}
