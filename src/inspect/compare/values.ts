import type { Runner } from '../../runner/runner.ts';
import { type GmlArray, Handle, Method, Statics, Struct, type Value } from '../../vm/values.ts';
import { summaryOf } from '../summary.ts';
import { scalarOf, stableName } from '../value-writer.ts';
import type { Findings, Step } from './findings.ts';
import type { Renumbering } from './renumbering.ts';

/** Deeper data is put off, since a linked list would overflow the stack. */
const deepest = 200;
export const notSet = 'not set';

const nowhere: Step = { text: '(deep inside some data)', read: () => undefined };
const rowsStep: Step = { text: '', read: (array) => (array as GmlArray | undefined)?.rows };

export function indexStep(at: number, text: string = `[${at}]`): Step {
  return { text, read: (items) => (items as unknown[] | undefined)?.[at] };
}

function variableStep(name: string): Step {
  return {
    text: /^[a-z_]\w*$/i.test(name) ? `.${name}` : `[$ ${JSON.stringify(name)}]`,
    read(owner, { run }): unknown {
      const key = run.vm.variables.names.find(name);
      // Null, so that setting it to undefined shows as a change.
      return key !== undefined && owner instanceof Struct && key in owner.vars ? owner.vars[key] : null;
    },
  };
}

/** Compares the GML values of two runs. Variables, assets and instances go by name, not by number. */
export class ValueComparer {
  /** Follows a reference into its data structure. */
  onHandle: (handle: Handle) => void = () => {};
  /** Names of variables that are left out. */
  ignores: (name: string) => boolean = () => false;
  findings!: Findings;
  private readonly first: Runner;
  private readonly second: Runner;
  private readonly numbers: Renumbering;
  /** The second run's key for each of the first's. Null for a variable that is left out. */
  private readonly keys = new Map<string, string | null>();
  private readonly visited = new Map<object, object[]>();
  private readonly putOff: (() => void)[] = [];
  private depth = 0;

  constructor(first: Runner, second: Runner, numbers: Renumbering) {
    this.first = first;
    this.second = second;
    this.numbers = numbers;
  }

  /** Compares what was put off, and forgets what has been visited. */
  finish(): void {
    for (let compare = this.putOff.pop(); compare; compare = this.putOff.pop()) {
      const mark = this.findings.count;
      compare();
      this.findings.under(mark, nowhere);
    }
    this.visited.clear();
  }

  /** Whether this is the first time that the two meet since `finish`. */
  isNew(a: object, b: object): boolean {
    const met = this.visited.get(a);
    if (met?.includes(b)) return false;
    if (!met?.push(b)) this.visited.set(a, [b]);
    return true;
  }

  value(a: Value, b: Value): void {
    if (a === b || this.findings.isFull) return;
    if (typeof a !== 'object' || typeof b !== 'object') this.require(this.isSameScalar(a, b), a, b);
    else if (a instanceof Handle && b instanceof Handle) {
      const isSame = a.kind === b.kind && this.numbers.isSameAsset(a.kind, a.index, b.index);
      if (this.require(isSame, a, b)) this.onHandle(a);
    } else if (Array.isArray(a) && Array.isArray(b)) this.deeper(() => this.array(a, b));
    else if (a instanceof Struct && b instanceof Struct) this.deeper(() => this.struct(a, b));
    else this.require(this.isSameScalar(a, b), a, b);
  }

  deeper(compare: () => void): void {
    if (this.depth++ >= deepest) this.putOff.push(compare);
    else compare();
    this.depth--;
  }

  /** Whether two keys of maps, which are not identical, stand for the same. */
  isSameKey(a: Value, b: Value): boolean {
    if (a instanceof Handle)
      return b instanceof Handle && a.kind === b.kind && this.numbers.isSameAsset(a.kind, a.index, b.index);
    return (
      (a instanceof Struct && b instanceof Struct) || (Array.isArray(a) && Array.isArray(b)) || this.isSameScalar(a, b)
    );
  }

  items(a: readonly Value[], b: readonly Value[], stepTo: (at: number) => Step = indexStep): void {
    const { findings } = this;
    for (let at = 0, shared = Math.min(a.length, b.length); at < shared; at++) {
      if (a[at] === b[at]) continue;
      const mark = findings.count;
      this.value(a[at], b[at]);
      if (findings.count > mark) findings.under(mark, stepTo(at));
    }
    const end = Math.min(a.length, b.length);
    const shown = (run: Runner, items: readonly Value[]): string =>
      end < items.length ? summaryOf(run, items[end]) : notSet;
    if (a.length !== b.length) findings.add(shown(this.first, a), shown(this.second, b), stepTo(end));
  }

