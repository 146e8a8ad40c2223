import type { Expression } from './syntax.ts';
import { integerOf, isName, precedenceOf, ShaderError, TokenReader } from './tokens.ts';

const assignments = ['=', '+=', '-=', '*=', '/='];

/** Parses expressions, and notes which names they write. */
export class ExpressionParser extends TokenReader {
  protected written = new Set<string>();
  /** For each function declared so far, the places of its `out` and `inout` parameters. */
  protected readonly outputs = new Map<string, number[]>();

  protected expression(): Expression {
    let left = this.assignment();
    while (this.accept(',')) left = { kind: 'binary', line: left.line, operator: ',', left, right: this.assignment() };
    return left;
  }

  protected assignment(): Expression {
    return this.nested(() => {
      const left = this.binary(1);
      const { line } = left;
      if (this.accept('?')) {
        const yes = this.expression();
        this.expect(':');
        return { kind: 'choice', line, test: left, yes, no: this.assignment() };
      }
      if (!assignments.includes(this.peek())) return left;
      return {
        kind: 'assign',
        line,
        operator: this.next().slice(0, -1),
        left: this.write(left),
        right: this.assignment(),
      };
    });
  }

  /** What follows an opening bracket: items with commas between them, and the closing bracket. */
  protected list<Item>(item: () => Item): Item[] {
    const items: Item[] = [];
    if (this.peek() === 'void' && this.peek(1) === ')') this.next();
    if (this.accept(')')) return items;
    do items.push(item());
    while (this.accept(','));
    this.expect(')');
    return items;
  }

  private write(target: Expression): Expression {
    let root = target;
    while (root.kind === 'field' || root.kind === 'index') root = root.of;
    if (root.kind === 'name') this.written.add(root.name);
    return target;
  }

  private binary(lowest: number): Expression {
    let left = this.unary();
    for (let level = precedenceOf(this.peek()); level >= lowest; level = precedenceOf(this.peek())) {
      left = { kind: 'binary', line: this.line, operator: this.next(), left, right: this.binary(level + 1) };
    }
    return left;
  }

  private unary(): Expression {
    const { line } = this;
    if (!['++', '--', '+', '-', '!'].includes(this.peek())) return this.postfix(this.primary());
    const operator = this.next();
    const of = this.nested(() => this.unary());
    if (operator.length === 1) return { kind: 'unary', line, operator, of };
    return { kind: 'step', line, operator: operator[0], of: this.write(of), givesOld: false };
  }

  private postfix(first: Expression): Expression {
    const { line } = first;
    for (let of = first; ; ) {
      if (this.accept('.')) of = { kind: 'field', line, of, name: this.name() };
      else if (this.accept('[')) {
        of = { kind: 'index', line, of, index: this.expression() };
        this.expect(']');
      } else if (this.peek() === '++' || this.peek() === '--') {
        of = { kind: 'step', line, operator: this.next()[0], of: this.write(of), givesOld: true };
      } else return of;
    }
  }

  private primary(): Expression {
    const { line } = this;
    const text = this.peek();
    if (this.accept('(')) {
      const inner = this.expression();
      this.expect(')');
      return inner;
    }
    if (!isName(text) && !/^\.?\d/.test(text)) this.expected('a value');
    this.next();
    if (text === 'true' || text === 'false')
      return { kind: 'literal', line, type: 'bool', value: Number(text === 'true') };
    if (!isName(text)) {
      const whole = integerOf(text);
      if (whole === undefined && /f$/i.test(text))
        throw new ShaderError(line, `GLSL ES 1.00 has no suffix as in ${text}`);
      return {
        kind: 'literal',
        line,
        type: whole === undefined ? 'float' : 'int',
        value: whole ?? Number.parseFloat(text),
      };
    }
    if (!this.accept('(')) return { kind: 'name', line, name: text };
    const args = this.list(() => this.assignment());
    for (const place of this.outputs.get(text) ?? []) if (args[place]) this.write(args[place]);
    return { kind: 'call', line, name: text, args };
  }
}
