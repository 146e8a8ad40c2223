import type { QuirkTable } from './rule.ts';

/** Version differences in the frame loop, motion and collisions. */
export const runnerQuirks = {} as const satisfies QuirkTable;