  /** Their own variables, without builtin and static ones. */
  variables(a: Struct, b: Struct): void {
    const { findings } = this;
    const [own, others] = [Object.keys(a.vars), b.vars];
    let shared = 0;
    for (let at = 0; at < own.length; at++) {
      const key = this.keyFor(own[at]);
      if (key === null) continue;
      const [one, other] = [a.vars[own[at]], others[key]];
      const isSet = Object.hasOwn(others, key);
      if (isSet) shared++;
      if (isSet && one === other) continue;
      const mark = findings.count;
      if (isSet) this.value(one, other);
      else if (!this.isDeclaration(a, this.first, one)) findings.add(summaryOf(this.first, one), notSet);
      if (findings.count > mark) findings.under(mark, variableStep(this.first.vm.variables.names.nameOf(own[at])));
    }
    if (Object.keys(others).length > shared) this.extraVariables(a, b);
  }

  private extraVariables(a: Struct, b: Struct): void {
    const { variables } = this.first.vm;
    for (const [name, value] of this.second.vm.variables.entries(b)) {
      if (Object.hasOwn(a.vars, variables.names.keyOf(name)) || this.isLeftOut(name)) continue;
      if (!this.isDeclaration(b, this.second, value))
        this.findings.add(notSet, summaryOf(this.second, value), variableStep(name));
    }
  }

  /** A script's functions are globals, but one that only one game has is new code and not new state. */
  private isDeclaration(owner: Struct, run: Runner, value: Value): boolean {
    return owner === run.vm.globals && value instanceof Method && !value.self && !value.fn.name.includes('anon');
  }

  /** The compiler numbers the constructors of struct literals through the whole game. */
  private isLeftOut(name: string): boolean {
    return name.startsWith('___struct___') || this.ignores(name);
  }

  private keyFor(key: string): string | null {
    let other = this.keys.get(key);
    if (other === undefined) {
      const name = this.first.vm.variables.names.nameOf(key);
      other = this.isLeftOut(name) ? null : this.second.vm.variables.names.keyOf(name);
      this.keys.set(key, other);
    }
    return other;
  }

  private require(isSame: boolean, a: Value, b: Value): boolean {
    if (!isSame) this.findings.add(summaryOf(this.first, a), summaryOf(this.second, b));
    return isSame;
  }

  private isSameScalar(a: Value, b: Value): boolean {
    if (typeof a === 'number' && typeof b === 'number') return Object.is(a, b) || this.numbers.mayBeSame(a, b);
    if (a instanceof Struct || b instanceof Struct || Array.isArray(a) || Array.isArray(b)) return false;
    return (
      typeof a === 'object' && typeof b === 'object' && a.constructor === b.constructor && scalarOf(a) === scalarOf(b)
    );
  }

  private array(a: GmlArray, b: GmlArray): void {
    // Most arrays hold only plain values, and are not worth remembering.
    let at = 0;
    while (at < a.length && a[at] === b[at]) at++;
    if ((at < a.length || at < b.length) && this.isNew(a, b)) this.items(a, b);
    const rows = Math.max(a.rows?.length ?? 0, b.rows?.length ?? 0);
    for (let row = 1; row < rows; row++) {
      const mark = this.findings.count;
      this.items(a.rows?.[row] ?? [], b.rows?.[row] ?? [], (column) => indexStep(column, `${column}]`));
      if (this.findings.count === mark) continue;
      this.findings.under(mark, indexStep(row, `[${row}, `));
      this.findings.under(mark, rowsStep);
    }
  }

  private struct(a: Struct, b: Struct): void {
    if (a.isInstance || b.isInstance) {
      this.require(
        a.isInstance === b.isInstance && this.numbers.isSameInstance(a.asNumber() ?? 0, b.asNumber() ?? 0),
        a,
        b,
      );
    } else if (a === this.first.vm.globals || b === this.second.vm.globals) {
      this.require(a === this.first.vm.globals && b === this.second.vm.globals, a, b);
    } else if (a instanceof Method || b instanceof Method) {
      const isSame = a instanceof Method && b instanceof Method && isSameFunction(a.fn.name, b.fn.name);
      if (this.require(isSame, a, b) && isSame && (a.self || b.self)) this.boundSelves(a, b);
    } else if (this.isNew(a, b)) {
      const [type, otherType] = [typeOf(a), typeOf(b)];
      if (isSameFunction(type, otherType)) this.variables(a, b);
      else this.findings.add(`a ${stableName(type) || 'struct'}`, `a ${stableName(otherType) || 'struct'}`);
    }
  }

  private boundSelves(a: Method, b: Method): void {
    const mark = this.findings.count;
    this.value(a.self, b.self);
    if (this.findings.count > mark)
      this.findings.under(mark, { text: '.self', read: (it) => (it as Method | undefined)?.self });
  }
}

function typeOf({ statics }: Struct): string {
  return statics instanceof Statics ? statics.fn.name : '';
}

function isSameFunction(a: string, b: string): boolean {
  return a === b || stableName(a) === stableName(b);
}
