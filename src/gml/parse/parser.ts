// A recursive-descent parser, from tokens to the tree in syntax.ts. After a fault it goes on at the next statement, so
// that one run reports them all.
import type { Quirks } from '../../game/quirks/index.ts';
import type { CodeUnit } from '../api.ts';
import type { Diagnostics, Position } from '../diagnostics.ts';
import type { Token } from '../lexer.ts';
import type { Declarations, FunctionDefinition, NameExpression } from '../syntax.ts';

/** Keeps every walk of the syntax tree well inside the JavaScript stack. */
const maximumDepth = 400;

/** Thrown, once reported, to reach the nearest list of statements. */
export class SyntaxFault extends Error {}

export interface ParseSetting {
  readonly quirks: Quirks;
  readonly diagnostics: Diagnostics;
  readonly declarations: Declarations;
  /** How many of its paths are those of other units. */
  readonly pathsBefore: number;
}

/** A cursor over the tokens of one piece of code. */
export class Parser {
  readonly setting: ParseSetting;
  readonly unit: CodeUnit;
  readonly tokens: readonly Token[];
  /** The function being read. */
  scope: FunctionDefinition;
  index = 0;
  depth = 0;
  /** Set when the rest of the piece is given up. */
  abandoned = false;

  constructor(setting: ParseSetting, unit: CodeUnit, scope: FunctionDefinition, tokens: readonly Token[]) {
    this.setting = setting;
    this.unit = unit;
    this.scope = scope;
    this.tokens = tokens;
  }

  peek(ahead = 0): Token {
    return this.tokens[Math.min(this.index + ahead, this.tokens.length - 1)];
  }

  is(kind: string): boolean {
    return this.tokens[this.index].kind === kind;
  }

  next(): Token {
    return this.is('end') ? this.peek() : this.tokens[this.index++];
  }

  accept(kind: string): boolean {
    if (!this.is(kind)) return false;
    this.index++;
    return true;
  }

  expect(kind: string, description = `"${kind}"`): Token {
    return this.is(kind) ? this.next() : this.failExpecting(description);
  }

  /** Takes a name where a keyword would do too. */
  expectWord(): Token {
    return /^[A-Za-z_]/.test(this.peek().text) ? this.next() : this.failExpecting('a name');
  }

  named(at: Position, name: string): NameExpression {
    return { kind: 'name', at, name, isLocal: this.scope.locals.has(name) };
  }

  skipSemicolons(): void {
    while (this.is(';')) this.index++;
  }

  /** Reads items separated by commas, with an optional last comma, and the `closer`. */
  list<Item>(closer: string, item: () => Item): Item[] {
    const items: Item[] = [];
    while (!this.accept(closer)) {
      items.push(item());
      if (!this.is(closer)) this.expect(',', `"," or "${closer}"`);
    }
    return items;
  }

  /** Goes one level deeper. The caller restores `depth`. */
  descend(): void {
    if (++this.depth <= maximumDepth) return;
    this.abandoned = true;
    this.fail('this code is nested too deeply');
  }

  report(at: Position, message: string): void {
    this.setting.diagnostics.report(at, message);
  }

  fail(message: string, at: Position = this.peek()): never {
    this.report(at, message);
    throw new SyntaxFault();
  }

  failExpecting(description: string): never {
    const { kind, text } = this.peek();
    const found = kind === 'end' ? 'the end of the code' : kind === 'literal' ? text.slice(0, 40) : `"${text || '}'}"`;
    return this.fail(`expected ${description}, but found ${found}`);
  }
}
