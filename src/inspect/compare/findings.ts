import type { Playback } from '../../playback/index.ts';

/** The first run or the second. */
export type Side = 0 | 1;

/** One part of the way to a value. It can be followed in either run, and in a replay of it. */
export interface Step {
  readonly text: string;
  /** Undefined if there is no such part. */
  read(holder: unknown, playback: Playback, side: Side): unknown;
}

/** A value that differs between two runs. */
export interface Finding {
  /** From the root. */
  readonly path: Step[];
  /** In words, for each run. */
  readonly values: readonly [string, string];
}

export function describePath({ path }: Finding): string {
  return path.map(({ text }) => text).join('');
}

export function readPath({ path }: Finding, playback: Playback, side: Side): unknown {
  let value: unknown;
  for (const step of path) value = step.read(value, playback, side);
  return value;
}

const mostFindings = 64;

/** Paths are built on the way back from a difference, so that comparing equal states allocates none. */
export class Findings {
  readonly all: Finding[] = [];
  /** Counts those that were not kept too. Note it before comparing a part, and call `under` if it has grown. */
  count = 0;

  get isFull(): boolean {
    return this.count >= mostFindings;
  }

  add(first: string, second: string, ...path: Step[]): void {
    if (!this.isFull) this.all.push({ path, values: [first, second] });
    this.count++;
  }

  /** Puts a step before the paths of those found since `count` was `mark`. */
  under(mark: number, step: Step): void {
    for (const { path } of this.all.slice(mark)) path.unshift(step);
  }
}
