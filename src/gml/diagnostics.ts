import { InputError } from '../game/errors.ts';
import type { SourceText } from './api.ts';

export interface Position {
  readonly source: SourceText;
  /** Into `source.text`. */
  readonly offset: number;
  /** In `source.file`. */
  readonly line: number;
}

/** How far from the fault a very long line is shown. */
const excerptReach = 200;

function describe({ source, offset, line }: Position, message: string): string {
  const { text } = source;
  let start = offset;
  while (start > 0 && !'\r\n\ufeff'.includes(text[start - 1])) start--;
  const before = text.slice(Math.max(start, offset - excerptReach), offset);
  const [after] = text.slice(offset, offset + excerptReach).split(/[\r\n]/);
  const pointer = `${before.replace(/[^\t]/gu, ' ')}^`;
  return `${source.file}:${line}:${offset - start + 1}: ${message}\n  ${before}${after}\n  ${pointer}`;
}

/** Collects a game's errors, so that all are reported at once. Only the first at each place is kept. */
export class Diagnostics {
  private readonly errors = new Map<SourceText, Map<number, string>>();

  report(at: Position, message: string): void {
    const inSource = this.errors.get(at.source) ?? new Map<number, string>();
    this.errors.set(at.source, inSource);
    if (!inSource.has(at.offset)) inSource.set(at.offset, describe(at, message));
  }

  clear(): void {
    this.errors.clear();
  }

  throwIfAny(): void {
    const messages = [...this.errors.values()].flatMap((inSource) =>
      [...inSource].sort(([a], [b]) => a - b).map(([, message]) => message),
    );
    if (messages.length === 0) return;
    const heading = messages.length === 1 ? '' : `${messages.length} errors in the game's code\n`;
    throw new InputError(heading + messages.join('\n'));
  }
}
