import type { Quirks } from '../game/quirks/index.ts';
import type { SourceText } from './api.ts';
import type { Diagnostics, Position } from './diagnostics.ts';
import { decodeEscapes, numberValue } from './literals.ts';

export interface Token extends Position {
  /** `name`, `literal`, `end`, or the usual spelling of a keyword or symbol: `{` for `begin`, `&&` for `and`. */
  readonly kind: string;
  readonly text: string;
  readonly value: number | bigint | string | undefined;
}

export interface MacroDefinition {
  readonly name: string;
  readonly configuration?: string;
  readonly at: Position;
  readonly body: readonly Token[];
}

export interface LexedSource {
  /** The last is always of kind `end`. */
  readonly tokens: Token[];
  readonly macros: MacroDefinition[];
}

function spellings(text: string): ReadonlyMap<string, string> {
  return new Map(text.split(/\s+/).map((entry) => [entry.split('→')[0], entry.split('→')[1] ?? entry]));
}

const oldWords = `if then else while do until for repeat switch case default break continue exit return with var globalvar
  enum div mod→% and→&& or→|| xor→^^ not→! begin→{ end→}`;
const oldKeywords = spellings(oldWords);
const newKeywords = spellings(`${oldWords} function static new delete try catch finally throw`);
const symbolAliases = spellings(':=→= <>→!=');

