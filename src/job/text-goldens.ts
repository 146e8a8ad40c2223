import { InputError } from '../game/errors.ts';
import { readText, statOf } from '../io/read-files.ts';
import type { GoldenCheck } from './goldens.ts';
import type { Failure } from './job.ts';
import { describeOutputDifference, textOfLines } from './output-checks.ts';
import type { StateLog } from './state-golden.ts';

/** Compares a run's output and state with their goldens, or with `update` replaces those that differ. */
export class TextGoldens {
  readonly failures: Failure[] = [];
  private readonly check: GoldenCheck;

  constructor(check: GoldenCheck) {
    this.check = check;
  }

  checkOutput(file: string, lines: readonly string[]): void {
    const difference = statOf(file) ? describeOutputDifference(readText(file), lines) : 'it is missing';
    const message = `the output is not that of ${file}: ${difference}`;
    if (difference) this.differs(file, { message }, 'output.actual.txt', textOfLines(lines));
  }

  async checkState(file: string, log: StateLog): Promise<void> {
    if (log.neverSet.length > 0) {
      this.failures.push({
        message: `${log.neverSet.join(' and ')} had no value on any frame, so nothing was checked`,
      });
      return;
    }
    const missing = { message: `${file} is missing; accept it with --update` };
    const failure = !statOf(file)
      ? missing
      : await log.differenceFrom(readText(file), file).catch((error) => {
          if (this.check.job.update && error instanceof InputError) return missing;
          throw error;
        });
    if (failure) this.differs(file, failure, 'state.actual.jsonl', log.text);
  }

  private differs(golden: string, failure: Failure, name: string, actual: string): void {
    const { job, goldens, evidence } = this.check;
    if (job.update) goldens.write(golden, actual);
    else this.failures.push({ ...failure, actual: evidence.keep(name, actual), golden });
  }
}
