import type { QuirkTable } from './rule.ts';

/** Version differences in GML itself: values, variables and the compiler. */
export const languageQuirks = {} as const satisfies QuirkTable;
