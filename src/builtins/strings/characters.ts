import type { Runner } from '../../runner/runner.ts';

const surrogates = /[\ud800-\udfff]/;
/** Below this length, looking for surrogates is quicker than remembering the answer. */
const longText = 64;

/** Counts and cuts strings by code point. It remembers the last long string, which a loop over characters reuses. */
export class Characters {
  private readonly run: Runner;
  private text = '';
  private split: string[] | undefined = undefined;

  constructor(run: Runner) {
    this.run = run;
  }

  /** The text itself when each UTF-16 unit is a character, else its characters. */
  of(text: string): string | string[] {
    if (text !== this.text) {
      const needsSplit = surrogates.test(text);
      if (needsSplit) this.run.vm.arrays.checkLength(text.length);
      this.text = text;
      this.split = needsSplit ? [...text] : undefined;
    }
    return this.split ?? text;
  }
}

export function charactersOf(run: Runner, text: string): string | string[] {
  const isPlain = text.length < 2 || (text.length < longText && !surrogates.test(text));
  return isPlain ? text : run.service(Characters).of(text);
}

/** Counted in characters from 0, like `slice`, but negative positions are 0. */
export function cut(run: Runner, text: string, start: number, end: number = Infinity): string {
  const part = charactersOf(run, text).slice(Math.max(0, start), Math.max(0, end));
  return typeof part === 'string' ? part : part.join('');
}

/** The position from 1 of the character at a UTF-16 offset; 0 for an offset of -1. */
export function positionAt(run: Runner, text: string, offset: number): number {
  return offset < 0 || typeof charactersOf(run, text) === 'string' ? offset + 1 : [...text.slice(0, offset)].length + 1;
}

export function toUtf8(text: string): Uint8Array {
  return Buffer.from(text, 'utf8');
}

export function fromUtf8(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('utf8');
}
