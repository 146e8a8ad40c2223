// Tests run on threads, so that one that hangs or runs out of memory costs only its thread, which the pool replaces.
import { Piscina } from 'piscina';
import type { RunnerChoice } from '../drivers/index.ts';
import { packageFile } from '../io/package-files.ts';
import { ExitCode } from '../job/job.ts';
import { judge, type Outcome, skipped, stoppedBy, type TestResult } from './results.ts';
import { longestFirst, type Task, type Test } from './tests.ts';

const defaultTimeout = 300;
/** Another runner rasterises every frame, and has a limit of its own on how long it may be silent. */
const timeoutOnRunner = 3600;
const heapMegabytes = 1536;

function describeCrash(error: NodeJS.ErrnoException): Outcome {
  return error.code === 'ERR_WORKER_OUT_OF_MEMORY'
    ? stoppedBy(`The game ran out of memory: a test may use ${heapMegabytes} MB`, ExitCode.gameFailed)
    : stoppedBy(`This is a bug in gmrun:\n${error.stack}`, ExitCode.bug);
}

async function runTask(pool: Piscina<Task, Outcome>, task: Task, seconds: number): Promise<Outcome> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), seconds * 1000);
  try {
    return await pool.run(task, { signal: timeout.signal });
  } catch (error) {
    if (!timeout.signal.aborted) return describeCrash(error as Error);
    return stoppedBy(`The test was stopped after ${seconds} s, its timeout`, ExitCode.gameFailed);
  } finally {
    clearTimeout(timer);
  }
}

async function runTest(pool: Piscina<Task, Outcome>, test: Test, runner?: RunnerChoice): Promise<TestResult> {
  if (!test.task || test.missing) return skipped(test);
  const start = performance.now();
  const outcome = await runTask(
    pool,
    { ...test.task, runner },
    test.timeout ?? (runner ? timeoutOnRunner : defaultTimeout),
  );
  return judge(test, outcome, Math.round(performance.now() - start) / 1000);
}

/** `onResult` hears of each test as it ends. The results are in the order of the suite. */
export async function runTests(
  tests: readonly Test[],
  workers: number,
  onResult: (result: TestResult) => void,
  runner?: RunnerChoice,
): Promise<TestResult[]> {
  const queue = workers > 1 ? longestFirst(tests) : [...tests];
  const results: TestResult[] = [];
  const pool = new Piscina<Task, Outcome>({
    filename: packageFile('dist/worker.js'),
    minThreads: 0,
    maxThreads: workers,
    idleTimeout: Infinity,
    resourceLimits: { maxOldGenerationSizeMb: heapMegabytes },
  });
  // No test waits in the pool's own queue, where its timeout would already be running.
  const drain = async (): Promise<void> => {
    for (let test = queue.shift(); test; test = queue.shift()) {
      const result = await runTest(pool, test, runner);
      results.push(result);
      onResult(result);
    }
  };
  await Promise.all(Array.from({ length: Math.min(workers, tests.length) }, drain)).finally(() => pool.destroy());
  const places = new Map(tests.map(({ name }, at) => [name, at]));
  return results.sort((a, b) => (places.get(a.name) ?? 0) - (places.get(b.name) ?? 0));
}
