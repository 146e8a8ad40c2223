import type { QuirkTable } from './rule.ts';

/** Version differences in strings, numbers, data structures and files. */
export const libraryQuirks = {} as const satisfies QuirkTable;
