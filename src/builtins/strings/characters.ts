import { isUtf8 } from 'node:buffer';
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

// The official runner's strings are bytes, and a game may build a character one byte at a time. A byte that is not yet
// part of one is kept as a lone surrogate, from U+DC80 up.
const strayBase = 0xdc00;

export function toUtf8(text: string): Uint8Array {
  if (!/[\udc80-\udcff]/u.test(text)) return Buffer.from(text, 'utf8');
  const parts = text.split(/([\udc80-\udcff])/u);
  return Buffer.concat(
    parts.map((part, at) => (at % 2 ? Buffer.of(part.charCodeAt(0) - strayBase) : Buffer.from(part))),
  );
}

export function fromUtf8(bytes: Uint8Array): string {
  const whole = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (isUtf8(whole)) return whole.toString('utf8');
  let text = '';
  for (let at = 0; at < whole.length; ) {
    const size = [1, 2, 3, 4].find((length) => isUtf8(whole.subarray(at, at + length)));
    text += size ? whole.toString('utf8', at, at + size) : String.fromCharCode(strayBase + whole[at]);
    at += size ?? 1;
  }
  return text;
}
