import type { Origin } from '../call-stack.ts';
import type { GmlFunction } from '../values.ts';
import type { Vm } from '../vm.ts';
import { Links } from './links.ts';
import { Stack } from './stack.ts';

export interface Line {
  readonly text: string;
  readonly origin?: Origin;
}

/** The JavaScript function being written: its lines, locals and constants. */
export class Frame {
  /** Whatever else the code depends on is asked through `links`. */
  readonly vm: Pick<Vm, 'quirks' | 'limits' | 'instruments'>;
  readonly links: Links;
  readonly fn: GmlFunction;
  readonly stack = new Stack((text) => this.emit(text));
  readonly constants: unknown[] = [];
  /** The expressions that are worked out once, when the code is linked, with their names. */
  readonly hoisted = new Map<string, string>();
  /** Statements that run on entry, before the body. */
  readonly prologue: string[] = [];
  /** The locals that keep a flag, which is set with them. */
  doubtfulLocals: ReadonlySet<string> = new Set();
  lines: Line[] = [];
  sourceLine: number | undefined = undefined;
  /** How many `with` statements enclose this point, and the most there ever are. */
  withDepth = 0;
  deepestWith = 0;
  /** How many arguments are named, and whether they are also reached by a computed index or counted. */
  namedArguments = 0;
  needsArgumentList = false;
  /** Before 2.3 a call's locals own the arrays made through them. */
  ownsArrays = false;
  private readonly constantNames = new Map<unknown, string>();
  private readonly localNames = new Map<string, string>();

  constructor(vm: Vm, fn: GmlFunction) {
    this.vm = vm;
    this.fn = fn;
    this.links = new Links(vm);
  }

  emit(text: string, calling?: string): void {
    const known = this.sourceLine !== undefined || calling !== undefined;
    this.lines.push({ text, origin: known ? { line: this.sourceLine, calling } : undefined });
  }

  /** Names a string or a hook for the generated code. All text that comes from a game goes in this way. */
  constant(value: string | object): string {
    let name = this.constantNames.get(value);
    if (name === undefined) {
      name = this.hoist(`constants[${this.constants.push(value) - 1}]`);
      this.constantNames.set(value, name);
    }
    return name;
  }

  /** Names this function or an answer from `links`, or the part of it at a path such as `.statics`. */
  linked(value: object, path = ''): string {
    return this.hoist(value === this.fn ? `fn${path}` : `answers[${this.links.positionOf(value)}]${path}`);
  }

  hoist(expression: string): string {
    let name = this.hoisted.get(expression);
    if (name === undefined) {
      name = `k${this.hoisted.size}`;
      this.hoisted.set(expression, name);
    }
    return name;
  }

  local(name: string): string {
    let local = this.localNames.get(name);
    if (local === undefined) {
      local = `l${this.localNames.size}`;
      this.localNames.set(name, local);
    }
    return local;
  }

  get locals(): string[] {
    return [...this.localNames.values()];
  }

  argument(index: number): string {
    this.namedArguments = Math.max(this.namedArguments, index + 1);
    return this.needsArgumentList ? `args[${index}]` : `a${index}`;
  }
}
