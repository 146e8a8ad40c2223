/** A final line break starts no line. */
export function splitLines(text: string): string[] {
  const lines = text.split('\n');
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}

/** Where to break a line that is full at `full`: at its last space, or else at the end of the word. */
function breakNear(letters: readonly string[], start: number, full: number, isOlder: boolean): number {
  for (let at = full; at > start || (isOlder && at === start); at--) if (letters[at] === ' ') return at;
  let end = full;
  while (end < letters.length && letters[end] !== ' ' && (isOlder || letters[end] !== '\n')) end++;
  return end;
}

/**
 * Breaks at spaces only, so a word that is too long overhangs. Each break uses up one space, and those before it are
 * dropped. The text ends at a line whose first character does not fit.
 */
export function wrapLines(
  text: string,
  width: number,
  widthOf: (letter: string, previous: string) => number,
  isOlder: boolean,
): string[] {
  const letters = [...text];
  const lines: string[] = [];
  for (let start = 0, end = 0; start < letters.length; start = ++end) {
    for (let used = 0; end < letters.length && letters[end] !== '\n'; end++) {
      used += widthOf(letters[end], end > start ? letters[end - 1] : '');
      if (used > width) break;
    }
    if (letters[end] === '\n') {
      lines.push(letters.slice(start, end).join(''));
      continue;
    }
    if (end === start) break;
    if (end < letters.length) end = breakNear(letters, start, end, isOlder);
    let last = end;
    while (last > start && letters[last - 1] === ' ') last--;
    if (last > start || !isOlder) lines.push(letters.slice(start, last).join(''));
    else if (end - start > 1) lines.push(' ');
  }
  return lines;
}
