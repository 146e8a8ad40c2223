import { InputError } from '../game/errors.ts';
import { clearEvidence } from '../job/evidence.ts';
import { ExitCode, type JobResult } from '../job/job.ts';
import { runJob } from '../job/job-run.ts';
import { rememberingLoader } from '../playback/index.ts';
import { type Outcome, stoppedBy } from './results.ts';
import type { Task } from './tests.ts';

const keptLines = 50;
/** A thread's tests of one game load it once. */
const load = rememberingLoader();

async function runTask(task: Task, line: (text: string) => void): Promise<JobResult> {
  const folder = 'job' in task ? task.job.results : task.results;
  if (folder) clearEvidence(folder);
  if ('job' in task) {
    const open = task.runner && (await import('../drivers/index.ts')).sessionsOn(task.runner);
    return { ...(await runJob(task.job, { line, load }, open)), runnerFlags: task.runner?.flags };
  }
  return (await import('./butterscotch/check.ts')).checkButterscotchTest(task.butterscotch, task.results, line);
}

/** What the pool calls on each of its threads. */
export default async function outcomeOf(task: Task): Promise<Outcome> {
  const output: string[] = [];
  try {
    const result = await runTask(task, (text) => output.push(text) > keptLines && output.shift());
    return { ...result, output };
  } catch (error) {
    if (error instanceof InputError) return stoppedBy(error.message, ExitCode.badInput);
    return stoppedBy(`This is a bug in gmrun:\n${(error as Error).stack}`, ExitCode.bug);
  }
}
