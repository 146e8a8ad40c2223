import type { VersionRange } from '../version.ts';

export interface TableEntry {
  readonly word: string;
  readonly heading: string;
  readonly range: VersionRange;
}

/**
 * Reads a table of whitespace-separated words. A line that starts with `#` is a heading. Any other line starts with
 * the versions that have its words, as `from..before` with either end left open, or is indented to continue the line
 * above. A name is dated by the first release known to have it, so it may be a few releases older.
 */
export function readTable(text: string): TableEntry[] {
  const entries: TableEntry[] = [];
  let heading = '';
  let range: VersionRange = {};
  for (const line of text.split('\n')) {
    if (line.startsWith('#')) {
      heading = line.slice(2);
      continue;
    }
    const [versions, ...words] = line.split(/ +/);
    if (versions !== '') {
      const [from, before] = versions.split('..');
      range = { from: from || undefined, before: before || undefined };
    }
    for (const word of words) entries.push({ word, heading, range });
  }
  return entries;
}
