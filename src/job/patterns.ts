import { InputError } from '../game/errors.ts';
import { escapeRegExp } from '../playback/index.ts';

/** A frame that is captured, with the name that a `capture` line gave it. */
export interface Shot {
  readonly frame: number;
  readonly name?: string;
}

const placeholder = /%(?:(\d{0,2})d|s|%)/g;

function placeholdersIn(pattern: string): string[] {
  return pattern.match(placeholder)?.filter((found) => found !== '%%') ?? [];
}

/** `%d` is the frame, or each of `numbers` in turn, and may be padded as in `%05d`. `%s` is the name, else the frame. */
export function fillPattern(pattern: string, { frame, name }: Shot, numbers: readonly number[] = []): string {
  let next = 0;
  return pattern.replace(placeholder, (found, width: string) => {
    if (found.endsWith('d')) return String(numbers[next++] ?? frame).padStart(Number(width), '0');
    return found === '%%' ? '%' : (name ?? String(frame));
  });
}

export function checkPattern(pattern: string | undefined, shots: number): void {
  if (pattern && shots > 1 && placeholdersIn(pattern).length === 0) {
    throw new InputError(
      `${pattern} is one file, but there are ${shots} frames; put %d (the frame) or %s (its name) in it`,
    );
  }
}

/** Matches every file name that a pattern could give. */
export function patternMatcher(pattern: string): RegExp {
  const literal = escapeRegExp(pattern);
  const wildcard = (found: string): string => (found === '%%' ? '%' : found === '%s' ? '[^\\\\/]+' : '\\d+');
  return new RegExp(`^${literal.replace(placeholder, wildcard)}$`);
}
