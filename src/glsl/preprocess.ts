import { holds } from './conditions.ts';
import { isName, ShaderError, type Token, tokenise } from './tokens.ts';

interface Macro {
  readonly parameters: readonly string[] | undefined;
  readonly body: readonly Token[];
}

/** A token with the macros that it came out of, which must not expand in it again. */
interface Expanded extends Token {
  readonly within?: readonly string[];
}

interface Branch {
  active: boolean;
  /** Whether no later branch of this `#if` can be taken. */
  done: boolean;
}

const predefined =
  'GL_ES GL_FRAGMENT_PRECISION_HIGH GL_OES_standard_derivatives GL_EXT_draw_buffers GL_EXT_frag_depth GL_EXT_shader_texture_lod';
/** GameMaker's preamble ends by defining one of these, and the author's own lines are counted from there. */
const endOfPreamble = ['_YY_GLSLES_', '_YY_GLSL_'];
const mostTokens = 500_000;
const deepestExpansion = 100;

class Preprocessor {
  private readonly macros = new Map<string, Macro>();
  private readonly branches: Branch[] = [];
  private tokensLeft = mostTokens;
  private line = 0;

  constructor() {
    for (const name of predefined.split(' ')) this.define(`${name} 1`);
    // GameMaker translates a shader for Direct3D 11 on Windows, whose runner gmrun follows.
    this.define('_YY_HLSL11_ 1');
    this.define('__VERSION__ 100');
    this.define('__FILE__ 0');
  }

  run(source: string): Token[] {
    // A comment is one space, so a directive goes on past one of several lines. Its breaks are kept as continuations.
    const text = source
      .replace(/\r\n?/g, '\n')
      .replace(/\/\/.*|\/\*[\s\S]*?\*\//g, (it) => ` ${it.replace(/.+/g, '').replaceAll('\n', '\\\n')}`)
      .replace(/#(?:end)?region\b.*/g, '');
    const lines = text.split('\n');
    const output: Token[][] = [];
    let pending: Token[][] = [];
    for (let at = 0; at < lines.length; at++) {
      let line = lines[at];
      for (this.line++; line.endsWith('\\') && at + 1 < lines.length; this.line++)
        line = line.slice(0, -1) + lines[++at];
      const directive = /^\s*#\s*(\w*)\s*(.*)/.exec(line);
      if (directive) {
        output.push(this.expand(pending.flat(), 0));
        pending = [];
        this.obey(directive[1], directive[2].trim());
      } else if (this.isActive) pending.push(tokenise(line, this.line));
    }
    if (this.branches.length > 0) this.fail('an #if has no #endif');
    return output.flat().concat(this.expand(pending.flat(), 0));
  }

  private get isActive(): boolean {
    return this.branches.at(-1)?.active ?? true;
  }

  private fail(cause: string): never {
    throw new ShaderError(this.line, cause);
  }

  private obey(directive: string, rest: string): void {
    if (['if', 'ifdef', 'ifndef'].includes(directive)) {
      this.branches.push({ active: false, done: !this.isActive });
      this.enter(directive === 'if' ? rest : `${directive === 'ifndef' ? '!' : ''}defined ${rest}`);
    } else if (directive === 'elif') this.enter(rest);
    else if (directive === 'else') this.enter('1');
    else if (directive === 'endif') {
      if (!this.branches.pop()) this.fail('this #endif has no #if');
    } else if (this.isActive) this.command(directive, rest);
  }

  private command(directive: string, rest: string): void {
    if (directive === 'define') this.define(rest);
    else if (directive === 'undef') this.macros.delete(rest);
    else if (directive === 'error') this.fail(`#error ${rest}`);
    else if (directive === 'line') this.line = (Number.parseInt(rest, 10) || 1) - 1;
    else if (!['', 'version', 'extension', 'pragma'].includes(directive)) {
      this.fail(`#${directive} is not a directive`);
    }
  }

  private enter(condition: string): void {
    const branch = this.branches.at(-1) ?? this.fail('this branch has no #if');
    const answered = condition.replace(/\bdefined\b\s*(?:\(\s*(\w+)\s*\)|(\w+))/g, (_, inner, bare) =>
      this.macros.has(inner ?? bare) ? '1' : '0',
    );
    branch.active = !branch.done && holds(this.expand(tokenise(answered || '?', this.line), 0));
    branch.done ||= branch.active;
  }

  private define(text: string): void {
    const [, name, list, body] = /^([A-Za-z_]\w*)(?:\(([^)]*)\))?(.*)/.exec(text) ?? this.fail('#define needs a name');
    const parameters = list === undefined ? undefined : (list.match(/\w+/g) ?? []);
    this.macros.set(name, { parameters, body: tokenise(body, this.line) });
    if (!endOfPreamble.includes(name)) return;
    this.line = 0;
    this.macros.delete(name);
  }

  private expand(tokens: readonly Expanded[], depth: number): Expanded[] {
    const waiting = tokens.toReversed();
    const output: Expanded[] = [];
    for (let token = waiting.pop(); token; token = waiting.pop()) {
      const { text, line, within = [] } = token;
      if (--this.tokensLeft < 0 || depth + within.length > deepestExpansion) {
        throw new ShaderError(line, 'the shader is too large once its macros are expanded');
      }
      const macro = isName(text) && !within.includes(text) ? this.macros.get(text) : undefined;
      if (!macro || (macro.parameters && waiting.at(-1)?.text !== '(')) {
        output.push(text === '__LINE__' ? { text: String(line), line } : token);
        continue;
      }
      const { parameters = [], body } = macro;
      const given = macro.parameters ? takeArguments(waiting, token, parameters.length) : [];
      const values = given.map((argument) => this.expand(argument, depth + 1));
      const inside = [...within, text];
      for (const part of body.toReversed()) {
        const replacement = values[parameters.indexOf(part.text)] ?? [part];
        this.tokensLeft -= replacement.length;
        if (this.tokensLeft < 0) throw new ShaderError(line, `the macro ${text} expands too far`);
        for (const { text: piece } of replacement.toReversed()) waiting.push({ text: piece, line, within: inside });
      }
    }
    return output;
  }
}

/** Takes a bracketed list off a stack of tokens. */
function takeArguments(waiting: Expanded[], { text, line }: Token, count: number): Expanded[][] {
  const list: Expanded[][] = [[]];
  waiting.pop();
  for (let depth = 0, token = waiting.pop(); depth > 0 || token?.text !== ')'; token = waiting.pop()) {
    if (!token) throw new ShaderError(line, `the arguments of ${text} have no closing bracket`);
    depth += Number(token.text === '(') - Number(token.text === ')');
    if (depth === 0 && token.text === ',') list.push([]);
    else list[list.length - 1].push(token);
  }
  if (list.length !== Math.max(1, count)) throw new ShaderError(line, `${text} takes ${count} arguments`);
  return list;
}

export function preprocess(source: string): Token[] {
  return new Preprocessor().run(source);
}
