import type { Quirks } from '../../game/quirks/index.ts';

export type WrapRules = Pick<
  Quirks,
  | 'indentsTakeNoRoom'
  | 'spacesCarryOver'
  | 'longWordsAreCut'
  | 'longWordsRunOn'
  | 'wrappingIgnoresLineFeeds'
  | 'wrappingIgnoresReturns'
>;

const lineBreak = /\r\n|\n\r|[\r\n]/g;

/** A final line break starts no line. */
export function splitLines(text: string): string[] {
  const lines = text.split(lineBreak);
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}

/** A line break that wrapping does not know is a character like any other that the font lacks. */
function withKnownBreaks(text: string, { wrappingIgnoresLineFeeds, wrappingIgnoresReturns }: WrapRules): string {
  const isUnknown = (found: string): boolean =>
    (found === '\n' && wrappingIgnoresLineFeeds) || (found === '\r' && wrappingIgnoresReturns);
  return text.replace(lineBreak, (found) => (isUnknown(found) ? '\v' : '\n'));
}

/** The last space at which a line that is full at `full` may break, or -1. */
function spaceBefore(letters: readonly string[], start: number, full: number, rules: WrapRules): number {
  const first = rules.spacesCarryOver && !rules.longWordsAreCut ? start : start + 1;
  for (let at = full; at >= first; at--) if (letters[at] === ' ') return at;
  return -1;
}

function endOfWord(letters: readonly string[], from: number, rules: WrapRules): number {
  let end = from;
  while (end < letters.length && letters[end] !== ' ' && (rules.longWordsRunOn || letters[end] !== '\n')) end++;
  return end;
}

/**
 * Breaks at spaces, so a word that is too long overhangs. Each break uses up one space, and those before it are dropped.
 * The text ends at a line whose first character does not fit.
 */
export function wrapLines(
  text: string,
  width: number,
  widthOf: (letter: string, previous: string) => number,
  rules: WrapRules,
): string[] {
  const letters = [...withKnownBreaks(text, rules)];
  const lines: string[] = [];
  for (let start = 0, end = 0; start < letters.length; start = ++end) {
    if (rules.indentsTakeNoRoom) while (letters[end] === ' ') end++;
    for (let used = 0; end < letters.length && letters[end] !== '\n'; end++) {
      used += widthOf(letters[end], end > start ? letters[end - 1] : '');
      if (used > width) break;
    }
    if (letters[end] === '\n') {
      lines.push(letters.slice(start, end).join(''));
      continue;
    }
    if (end === start) break;
    const space = end < letters.length ? spaceBefore(letters, start, end, rules) : end;
    if (space < 0 && rules.longWordsAreCut) {
      lines.push(letters.slice(start, end--).join(''));
      continue;
    }
    end = space < 0 ? endOfWord(letters, end, rules) : space;
    let last = end;
    while (last > start && letters[last - 1] === ' ') last--;
    if (last > start || !rules.spacesCarryOver) lines.push(letters.slice(start, last).join(''));
    else if (end - start > 1) lines.push(' ');
    if (rules.spacesCarryOver) end = last;
  }
  return lines;
}
