import type { QuirkTable } from './rule.ts';

/** Version differences in what is drawn, and where. */
export const drawingQuirks = {} as const satisfies QuirkTable;
