import { join } from 'node:path';
import { dumpState } from '../inspect/state-dump.ts';
import type { Outputs } from '../io/write-files.ts';
import type { Job } from './job.ts';
import { fillPattern } from './patterns.ts';
import type { Session } from './session.ts';

/** For `dumpState`, at the present frame. */
export function writeState(job: Job, { inside, frame }: Session, outputs: Outputs, name?: string): void {
  if (job.dumpState && inside) outputs.write(fillPattern(job.dumpState, { frame, name }), dumpState(inside, frame));
}

/** For `saveOut`. The game chooses these names, so none may lead out of the folder through a link. */
export function writeSaves({ saveOut }: Job, { inside }: Session, outputs: Outputs): void {
  if (!saveOut || !inside) return;
  const saves = [...inside.run.files.saved()].map(([path, bytes]) => ({ file: join(saveOut, path), bytes }));
  for (const { file } of saves) outputs.checkWithin(saveOut, file);
  for (const { file, bytes } of saves) outputs.write(file, bytes);
}
