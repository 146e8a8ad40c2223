import { Worker } from 'node:worker_threads';
import { packageFile } from '../io/package-files.ts';
import { ExitCode } from '../job/job.ts';
import { judge, type Outcome, skipped, stoppedBy, type TestResult } from './results.ts';
import { longestFirst, type Task, type Test } from './tests.ts';

const defaultTimeout = 300;
const heapMegabytes = 1536;

function describeCrash(error: NodeJS.ErrnoException): Outcome {
  return error.code === 'ERR_WORKER_OUT_OF_MEMORY'
    ? stoppedBy(`The game ran out of memory: a test may use ${heapMegabytes} MB`, ExitCode.gameFailed)
    : stoppedBy(`This is a bug in gmrun:\n${error.stack}`, ExitCode.bug);
}

/** Runs one task at a time on a thread, which it replaces after a crash or a hang. */
class Lane {
  private worker: Worker | undefined = undefined;

  async run(task: Task, seconds: number): Promise<Outcome> {
    const resourceLimits = { maxOldGenerationSizeMb: heapMegabytes };
    const worker = this.worker ?? new Worker(packageFile('dist/worker.js'), { resourceLimits });
    this.worker = worker;
    let timer: NodeJS.Timeout | undefined;
    const [outcome, isAlive] = await new Promise<[Outcome, boolean]>((resolve) => {
      const late = stoppedBy(`The test was stopped after ${seconds} s, its timeout`, ExitCode.gameFailed);
      timer = setTimeout(() => resolve([late, false]), seconds * 1000);
      worker.removeAllListeners('message').once('message', (answer: Outcome) => resolve([answer, true]));
      worker.removeAllListeners('error').on('error', (error: Error) => resolve([describeCrash(error), false]));
      worker.postMessage(task);
    });
    clearTimeout(timer);
    if (!isAlive) await this.close();
    return outcome;
  }

  async close(): Promise<void> {
    await this.worker?.terminate();
    this.worker = undefined;
  }
}

async function runTest(lane: Lane, test: Test): Promise<TestResult> {
  if (!test.task || test.missing) return skipped(test);
  const start = performance.now();
  const outcome = await lane.run(test.task, test.timeout ?? defaultTimeout);
  return judge(test, outcome, Math.round(performance.now() - start) / 1000);
}

/** `onResult` hears of each test as it ends. The results are in the order of the suite. */
export async function runTests(
  tests: readonly Test[],
  workers: number,
  onResult: (result: TestResult) => void,
): Promise<TestResult[]> {
  const queue = workers > 1 ? longestFirst(tests) : [...tests];
  const results: TestResult[] = [];
  const drain = async (): Promise<void> => {
    const lane = new Lane();
    try {
      for (let test = queue.shift(); test; test = queue.shift()) {
        const result = await runTest(lane, test);
        results.push(result);
        onResult(result);
      }
    } finally {
      await lane.close();
    }
  };
  await Promise.all(Array.from({ length: Math.min(workers, tests.length) }, drain));
  return results.sort((a, b) => a.order - b.order);
}
