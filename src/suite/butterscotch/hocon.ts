import { InputError } from '../../game/errors.ts';

const deepest = 64;
const filler = /(?:[\s,]|#.*|\/\/.*)*/y;
const token = /"""[\s\S]*?"""|"(?:[^"\\\n]|\\.)*"|\+=|[{}[\]=:]|(?:(?!\/\/|\+=)[^\s"{}[\]=:,#$])+/y;

type HoconObject = Record<string, unknown>;

function isObject(value: unknown): value is HoconObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * The part of HOCON that suites use: objects, lists, scalars, comments and `+=`, without substitutions or includes.
 * Objects under a repeated key merge, as HOCON says. Where HOCON would let a later value replace an earlier one, and
 * so drop tests or checks unseen, the file is refused.
 */
class HoconReader {
  private readonly text: string;
  private readonly file: string;
  private at = 0;

  constructor(text: string, file: string) {
    this.text = text;
    this.file = file;
  }

  document(): unknown {
    const root = this.peek() === '{' ? this.value(0) : this.fields('', 0, Object.create(null));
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

  private fields(end: string, depth: number, object: HoconObject): HoconObject {
    while (this.peek() !== end) this.field(object, depth);
    this.at += end.length;
    return object;
  }

  private field(object: HoconObject, depth: number): void {
    const name = String(this.scalar(this.take()));
    const earlier = object[name];
    const sign = this.peek();
    if (sign === '=' || sign === ':' || sign === '+=') this.take();
    else if (sign !== '{') this.fail(`expected = after ${name}`);
    if (sign === '+=') {
      const list = earlier ?? [];
      if (!Array.isArray(list)) this.fail(`+= adds to a list, and ${name} is not one`);
      list.push(this.value(depth));
      object[name] = list;
    } else if (isObject(earlier) && this.peek() === '{') this.value(depth, earlier);
    else if (earlier === undefined) object[name] = this.value(depth);
    else this.fail(`the key "${name}" is repeated${Array.isArray(earlier) ? '; += adds one item to a list' : ''}`);
  }

  /** An object's fields join those of `earlier`. */
  private value(depth: number, earlier?: HoconObject): unknown {
    if (depth > deepest) this.fail('nested too deeply');
    const first = this.take();
    if (first === '{') return this.fields('}', depth + 1, earlier ?? Object.create(null));
    if (first !== '[') return this.scalar(first);
    const items: unknown[] = [];
    while (this.peek() !== ']') items.push(this.value(depth + 1));
    this.take();
    return items;
  }

  private scalar(word: string): unknown {
    if (/^([{}[\]=:]|\+=)$/.test(word)) this.fail(`unexpected ${word}`);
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
