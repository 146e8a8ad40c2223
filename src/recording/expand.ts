import { type Place, RecordingError } from './recording.ts';
import { Words } from './words.ts';

/** Reads the file that an `include` names, by its path from the including file. */
export type Includer = (path: string, from: Place) => { readonly file: string; readonly text: string };

export interface SourceLine extends Place {
  readonly text: string;
}

/** Nested repeats could otherwise fill the memory from a few lines. */
const mostLines = 2_000_000;
const deepestInclude = 32;

interface Repeat {
  readonly words: Words;
  readonly count: number;
  /** Where its lines start in the result. */
  readonly start: number;
}

function repeatFrom(lines: SourceLine[], { words, count, start }: Repeat): void {
  const body = lines.splice(start);
  const absolute = body.find(({ text }) => /^\s*\d/.test(text));
  if (absolute) throw new RecordingError('a line inside a repeat needs +N, not a frame number', absolute);
  if (start + body.length * count > mostLines) words.fail(`the recording would have more than ${mostLines} lines`);
  for (let turn = 0; turn < count && body.length > 0; turn++) for (const line of body) lines.push(line);
}

function expandInto(lines: SourceLine[], content: string, files: (string | undefined)[], include?: Includer): void {
  const open: Repeat[] = [];
  for (const [index, text] of content.split(/\r\n?|\n/).entries()) {
    const place = { file: files.at(-1), line: index + 1 };
    const words = new Words(text, place);
    const keyword = words.next?.toLowerCase();
    if (keyword === undefined) continue;
    if (!['include', 'repeat', 'end'].includes(keyword)) {
      lines.push({ ...place, text });
      continue;
    }
    words.oneOf(keyword);
    if (keyword === 'repeat') {
      const count = words.number('a number of times, 1 or more', (times) => Number.isInteger(times) && times > 0);
      open.push({ words, count, start: lines.length });
    } else if (keyword === 'end') repeatFrom(lines, open.pop() ?? words.fail('this end has no repeat'));
    else {
      const path = words.next?.startsWith('"') ? words.text() : words.take('a path', (word) => word);
      const { file, text: inner } = include?.(path, place) ?? words.fail('nothing can be included here');
      if (files.includes(file) || files.length > deepestInclude) words.fail(`${path} includes itself`);
      expandInto(lines, inner, [...files, file], include);
      if (lines.length > mostLines) words.fail(`the recording would have more than ${mostLines} lines`);
    }
    words.end();
  }
  open.at(-1)?.words.fail('this repeat has no end');
}

/** The lines that say something, with each `include` and `repeat` written out. */
export function expandLines(text: string, file?: string, include?: Includer): SourceLine[] {
  const lines: SourceLine[] = [];
  expandInto(lines, text, [file], include);
  return lines;
}
