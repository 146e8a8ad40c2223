import { describePath, type Finding, type Side } from '../inspect/compare/findings.ts';
import { firstCause, type Write, WriteLog } from '../inspect/compare/writers.ts';
import { describeSite } from '../inspect/summary.ts';
import { Playback } from '../playback/index.ts';
import type { Job } from './job.ts';
import { gameErrorOf } from './outcome.ts';
import { playTo } from './session.ts';

export interface StateExplanation {
  readonly message: string;
  readonly path: string;
  readonly values: readonly [string, string];
  /** In each game, the code that made the value differ. Null if that game left it alone, or the runner changed it. */
  readonly writers: readonly ({ readonly entry: string; readonly file?: string; readonly line?: number } | null)[];
}

const mostOthers = 5;

/** A run is deterministic, so it is played again with hooks, which the comparison itself then need not pay for. */
async function replay(job: Job, side: Side, frame: number, findings: readonly Finding[]): Promise<WriteLog> {
  const log = new WriteLog(findings, side, frame);
  const playback = await Playback.open(job.game, job, { launching: log.attach });
  if (frame > 0) {
    await playTo(playback, frame - 1);
    log.begin();
  }
  await gameErrorOf(playTo(playback, frame));
  log.end();
  return log;
}

function describeWrite(write: Write | undefined): string {
  if (!write) return 'not changed in this frame';
  return write.site ? `written at ${describeSite(write.site)}` : 'changed by the runner';
}

/** Which of the values that differ after a frame did so first, and the line that wrote it. */
export async function explainState(
  jobs: readonly [Job, Job],
  frame: number,
  findings: readonly Finding[],
): Promise<StateExplanation> {
  const logs = [await replay(jobs[0], 0, frame, findings), await replay(jobs[1], 1, frame, findings)] as const;
  const { finding, writes } = firstCause(findings, logs);
  const [path, { values }] = [describePath(finding), finding];
  const others = findings.filter((it) => it !== finding).map(describePath);
  const also = `  Also: ${others.slice(0, mostOthers).join(', ')}${others.length > mostOthers ? ' and more' : ''}`;
  const lines = [
    `frame ${frame}: ${path} differs`,
    `  first:  ${values[0]}, ${describeWrite(writes[0])}`,
    `  second: ${values[1]}, ${describeWrite(writes[1])}`,
    ...(others.length > 0 ? [also] : []),
  ];
  const writers = writes.map((write) =>
    write?.site ? { entry: write.site.code, file: write.site.file, line: write.site.line } : null,
  );
  return { message: lines.join('\n'), path, values, writers };
}
