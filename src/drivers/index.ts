// Sessions on other runners. `driven-session.ts` does what they share: it stages the game, refuses what the runner
// cannot do, gives each line of the recording its frame, and follows the runner's events. A driver only starts its
// runner and reads it. The choice of runner is no part of a job, so no suite or repro.json can hold one.
import { resolve } from 'node:path';
import { InputError } from '../game/errors.ts';
import { statOf } from '../io/read-files.ts';
import { shellWord } from '../job/describe.ts';
import type { SessionOpener } from '../job/session.ts';
import { openButterscotch, prepareButterscotch } from './butterscotch.ts';
import { DrivenSession, type DriverOpener } from './driven-session.ts';
import { openOfficial } from './official/official.ts';
import { prepareWine, type Wine } from './official/wine.ts';

/** A runner that is ready for use. It is plain data. */
export type RunnerChoice = { /** The flags that chose it, for a shell. */ readonly flags: string } & (
  | { readonly kind: 'official'; readonly path?: string; readonly lead?: number; readonly wine: Wine }
  | { readonly kind: 'butterscotch' | 'command'; readonly path: string }
);

/** Reads `--runner` and `--runner-lead`, and makes what that runner needs. `tell` hears of anything slow. */
export async function chooseRunner(
  text: string,
  lead: number | undefined,
  tell: (text: string) => void,
): Promise<RunnerChoice> {
  const [, kind, written] = /^(official|butterscotch|command)(?:=(.+))?$/s.exec(text) ?? [];
  if (!kind || (!written && kind !== 'official')) {
    throw new InputError(`"${text}" is not a runner; write official, official=EXE, butterscotch=PATH or command=PATH`);
  }
  if (process.platform === 'win32') throw new InputError('--runner needs a POSIX system, such as WSL');
  const stats = written ? statOf(written) : undefined;
  if (written && !stats) throw new InputError(`the runner ${written} does not exist`);
  const flags = `--runner ${shellWord(text)}${lead ? ` --runner-lead ${lead}` : ''}`;
  if (kind === 'official')
    return { kind, flags, lead, path: written && resolve(written), wine: await prepareWine(tell) };
  if (!stats?.isFile()) throw new InputError(`the runner ${written} is not a file`);
  if (kind === 'butterscotch') prepareButterscotch();
  return { kind: kind as 'butterscotch' | 'command', flags, path: resolve(written) };
}

export function sessionsOn(choice: RunnerChoice): SessionOpener {
  const openDriver: DriverOpener = async (context) => {
    if (choice.kind === 'official') return openOfficial(choice, context);
    if (choice.kind === 'butterscotch') return openButterscotch(choice.path, context);
    return (await import('./command.ts')).openCommand(choice.path, context);
  };
  return (job, listener, pictures) => DrivenSession.open(job, listener, pictures, openDriver);
}
