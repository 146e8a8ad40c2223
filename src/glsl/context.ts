import type { Builder, Lanes } from '../simd/builder.ts';
import type { StageHost } from '../simd/program.ts';
import type { Place } from './places.ts';
import type { FunctionSyntax } from './syntax.ts';
import { ShaderError } from './tokens.ts';
import type { Type, Value } from './types.ts';

export class Scope {
  readonly places = new Map<string, Place>();
  readonly structs = new Map<string, Type>();
  readonly outer: Scope | undefined;

  constructor(outer?: Scope) {
    this.outer = outer;
  }

  place(name: string): Place | undefined {
    return this.places.get(name) ?? this.outer?.place(name);
  }

  struct(name: string): Type | undefined {
    return this.structs.get(name) ?? this.outer?.struct(name);
  }
}

export interface Overload {
  readonly syntax: FunctionSyntax;
  readonly parameters: readonly { readonly name: string; readonly type: Type; readonly qualifier: string }[];
  readonly resultType: Type;
}

/** A call being inlined. */
export interface Call {
  readonly overload: Overload;
  /** Whether it can leave before its end, so that its result must be a variable. */
  readonly leavesEarly: boolean;
  result: Place;
  /** A variable: the lanes that have returned. */
  readonly returned: Lanes;
  /** A variable: the lanes that wait for the innermost loop's next turn. */
  continued: Lanes | undefined;
}

const mostWork = 400_000;
const deepest = 400;

/**
 * What is known while one stage is turned into a kernel. Four pixels run together, so where they part ways every
 * branch runs, and assignments change only the lanes that are `running`.
 */
export class Context {
  readonly host: StageHost;
  readonly b: Builder;
  readonly globals = new Scope();
  readonly functions = new Map<string, Overload[]>();
  readonly calls: Call[] = [];
  /** Both are variables. */
  readonly running: Lanes;
  readonly discarded: Lanes;
  /** How many assignments to each cell have been built. */
  readonly writes = new Map<Place['cells'][number], number>();
  discards = false;
  scope = this.globals;
  line = 1;
  /** Turns a call of the shader's own function into code. */
  readonly inline: (overload: Overload, args: readonly Place[]) => Value;
  private work = 0;
  private depth = 0;

  constructor(host: StageHost, inline: (context: Context, overload: Overload, args: readonly Place[]) => Value) {
    this.host = host;
    this.b = host.builder;
    this.running = this.b.maskVariable(true);
    this.discarded = this.b.maskVariable(false);
    this.inline = (overload, args) => inline(this, overload, args);
  }

  fail(cause: string): never {
    throw new ShaderError(this.line, cause);
  }

  /** Builds one piece of syntax, within limits on size and nesting. */
  at<Result>(line: number, build: () => Result): Result {
    const outer = this.line;
    this.line = line;
    if (++this.work + this.b.size > mostWork || ++this.depth > deepest) this.fail('the shader is too large');
    const result = build();
    this.depth--;
    this.line = outer;
    return result;
  }

  scoped(build: () => void, outer: Scope = this.scope): void {
    const { scope } = this;
    this.scope = new Scope(outer);
    build();
    this.scope = scope;
  }

  /** Builds an expression whose side effects hold only where a mask is true. */
  under<Result>(mask: Lanes, build: () => Result): Result {
    const { b, running } = this;
    const before = b.read(running);
    b.set(running, b.apply('and', before, mask));
    const result = build();
    b.set(running, before);
    return result;
  }

  expectType(wanted: Type, value: Value): Value {
    if (value.type.name !== wanted.name) this.fail(`expected ${wanted.name} but found ${value.type.name}`);
    return value;
  }

  assign({ type, cells }: Place, value: Value): void {
    const { parts } = this.expectType(type, value);
    if (!cells.every((cell) => cell.set)) this.fail('this cannot be assigned to');
    const mask = this.b.read(this.running);
    for (const [at, cell] of cells.entries()) {
      cell.set?.(parts[at], mask);
      this.writes.set(cell, (this.writes.get(cell) ?? 0) + 1);
    }
  }
}
