import type { RunnerChoice } from '../drivers/index.ts';
import { InputError } from '../game/errors.ts';
import type { SessionOpener } from '../job/session.ts';
import type { Terminal } from './terminal.ts';

/** They never become fields of a job, which a file could hold. */
export interface RunnerFlags {
  readonly runner?: string;
  readonly runnerLead?: number;
}

export interface ChosenRunner {
  readonly choice: RunnerChoice;
  readonly open: SessionOpener;
}

/** Undefined for gmrun itself. */
export async function chosenRunner(terminal: Terminal, flags: RunnerFlags): Promise<ChosenRunner | undefined> {
  const { runner, runnerLead } = flags;
  if (runnerLead && !runner?.startsWith('official')) throw new InputError('--runner-lead needs --runner official');
  if (runner === undefined) return undefined;
  const { chooseRunner, sessionsOn } = await import('../drivers/index.ts');
  const choice = await chooseRunner(runner, runnerLead, (text) => terminal.tell(text));
  return { choice, open: sessionsOn(choice) };
}
