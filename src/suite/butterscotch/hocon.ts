import { InputError } from '../../game/errors.ts';

const deepest = 64;
const filler = /(?:[\s,]|#.*|\/\/.*)*/y;
const token = /"""[\s\S]*?"""|"(?:[^"\\\n]|\\.)*"|[{}[\]=:]|(?:(?!\/\/)[^\s"{}[\]=:,#$])+/y;

/** The part of HOCON that suites use: objects, lists, scalars and comments, without substitutions or includes. */
class HoconReader {
  private readonly text: string;
  private readonly file: string;
  private at = 0;

  constructor(text: string, file: string) {
    this.text = text;
    this.file = file;
  }

  document(): unknown {
    const root = this.peek() === '{' ? this.value(0) : this.fields('', 0);
    if (this.peek() !== '') this.fail('expected the end of the file');
    return root;
  }

  private fail(problem: string): never {
    throw new InputError(`${this.file}, line ${this.text.slice(0, this.at).split('\n').length}: ${problem}`);
  }

  /** The next token; empty at the end. */
  private peek(): string {
    filler.lastIndex = this.at;
    this.at += filler.exec(this.text)?.[0].length ?? 0;
    token.lastIndex = this.at;
    if (this.at === this.text.length) return '';
    return token.exec(this.text)?.[0] ?? this.fail(`unexpected ${this.text[this.at]}`);
  }

  private take(): string {
    const next = this.peek();
    if (next === '') this.fail('the file ends too soon');
    this.at += next.length;
    return next;
  }

  private fields(end: string, depth: number): unknown {
    const fields: [string, unknown][] = [];
    while (this.peek() !== end) {
      const name = String(this.scalar(this.take()));
      if (this.peek() === '=' || this.peek() === ':') this.take();
      else if (this.peek() !== '{') this.fail(`expected = after ${name}`);
      fields.push([name, this.value(depth)]);
    }
    this.at += end.length;
    return Object.fromEntries(fields);
  }

  private value(depth: number): unknown {
    if (depth > deepest) this.fail('nested too deeply');
    const first = this.take();
    if (first === '{') return this.fields('}', depth + 1);
    if (first !== '[') return this.scalar(first);
    const items: unknown[] = [];
    while (this.peek() !== ']') items.push(this.value(depth + 1));
    this.take();
    return items;
  }

  private scalar(word: string): unknown {
    if (/^[{}[\]=:]$/.test(word)) this.fail(`unexpected ${word}`);
    if (word.startsWith('"""')) return word.slice(3, -3);
    try {
      return JSON.parse(word.replaceAll('\t', '\\t'));
    } catch {
      return word.startsWith('"') ? this.fail(`a bad escape in ${word}`) : word;
    }
  }
}

export function parseHocon(text: string, file: string): unknown {
  return new HoconReader(text, file).document();
}
