import type { BuiltinFunctionName } from '../game/names/functions.ts';
import type { Quirks } from '../game/quirks/index.ts';
import { formatVersion } from '../game/version.ts';
import type { CompileInput, ExtraMacro } from './api.ts';
import type { Diagnostics } from './diagnostics.ts';
import { lex, macrosIn, type Token } from './lexer.ts';

const maximumNesting = 200;
/** How many tokens one use of a macro may pass through, since a few lines of macros can double without end. */
const maximumExpansion = 200_000;

/** What the official compiler knows about its build. A project may give its own values. */
function buildMacros(input: CompileInput): ExtraMacro[] {
  return Object.entries({
    GM_version: '"1.0.0.0"',
    GM_build_date: '45658',
    GM_build_type: '"exe"',
    GM_runtime_type: '"gms2"',
    GM_runtime_version: `"${formatVersion([...input.version, 0, 0, 0].slice(0, 4))}"`,
    GM_project_filename: '""',
    GM_is_sandboxed: 'true',
    audiogroup_default: '0',
  }).map(([name, value]) => ({ name, value }));
}

/** The macros of a whole game, in the chosen configuration. */
export class Macros {
  private readonly bodies = new Map<string, readonly Token[]>();
  private readonly quirks: Quirks;
  private readonly diagnostics: Diagnostics;
  private readonly builtins: ReadonlyMap<string, BuiltinFunctionName>;
  private budget = 0;

  constructor(
    input: CompileInput,
    quirks: Quirks,
    builtins: ReadonlyMap<string, BuiltinFunctionName>,
    diagnostics: Diagnostics,
  ) {
    this.quirks = quirks;
    this.builtins = builtins;
    this.diagnostics = diagnostics;
    for (const { name, value, file } of [...buildMacros(input), ...(input.macros ?? [])]) {
      const source = { file: file ?? `macro ${name}`, text: value };
      this.bodies.set(name, lex(source, quirks, diagnostics).tokens.slice(0, -1));
    }
    this.collect(input);
  }

  /** Takes in those that the units define. */
  collect({ units, configurations = [] }: CompileInput): void {
    const definitions = units
      .flatMap((unit) => unit.pieces)
      .filter((piece) => piece.text.includes('#macro'))
      .flatMap((piece) => macrosIn(piece, this.quirks, this.diagnostics));
    for (const configuration of [undefined, ...[...configurations].reverse()]) {
      const seen = new Set<string>();
      for (const { name, at, body } of definitions.filter((macro) => macro.configuration === configuration)) {
        if (seen.has(name)) this.diagnostics.report(at, `the macro ${name} is already defined`);
        seen.add(name);
        this.bodies.set(name, body);
      }
    }
  }

  /** Replaces macros by their tokens, which take the position of the use. */
  expand(tokens: readonly Token[]): Token[] {
    const output: Token[] = [];
    for (let index = 0; index < tokens.length; index++) {
      const token = tokens[index];
      if (this.isMacro(token) && !this.isInNameof(tokens, index)) this.expandUse(token, output);
      else output.push(token);
    }
    return output;
  }

  /** Each macro's body, as text. */
  meanings(): Map<string, string> {
    const spelled = (body: readonly Token[]): string =>
      JSON.stringify(body.map(({ kind, text, value }) => [kind, text, typeof value, String(value)]));
    return new Map([...this.bodies].map(([name, body]) => [name, spelled(body)]));
  }

  /** Adds the words among the tokens, and those in the macros that they lead to. */
  addWords(tokens: readonly Token[], words: Set<string>): void {
    const waiting = [tokens];
    for (const list of waiting) {
      for (const { kind, text } of list) {
        if (kind === 'literal' || words.has(text)) continue;
        words.add(text);
        const body = this.bodies.get(text);
        if (body) waiting.push(body);
      }
    }
  }

  private isMacro(token: Token): boolean {
    return token.kind !== 'literal' && token.kind !== 'end' && this.bodies.has(token.text);
  }

  private isInNameof(tokens: readonly Token[], index: number): boolean {
    return this.quirks.nameofOperator && tokens[index - 2]?.text === 'nameof' && tokens[index - 1].kind === '(';
  }

  private expandUse(use: Token, output: Token[]): void {
    const start = output.length;
    this.budget = maximumExpansion;
    const fault = this.substitute([use.text], use, output);
    if (!fault) return;
    this.diagnostics.report(use, fault);
    output.length = start;
    output.push(use);
  }

  /** Appends the last macro of `path`, and returns what is wrong with it, if anything. */
  private substitute(path: readonly string[], use: Token, output: Token[]): string | undefined {
    const body = this.bodies.get(path[path.length - 1]) ?? [];
    this.budget -= body.length + 1;
    if (this.budget < 0 || path.length > maximumNesting) return `the macro ${use.text} expands too far`;
    // Games wrap a builtin function in a macro of its name, and reach the original through an alias.
    const isAlias = body.length === 1 && this.builtins.has(body[0].text);
    for (const token of body) {
      if (isAlias || !this.isMacro(token)) {
        const { kind, text, value } = token;
        output.push({ source: use.source, offset: use.offset, line: use.line, kind, text, value });
        continue;
      }
      const inner = [...path, token.text];
      if (path.includes(token.text)) return `the macro ${token.text} refers to itself (${inner.join(' → ')})`;
      const fault = this.substitute(inner, use, output);
      if (fault) return fault;
    }
    return undefined;
  }
}