const blank = /(?:[\s\0\u200b]+|\/\/[^\r\n]*)/y;
const word = /[A-Za-z_][A-Za-z\d_]*/y;
const number = /(?:0[xX]_*|\$)[\da-fA-F][\da-fA-F_]*|0[bB]_*[01][01_]*|\d[\d_]*(?:\.[\d_.]*)?|\.\d[\d_]*/y;
const hashColour = /#[\da-fA-F]{6}(?!\w)/y;
const symbol = /\?\?=?|<<|>>|<>|&&|\|\||\^\^|\+\+|--|[-+*/%&|^<>=!:]=?|[~?.,;(){}[\]]/y;
const accessor = /\[[ \t]*[?|]|\[[#@$]|\[[ \t]+[#@](?=\s)/y;
/** `#export` lists what a prefab offers, and gmrun hides nothing. */
const region = /#(?:(?:end)?region|export)\b[^\r\n]*/y;
/** A prefab's names join the project's own, so its package adds nothing to a name. */
const packagePrefix = /::[\w.-]+::(?=[A-Za-z_])/y;
const macroHead = /#macro[ \t]+(?:(\w+)[ \t]*:[ \t]*)?([A-Za-z_]\w*)/y;
/** The rest of its line is dropped, so `\n` continues a macro too. */
const continuation = /\\[^\r\n]*(?:\r\n?|\n|$)/y;

class Lexer {
  private readonly source: SourceText;
  private readonly text: string;
  private readonly quirks: Quirks;
  private readonly diagnostics: Diagnostics;
  private readonly result: LexedSource = { tokens: [], macros: [] };
  /** Where tokens go: the result, or the body of the macro on this line. */
  private output: Token[] = this.result.tokens;
  /** For each template string that is open, how many braces are open in its current field. */
  private readonly templateBraces: number[] = [];
  private offset = 0;
  private line: number;

  constructor(source: SourceText, quirks: Quirks, diagnostics: Diagnostics) {
    this.source = source;
    this.text = source.text;
    this.quirks = quirks;
    this.diagnostics = diagnostics;
    this.line = source.firstLine ?? 1;
  }

  run(): LexedSource {
    while (this.offset < this.text.length) this.step();
    const last = this.result.tokens.at(-1);
    const at = last ? { ...last, offset: last.offset + last.text.split(/[\r\n]/)[0].length } : this.position();
    this.result.tokens.push({ ...at, kind: 'end', text: '', value: undefined });
    return this.result;
  }

  /** Reads no further than the last macro. */
  readMacros(): LexedSource['macros'] {
    const last = this.text.lastIndexOf('#macro');
    while (this.offset < this.text.length && (this.offset <= last || this.output !== this.result.tokens)) this.step();
    return this.result.macros;
  }

  private step(): void {
    const character = this.text[this.offset];
    if (character === ' ' || character === '\t') {
      this.offset++;
      return;
    }
    if (character === ':') this.advance(this.match(packagePrefix)?.length ?? 0);
    const name = this.match(word);
    if (name) {
      this.add((this.quirks.functionSyntax ? newKeywords : oldKeywords).get(name) ?? 'name', name);
    } else if (!(this.skipBlank() || this.readString(character) || this.readNumber() || this.readSymbol())) {
      this.readDirective();
    }
  }

  private match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.offset;
    return pattern.test(this.text) ? this.text.slice(this.offset, pattern.lastIndex) : undefined;
  }

  private position(): Position {
    return { source: this.source, offset: this.offset, line: this.line };
  }

  private add(kind: string, text: string, value?: Token['value']): void {
    this.output.push({ source: this.source, offset: this.offset, line: this.line, kind, text, value });
    this.advance(text.length);
  }

  private advance(length: number): void {
    for (const end = this.offset + length; this.offset < end; this.offset++) {
      const code = this.text.charCodeAt(this.offset);
      if (code === 10 || (code === 13 && this.text.charCodeAt(this.offset + 1) !== 10)) this.line++;
    }
  }

  private skipBlank(): boolean {
    if (this.text.startsWith('/*', this.offset)) {
      // A comment may be left open at the end of the code.
      const close = this.text.indexOf('*/', this.offset + 2);
      this.advance((close < 0 ? this.text.length : close + 2) - this.offset);
      return true;
    }
    const skipped = this.match(blank);
    if (!skipped) return false;
    const { line } = this;
    this.advance(skipped.length);
    if (this.line !== line) this.output = this.result.tokens;
    return true;
  }

  private readNumber(): boolean {
    const literal = this.match(number) ?? (this.quirks.hashColours ? this.match(hashColour) : undefined);
    if (literal) this.add('literal', literal, numberValue(literal));
    return literal !== undefined;
  }

  private readString(character: string): boolean {
    if (this.quirks.verbatimStrings) {
      if (character !== '"' && character !== "'") return false;
      this.readVerbatim(this.offset);
    } else if (character === '"') {
      this.readEscaped('"');
    } else if (character === '@' && /["']/.test(this.text.charAt(this.offset + 1))) {
      this.readVerbatim(this.offset + 1);
    } else if (character === '$' && this.text[this.offset + 1] === '"') {
      this.add('template', '$');
      this.readTemplateText();
    } else {
      return false;
    }
    return true;
  }

  private readVerbatim(quote: number): void {
    let close = this.text.indexOf(this.text[quote], quote + 1);
    if (close < 0) {
      this.diagnostics.report(this.position(), 'this string is never closed');
      close = this.text.length;
    }
    this.add('literal', this.text.slice(this.offset, close + 1), this.text.slice(quote + 1, close));
  }

  /** Reads from the current delimiter to the next of `closers`, and returns the one it found. */
  private readEscaped(closers: string): string {
    const { text } = this;
    const stops = `${closers}\r\n`;
    let close = this.offset + 1;
    while (close < text.length && !stops.includes(text[close])) {
      close += text[close] !== '\\' ? 1 : text.startsWith('\r\n', close + 1) ? 3 : 2;
    }
    const closed = close < text.length && closers.includes(text[close]);
    if (!closed) this.diagnostics.report(this.position(), 'this string is not closed on its line');
    const literal = text.slice(this.offset, closed ? close + 1 : close);
    this.add('literal', literal, decodeEscapes(text.slice(this.offset + 1, close)));
    return text[close];
  }

  /** A template string becomes `template`, its texts with `field`, tokens and `field end` between, `template end`. */
  private readTemplateText(): void {
    const opensField = this.readEscaped('"{') === '{';
    if (opensField) this.templateBraces.push(0);
    this.add(opensField ? 'field' : 'template end', '');
  }

  private readSymbol(): boolean {
    const opener = this.match(accessor);
    if (opener && this.isAccessor(opener)) {
      this.add(`[${opener.at(-1)}`, opener);
      return true;
    }
    const text = this.match(symbol);
    if (!text) return false;
    const open = this.templateBraces.length - 1;
    if (open >= 0 && (text === '{' || text === '}')) this.templateBraces[open] += text === '{' ? 1 : -1;
    if (open >= 0 && this.templateBraces[open] < 0) {
      this.templateBraces.pop();
      this.add('field end', '');
      this.readTemplateText();
    } else {
      this.add(symbolAliases.get(text) ?? text, text);
    }
    return true;
  }

  /** `[$`, `[#` and `[@` may also open an array literal that starts with a number, a colour or a string. */
  private isAccessor(opener: string): boolean {
    if (opener === '[$' && !this.quirks.functionSyntax) return false;
    const previous = this.output.at(-1)?.kind;
    const next = this.text.charAt(this.offset + opener.length);
    return /[?|]/.test(opener) || /\s/.test(next) || previous === 'name' || previous === ')' || previous === ']';
  }

  private readDirective(): void {
    macroHead.lastIndex = this.offset;
    const head = macroHead.exec(this.text);
    if (head) {
      this.output = [];
      this.result.macros.push({ name: head[2], configuration: head[1], at: this.position(), body: this.output });
    }
    const inMacro = this.output !== this.result.tokens;
    const skipped = head?.[0] ?? this.match(region) ?? (inMacro ? this.match(continuation) : undefined);
    if (skipped) this.advance(skipped.length);
    else this.skipStray();
  }

  private skipStray(): void {
    const stray = this.match(/'[^'\r\n]*'|#?[^\0-~]+|#\w*|./sy) ?? ' ';
    const hint = stray.startsWith("'") ? '; strings take double quotes' : '';
    this.diagnostics.report(this.position(), `unexpected ${stray}${hint}`);
    if (hint) this.add('literal', stray, stray);
    else this.advance(stray.length);
  }
}

export function lex(source: SourceText, quirks: Quirks, diagnostics: Diagnostics): LexedSource {
  return new Lexer(source, quirks, diagnostics).run();
}

export function macrosIn(source: SourceText, quirks: Quirks, diagnostics: Diagnostics): LexedSource['macros'] {
  return new Lexer(source, quirks, diagnostics).readMacros();
}
