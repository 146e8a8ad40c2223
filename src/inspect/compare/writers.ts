import type { Playback } from '../../playback/index.ts';
import type { StackFrame } from '../../vm/call-stack.ts';
import type { Value } from '../../vm/values.ts';
import { summaryOf } from '../summary.ts';
import { type Finding, readPath, type Side } from './findings.ts';

/** A change of one of the watched values. */
export interface Write {
  readonly finding: Finding;
  readonly frame: number;
  readonly value: string;
  /** Undefined if the runner made it, as when it moves an instance. */
  readonly site: StackFrame | undefined;
}

/**
 * In a replay, reads some values after each write and each call, and notes which line changed them. So it finds the
 * writer of anything that can be read, whichever builtin does the writing.
 */
export class WriteLog {
  /** In order. */
  readonly writes: Write[] = [];
  private readonly findings: readonly Finding[];
  private readonly side: Side;
  private readonly frame: number;
  private readonly seen: unknown[] = [];
  private playback: Playback | undefined = undefined;

  /** It watches during `frame` alone. */
  constructor(findings: readonly Finding[], side: Side, frame: number) {
    this.findings = findings;
    this.side = side;
    this.frame = frame;
  }

  /** Call before the game runs any code. */
  readonly attach = (playback: Playback): void => {
    this.playback = playback;
    playback.run.vm.instruments.effect = (isEntry) => {
      // What has changed by the time a function starts is the doing of its caller.
      if (playback.frame === this.frame) this.look(() => playback.run.vm.stacks.innermost()[isEntry ? 1 : 0]);
    };
    if (this.frame === 0) this.begin();
  };

  /** Call just before the frame. */
  begin(): void {
    this.look(() => undefined);
    this.writes.length = 0;
  }

  /** Call after the frame. */
  end(): void {
    this.look(() => undefined);
  }

  private look(site: () => StackFrame | undefined): void {
    const { playback, findings, seen } = this;
    if (!playback) return;
    for (let at = 0; at < findings.length; at++) {
      const value = readPath(findings[at], playback, this.side);
      if (Object.is(value, seen[at])) continue;
      seen[at] = value;
      this.writes.push({
        finding: findings[at],
        frame: this.frame,
        value: summaryOf(playback.run, value as Value),
        site: site(),
      });
    }
  }
}

export interface Cause {
  readonly finding: Finding;
  /** For each run, the write that made the value differ; undefined where it was not changed in that frame. */
  readonly writes: readonly [Write | undefined, Write | undefined];
}

/** Of values that came to differ in one frame, the one that did so first, since the others may follow from it. */
export function firstCause(findings: readonly Finding[], logs: readonly [WriteLog, WriteLog]): Cause {
  const [own, others] = logs.map(({ writes }) => writes);
  const agree = (a: Write | undefined, b: Write | undefined): boolean =>
    a?.finding === b?.finding && a?.value === b?.value;
  let at = 0;
  while (at < own.length && agree(own[at], others[at])) at++;
  const candidates = [own.at(at), others.at(at)].filter((write) => write !== undefined);
  if (candidates.length === 0) return { finding: findings[0], writes: [undefined, undefined] };
  const nextOf = (writes: readonly Write[], finding: Finding): Write | undefined =>
    writes.slice(at).find((it) => it.finding === finding);
  // Where one run makes a write that the other skips, the other has already gone on to what follows from that.
  const isSkipped = ({ finding }: Write): boolean => !nextOf(own, finding) || !nextOf(others, finding);
  const { finding } =
    candidates.find((it) => it.site && isSkipped(it)) ?? candidates.find(({ site }) => site) ?? candidates[0];
  return { finding, writes: [nextOf(own, finding), nextOf(others, finding)] };
}
