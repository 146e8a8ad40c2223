import { ExpressionParser } from './parse-expression.ts';
import type {
  Declaration,
  Declarator,
  Expression,
  FunctionSyntax,
  Loop,
  Statement,
  TypeSyntax,
  Unit,
} from './syntax.ts';
import { isName, type Token } from './tokens.ts';

const qualifiers = ['const', 'attribute', 'varying', 'uniform', 'in', 'out', 'inout'];
/** Everything is worked out in 32 bits, and always in the same way. */
const ignoredQualifiers = ['lowp', 'mediump', 'highp', 'invariant'];

class Parser extends ExpressionParser {
  private returnCount = 0;

  unit(): Unit {
    const items: (Declaration | FunctionSyntax)[] = [];
    while (this.peek() !== '') {
      if (this.skipsEmpty()) continue;
      const head = this.head();
      const item = this.peek(1) === '(' ? this.function(head) : this.declaration(head);
      if (item) items.push(item);
    }
    return { items, written: new Set(items.flatMap((item) => (item.kind === 'function' ? [...item.written] : []))) };
  }

  /** Passes over a statement that has no effect here. */
  private skipsEmpty(): boolean {
    if (this.peek() === 'precision' || (this.peek() === 'invariant' && [';', ','].includes(this.peek(2)))) {
      while (![';', ''].includes(this.peek())) this.next();
    }
    return this.accept(';');
  }

  /** Qualifiers and a type. */
  private head(): Declaration {
    const { line } = this;
    let qualifier = '';
    while (qualifiers.includes(this.peek()) || ignoredQualifiers.includes(this.peek())) {
      const word = this.next();
      if (qualifiers.includes(word)) qualifier = word;
    }
    return { kind: 'declaration', line, qualifier, type: this.type(), declarators: [] };
  }

  private type(): TypeSyntax {
    if (!this.accept('struct')) return { name: this.name(), length: this.length() };
    const name = this.peek() === '{' ? 'struct' : this.name();
    const members: Declaration[] = [];
    this.expect('{');
    while (!this.accept('}')) members.push(this.nested(() => this.declaration(this.head())));
    return { name, members };
  }

  private length(): Expression | undefined {
    return this.accept('[') ? this.until(']') : undefined;
  }

  private until(end: string): Expression {
    const value = this.expression();
    this.expect(end);
    return value;
  }

  private optionalUntil(end: string): Expression | undefined {
    return this.accept(end) ? undefined : this.until(end);
  }

  private declaration(head: Declaration): Declaration {
    const declarators: Declarator[] = [];
    if (this.accept(';')) return head;
    do
      declarators.push({
        name: this.name(),
        length: this.length(),
        initial: this.accept('=') ? this.assignment() : undefined,
      });
    while (this.accept(','));
    this.expect(';');
    return { ...head, declarators };
  }

  /** Undefined for a prototype. */
  private function({ line, type: result }: Declaration): FunctionSyntax | undefined {
    const name = this.name();
    this.expect('(');
    const parameters = this.list(() => ({
      ...this.head(),
      declarators: [{ name: isName(this.peek()) ? this.next() : '', length: this.length() }],
    }));
    const outputs = parameters.flatMap(({ qualifier }, place) => (qualifier.endsWith('out') ? place : []));
    this.outputs.set(name, [...(this.outputs.get(name) ?? []), ...outputs]);
    if (this.accept(';')) return undefined;
    this.written = new Set();
    this.returnCount = 0;
    const body = this.block();
    return {
      kind: 'function',
      line,
      name,
      result,
      parameters,
      body,
      written: this.written,
      returnCount: this.returnCount,
    };
  }

  private block(): Statement[] {
    const body: Statement[] = [];
    this.expect('{');
    while (!this.accept('}')) body.push(this.statement());
    return body;
  }

  private statement(): Statement {
    return this.nested(() => {
      const { line } = this;
      if (this.skipsEmpty()) return { kind: 'block', line, body: [] };
      if (this.peek() === '{') return { kind: 'block', line, body: this.block() };
      const control = this.control(line) ?? this.loop(line);
      if (control) return control;
      const declares = this.peek() === 'struct' || (isName(this.peek()) && isName(this.peek(1)));
      return declares ? this.declaration(this.head()) : { kind: 'expression', line, value: this.until(';') };
    });
  }

  private condition(): Expression {
    this.expect('(');
    return this.until(')');
  }

  private control(line: number): Statement | undefined {
    if (this.accept('if')) {
      return {
        kind: 'if',
        line,
        test: this.condition(),
        yes: this.statement(),
        no: this.accept('else') ? this.statement() : undefined,
      };
    }
    if (this.accept('return')) {
      this.returnCount++;
      return { kind: 'return', line, value: this.optionalUntil(';') };
    }
    const kind = (['break', 'continue', 'discard'] as const).find((word) => this.accept(word));
    if (kind) this.expect(';');
    return kind && { kind, line };
  }

  /** The test may declare a variable, which the body sees. */
  private loopTest(end: string): Pick<Loop, 'test' | 'testDeclares'> {
    if (!isName(this.peek()) || !isName(this.peek(1))) return { test: this.optionalUntil(end) };
    const head = this.head();
    const name = this.name();
    this.expect('=');
    const testDeclares = { ...head, declarators: [{ name, initial: this.until(end) }] };
    return { testDeclares, test: { kind: 'name', line: head.line, name } };
  }

  private loop(line: number): Statement | undefined {
    const loop = { kind: 'loop', line, testsLast: false } as const;
    if (this.accept('while')) {
      this.expect('(');
      return { ...loop, ...this.loopTest(')'), body: this.statement() };
    }
    if (this.accept('do')) {
      const body = this.statement();
      this.expect('while');
      const test = this.condition();
      this.expect(';');
      return { ...loop, test, body, testsLast: true };
    }
    if (!this.accept('for')) return undefined;
    this.expect('(');
    return {
      ...loop,
      start: this.statement(),
      ...this.loopTest(';'),
      step: this.optionalUntil(')'),
      body: this.statement(),
    };
  }
}

export function parse(tokens: readonly Token[]): Unit {
  return new Parser(tokens).unit();
}
