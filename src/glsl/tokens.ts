/** A fault in a shader's text. */
export class ShaderError extends Error {
  override readonly name: string = 'ShaderError';
  readonly line: number;

  constructor(line: number, cause: string) {
    super(cause);
    this.line = line;
  }
}

export interface Token {
  readonly text: string;
  readonly line: number;
}

const tokenPattern =
  /[A-Za-z_]\w*|0[xX][\da-fA-F]+|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?[fF]?|\+\+|--|&&|\|\||\^\^|<<|>>|[-+*/<>=!]=|\S/g;

export function tokenise(text: string, line: number): Token[] {
  return (text.match(tokenPattern) ?? []).map((match) => ({ text: match, line }));
}

export function isName(text: string): boolean {
  return /^[A-Za-z_]/.test(text);
}

/** The value of a decimal, octal or hexadecimal integer. */
export function integerOf(text: string): number | undefined {
  if (/^0[0-7]+$/.test(text)) return Number.parseInt(text, 8);
  return /^(\d+|0[xX][\da-fA-F]+)$/.test(text) ? Number(text) : undefined;
}

/** Loosest first. The preprocessor and the language share it. */
const binaryLevels = ['||', '^^', '&&', '|', '^', '&', '== !=', '< > <= >=', '<< >>', '+ -', '* / %'];

/** From 1 up, or 0 for what is no binary operator. */
export function precedenceOf(text: string): number {
  return binaryLevels.findIndex((level) => level.split(' ').includes(text)) + 1;
}

const deepest = 200;

/** Reads along tokens. The text is empty at the end. */
export class TokenReader {
  private readonly tokens: readonly Token[];
  private at = 0;
  private depth = 0;

  constructor(tokens: readonly Token[]) {
    this.tokens = tokens;
  }

  get line(): number {
    return (this.tokens[this.at] ?? this.tokens.at(-1))?.line ?? 1;
  }

  peek(ahead = 0): string {
    return this.tokens[this.at + ahead]?.text ?? '';
  }

  next(): string {
    return this.tokens[this.at++]?.text ?? '';
  }

  accept(text: string): boolean {
    const found = this.peek() === text;
    if (found) this.at++;
    return found;
  }

  expect(text: string): void {
    if (!this.accept(text)) this.expected(`"${text}"`);
  }

  name(): string {
    return isName(this.peek()) ? this.next() : this.expected('a name');
  }

  expected(what: string): never {
    throw new ShaderError(this.line, `expected ${what} but found ${this.peek() ? `"${this.peek()}"` : 'the end'}`);
  }

  /** Reads something that may hold its own kind, within a limit that keeps the stack safe. */
  nested<Result>(read: () => Result): Result {
    if (++this.depth > deepest) throw new ShaderError(this.line, 'this is nested too deeply');
    const result = read();
    this.depth--;
    return result;
  }
}
